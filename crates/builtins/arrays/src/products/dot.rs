//! Dot products, and products of stacks of small matrices.

use ottava_value::ops::{Binary, elementwise};
use ottava_value::{Array, Dims, Result, Value, with_float_type};
use ottava_vm::{Args, builtin};

use super::Field;
use crate::elementwise::conjugates;
use crate::operands::{float_type, numeric};
use crate::reduce::sum_along;
use crate::shape::with_dims;
use crate::wide;

/// d = dot (x, y)
/// d = dot (x, y, dim)
///
/// Compute `sum (conj (x) .* y, dim)`. With no `dim`, two vectors may differ in orientation.
#[builtin(inputs = 2..=3, outputs = 1)]
fn dot(args: Args) -> Result<Value> {
    let (x, y) = (numeric(args, 0)?, numeric(args, 1)?);
    let dims = x.dims();
    let vectors = args.len() == 2 && dims.is_vector() && y.dims().is_vector();
    if dims != y.dims() && !(vectors && x.numel() == y.numel()) {
        return Err(args.error(format!("the sizes {dims} and {} must match", y.dims())));
    }
    let axis = args.optional(2, Args::axis)?.unwrap_or_else(|| dims.first_non_singleton());
    if [x, y].iter().any(|array| array.is_sparse() || array.class().is_integer()) {
        let x = if x.is_complex() { conjugates(args, x)? } else { x.clone() };
        return sum_along(&elementwise(Binary::Multiply, &x, &with_dims(y, dims)?)?, axis);
    }
    with_float_type!(float_type([x, y]),
        T => dot_lanes::<T>(&x.to_elements()?, &y.to_elements()?, &dims, axis),
        _ => unreachable!("the type is a floating-point one"))
}

fn dot_lanes<T: Field>(x: &[T], y: &[T], dims: &Dims, axis: usize) -> Result<Value> {
    let add = |sum: T, x: T, y: T| sum + T::from_complex(x.to_complex().conj()) * y;
    let ordered =
        |x: &[T], y: &[T]| x.iter().zip(y).fold(T::default(), |sum, (&x, &y)| add(sum, x, y));
    let (reduced, (stride, length, _)) = (dims.with_extent(axis, 1), dims.split_at_axis(axis));
    if reduced.is_scalar() {
        return Ok(ordered(x, y).wrap_scalar());
    }
    let mut result = Array::<T>::padded(reduced)?;
    if !x.is_empty() {
        let blocks = x.chunks_exact(stride * length).zip(y.chunks_exact(stride * length));
        for ((x, y), sums) in blocks.zip(result.make_mut()?.chunks_exact_mut(stride)) {
            if let [sum] = sums {
                *sum = ordered(x, y);
                continue;
            }
            for (x, y) in x.chunks_exact(stride).zip(y.chunks_exact(stride)) {
                sums.iter_mut().zip(x).zip(y).for_each(|((sum, &x), &y)| *sum = add(*sum, x, y));
            }
        }
    }
    Ok(result.into())
}

/// c = blkmm (a, b)
///
/// Multiply stacks of matrices: `c(:,:,k) = a(:,:,k) * b(:,:,k)`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn blkmm(args: Args) -> Result<Value> {
    let (a, b) = (numeric(args, 0)?, numeric(args, 1)?);
    let (left, right) = (a.dims(), b.dims());
    if left.columns() != right.rows() || left[2..] != right[2..] {
        return Err(args.error(format!("the sizes {left} and {right} do not match")));
    }
    with_float_type!(float_type([a, b]),
        T => Ok(multiply_pages::<T>(&a.to_array()?, &b.to_array()?)?.into()),
        _ => unreachable!("the type is a floating-point one"))
}

fn multiply_pages<T: Field>(a: &Array<T>, b: &Array<T>) -> Result<Array<T>> {
    let mut result = Array::<T>::padded(a.dims().with_extent(1, b.columns()))?;
    let (rows, inner) = (a.rows(), a.columns());
    if a.is_empty() {
        return Ok(result);
    }
    let columns = result.make_mut()?.chunks_exact_mut(rows).zip(b.chunks_exact(inner));
    wide::run(
        #[inline(always)]
        || {
            for (number, (sums, factors)) in columns.enumerate() {
                let page = &a[number / b.columns() * rows * inner..];
                for (column, &factor) in page.chunks_exact(rows).zip(factors) {
                    sums.iter_mut().zip(column).for_each(|(sum, &x)| *sum = *sum + x * factor);
                }
            }
        },
    );
    Ok(result)
}
