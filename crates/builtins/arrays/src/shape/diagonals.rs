//! Diagonals and triangles of matrices.

use ottava_value::{Diagonal, Dims, Error, Result, Shared, Value};
use ottava_vm::{Args, builtin};

use super::{Run, rearrange, with_dims};
use crate::sparse;
use ottava_value::assign::resize;

fn matrix_dims(args: Args) -> Result<Dims> {
    let dims = args[0].dims();
    if dims.rank() == 2 { Ok(dims) } else { Err(args.must_be(0, "2-dimensional")) }
}

/// The row and column at which diagonal `offset` starts.
fn corner(offset: i64) -> (usize, usize) {
    let distance = offset.unsigned_abs() as usize;
    if offset < 0 { (distance, 0) } else { (0, distance) }
}

/// m = diag (v)
/// m = diag (v, k)
/// m = diag (v, rows, columns)
/// v = diag (m, k)
///
/// Put a vector on a diagonal of a new matrix, or take a diagonal of a matrix as a column.
/// Diagonal `k` lies above the main one if `k` is positive, and below if it is negative.
#[builtin(inputs = 1..=3, outputs = 1)]
fn diag(args: Args) -> Result<Value> {
    let (array, dims) = (&args[0], matrix_dims(args)?);
    if args.len() == 3 {
        if !dims.is_vector() {
            return Err(args.must_be(0, "a vector"));
        }
        let (rows, columns) = (args.count(1)?, args.count(2)?);
        let entries = with_dims(array, Dims::column(array.numel()))?;
        return diagonal_matrix(
            &resize(&entries, &Dims::column(rows.min(columns)))?,
            rows,
            columns,
        );
    }
    let offset = args.optional(1, Args::integer)?.unwrap_or(0);
    if dims.is(0, 0) {
        return Ok(array.clone());
    }
    if !dims.is_vector() {
        return take_diagonal(array, &dims, corner(offset));
    }
    let order = array.numel().checked_add(offset.unsigned_abs() as usize);
    let order = order.ok_or_else(Error::out_of_memory)?;
    if offset == 0 {
        diagonal_matrix(array, order, order)
    } else {
        place_diagonal(array, Dims::matrix(order, order), corner(offset))
    }
}

/// A matrix with the vector `entries` as the whole of its main diagonal.
pub fn diagonal_matrix(entries: &Value, rows: usize, columns: usize) -> Result<Value> {
    if entries.class().is_float() && !entries.is_sparse() && (rows, columns) != (1, 1) {
        let entries = with_dims(&entries.to_dense()?, Dims::column(entries.numel()))?;
        return Ok(Value::Diagonal(Shared::new(Diagonal { rows, columns, entries })));
    }
    place_diagonal(entries, Dims::matrix(rows, columns), (0, 0))
}

fn place_diagonal(entries: &Value, dims: Dims, (top, left): (usize, usize)) -> Result<Value> {
    if let Value::Sparse(vector) = entries {
        let place = |row, column| Some((top + row + column, left + row + column));
        return sparse::relocate(vector, &dims, &place);
    }
    let (rows, total) = (dims.rows(), dims.numel());
    rearrange(entries, dims, &|emit| {
        let mut written = 0;
        for index in 0..entries.numel() {
            let position = (left + index) * rows + top + index;
            emit(Run::Pad(position - written));
            emit(Run::contiguous(index, 1));
            written = position + 1;
        }
        emit(Run::Pad(total - written));
    })
}

fn take_diagonal(matrix: &Value, dims: &Dims, (top, left): (usize, usize)) -> Result<Value> {
    let count = dims.rows().saturating_sub(top).min(dims.columns().saturating_sub(left));
    let column = Dims::column(count);
    match matrix {
        Value::Sparse(matrix) => sparse::relocate(matrix, &column, &|row, column| {
            (row + left == column + top).then(|| (row - top, 0))
        }),
        Value::Diagonal(matrix) if (top, left) == (0, 0) => Ok(matrix.entries.clone()),
        Value::Diagonal(matrix) => {
            rearrange(&matrix.entries, column, &|emit| emit(Run::Pad(count)))
        }
        _ => rearrange(matrix, column, &|emit| {
            emit(Run::Strided { start: left * dims.rows() + top, step: dims.rows() + 1, count });
        }),
    }
}

/// l = tril (a)
/// l = tril (a, k)
/// v = tril (..., "pack")
///
/// Keep the elements on and below diagonal `k`, and make the rest zero. With "pack", give only
/// those that are kept, as a column.
#[builtin(inputs = 1..=3, outputs = 1)]
fn tril(args: Args) -> Result<Value> {
    triangle(args, |column, offset, rows| row_within(column - offset, rows)..rows)
}

/// u = triu (a)
/// u = triu (a, k)
/// v = triu (..., "pack")
///
/// Keep the elements on and above diagonal `k`, and make the rest zero. With "pack", give only
/// those that are kept, as a column.
#[builtin(inputs = 1..=3, outputs = 1)]
fn triu(args: Args) -> Result<Value> {
    triangle(args, |column, offset, rows| 0..row_within(column - offset + 1, rows))
}

fn row_within(row: i128, rows: usize) -> usize {
    row.clamp(0, rows as i128) as usize
}

/// `kept_rows` takes a column, the offset of the diagonal and the number of rows.
fn triangle(
    args: Args,
    kept_rows: fn(i128, i128, usize) -> std::ops::Range<usize>,
) -> Result<Value> {
    let pack = args.len() > 1 && args[args.len() - 1].as_text() == Some(b"pack");
    let offset = match args.len() - usize::from(pack) {
        1 => 0,
        2 if !args[1].is_char() => args.integer(1)?,
        _ => return Err(args.usage_error()),
    };
    let dims = matrix_dims(args)?;
    let (rows, columns) = (dims.rows(), dims.columns());
    let kept = |column: usize| kept_rows(column as i128, offset.into(), rows);
    if let Value::Sparse(matrix) = &args[0] {
        if pack {
            return Err(args.error("a sparse matrix cannot be packed"));
        }
        let place = |row, column| kept(column).contains(&row).then_some((row, column));
        return sparse::relocate(matrix, &dims, &place);
    }
    let packed = || Dims::column((0..columns).map(|column| kept(column).len()).sum());
    let margin = |count| Run::Pad(if pack { 0 } else { count });
    rearrange(&args[0], if pack { packed() } else { dims }, &|emit| {
        for column in 0..columns {
            let kept = kept(column);
            emit(margin(kept.start));
            emit(Run::contiguous(column * rows + kept.start, kept.len()));
            emit(margin(rows - kept.end));
        }
    })
}
