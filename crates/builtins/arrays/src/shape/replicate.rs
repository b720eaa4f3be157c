//! Arrays made of copies of another, or of its elements.

use ottava_value::{Array, Dims, Error, Result, Value, try_vec};
use ottava_vm::{Args, Vm, builtin};
use smallvec::SmallVec;

use super::reshape::warn_if_flattened;
use super::{Run, advance, gather, rearrange};
use crate::sparse::{self, Pattern};

type Counts = SmallVec<[usize; 4]>;

/// b = repmat (a, n)
/// b = repmat (a, m, n, ...)
/// b = repmat (a, [m, n, ...])
///
/// Tile `a`: `m` copies down, `n` across, and so on. One count applies both down and across.
#[builtin(inputs = 2.., outputs = 1, leaf)]
fn repmat(vm: &mut Vm, args: Args) -> Result<Value> {
    let (array, old, copies) = (&args[0], args[0].dims(), copy_counts(args)?);
    let rank = old.rank().max(copies.rank());
    let extents = (0..rank).map(|axis| old.extent(axis).checked_mul(copies.extent(axis)));
    let dims = Dims::new(&extents.collect::<Option<Counts>>().ok_or_else(Error::out_of_memory)?);
    match array {
        Value::Sparse(matrix) => {
            warn_if_flattened(vm, args, &dims)?;
            tile_sparse(matrix, copies.rows(), copies.subscript_extent(1, 2))
        }
        Value::Object(_) | Value::Function(_) if dims.is_scalar() => Ok(array.clone()),
        Value::Object(_) => tile_by_indexing(vm, array, &dims),
        _ if old.is_scalar() => {
            let count = dims.numel();
            rearrange(array, dims, &|emit| emit(Run::repeated(0, count)))
        }
        _ => rearrange(array, dims, &|emit| emit_tiles(&old, &copies, rank, emit)),
    }
}

fn copy_counts(args: Args) -> Result<Dims> {
    let mut counts = Counts::new();
    for position in 1..args.len() {
        if args.len() > 3 || args[position].is_scalar() {
            // Octave cuts off a fraction, and programs do write `repmat ("-", 1, n / 2)`.
            let count = args.real(position)?;
            counts.push(if count.is_finite() { count as usize } else { args.count(position)? });
            continue;
        }
        for &count in args.array::<f64>(position)?.iter() {
            if count.fract() != 0.0 {
                return Err(args.must_be(position, "a list of integers"));
            }
            counts.push(count as usize);
        }
    }
    match counts[..] {
        [_] if args.len() == 2 && args.real(1)? < 0.0 => Err(args.error("invalid dimensions")),
        [count] if args.len() == 2 => Ok(Dims::matrix(count, count)),
        _ => Ok(Dims::new(&counts)),
    }
}

fn emit_tiles(old: &Dims, copies: &Dims, rank: usize, emit: &mut dyn FnMut(Run)) {
    let extents: Counts = (1..rank).map(|axis| old.extent(axis)).collect();
    let mut position = Counts::from_elem(0, extents.len());
    for start in (0..old.numel()).step_by(old.rows()) {
        if old.rows() == 1 {
            emit(Run::repeated(start, copies.rows()));
        } else {
            emit(Run::contiguous(start, old.rows()));
            emit(Run::Again { count: old.rows(), times: copies.rows() - 1 });
        }
        let completed = advance(&mut position, &extents).unwrap_or(extents.len());
        let mut count = old.rows() * copies.rows();
        for axis in 1..=completed {
            count *= old.extent(axis);
            emit(Run::Again { count, times: copies.extent(axis) - 1 });
            count *= copies.extent(axis);
        }
    }
}

fn tile_sparse(matrix: &ottava_value::Sparse, down: usize, across: usize) -> Result<Value> {
    let (old, (starts, rows)) = (matrix.dims(), sparse::structure(matrix));
    let count = Dims::new(&[rows.len(), down, across]).checked_numel()?;
    let columns = Dims::matrix(old.columns(), across).checked_numel()?;
    let mut pattern = Pattern::new(old.rows() * down, columns, count)?;
    let mut entries = try_vec(count)?;
    for column in 0..columns {
        let span = starts[column % old.columns()]..starts[column % old.columns() + 1];
        for copy in 0..if span.is_empty() { 0 } else { down } {
            entries.extend(span.clone());
            rows[span.clone()].iter().for_each(|row| pattern.push(copy * old.rows() + row, column));
        }
    }
    pattern.fill(&gather(&matrix.stored_values()?, &entries, Dims::column(count))?)
}

/// An object knows how to index itself.
fn tile_by_indexing(vm: &mut Vm, object: &Value, dims: &Dims) -> Result<Value> {
    let old = object.dims();
    let subscripts = dims.iter().enumerate().map(|(axis, &extent)| {
        let indices = (0..extent).map(|index| (index % old.extent(axis) + 1) as f64);
        Ok(Array::collect(Dims::row(extent), indices)?.into())
    });
    let subscripts = Array::row(subscripts.collect::<Result<Vec<Value>>>()?);
    let index = ottava_value::Struct::scalar([("type", "()".into()), ("subs", subscripts.into())]);
    vm.call_named("subsref", &[object.clone(), index.into()], 1)
}

/// y = repelems (x, r)
///
/// Make a row of `x(r(1,k))` repeated `r(2,k)` times, for each column `k` of `r`.
#[builtin(inputs = 2..=2, outputs = 1)]
fn repelems(args: Args) -> Result<Value> {
    let table = args.array::<f64>(1)?;
    if table.rows() != 2 || table.dims().rank() != 2 {
        return Err(args.must_be(1, "a matrix of two rows"));
    }
    let (pairs, _) = table.as_chunks::<2>();
    let (available, mut total) = (args[0].numel(), 0_usize);
    for &[index, count] in pairs {
        if index.fract() != 0.0 || index < 1.0 || index > available as f64 {
            return Err(
                args.error(format!("index {index} is out of range for {available} elements"))
            );
        }
        if count.fract() != 0.0 || count < 0.0 {
            return Err(args.error(format!("cannot repeat an element {count} times")));
        }
        total = total.saturating_add(count as usize);
    }
    rearrange(&args[0], Dims::row(total), &|emit| {
        pairs
            .iter()
            .for_each(|&[index, count]| emit(Run::repeated(index as usize - 1, count as usize)));
    })
}
