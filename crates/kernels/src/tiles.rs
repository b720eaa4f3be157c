//! Runs a program one operation at a time, over tiles that stay in the cache.
//!
//! This serves every processor, kernels that have not yet earned their own code, and those that
//! call a function for each element, where the calls take nearly all the time.

use std::mem::MaybeUninit;
use std::{ptr, slice};

use smallvec::SmallVec;

use crate::InstructionSet;
use crate::program::{Fold, Op, Operation, Program, Storage, Visitor};
use crate::view::View;

const TILE: usize = 256;

/// Returns the flags that a plane of `length` by `rows` elements sets.
///
/// # Safety
/// As for [`crate::kernel::Kernel::run`], and the processor must have `set`.
pub unsafe fn run(
    set: InstructionSet,
    program: &Program,
    views: &[View],
    numbers: &[f64],
    length: usize,
    rows: usize,
) -> u32 {
    let plane = Plane { program, views, numbers, length, rows };
    // SAFETY: passed on from the caller.
    unsafe {
        match set {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => plane.run_with_avx512(),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => plane.run_with_avx2(),
            _ => plane.run(),
        }
    }
}

/// The result of every operation, for the element at which the views stand. It stores nothing.
///
/// # Safety
/// Each view must stand at an element of its storage.
pub unsafe fn evaluate_one(
    program: &Program,
    views: &[View],
    numbers: &[f64],
) -> SmallVec<[f64; 32]> {
    let mut results = SmallVec::<[f64; 32]>::new();
    for op in &program.ops {
        let result = match *op {
            Op::Scalar(slot) => numbers[slot],
            // SAFETY: passed on from the caller.
            Op::Load { view, imaginary } => unsafe {
                load_one(views[view].address, program.storages[view], imaginary)
            },
            Op::Apply(operation, arguments) => operation.apply(arguments.map(|id| results[id])),
            Op::Flag { .. } | Op::Store { .. } | Op::Fold { .. } => 0.0,
        };
        results.push(result);
    }
    results
}

/// # Safety
/// There must be an element of that storage at the address.
pub unsafe fn load_one(address: usize, storage: Storage, imaginary: bool) -> f64 {
    let mut element = 0.0;
    // SAFETY: passed on from the caller.
    unsafe { Run { address, stride: 0, count: 1 }.load(storage, imaginary, &mut element) };
    element
}

struct Plane<'a> {
    program: &'a Program,
    views: &'a [View],
    numbers: &'a [f64],
    length: usize,
    rows: usize,
}

