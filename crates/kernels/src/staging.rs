//! Holds results back until all the operands have been read, and found free of errors.

use ottava_value::try_vec;

use crate::Settings;
use crate::kernel::Kernel;
use crate::program::{Op, Program, Storage};
use crate::view::{Shape, View, count_of};

/// For each output of one kernel, another that copies it to where it belongs.
#[derive(Default)]
pub struct Staging(Vec<Kernel>);

impl Staging {
    /// Runs the kernel, whose last `outputs` views are written only if it sets just `flags`.
    ///
    /// # Safety
    /// As for [`Kernel::run`], but an output may overlap the inputs in any way.
    pub unsafe fn run(
        &mut self,
        kernel: &mut Kernel,
        views: &mut [View],
        outputs: usize,
        shape: &Shape,
        numbers: &[f64],
        flags: u32,
    ) -> Option<()> {
        let first = views.len() - outputs;
        if self.0.is_empty() {
            let storages = kernel.program.storages[first..].iter();
            self.0 = storages.map(|&storage| copier(storage, kernel.settings)).collect();
        }
        let mut copies = Vec::with_capacity(outputs);
        for view in &mut views[first..] {
            let words = (count_of(shape) * view.size as usize).div_ceil(size_of::<u64>());
            let mut room = try_vec::<u64>(words).ok()?;
            let staged = View::dense(room.as_mut_ptr().expose_provenance(), view.size, *shape);
            copies.push((room, [staged, std::mem::replace(view, staged)]));
        }
        // SAFETY: passed on from the caller. Each output now has room of its own.
        (unsafe { kernel.run(views, shape, numbers) } == flags).then_some(())?;
        for (copier, (_room, views)) in self.0.iter_mut().zip(&mut copies) {
            // SAFETY: the kernel has filled the room, which is still alive.
            unsafe { copier.run(views, shape, &[]) };
        }
        Some(())
    }
}

fn copier(storage: Storage, settings: Settings) -> Kernel {
    let parts = 1 + usize::from(matches!(storage, Storage::Complex | Storage::SingleComplex));
    let loads = (0..parts).map(|part| Op::Load { view: 0, imaginary: part == 1 });
    let ops = loads.chain([Op::Store { view: 1, parts: [0, parts - 1] }]).collect();
    Kernel::new(Program::new(ops, vec![storage; 2]), settings)
}
