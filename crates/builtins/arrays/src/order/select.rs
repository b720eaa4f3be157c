//! Selection of the elements that sorting would put in given places.

use std::ops::Range;

use ottava_value::index::Selection;
use ottava_value::{Array, Dims, Result, Value, try_vec};
use ottava_vm::{Args, builtin};

use super::keys::{Keys, with_keys};
use super::sort::{lane_starts, sortable};
use crate::operands::axis_or_default;
use crate::shape::gather;

/// y = nth_element (x, n)
/// y = nth_element (x, n, dim)
///
/// Give the `n`th smallest elements along dimension `dim`, without sorting the rest. `n` is an
/// index, or a range that ascends or descends in steps of 1.
#[builtin(inputs = 2..=3, outputs = 1)]
fn nth_element(args: Args) -> Result<Value> {
    let (array, dims) = (sortable(args, 0)?, args[0].dims());
    if array.is_char() {
        return Err(args.must_be(0, "numeric or a cell array of strings"));
    }
    let axis = axis_or_default(args, 2, array)?;
    let ranks = Selection::parse(&args[1], dims.extent(axis))?;
    let count = if dims.extent(axis) == 0 { 0 } else { ranks.count() };
    let result = dims.with_extent(axis, count);
    if result.contains(&0) {
        return gather(array, &[], result);
    }
    if ranks.end() > dims.extent(axis) {
        return Err(args.error(format!(
            "{} is beyond the {} elements",
            ranks.end(),
            dims.extent(axis)
        )));
    }
    let span = ranks.end().saturating_sub(count)..ranks.end();
    if !ranks.iter().eq(span.clone()) && !ranks.iter().eq(span.clone().rev()) {
        return Err(args.must_be(1, "an index or a range with steps of 1"));
    }
    let sources = with_keys!(Keys::of(array)?, keys => select(&keys, &dims, axis, span, &ranks))?;
    gather(array, &sources, result)
}

/// The position in the array of each element of the result. `span` holds the same as `ranks`.
fn select<K: Ord + Copy>(
    keys: &[K],
    dims: &Dims,
    axis: usize,
    span: Range<usize>,
    ranks: &Selection,
) -> Result<Array<usize>> {
    let (stride, length, _) = dims.split_at_axis(axis);
    let result = dims.with_extent(axis, span.len());
    let mut sources = Array::filled(result.clone(), 0)?;
    let (slots, mut lane) = (sources.make_mut()?, try_vec(length)?);
    for (from, to) in lane_starts(dims, axis).zip(lane_starts(&result, axis)) {
        lane.clear();
        lane.extend((0..length).map(|place| from + place * stride).map(|at| (keys[at], at)));
        lane.select_nth_unstable(span.start);
        if span.len() > 1 {
            lane[span.start..].select_nth_unstable(span.len() - 1);
            lane[span.clone()].sort_unstable();
        }
        for (place, rank) in ranks.iter().enumerate() {
            slots[to + place * stride] = lane[rank].1;
        }
    }
    Ok(sources)
}
