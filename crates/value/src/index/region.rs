//! Copying to and from the part of an array that some subscripts select.
//!
//! The walk over the outer axes is the same for every class, and is compiled once. Only the copy
//! of one line is generic. A struct array is copied by the routines of its layout.

use smallvec::{SmallVec, smallvec};

use super::selection::{Positions, Selection};
use crate::routines::Witness;
use crate::{Dims, Result, Struct, Value, try_vec};

const FEW_ROWS: usize = 8;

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
    fn is_scattered(&self) -> bool {
        self.run == 1 && (self.stride != 1 || self.line.as_span().is_none())
    }

    /// For a few rows of a matrix, whose lines are too short to be worth a visit each: the rows, and
    /// where each column starts.
    fn chosen_rows(&self) -> Option<(SmallVec<[usize; FEW_ROWS]>, impl Iterator<Item = usize>)> {
        let &[(columns, stride)] = &self.outer[..] else { return None };
        let is_short = self.run == 1 && self.count != 0 && self.line.count() <= FEW_ROWS;
        let rows = is_short
            .then(|| self.line.iter().map(|place| self.offset + place * self.stride).collect())?;
        Some((rows, columns.iter().map(move |column| column * stride)))
    }

    pub fn gather<T: Clone>(&self, source: &[T]) -> Result<Vec<T>> {
        let mut taken = try_vec(self.count)?;
        if let Some((rows, starts)) = self.chosen_rows() {
            starts.for_each(|start| {
                rows.iter().for_each(|row| taken.push(source[start + row].clone()))
            });
        } else if self.is_scattered() {
            self.for_each_line(&mut |start| {
                let (line, stride) = (&source[start..], self.stride);
                let read = |place: usize| line[place * stride].clone();
                match &self.line.positions {
                    Positions::List(places) => taken.extend(places.iter().copied().map(read)),
                    &Positions::Stride { start, step: -1 } if stride == 1 => {
                        taken.extend(line[..=start].iter().rev().take(self.line.count()).cloned());
                    }
                    _ => taken.extend(self.line.iter().map(read)),
                }
            });
        } else {
            self.for_each_run(&mut |start, length| {
                taken.extend_from_slice(&source[start..][..length]);
            });
        }
        Ok(taken)
    }

    /// `source` holds one element for each position, or a single one for all.
    pub fn scatter<T: Clone>(&self, target: &mut [T], source: &[T]) {
        let mut rest = source;
        if let Some((rows, starts)) = self.chosen_rows().filter(|_| source.len() != 1) {
            for (start, values) in starts.zip(source.chunks_exact(rows.len())) {
                rows.iter()
                    .zip(values)
                    .for_each(|(row, value)| target[start + row] = value.clone());
            }
        } else if self.is_scattered() {
            let advance = usize::from(source.len() != 1);
            self.for_each_line(&mut |start| {
                let (line, values, stride) = (&mut target[start..], rest, self.stride);
                for (index, place) in self.line.iter().enumerate() {
                    line[place * stride] = values[index * advance].clone();
                }
                rest = &rest[self.line.count() * advance..];
            });
        } else {
            self.for_each_run(&mut |start, length| {
                let run = &mut target[start..][..length];
                if let [only] = source {
                    return run.fill(only.clone());
                }
                run.clone_from_slice(&rest[..length]);
                rest = &rest[length..];
            });
        }
    }

    pub(crate) fn gather_records(&self, source: &Struct) -> Result<Vec<Value>> {
        let (routines, width) = (source.layout().routines(), source.layout().width());
        let mut taken = try_vec(self.count.saturating_mul(width))?;
        if width != 0 {
            self.for_each_run(&mut |start, length| {
                routines.copy(&mut taken, &source.values()[start * width..][..length * width]);
            });
        }
        Ok(taken)
    }

    /// As [`Self::scatter`]. Both have the same fields, in the same order.
    pub(crate) fn scatter_records(&self, target: &mut [Value], source: &Struct) {
        let (routines, width) = (source.layout().routines(), source.layout().width());
        let (mut rest, repeats) = (source.values(), source.values().len() == width);
        if width == 0 {
            return;
        }
        let (is_watched, mut replaced) = (self.count > 1 && Witness::is_present(), Vec::new());
        self.for_each_run(&mut |start, length| {
            let run = &mut target[start * width..][..length * width];
            if is_watched && replaced.try_reserve(run.len()).is_ok() {
                replaced.extend_from_slice(run);
            }
            let new = if repeats { Some(rest) } else { rest.split_off(..run.len()) };
            routines.overwrite(run, new.expect("there is a record for each position"));
        });
        let length = replaced.len();
        routines.finalise(&mut replaced, 0..length);
    }
}
