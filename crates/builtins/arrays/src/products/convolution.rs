//! Convolution in two or more dimensions.

use ottava_value::{Array, Dims, Result, Value, try_vec, with_float_type};
use ottava_vm::{Args, Vm, builtin};

use super::Field;
use super::taps::Convolution;
use crate::operands::{float_type, numeric_or_logical};
use crate::pace::Pace;
use crate::shape::{advance, with_dims};

#[derive(Clone, Copy)]
enum Part {
    Full,
    Same,
    Valid,
}

impl Part {
    fn read(args: Args, position: usize) -> Result<Self> {
        match args.optional(position, Args::bytes)? {
            None | Some(b"full") => Ok(Self::Full),
            Some(b"same") => Ok(Self::Same),
            Some(b"valid") => Ok(Self::Valid),
            Some(_) => Err(args.error("the shape must be \"full\", \"same\" or \"valid\"")),
        }
    }
}

/// One dimension of a convolution.
#[derive(Clone, Copy)]
struct Axis {
    signal: usize,
    kernel: usize,
    /// Where the result starts within the full convolution.
    first: usize,
    result: usize,
}

impl Axis {
    fn new(signal: usize, kernel: usize, part: Part) -> Self {
        let (first, result) = match part {
            Part::Full => (0, signal + kernel - 1),
            Part::Same => (kernel / 2, signal),
            Part::Valid => (kernel - 1, (signal + 1).saturating_sub(kernel)),
        };
        Self { signal, kernel, first, result }
    }

    /// The places in the kernel that contribute to `place` in the result.
    fn overlap(&self, place: usize) -> std::ops::Range<usize> {
        let end = self.first + place + 1;
        end.saturating_sub(self.signal)..end.min(self.kernel)
    }
}

/// c = conv2 (a, b)
/// c = conv2 (down, across, a)
/// c = conv2 (..., shape)
///
/// Convolve two matrices, or the columns of `a` with the vector `down` and its rows with `across`.
/// The shape is "full", "same" for the central part as large as `a`, or "valid" for the part that
/// needs no padding.
#[builtin(inputs = 2..=4, outputs = 1, leaf)]
fn conv2(vm: &mut Vm, args: Args) -> Result<Value> {
    let count = if args.len() > 2 && !args[2].is_char() { 3 } else { 2 };
    if args.len() > count + 1 {
        return Err(args.usage_error());
    }
    for position in 0..count {
        let dims = numeric_or_logical(args, position)?.dims();
        if dims.rank() > 2 || (count == 3 && position < 2 && !dims.is_vector()) {
            return Err(
                args.must_be(position, if dims.rank() > 2 { "2-dimensional" } else { "a vector" })
            );
        }
    }
    let (part, pace) = (Part::read(args, count)?, &mut Pace::new(vm));
    if count == 2 {
        return convolve(&args[0], &args[1], part, pace);
    }
    let down = with_dims(&args[0], Dims::column(args[0].numel()))?;
    let across = with_dims(&args[1], Dims::row(args[1].numel()))?;
    let columns = convolve(&args[2], &down, part, pace)?;
    if columns.dims().rows() == 0 && !args.iter().any(Value::is_empty) {
        let width = Axis::new(args[2].dims().columns(), across.numel(), part).result;
        return with_dims(&columns, Dims::matrix(0, width));
    }
    convolve(&columns, &across, part, pace)
}

/// c = convn (a, b)
/// c = convn (a, b, shape)
///
/// Convolve two arrays of any number of dimensions. The shapes are those of `conv2`.
#[builtin(inputs = 2..=3, outputs = 1, leaf)]
fn convn(vm: &mut Vm, args: Args) -> Result<Value> {
    let (signal, kernel) = (numeric_or_logical(args, 0)?, numeric_or_logical(args, 1)?);
    convolve(signal, kernel, Part::read(args, 2)?, &mut Pace::new(vm))
}

fn convolve(signal: &Value, kernel: &Value, part: Part, pace: &mut Pace) -> Result<Value> {
    with_float_type!(float_type([signal, kernel]),
        T => Ok(convolve_arrays::<T>(&signal.to_array()?, &kernel.to_array()?, part, pace)?.into()),
        _ => unreachable!("the type is a floating-point one"))
}

fn convolve_arrays<T: Field>(
    signal: &Array<T>,
    kernel: &Array<T>,
    part: Part,
    pace: &mut Pace,
) -> Result<Array<T>> {
    if signal.is_empty() || kernel.is_empty() {
        return Ok(Array::empty());
    }
    let axes: Vec<Axis> = (0..signal.dims().rank().max(kernel.dims().rank()))
        .map(|axis| Axis::new(signal.dims().extent(axis), kernel.dims().extent(axis), part))
        .collect();
    let extents: Vec<usize> = axes.iter().map(|axis| axis.result).collect();
    let dims = Dims::new(&extents);
    let mut result = try_vec(dims.numel())?;
    // The inner loop runs along the first axis that has any length, so rows are as quick as columns.
    let leading = axes.iter().position(|axis| axis.signal > 1 || axis.kernel > 1).unwrap_or(0);
    let (inner, outer) = (axes[leading], &axes[leading + 1..]);
    let (mut place, mut offset, mut overlaps) =
        (vec![0; outer.len()], vec![0; outer.len()], Vec::new());
    while result.len() < dims.numel() {
        // Each line is cleared when its turn comes, and so is still in the cache.
        let start = result.len();
        result.resize(start + inner.result, T::default());
        let sums = &mut result[start..];
        overlaps.clear();
        overlaps.extend(outer.iter().zip(&place).map(|(axis, &place)| axis.overlap(place).len()));
        loop {
            let (mut signal_line, mut kernel_line) = (0, 0);
            for (index, axis) in outer.iter().enumerate().rev() {
                let tap = axis.overlap(place[index]).end - 1 - offset[index];
                kernel_line = kernel_line * axis.kernel + tap;
                signal_line = signal_line * axis.signal + axis.first + place[index] - tap;
            }
            let line = Convolution {
                signal: &signal[signal_line * inner.signal..][..inner.signal],
                taps: &kernel[kernel_line * inner.kernel..][..inner.kernel],
                skips_zeros: true,
            };
            line.add_to(sums, inner.first, pace)?;
            if advance(&mut offset, &overlaps).is_none() {
                break;
            }
        }
        advance(&mut place, &extents[leading + 1..]);
    }
    Ok(Array::new(dims, result))
}
