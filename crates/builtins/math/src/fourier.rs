//! Discrete Fourier transforms.

use std::ops::Range;

use ottava_fourier::{Real, Transformer};
use ottava_value::{Array, Class, Complex, Dims, Number, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::Operands;

/// y = fft (x)
/// y = fft (x, n)
/// y = fft (x, n, dim)
///
/// The discrete Fourier transform along `dim`, by default the first dimension that is not 1. The
/// data are first cut or padded with zeros to `n` points, unless `n` is empty.
#[builtin(inputs = 1..=3, outputs = 1, leaf)]
fn fft(vm: &mut Vm, args: Args) -> Result<Value> {
    along_one_axis(vm, args, false)
}

/// x = ifft (y)
/// x = ifft (y, n)
/// x = ifft (y, n, dim)
///
/// The inverse of `fft`, with the same arguments.
#[builtin(inputs = 1..=3, outputs = 1, leaf)]
fn ifft(vm: &mut Vm, args: Args) -> Result<Value> {
    along_one_axis(vm, args, true)
}

/// y = fft2 (x)
/// y = fft2 (x, m, n)
///
/// The two-dimensional discrete Fourier transform of each page, cut or padded to `m` by `n`.
#[builtin(inputs = 1..=3, outputs = 1, leaf)]
fn fft2(vm: &mut Vm, args: Args) -> Result<Value> {
    along_two_axes(vm, args, false)
}

/// x = ifft2 (y)
/// x = ifft2 (y, m, n)
///
/// The inverse of `fft2`, with the same arguments.
#[builtin(inputs = 1..=3, outputs = 1, leaf)]
fn ifft2(vm: &mut Vm, args: Args) -> Result<Value> {
    along_two_axes(vm, args, true)
}

/// y = fftn (x)
/// y = fftn (x, size)
///
/// The discrete Fourier transform along every dimension, after cutting or padding to `size`.
#[builtin(inputs = 1..=2, outputs = 1, leaf)]
fn fftn(vm: &mut Vm, args: Args) -> Result<Value> {
    along_all_axes(vm, args, false)
}

/// x = ifftn (y)
/// x = ifftn (y, size)
///
/// The inverse of `fftn`, with the same arguments.
#[builtin(inputs = 1..=2, outputs = 1, leaf)]
fn ifftn(vm: &mut Vm, args: Args) -> Result<Value> {
    along_all_axes(vm, args, true)
}

fn along_one_axis(vm: &mut Vm, args: Args, inverse: bool) -> Result<Value> {
    let mut extents = args[0].dims().to_vec();
    let axis = args.optional(2, Args::axis)?.unwrap_or(args[0].dims().first_non_singleton());
    if axis >= extents.len() {
        return Err(args.must_be(2, "a dimension of the array"));
    }
    if args.get(1).is_some_and(|length| !length.is_empty()) {
        extents[axis] = length(args, args.real(1)?)?;
    }
    transform(vm, args, &extents, axis..axis + 1, inverse)
}

fn along_two_axes(vm: &mut Vm, args: Args, inverse: bool) -> Result<Value> {
    let mut extents = args[0].dims().to_vec();
    for position in 1..args.len() {
        extents[position - 1] = length(args, args.real(position)?)?;
    }
    transform(vm, args, &extents, 0..2, inverse)
}

fn along_all_axes(vm: &mut Vm, args: Args, inverse: bool) -> Result<Value> {
    let mut extents = args[0].dims().to_vec();
    if let Some(size) = args.optional(1, Args::array::<f64>)? {
        if size.len() != extents.len() || !size.dims().is_vector() {
            return Err(args.must_be(1, "a vector with an extent for each dimension"));
        }
        extents = size.iter().map(|&extent| length(args, extent)).collect::<Result<_>>()?;
    }
    transform(vm, args, &extents, 0..extents.len(), inverse)
}

fn length(args: Args, points: f64) -> Result<usize> {
    match points >= 0.0 {
        true => Ok(points.round() as usize),
        false => {
            Err(args.error(format_args!("the number of points must be 0 or more, but is {points}")))
        }
    }
}

fn transform(
    vm: &mut Vm,
    args: Args,
    extents: &[usize],
    axes: Range<usize>,
    inverse: bool,
) -> Result<Value> {
    let x = args.numbers(0)?;
    match x.class() {
        Class::Single => transform_in::<f32>(vm, x, extents, axes, inverse).map(Value::from),
        _ => transform_in::<f64>(vm, x, extents, axes, inverse).map(Value::from),
    }
}

fn transform_in<T: Real>(
    vm: &mut Vm,
    x: &Value,
    extents: &[usize],
    axes: Range<usize>,
    inverse: bool,
) -> Result<Array<Complex<T>>>
where
    Complex<T>: Number,
{
    let mut data = resized(x.to_array()?, Dims::new(extents))?;
    if !data.is_empty() {
        let transformer = vm.state::<Transformer<T>>();
        transformer.transform(data.make_mut()?, extents, axes, inverse, !x.is_complex());
    }
    Ok(data)
}

/// Cut or padded with zeros, along each dimension.
fn resized<T: Number>(x: Array<T>, dims: Dims) -> Result<Array<T>> {
    if *x.dims() == dims {
        return Ok(x);
    }
    let mut result = Array::padded(dims.clone())?;
    let (target, kept) = (result.make_mut()?, x.rows().min(dims.rows()));
    for (index, column) in x.chunks(x.rows().max(1)).enumerate() {
        let start = (1..x.dims().rank()).try_fold(
            (0, index, dims.rows()),
            |(start, rest, stride), axis| {
                let (old, new) = (x.dims().extent(axis), dims.extent(axis));
                (rest % old < new).then(|| (start + rest % old * stride, rest / old, stride * new))
            },
        );
        if let Some((start, ..)) = start {
            target[start..start + kept].copy_from_slice(&column[..kept]);
        }
    }
    Ok(result)
}
