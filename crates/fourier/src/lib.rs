//! Discrete Fourier transforms along the axes of a column-major array.
//!
//! The spectrum of a real array is made exactly conjugate-symmetric, and a spectrum that is so
//! transforms back to an exactly real array: programs expect `ifft (fft (x))` to be real.

use std::cmp::Ordering;
use std::ops::Range;

use rayon::prelude::*;
use realfft::RealFftPlanner;
use rustfft::num_complex::Complex;
use rustfft::num_traits::Float;
use rustfft::{FftDirection, FftNum, FftPlanner};

/// Lines are shared between threads in batches of about this many elements.
const BATCH: usize = 1 << 15;

/// Plans are forgotten after this many changes of length, to bound the memory that they hold.
const MOST_LENGTHS: usize = 32;

/// Lines that are not columns are gathered this many at a time, to use whole lines of the cache.
const BAND: usize = 16;

pub trait Real: FftNum + Float {}

impl Real for f32 {}
impl Real for f64 {}

/// Keeps the plans of the lengths that were used lately.
pub struct Transformer<T: Real> {
    complex: FftPlanner<T>,
    real: RealFftPlanner<T>,
    lengths: Vec<usize>,
}

impl<T: Real> Default for Transformer<T> {
    fn default() -> Self {
        Self { complex: FftPlanner::new(), real: RealFftPlanner::new(), lengths: Vec::new() }
    }
}

impl<T: Real> Transformer<T> {
    /// Transform `data`, whose size is `extents`, along some neighbouring axes. It is not empty.
    /// `is_real` spares a search for imaginary parts.
    pub fn transform(
        &mut self,
        data: &mut [Complex<T>],
        extents: &[usize],
        axes: Range<usize>,
        inverse: bool,
        is_real: bool,
    ) {
        let mirror = Mirror { extents, axes: axes.clone() };
        let from_real = is_real || data.iter().all(|z| z.im.is_zero());
        let to_real = mirror.is_symmetric(data);
        for axis in axes.clone() {
            let (stride, length) = (extents[..axis].iter().product::<usize>(), extents[axis]);
            if length == 1 {
                continue;
            }
            self.note_length(length);
            let is_real = from_real && !inverse && axis == axes.start;
            let transform_lines = match is_real {
                true => self.real_lines(length),
                false => self.complex_lines(length, inverse),
            };
            if stride == 1 {
                in_batches(data, length, &transform_lines);
                continue;
            }
            // Symmetry supplies the lower rows of a real array's spectrum.
            let last_row = if from_real && axes.start == 0 { extents[0] / 2 } else { extents[0] };
            let is_needed = |line: usize| line % extents[0] <= last_row;
            for page in data.chunks_exact_mut(stride * length) {
                along_rows(page, stride, &is_needed, &transform_lines);
            }
        }
        if from_real && (inverse || axes.len() > 1) {
            mirror.make_symmetric(data);
        }
        let count = if inverse { extents[axes].iter().product() } else { 1_usize };
        let count = T::from(count).expect("a float takes any count");
        if to_real {
            in_batches(data, 1, &move |part| {
                part.iter_mut().for_each(|z| *z = (z.re / count).into())
            });
        } else if inverse {
            in_batches(data, 1, &move |part| part.iter_mut().for_each(|z| *z = *z / count));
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

    fn complex_lines(&mut self, length: usize, inverse: bool) -> Box<Process<T>> {
        let direction = if inverse { FftDirection::Inverse } else { FftDirection::Forward };
        let plan = self.complex.plan_fft(length, direction);
        Box::new(move |batch| plan.process(batch))
    }

    fn real_lines(&mut self, length: usize) -> Box<Process<T>> {
        let plan = self.real.plan_fft_forward(length);
        Box::new(move |batch| {
            let (mut input, mut scratch) = (plan.make_input_vec(), plan.make_scratch_vec());
            for line in batch.chunks_exact_mut(length) {
                input.iter_mut().zip(&*line).for_each(|(x, z)| *x = z.re);
                let (half, rest) = line.split_at_mut(length / 2 + 1);
                plan.process_with_scratch(&mut input, half, &mut scratch)
                    .expect("the plan's own lengths");
                rest.iter_mut().rev().zip(&half[1..]).for_each(|(z, twin)| *z = conjugate(*twin));
            }
        })
    }
}

/// Transforms some lines that lie one after another.
type Process<T> = dyn Fn(&mut [Complex<T>]) + Sync;

/// Unlike a plain conjugate, it makes no negative zero, which a display would show.
fn conjugate<T: Real>(z: Complex<T>) -> Complex<T> {
    Complex::new(z.re, T::zero() - z.im)
}

fn in_batches<T: Real>(lines: &mut [Complex<T>], length: usize, process: &Process<T>) {
    let batch = BATCH.next_multiple_of(length);
    if lines.len() <= batch {
        process(lines)
    } else {
        lines.par_chunks_mut(batch).for_each(process)
    }
}

/// Transforms the rows of a matrix, in bands of which at least one row is needed.
fn along_rows<T: Real>(
    page: &mut [Complex<T>],
    rows: usize,
    is_needed: &dyn Fn(usize) -> bool,
    process: &Process<T>,
) {
    let (length, is_large) = (page.len() / rows, page.len() > BATCH);
    let mut bands: Vec<_> = (0..rows).step_by(BAND).map(|_| Vec::with_capacity(length)).collect();
    for column in page.chunks_exact_mut(rows) {
        column.chunks_mut(BAND).zip(&mut bands).for_each(|(piece, band)| band.push(piece));
    }
    let mut firsts = (0..rows).step_by(BAND);
    bands.retain(|_| {
        firsts.next().is_some_and(|first| (first..rows.min(first + BAND)).any(is_needed))
    });
    let transform = |lines: &mut Vec<Complex<T>>, mut band: Vec<&mut [Complex<T>]>| {
        lines.resize(band[0].len() * length, Complex::from(T::zero()));
        // Four columns at a time fill whole lines of the cache.
        for (group, pieces) in band.chunks(4).enumerate() {
            for (i, line) in lines.chunks_exact_mut(length).enumerate() {
                line[4 * group..].iter_mut().zip(pieces).for_each(|(z, piece)| *z = piece[i]);
            }
        }
        process(lines);
        for (group, pieces) in band.chunks_mut(4).enumerate() {
            for (i, line) in lines.chunks_exact(length).enumerate() {
                line[4 * group..].iter().zip(&mut *pieces).for_each(|(z, piece)| piece[i] = *z);
            }
        }
    };
    if is_large {
        bands.into_par_iter().for_each_init(Vec::new, transform);
    } else {
        let mut lines = Vec::new();
        bands.into_iter().for_each(|band| transform(&mut lines, band));
    }
}

/// Pairs each element with the one at the opposite frequency along the transformed axes.
struct Mirror<'a> {
    extents: &'a [usize],
    axes: Range<usize>,
}

impl Mirror<'_> {
    fn is_symmetric<T: Real>(&self, data: &[Complex<T>]) -> bool {
        let rows = self.extents[0];
        let are_conjugate = |(z, twin): (&Complex<T>, &Complex<T>)| *z == twin.conj();
        self.columns().filter(|(own, twin)| own <= twin).all(|(own, twin)| {
            let (own, twin) = (&data[own..own + rows], &data[twin..twin + rows]);
            match self.axes.contains(&0) {
                true => {
                    own.iter().zip(twin[..1].iter().chain(twin.iter().rev())).all(are_conjugate)
                }
                false => own.iter().zip(twin).all(are_conjugate),
            }
        })
    }

