//! Sorting along a dimension, and testing for order.

use ottava_value::{Array, Dims, Result, Value, try_vec};
use ottava_vm::{Args, Vm, builtin};

use super::keys::{Keys, NAN_KEY, ZERO_KEY, real_from_key, real_key, with_keys};
use super::{counting, quicksort};
use crate::find::one_based;
use crate::operands::one_or_two;
use crate::pace::Pace;
use crate::shape::gather;
use crate::sparse;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Ascending,
    Descending,
}

fn direction(args: Args, position: usize) -> Result<Direction> {
    match args.bytes(position)? {
        b"ascend" => Ok(Direction::Ascending),
        b"descend" => Ok(Direction::Descending),
        _ => Err(args.error("the direction must be \"ascend\" or \"descend\"")),
    }
}

pub fn sortable(args: Args<'_>, position: usize) -> Result<&Value> {
    let array = &args.values[position];
    if array.class().is_number_like() || array.is_cellstr() {
        return Ok(array);
    }
    Err(args.must_be(position, "numeric or a cell array of strings"))
}

/// The position of the first element of each lane along `axis`.
pub fn lane_starts(dims: &Dims, axis: usize) -> impl Iterator<Item = usize> + use<> {
    let (stride, length, blocks) = dims.split_at_axis(axis);
    let lanes = if length == 0 { 0 } else { stride * blocks };
    (0..lanes).map(move |lane| lane / stride * stride * length + lane % stride)
}

/// s = sort (x)
/// s = sort (x, dim)
/// s = sort (..., direction)
/// [s, index] = sort (...)
///
/// Sort numbers or strings along dimension `dim`, in the direction "ascend" or "descend". Equal
/// elements keep their order, NaN counts as greatest, and complex numbers go by magnitude and then
/// by angle. `index` says where each element came from.
#[builtin(inputs = 1..=3, outputs = 2, leaf)]
fn sort(vm: &mut Vm, args: Args) -> Result<Value> {
    let array = sortable(args, 0)?;
    let has_direction = args.len() == 3 || (args.len() == 2 && args[1].is_char());
    let direction =
        if has_direction { direction(args, args.len() - 1)? } else { Direction::Ascending };
    let axis = match args.len() - usize::from(has_direction) {
        1 => array.dims().first_non_singleton(),
        _ if args[1].is_char() => return Err(args.must_be(1, "a dimension")),
        _ => args.axis(1)?,
    };
    let pace = &mut Pace::new(vm);
    if args.nargout < 2 {
        return sorted_values(array, axis, direction, pace);
    }
    let (dims, sources) = (array.dims(), sorting_permutation(array, axis, direction, pace)?);
    let sorted = sparse::like(array, gather(array, &sources, dims.clone())?)?;
    let (stride, length, _) = dims.split_at_axis(axis);
    let indices = if length == sources.len() {
        sources.into_iter().map(one_based).collect()
    } else {
        sources.into_iter().map(|source| one_based(source / stride % length)).collect()
    };
    Ok(one_or_two(sorted, Some(Array::<f64>::new(dims, indices).into())))
}

fn sorted_values(
    array: &Value,
    axis: usize,
    direction: Direction,
    pace: &mut Pace,
) -> Result<Value> {
    use ottava_value::Class::{Cell, Int64, UInt64};
    if array.is_sparse() {
        let sort = &mut |lane: &Value| sorted_values(lane, 0, direction, pace);
        return sparse::map_lanes(array, axis, sparse::Zeros::AsOne, sort);
    }
    if array.is_complex() || matches!(array.class(), Cell | Int64 | UInt64) {
        return gather(array, &sorting_permutation(array, axis, direction, pace)?, array.dims());
    }
    let mut reals = array.to_array::<f64>()?;
    let dims = reals.dims().clone();
    let (stride, length, _) = dims.split_at_axis(axis);
    let elements = reals.make_mut()?;
    let mut lane = Vec::new();
    for start in lane_starts(&dims, axis) {
        if stride == 1 {
            sort_reals(&mut elements[start..][..length], direction, pace)?;
            continue;
        }
        lane.clear();
        lane.extend(elements[start..].iter().step_by(stride).take(length));
        sort_reals(&mut lane, direction, pace)?;
        elements[start..].iter_mut().step_by(stride).zip(&lane).for_each(|(to, from)| *to = *from);
    }
    match Value::from(reals).to_class(array.class())? {
        Value::CharArray(text) => Ok(text.with_quote(array.quote())?.into()),
        sorted => Ok(sorted),
    }
}

/// Sorts the keys in the place of the numbers. Only zeros and NaNs cannot be recovered from their
/// keys, so those are set aside in their order.
fn sort_reals(reals: &mut [f64], direction: Direction, pace: &mut Pace) -> Result<()> {
    let flip = if direction == Direction::Descending { u64::MAX } else { 0 };
    let has_negative_zero = reals.iter().any(|x| x.to_bits() == (-0.0_f64).to_bits());
    let (mut zeros, mut nans) = (Vec::new(), Vec::new());
    let keys: &mut [u64] = bytemuck::cast_slice_mut(reals);
    for bits in keys.iter_mut() {
        let key = real_key(f64::from_bits(*bits));
        match key {
            NAN_KEY => nans.push(*bits),
            ZERO_KEY if has_negative_zero => zeros.push(*bits),
            _ => {}
        }
        *bits = key ^ flip;
    }
    quicksort::sort(keys, pace)?;
    let (mut zeros, mut nans) = (zeros.into_iter(), nans.into_iter());
    for key in keys {
        *key = match *key ^ flip {
            NAN_KEY => nans.next().expect("each NaN was set aside"),
            ZERO_KEY => zeros.next().unwrap_or(0),
            key => real_from_key(key).to_bits(),
        };
    }
    Ok(())
}