impl Plane<'_> {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq,avx512vl,avx512bw")]
    unsafe fn run_with_avx512(&self) -> u32 {
        // SAFETY: passed on from the caller.
        unsafe { self.run() }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    unsafe fn run_with_avx2(&self) -> u32 {
        // SAFETY: passed on from the caller.
        unsafe { self.run() }
    }

    #[inline(always)]
    unsafe fn run(&self) -> u32 {
        #[repr(align(64))]
        struct Tile(#[expect(dead_code, reason = "it is reached through pointers")] [f64; TILE]);

        let Program { ops, places, temporaries, scalars, .. } = self.program;
        let mut tiles = Box::<[Tile]>::new_uninit_slice(temporaries + scalars);
        let first = tiles.as_mut_ptr();
        let tile = |(op, &place): (&Op, &usize)| match *op {
            Op::Scalar(slot) => {
                let tile = first.wrapping_add(temporaries + place).cast::<MaybeUninit<f64>>();
                // SAFETY: each scalar has a tile of its own.
                unsafe { slice::from_raw_parts_mut(tile, TILE.min(self.length)) }
                    .fill(MaybeUninit::new(self.numbers[slot]));
                tile.cast()
            }
            _ => first.wrapping_add(place).cast(),
        };
        let mut results: SmallVec<[*mut f64; 32]> = ops.iter().zip(places).map(tile).collect();
        let mut flags = 0;
        for row in 0..self.rows {
            for start in (0..self.length).step_by(TILE) {
                let count = TILE.min(self.length - start);
                // SAFETY: the elements are within the plane, and each result has its tile.
                flags |= unsafe { self.run_tile(&mut results, row, start, count) };
            }
        }
        flags
    }

    /// `results` says where each operation's result is, which for a load may be the array itself.
    #[inline(always)]
    unsafe fn run_tile(
        &self,
        results: &mut [*mut f64],
        row: usize,
        start: usize,
        count: usize,
    ) -> u32 {
        let Program { ops, storages, .. } = self.program;
        let stores_once = !matches!(ops[..], [.., Op::Store { .. }, Op::Store { .. }]);
        let run = |view: usize| Run::along(&self.views[view], row, start, count);
        let mut flags = 0;
        for (id, op) in ops.iter().enumerate() {
            // SAFETY: an argument's tile has been filled, and is not that of the result. The only
            // memory that an argument can share with an output is the same elements of an array.
            unsafe {
                match *op {
                    Op::Scalar(_) => {}
                    Op::Load { view, imaginary } => match (storages[view], run(view)) {
                        (Storage::Double, run @ Run { stride: 8, .. }) if stores_once => {
                            results[id] = run.pointer(0);
                        }
                        (storage, run) => run.load(storage, imaginary, results[id]),
                    },
                    Op::Apply(Operation::Call(_, Some(function)), [argument, ..]) => function
                        .of_each(
                            slice::from_raw_parts(results[argument], count),
                            slice::from_raw_parts_mut(results[id].cast(), count),
                        ),
                    Op::Apply(operation, arguments) => operation.accept(Map {
                        arguments: arguments.map(|id| slice::from_raw_parts(results[id], count)),
                        results: slice::from_raw_parts_mut(results[id].cast(), count),
                    }),
                    Op::Flag { bit, mask } => {
                        let masks = slice::from_raw_parts(results[mask], count);
                        let any = masks.iter().fold(0, |any, mask| any | mask.to_bits());
                        flags |= u32::from(any != 0) << bit;
                    }
                    Op::Store { view, parts } => {
                        run(view).store(storages[view], parts.map(|id| results[id].cast_const()));
                    }
                    Op::Fold { view, fold, value } => {
                        let values = slice::from_raw_parts(results[value], count);
                        let (run, storage) = (run(view), storages[view]);
                        fold.operation().accept(Accumulate { run, storage, fold, values });
                    }
                }
            }
        }
        flags
    }
}

struct Map<'a> {
    arguments: [&'a [f64]; 3],
    results: &'a mut [MaybeUninit<f64>],
}

impl Visitor for Map<'_> {
    type Output = ();

    #[inline(always)]
    fn visit(self, function: impl Fn(f64, f64, f64) -> f64) {
        let [a, b, c] = self.arguments;
        for (((result, &a), &b), &c) in self.results.iter_mut().zip(a).zip(b).zip(c) {
            result.write(function(a, b, c));
        }
    }
}

/// Its run must be valid for reading and writing, and hold doubles or singles.
struct Accumulate<'a> {
    run: Run,
    storage: Storage,
    fold: Fold,
    values: &'a [f64],
}

impl Visitor for Accumulate<'_> {
    type Output = ();

    #[inline(always)]
    fn visit(self, function: impl Fn(f64, f64, f64) -> f64) {
        let Self { run, storage, fold, values } = self;
        let step = |total: f64, &value: &f64| function(value, total, 0.0);
        let step_single = |total: f32, value: &f64| step(total.into(), value) as f32;
        // SAFETY: see the type.
        unsafe {
            match (storage, run.stride) {
                (Storage::Single, 0) => {
                    run.update(0, |total| values.iter().fold(total, step_single));
                }
                (Storage::Single, _) => {
                    for (index, value) in values.iter().enumerate() {
                        run.update(index, |total| step_single(total, value));
                    }
                }
                (_, 0) if fold.is_ordered() => {
                    run.update(0, |total| values.iter().fold(total, step));
                }
                (_, 0) => {
                    let (blocks, rest) = values.as_chunks::<16>();
                    let mut totals = [fold.identity(); 16];
                    for block in blocks {
                        totals
                            .iter_mut()
                            .zip(block)
                            .for_each(|(total, x)| *total = step(*total, x));
                    }
                    run.update(0, |total| totals.iter().chain(rest).fold(total, step));
                }
                (_, 8) => {
                    let totals = slice::from_raw_parts_mut(run.pointer::<f64>(0), run.count);
                    totals.iter_mut().zip(values).for_each(|(total, x)| *total = step(*total, x));
                }
                _ => {
                    for (index, value) in values.iter().enumerate() {
                        run.update(index, |total| step(total, value));
                    }
                }
            }
        }
    }
}