    /// Of each pair, the element in the upper row decides, or else that in the earlier column.
    fn make_symmetric<T: Real>(&self, data: &mut [Complex<T>]) {
        for (own, twin) in self.columns() {
            let rows = self.extents[0];
            let lower = if self.axes.contains(&0) { rows / 2 + 1 } else { rows };
            (lower..rows).for_each(|row| data[own + row] = conjugate(data[twin + rows - row]));
            // Of the upper rows, only the first and the middle one can be their own opposites.
            for row in
                (0..lower).step_by(if self.axes.contains(&0) { (rows / 2).max(1) } else { 1 })
            {
                let other = self.opposite(0, row);
                match (row, own).cmp(&(other, twin)) {
                    Ordering::Less => {}
                    Ordering::Equal => data[own + row].im = T::zero(),
                    Ordering::Greater => data[own + row] = conjugate(data[twin + other]),
                }
            }
        }
    }

    /// Where each column starts, and where its opposite does.
    fn columns(&self) -> impl Iterator<Item = (usize, usize)> {
        let rows = self.extents[0];
        (0..self.extents[1..].iter().product()).map(move |column: usize| {
            let (mut rest, mut stride, mut twin) = (column, rows, 0);
            for (axis, &extent) in self.extents.iter().enumerate().skip(1) {
                twin += stride * self.opposite(axis, rest % extent);
                (rest, stride) = (rest / extent, stride * extent);
            }
            (column * rows, twin)
        })
    }

    fn opposite(&self, axis: usize, index: usize) -> usize {
        if index > 0 && self.axes.contains(&axis) { self.extents[axis] - index } else { index }
    }
}
