//! Runs a nest of loops whose passes are independent.
//!
//! Whether they are is decided for each run, from the addresses: every element that is written
//! must belong to one pass, and be reached by one set of subscripts.

use ottava_value::{Element, ElementType, Number, Tag, Value, with_number_type};
use smallvec::SmallVec;

use crate::arrays::{followed_mut, unshare};
use crate::formula::Rest;
use crate::kernel::Kernel;
use crate::operand::Operand;
use crate::prelude::{Integer, Prelude};
use crate::program::{Id, Program};
use crate::staging::Staging;
use crate::view::{RANK, Shape, View, count_of};
use crate::{nest, tiles};

/// A run takes about so many cycles at most, so that Ctrl-C is noticed soon.
const LONGEST_RUN: usize = 1 << 22;

pub struct Loop {
    pub(crate) prelude: Prelude,
    /// Those that are written come last.
    pub(crate) operands: Vec<Operand>,
    /// The variable of each operand that is written.
    pub(crate) targets: Vec<usize>,
    /// The count of each loop, outermost first.
    pub(crate) passes: Vec<Integer>,
    pub(crate) kernel: Kernel,
    pub(crate) cost: usize,
    pub(crate) has_flags: bool,
    /// Computes what one pass leaves in scalar variables.
    pub(crate) last_pass: Program,
    pub(crate) scalars: Vec<(usize, ElementType, Id)>,
    pub(crate) staging: Staging,
    pub(crate) rest: Rest,
}

impl Loop {
    /// Runs some whole passes of the outermost loop, from its first.
    pub fn run(&mut self, variables: &mut [Value]) -> Option<()> {
        let is_plain = |&(variable, ..): &(usize, _, _)| variables[variable].tag() < Tag::Cell;
        (self.rest.is_over() && self.scalars.iter().all(is_plain)).then_some(())?;
        self.targets.iter().try_for_each(|&target| unshare(followed_mut(variables, target)))?;
        self.prelude.run(variables)?;
        let passes = self.passes()?;
        let mut views = SmallVec::<[View; 8]>::new();
        for operand in &self.operands {
            views.push(operand.over_passes(&self.prelude, &passes)?);
        }
        if !self.is_independent(&views) {
            return self.rest.after(None);
        }

        let mut lasts = views.clone();
        for view in &mut lasts {
            (0..RANK).for_each(|axis| view.advance(axis, passes[axis] - 1));
        }
        // SAFETY: each view stands at its last element.
        let results =
            unsafe { tiles::evaluate_one(&self.last_pass, &lasts, &self.prelude.numbers) };
        self.run_kernel(&mut views, passes)?;
        for &(variable, class, id) in &self.scalars {
            variables[variable].set(with_number_type!(Some(class),
                T => T::from_f64(results[id]).wrap_scalar(),
                _ => unreachable!("a term is a number")));
        }
        Some(())
    }

    /// Whether the inputs are of the kinds that it was built for.
    pub fn suits(&mut self, variables: &[Value]) -> bool {
        self.prelude.bind(variables).is_some()
    }

    fn passes(&self) -> Option<Shape> {
        let mut passes = [1; RANK];
        for (count, &integer) in passes.iter_mut().zip(&self.passes) {
            *count = self.prelude.integers[integer] as usize;
        }
        (count_of(&passes) >= self.kernel.settings.shortest_loop.max(1)).then_some(())?;
        let outer = std::mem::replace(&mut passes[0], 1);
        let cycles = count_of(&passes).saturating_mul(self.cost).div_ceil(8);
        passes[0] = outer.min(LONGEST_RUN / cycles);
        (passes[0] != 0).then_some(passes)
    }

    fn is_independent(&self, views: &[View]) -> bool {
        let all = || self.operands.iter().zip(views);
        all().rev().take(self.targets.len()).all(|(written, target)| {
            let is_apart = |(operand, view): (&Operand, &View)| {
                !view.may_overlap(target) || operand == written
            };
            target.is_one_to_one() && all().all(is_apart)
        })
    }

    /// The loops are interchanged so that the innermost writes the nearest elements.
    fn run_kernel(&mut self, views: &mut [View], passes: Shape) -> Option<()> {
        let (strides, mut order) = (views.last()?.strides, [0, 1, 2, 3]);
        order.sort_unstable_by_key(|&axis| strides[axis].unsigned_abs());
        views.iter_mut().for_each(|view| view.strides = order.map(|axis| view.strides[axis]));
        let shape = nest::arrange(views, &order.map(|axis| passes[axis]));
        self.kernel.outruns_scalar_code(views, count_of(&shape)).then_some(())?;

        let Self { kernel, staging, targets, prelude: Prelude { numbers, .. }, .. } = self;
        // SAFETY: the views have just been located, and the passes are independent.
        let outcome = unsafe {
            match self.has_flags {
                true => staging.run(kernel, views, targets.len(), &shape, numbers, 0),
                false => Some(_ = kernel.run(views, &shape, numbers)),
            }
        };
        self.rest.after(outcome)
    }
}
