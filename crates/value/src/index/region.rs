//! Copying to and from the part of an array that some subscripts select.
//!
//! The walk over the outer axes is the same for every class, and is compiled once. Only the copy
//! of one line is generic. A struct array is copied as an array whose elements are `width` values.

use smallvec::{SmallVec, smallvec};

use super::selection::{Positions, Selection};
use crate::{Dims, Result, try_vec};

/// Lines of runs: for each position of `line`, `run` neighbouring elements.
pub struct Region<'a> {
    offset: usize,
    run: usize,
    line: &'a Selection,
    stride: usize,
    /// The axes after that of `line`, with their strides.
    outer: SmallVec<[(&'a Selection, usize); 3]>,
    count: usize,
}

impl<'a> Region<'a> {
    /// There must be at least one selection, and all must lie within `dims`.
    pub fn new(dims: &Dims, selections: &'a [Selection]) -> Self {
        let (mut offset, mut run, mut stride, mut axis) = (0, 1, 1_usize, 0);
        let count = selections.iter().fold(1_usize, |count, one| count.saturating_mul(one.count()));
        while count != 0 && axis + 1 < selections.len() {
            let (selection, extent) = (&selections[axis], dims.extent(axis));
            if selection.count() == 1 {
                offset += selection.position(0) * stride;
            } else if run == stride && selection.as_span() == Some(0..extent) {
                run *= extent;
            } else {
                break;
            }
            stride *= extent;
            axis += 1;
        }
        let mut outer_stride = stride;
        let outer = (axis + 1..selections.len()).map(|axis| {
            outer_stride = outer_stride.saturating_mul(dims.extent(axis - 1));
            (&selections[axis], outer_stride)
        });
        Self { offset, run, line: &selections[axis], stride, outer: outer.collect(), count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn for_each_line(&self, visit: &mut dyn FnMut(usize)) {
        if self.count == 0 {
            return;
        }
        let mut counters: SmallVec<[usize; 3]> = smallvec![0; self.outer.len()];
        'lines: loop {
            let places = self.outer.iter().zip(&counters);
            let start: usize = places.map(|((axis, stride), &k)| axis.position(k) * stride).sum();
            visit(self.offset + start);
            for (counter, (axis, _)) in counters.iter_mut().zip(&self.outer) {
                *counter += 1;
                if *counter < axis.count() {
                    continue 'lines;
                }
                *counter = 0;
            }
            return;
        }
    }

    /// Visits the start and length of each stretch of neighbours, in order.
    fn for_each_run(&self, visit: &mut dyn FnMut(usize, usize)) {
        self.for_each_line(&mut |start| match self.line.as_span() {
            Some(span) if self.run == self.stride => {
                visit(start + span.start * self.run, span.len() * self.run);
            }
            _ => self.line.iter().for_each(|place| visit(start + place * self.stride, self.run)),
        });
    }

    pub fn for_each_position(&self, visit: &mut dyn FnMut(usize)) {
        self.for_each_run(&mut |start, length| (start..start + length).for_each(&mut *visit));
    }

    /// Whether the elements of a line lie apart, so that they are best copied one by one.
    fn is_scattered(&self, width: usize) -> bool {
        width == 1 && self.run == 1 && (self.stride != 1 || self.line.as_span().is_none())
    }

    pub fn gather<T: Clone>(&self, source: &[T], width: usize) -> Result<Vec<T>> {
        let mut taken = try_vec(self.count.saturating_mul(width))?;
        if self.is_scattered(width) {
            self.for_each_line(&mut |start| {
                let (line, stride) = (&source[start..], self.stride);
                let read = |place: usize| line[place * stride].clone();
                match &self.line.positions {
                    Positions::List(places) => taken.extend(places.iter().copied().map(read)),
                    _ => taken.extend(self.line.iter().map(read)),
                }
            });
        } else if width != 0 {
            self.for_each_run(&mut |start, length| {
                taken.extend_from_slice(&source[start * width..][..length * width]);
            });
        }
        Ok(taken)
    }

    /// `source` holds one element for each position, or a single one for all.
    pub fn scatter<T: Clone>(&self, target: &mut [T], source: &[T], width: usize) {
        let (mut rest, repeats) = (source, source.len() == width);
        if self.is_scattered(width) {
            let advance = usize::from(!repeats);
            self.for_each_line(&mut |start| {
                let (line, values, stride) = (&mut target[start..], rest, self.stride);
                for (index, place) in self.line.iter().enumerate() {
                    line[place * stride] = values[index * advance].clone();
                }
                rest = &rest[self.line.count() * advance..];
            });
        } else if width != 0 {
            self.for_each_run(&mut |start, length| {
                let run = &mut target[start * width..][..length * width];
                match source {
                    [only] => run.fill(only.clone()),
                    _ if repeats => {
                        run.chunks_mut(width).for_each(|to| to.clone_from_slice(source))
                    }
                    _ => {
                        run.clone_from_slice(&rest[..run.len()]);
                        rest = &rest[run.len()..];
                    }
                }
            });
        }
    }
}
