//! Discrete Fourier transforms along the axes of a column-major array.
//!
//! The spectrum of a real array is made exactly conjugate-symmetric, and a spectrum that is so
//! transforms back to an exactly real array: programs expect `ifft (fft (x))` to be real.

use std::ops::Range;

use rayon::prelude::*;
use realfft::RealFftPlanner;
use rustfft::num_complex::Complex64;
use rustfft::{FftDirection, FftPlanner};

/// Lines are shared between threads in batches of about this many elements.
const BATCH: usize = 1 << 15;

/// Plans are forgotten after this many changes of length, to bound the memory that they hold.
const MOST_LENGTHS: usize = 32;

/// The side of the squares in which a transpose is copied, to stay in the cache.
const TILE: usize = 8;

/// Keeps the plans of the lengths that were used lately.
pub struct Transformer {
    complex: FftPlanner<f64>,
    real: RealFftPlanner<f64>,
    lengths: Vec<usize>,
}

impl Default for Transformer {
    fn default() -> Self {
        Self { complex: FftPlanner::new(), real: RealFftPlanner::new(), lengths: Vec::new() }
    }
}

impl Transformer {
    /// Transform `data`, whose size is `extents`, along some neighbouring axes. It is not empty.
    pub fn transform(
        &mut self,
        data: &mut [Complex64],
        extents: &[usize],
        axes: Range<usize>,
        inverse: bool,
    ) {
        let mirror = Mirror { extents, axes: axes.clone() };
        let from_real = data.iter().all(|z| z.im == 0.0);
        let to_real = mirror.is_symmetric(data);
        for axis in axes.clone() {
            let (stride, length) = (extents[..axis].iter().product::<usize>(), extents[axis]);
            if length == 1 {
                continue;
            }
            self.note_length(length);
            let is_real = from_real && !inverse && axis == axes.start;
            let mut transform_lines = |lines: &mut [Complex64]| match is_real {
                true => self.real_lines(lines, length),
                false => self.complex_lines(lines, length, inverse),
            };
            if stride == 1 {
                transform_lines(data);
                continue;
            }
            let mut lines = vec![Complex64::ZERO; data.len()];
            transpose_pages(data, &mut lines, stride, length);
            transform_lines(&mut lines);
            transpose_pages(&lines, data, length, stride);
        }
        if from_real && (inverse || axes.len() > 1) {
            mirror.make_symmetric(data);
        }
        if inverse {
            let count = extents[axes].iter().product::<usize>() as f64;
            data.iter_mut().for_each(|z| *z /= count);
        }
        if to_real {
            data.iter_mut().for_each(|z| z.im = 0.0);
        }
    }

    fn note_length(&mut self, length: usize) {
        if !self.lengths.contains(&length) {
            if self.lengths.len() == MOST_LENGTHS {
                *self = Self::default();
            }
            self.lengths.push(length);
        }
    }

    fn complex_lines(&mut self, lines: &mut [Complex64], length: usize, inverse: bool) {
        let direction = if inverse { FftDirection::Inverse } else { FftDirection::Forward };
        let plan = self.complex.plan_fft(length, direction);
        in_batches(lines, length, &|batch| plan.process(batch));
    }

    fn real_lines(&mut self, lines: &mut [Complex64], length: usize) {
        let plan = self.real.plan_fft_forward(length);
        in_batches(lines, length, &|batch| {
            let (mut input, mut scratch) = (plan.make_input_vec(), plan.make_scratch_vec());
            for line in batch.chunks_exact_mut(length) {
                input.iter_mut().zip(&*line).for_each(|(x, z)| *x = z.re);
                let (half, rest) = line.split_at_mut(length / 2 + 1);
                plan.process_with_scratch(&mut input, half, &mut scratch)
                    .expect("the plan's own lengths");
                rest.iter_mut().rev().zip(&half[1..]).for_each(|(z, twin)| *z = conjugate(*twin));
            }
        });
    }
}

/// Unlike a plain conjugate, it makes no negative zero, which a display would show.
fn conjugate(z: Complex64) -> Complex64 {
    Complex64::new(z.re, 0.0 - z.im)
}

fn in_batches(lines: &mut [Complex64], length: usize, process: &(dyn Fn(&mut [Complex64]) + Sync)) {
    let batch = BATCH.next_multiple_of(length);
    if lines.len() <= batch {
        process(lines)
    } else {
        lines.par_chunks_mut(batch).for_each(process)
    }
}

fn transpose_pages(from: &[Complex64], to: &mut [Complex64], rows: usize, columns: usize) {
    for (from, to) in from.chunks_exact(rows * columns).zip(to.chunks_exact_mut(rows * columns)) {
        let copy_band = |(band, to): (usize, &mut [Complex64])| {
            for (tile, from) in from.chunks(TILE * rows).enumerate() {
                for (i, line) in to.chunks_exact_mut(columns).enumerate() {
                    let elements = from[band * TILE + i..].iter().step_by(rows);
                    line[tile * TILE..].iter_mut().zip(elements).for_each(|(to, from)| *to = *from);
                }
            }
        };
        if to.len() > BATCH {
            to.par_chunks_mut(TILE * columns).enumerate().for_each(copy_band);
        } else {
            to.chunks_mut(TILE * columns).enumerate().for_each(copy_band);
        }
    }
}

/// Pairs each element with the one at the opposite frequency along the transformed axes.
struct Mirror<'a> {
    extents: &'a [usize],
    axes: Range<usize>,
}

impl Mirror<'_> {
    fn is_symmetric(&self, data: &[Complex64]) -> bool {
        self.pairs().all(|(own, twin)| data[own] == data[twin].conj())
    }

    fn make_symmetric(&self, data: &mut [Complex64]) {
        self.pairs().for_each(|(own, twin)| match own.cmp(&twin) {
            std::cmp::Ordering::Less => data[twin] = conjugate(data[own]),
            std::cmp::Ordering::Equal => data[own].im = 0.0,
            std::cmp::Ordering::Greater => {}
        });
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.extents[0];
        (0..self.extents[1..].iter().product()).flat_map(move |column: usize| {
            let (mut rest, mut stride, mut twin) = (column, rows, 0);
            for (axis, &extent) in self.extents.iter().enumerate().skip(1) {
                twin += stride * self.opposite(axis, rest % extent);
                (rest, stride) = (rest / extent, stride * extent);
            }
            (0..rows).map(move |row| (column * rows + row, twin + self.opposite(0, row)))
        })
    }

    fn opposite(&self, axis: usize, index: usize) -> usize {
        if index > 0 && self.axes.contains(&axis) { self.extents[axis] - index } else { index }
    }
}
