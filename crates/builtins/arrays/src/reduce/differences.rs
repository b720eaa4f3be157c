//! Differences between neighbouring elements.

use ottava_value::index::{Selection, select};
use ottava_value::ops::{Binary, elementwise};
use ottava_value::{Array, Class, Result, Value, try_vec};
use ottava_vm::{Args, builtin};

use crate::operands::numeric_or_logical;
use crate::shape::gather;
use crate::sparse;

/// d = diff (x)
/// d = diff (x, k)
/// d = diff (x, k, dim)
///
/// Subtract each element from the next along dimension `dim`, `k` times over. With no `dim`, each
/// step takes the first dimension whose extent is not 1.
#[builtin(inputs = 1..=3, outputs = 1)]
fn diff(args: Args) -> Result<Value> {
    let mut array = numeric_or_logical(args, 0)?.clone();
    let order = if args.len() > 1 && !args[1].dims().is(0, 0) { args.count(1)? } else { 1 };
    let chosen = args.optional(2, Args::axis)?;
    if chosen.is_some_and(|axis| axis >= array.dims().rank()) {
        return Err(args.must_be(2, "a dimension of the array"));
    }
    for _ in 0..order {
        let dims = array.dims();
        let axis = chosen.unwrap_or_else(|| dims.first_non_singleton());
        if dims.extent(axis) <= 1 {
            let vanishes = chosen.is_none() && dims.is_scalar();
            let dims = if vanishes { ottava_value::Dims::EMPTY } else { dims.with_extent(axis, 0) };
            let class = if array.class() == Class::Logical { Class::Double } else { array.class() };
            return sparse::like(&array, gather(&Value::empty().to_class(class)?, &[], dims)?);
        }
        array = differences(&array, axis)?;
    }
    Ok(array)
}

/// There must be at least two elements along `axis`.
fn differences(array: &Value, axis: usize) -> Result<Value> {
    let dims = array.dims();
    let (stride, length, _) = dims.split_at_axis(axis);
    if let Some(elements) = array.elements::<f64>().filter(|_| stride > 0) {
        let dims = dims.with_extent(axis, length - 1);
        let mut results = try_vec(dims.numel())?;
        for block in elements.chunks_exact(stride * length) {
            results.extend(block[stride..].iter().zip(block).map(|(next, this)| next - this));
        }
        return Ok(Array::new(dims, results).into());
    }
    let shifted = |start| {
        let mut selections: Vec<_> = dims.iter().map(|&extent| Selection::all(extent)).collect();
        selections[axis] = Selection::span(start, length - 1);
        select(array, &selections)
    };
    elementwise(Binary::Subtract, &shifted(1)?, &shifted(0)?)
}