/// The part of a view that goes with one tile. Its unsafe methods need that memory to be valid, and
/// each tile to hold `count` doubles.
#[derive(Clone, Copy)]
struct Run {
    address: usize,
    stride: isize,
    count: usize,
}

impl Run {
    #[inline(always)]
    fn along(view: &View, row: usize, start: usize, count: usize) -> Self {
        let offset = view.strides[0] * start as isize + view.strides[1] * row as isize;
        Self { address: view.address.wrapping_add_signed(offset), stride: view.strides[0], count }
    }

    #[inline(always)]
    fn pointer<T>(self, index: usize) -> *mut T {
        ptr::with_exposed_provenance_mut::<T>(self.address)
            .wrapping_byte_offset(self.stride * index as isize)
    }

    #[inline(always)]
    unsafe fn update<T: Copy>(self, index: usize, change: impl FnOnce(T) -> T) {
        // SAFETY: see the type.
        unsafe { *self.pointer(index) = change(*self.pointer(index)) }
    }

    #[inline(always)]
    unsafe fn load(self, storage: Storage, imaginary: bool, tile: *mut f64) {
        let part = usize::from(imaginary);
        // SAFETY: see the type.
        unsafe {
            match storage {
                Storage::Double => self.read(tile, |element: f64| element),
                Storage::Single => self.read::<f32>(tile, f64::from),
                Storage::Int8 => self.read::<i8>(tile, f64::from),
                Storage::Int16 => self.read::<i16>(tile, f64::from),
                Storage::Int32 => self.read::<i32>(tile, f64::from),
                Storage::UInt8 => self.read::<u8>(tile, f64::from),
                Storage::UInt16 => self.read::<u16>(tile, f64::from),
                Storage::UInt32 => self.read::<u32>(tile, f64::from),
                Storage::Complex => self.read(tile, |parts: [f64; 2]| parts[part]),
                Storage::SingleComplex => self.read(tile, |parts: [f32; 2]| parts[part].into()),
                Storage::Position => {
                    let (first, step) = (self.address as f64, self.stride as f64);
                    for index in 0..self.count {
                        tile.add(index).write(first + f64::from(index as i32) * step);
                    }
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn read<T: Copy>(self, tile: *mut f64, convert: impl Fn(T) -> f64) {
        // SAFETY: see the type.
        unsafe {
            let tile = slice::from_raw_parts_mut(tile.cast::<MaybeUninit<f64>>(), self.count);
            if self.stride == size_of::<T>() as isize {
                let elements = slice::from_raw_parts(self.pointer::<T>(0), self.count);
                tile.iter_mut().zip(elements).for_each(|(to, &from)| _ = to.write(convert(from)));
            } else if self.stride == 0 {
                tile.fill(MaybeUninit::new(convert(*self.pointer(0))));
            } else {
                for (index, to) in tile.iter_mut().enumerate() {
                    to.write(convert(*self.pointer(index)));
                }
            }
        }
    }

    #[inline(always)]
    unsafe fn store(self, storage: Storage, [real, imaginary]: [*const f64; 2]) {
        // SAFETY: see the type. The program has rounded each value to one that the storage holds.
        unsafe {
            let whole = |index: usize| real.add(index).read().to_int_unchecked::<i32>();
            let pair = |index: usize| [*real.add(index), *imaginary.add(index)];
            match storage {
                Storage::Double if self.stride == 8 => ptr::copy(real, self.pointer(0), self.count),
                Storage::Double => self.write(|index| *real.add(index)),
                Storage::Single => self.write(|index| *real.add(index) as f32),
                Storage::Int8 | Storage::UInt8 => self.write(|index| whole(index) as u8),
                Storage::Int16 | Storage::UInt16 => self.write(|index| whole(index) as u16),
                Storage::Int32 => self.write(whole),
                Storage::UInt32 => self.write(|index| *real.add(index) as u32),
                Storage::Complex => self.write(pair),
                Storage::SingleComplex => self.write(|index| pair(index).map(|part| part as f32)),
                Storage::Position => unreachable!("a range is never a target"),
            }
        }
    }

    #[inline(always)]
    unsafe fn write<T>(self, element: impl Fn(usize) -> T) {
        let first = self.pointer::<T>(0);
        // SAFETY: see the type.
        unsafe {
            if self.stride == size_of::<T>() as isize {
                (0..self.count).for_each(|index| first.add(index).write(element(index)));
            } else {
                (0..self.count).for_each(|index| self.pointer::<T>(index).write(element(index)));
            }
        }
    }
}