/// For each position of the sorted array, the position that its element comes from.
fn sorting_permutation(
    array: &Value,
    axis: usize,
    direction: Direction,
    pace: &mut Pace,
) -> Result<Vec<usize>> {
    let keys = Keys::of(array)?;
    if let Keys::Real(keys) = &keys
        && array.dims().extent(axis) == keys.len()
        && let Some(sources) = counting::permutation(keys, direction, pace)?
    {
        return Ok(sources);
    }
    with_keys!(keys, keys => permutation_of(&keys, &array.dims(), axis, direction, pace))
}

fn permutation_of<K: Ord + Copy>(
    keys: &[K],
    dims: &Dims,
    axis: usize,
    direction: Direction,
    pace: &mut Pace,
) -> Result<Vec<usize>> {
    let (stride, length, _) = dims.split_at_axis(axis);
    let mut sources = Array::filled(dims.clone(), 0)?.into_vec()?;
    let mut lane = try_vec(length.min(keys.len()))?;
    for start in lane_starts(dims, axis) {
        let positions = (0..length).map(|place| start + place * stride);
        lane.clear();
        lane.extend(positions.clone().map(|position| (keys[position], position)));
        sort_stably(&mut lane, direction, pace)?;
        positions.zip(&lane).for_each(|(position, entry)| sources[position] = entry.1);
    }
    Ok(sources)
}

/// Sorts by key, and equal keys by ascending position.
fn sort_stably<K: Ord + Copy>(
    entries: &mut [(K, usize)],
    direction: Direction,
    pace: &mut Pace,
) -> Result<()> {
    if direction == Direction::Ascending {
        return quicksort::sort(entries, pace);
    }
    entries.iter_mut().for_each(|entry| entry.1 = !entry.1);
    quicksort::sort(entries, pace)?;
    entries.reverse();
    entries.iter_mut().for_each(|entry| entry.1 = !entry.1);
    Ok(())
}

/// index = __sort_rows_idx__ (a)
/// index = __sort_rows_idx__ (a, direction)
///
/// Give the order that sorts the rows of a matrix, for `sortrows`.
#[builtin(inputs = 1..=2, outputs = 1, leaf)]
fn __sort_rows_idx__(vm: &mut Vm, args: Args) -> Result<Value> {
    let (matrix, dims) = (sortable(args, 0)?, args[0].dims());
    if dims.rank() > 2 {
        return Err(args.must_be(0, "2-dimensional"));
    }
    let direction = args.optional(1, direction)?.unwrap_or(Direction::Ascending);
    let pace = &mut Pace::new(vm);
    with_keys!(Keys::of(matrix)?, keys => row_order(&keys, &dims, direction, pace))
}

/// Sorts by the first column, and then each run of ties by the next.
fn row_order<K: Ord + Copy + Default>(
    keys: &[K],
    dims: &Dims,
    direction: Direction,
    pace: &mut Pace,
) -> Result<Value> {
    let rows = dims.rows();
    let mut order = try_vec(rows)?;
    order.extend((0..rows).map(|row| (K::default(), row)));
    let mut ties = vec![(0..rows, 0)];
    while let Some((span, column)) = ties.pop() {
        if column == dims.columns() {
            continue;
        }
        let mut start = span.start;
        let entries = &mut order[span];
        entries.iter_mut().for_each(|entry| entry.0 = keys[column * rows + entry.1]);
        sort_stably(entries, direction, pace)?;
        for run in entries.chunk_by(|a, b| a.0 == b.0) {
            if run.len() > 1 {
                ties.push((start..start + run.len(), column + 1));
            }
            start += run.len();
        }
    }
    Ok(Array::collect(Dims::column(rows), order.iter().map(|entry| one_based(entry.1)))?.into())
}

/// tf = issorted (v)
/// tf = issorted (a, "rows")
/// tf = issorted (..., direction)
///
/// Tell whether a vector, or the rows of a matrix, are in the order that `sort` would give. The
/// direction is "ascend", "descend", or "either" (also called "monotonic").
#[builtin(inputs = 1..=3, outputs = 1)]
fn issorted(args: Args) -> Result<Value> {
    let (array, dims) = (sortable(args, 0)?, args[0].dims());
    let by_rows = args.len() > 1 && args.bytes(1)? == b"rows";
    let (ascending, descending) = match &args[1 + usize::from(by_rows)..] {
        [] => (true, false),
        [_] => match args.bytes(args.len() - 1)? {
            b"either" | b"monotonic" => (true, true),
            _ => {
                let ascending = direction(args, args.len() - 1)? == Direction::Ascending;
                (ascending, !ascending)
            }
        },
        _ => return Err(args.must_be(1, "\"rows\"")),
    };
    if array.is_empty() {
        return Ok(true.into());
    }
    if dims.rank() > 2 || !(by_rows || dims.is_vector()) {
        return Err(args.must_be(0, if by_rows { "2-dimensional" } else { "a vector" }));
    }
    let rows = if by_rows { dims.rows() } else { dims.numel() };
    Ok(with_keys!(Keys::of(array)?, keys => {
        let row = |row: usize| keys[row..].iter().step_by(rows);
        (ascending && (1..rows).all(|next| row(next - 1).le(row(next))))
            || (descending && (1..rows).all(|next| row(next - 1).ge(row(next))))
    })
    .into())
}
