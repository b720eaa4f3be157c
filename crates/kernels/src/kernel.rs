//! A program with the code that has been emitted for it, and the choice of how to run it.

use smallvec::SmallVec;

use crate::program::Program;
use crate::view::{RANK, Shape, View, count_of};
use crate::x86::Code;
use crate::{InstructionSet, Settings, nest, threads, tiles};

/// So that a set of views, with four bits for each, fits in two words.
pub const MOST_VIEWS: usize = 32;
/// No piece is longer, so that a thread which is held up keeps the others waiting only briefly.
const PIECES_OF_SMALLEST_SHARED_WORK: usize = 8;
/// Setting up tiles takes as long as so many elements do.
const COST_OF_A_RUN: usize = 100;

/// Runs a plane of `length` by `rows` elements, and returns the flags that it has set.
pub type Entry = unsafe extern "C" fn(
    views: *const View,
    numbers: *const f64,
    length: usize,
    rows: usize,
) -> u32;

/// How a view goes along the innermost loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Contiguous,
    Same,
    Strided,
}

/// The access of each view. Code is emitted for one pattern.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pattern(u128);

impl Pattern {
    /// Each view has four bits: its stride in elements up to this one, and otherwise one more.
    const WIDEST_SPACING: isize = 4;

    #[inline]
    fn of(views: &[View]) -> Self {
        let spacing = |view: &View| match view.strides[0] {
            stride if stride == view.size => 1,
            stride => (0..=Self::WIDEST_SPACING)
                .find(|&n| stride == n * view.size)
                .unwrap_or(Self::WIDEST_SPACING + 1),
        };
        Self(views.iter().rev().fold(0, |bits, view| bits << 4 | spacing(view) as u128))
    }

    /// The stride in elements, if it is so small that the code may depend on it.
    pub fn spacing(self, view: usize) -> Option<usize> {
        Some((self.0 >> (4 * view) & 15) as usize)
            .filter(|&spacing| spacing as isize <= Self::WIDEST_SPACING)
    }

    pub fn access(self, view: usize) -> Access {
        match self.spacing(view) {
            Some(0) => Access::Same,
            Some(1) => Access::Contiguous,
            _ => Access::Strided,
        }
    }
}

pub struct Kernel {
    pub program: Program,
    pub settings: Settings,
    /// From so many elements on, the work is shared out.
    parallel_from: usize,
    elements_seen: usize,
    /// There is no code where the program does something that only tiles can.
    versions: SmallVec<[(Pattern, Option<Code>); 1]>,
}

impl Kernel {
    pub fn new(program: Program, mut settings: Settings) -> Self {
        settings.instruction_set = settings.instruction_set.min(InstructionSet::detect());
        let parallel_from = settings.parallel_from.saturating_mul(8) / program.cost().max(1);
        Self { program, settings, parallel_from, elements_seen: 0, versions: SmallVec::new() }
    }

    /// As `run`, for the shape of one column of `count` elements, which may be 0.
    ///
    /// # Safety
    /// As for `run`.
    #[inline]
    pub unsafe fn run_line(&mut self, views: &mut [View], count: usize, numbers: &[f64]) -> u32 {
        // SAFETY: passed on from the caller.
        unsafe {
            match self.versions.first() {
                _ if count == 0 => 0,
                Some((pattern, Some(code)))
                    if count < self.parallel_from && *pattern == Pattern::of(views) =>
                {
                    code.entry()(views.as_ptr(), numbers.as_ptr(), count, 1)
                }
                _ => self.run(views, &[count, 1, 1, 1], numbers),
            }
        }
    }

    /// Returns the flags that have been set. The strides of the views are spoilt.
    ///
    /// # Safety
    /// Over `shape`, each view must lie in memory of its storage that stays alive and that nothing
    /// else uses meanwhile. One that is written must either coincide with each other one, or have no
    /// element in common with it. `numbers` must hold the program's scalars.
    pub unsafe fn run(&mut self, views: &mut [View], shape: &Shape, numbers: &[f64]) -> u32 {
        let (extents, count) = (nest::arrange(views, shape), count_of(shape));
        let entry = self.entry(Pattern::of(views), count);
        let (program, set) = (&self.program, self.settings.instruction_set);
        let run = |views: &mut [View], extents: &Shape| {
            let (mut flags, [length, rows, ..]) = (0, *extents);
            nest::for_each_plane(views, extents, |views| {
                // SAFETY: passed on from the caller. The plane is part of the shape, `set` is one
                // that the processor has, and no two pieces write the same element.
                flags |= unsafe {
                    match entry {
                        Some(entry) => entry(views.as_ptr(), numbers.as_ptr(), length, rows),
                        None => tiles::run(set, program, views, numbers, length, rows),
                    }
                };
            });
            flags
        };
        let Some((axis, width)) = self.division(views, &extents) else {
            return run(views, &extents);
        };
        let views = &*views;
        threads::share(extents[axis].div_ceil(width), &|piece| {
            let (mut views, mut extents) = (SmallVec::<[View; 8]>::from_slice(views), extents);
            views.iter_mut().for_each(|view| view.advance(axis, piece * width));
            extents[axis] = width.min(extents[axis] - piece * width);
            run(&mut views, &extents)
        })
    }

    /// The axis along which to cut the work into pieces, and the extent of each. An axis that is
    /// reduced is never cut, since that would change the order of a sum.
    fn division(&self, views: &[View], extents: &Shape) -> Option<(usize, usize)> {
        const CACHE_LINE: usize = 64;
        let count = Some(count_of(extents)).filter(|&count| count >= self.parallel_from)?;
        let pieces = count / (self.parallel_from / PIECES_OF_SMALLEST_SHARED_WORK).max(1);
        let reduced = self.program.fold().map(|(view, _)| views[view].strides);
        let axes = (0..RANK).filter(|&axis| reduced.is_none_or(|strides| strides[axis] != 0));
        let axis = axes.max_by_key(|&axis| extents[axis].min(PIECES_OF_SMALLEST_SHARED_WORK))?;
        let width = extents[axis].div_ceil(pieces.max(1));
        let width = if axis == 0 { width.next_multiple_of(CACHE_LINE) } else { width };
        (width < extents[axis]).then_some((axis, width))
    }

    #[inline]
    fn entry(&mut self, pattern: Pattern, count: usize) -> Option<Entry> {
        match self.versions.iter().find(|(known, _)| *known == pattern) {
            Some((_, code)) => code.as_ref().map(Code::entry),
            None => self.emit_if_due(pattern, count),
        }
    }

    #[cold]
    fn emit_if_due(&mut self, pattern: Pattern, count: usize) -> Option<Entry> {
        self.elements_seen = self.elements_seen.saturating_add(count.max(COST_OF_A_RUN));
        if self.elements_seen < self.settings.emitted_from {
            return None;
        }
        let Settings { instruction_set, pipelined, .. } = self.settings;
        let code = Code::emit(&self.program, pattern, instruction_set, pipelined);
        self.versions.push((pattern, code));
        self.entry(pattern, count)
    }

    /// Whether it would beat compiled scalar code over these views, which have been arranged.
    pub fn outruns_scalar_code(&mut self, views: &[View], count: usize) -> bool {
        let is_strided = |view: &View| view.strides[0] != 0 && view.strides[0] != view.size;
        self.settings.eager
            || self.program.calls() && count >= self.parallel_from
            || !views.iter().any(is_strided) && self.entry(Pattern::of(views), count).is_some()
    }

    pub fn is_emitted(&self) -> bool {
        self.versions.iter().any(|(_, code)| code.is_some())
    }
}
