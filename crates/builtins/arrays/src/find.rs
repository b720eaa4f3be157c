//! Locating and counting the elements that are not zero.

use ottava_value::{Array, Dims, Number, Result, Value, try_vec, with_csc, with_number_type};
use ottava_vm::{Args, builtin};

use crate::operands::number_like;
use crate::shape::gather;

/// n = nnz (x)
///
/// Count the elements of `x` that are not zero.
#[builtin(inputs = 1..=1, outputs = 1)]
fn nnz(args: Args) -> Result<Value> {
    let stored = match number_like(args, 0)? {
        Value::Sparse(matrix) => return Ok(matrix.count_stored().into()),
        Value::Permutation(matrix) => return Ok(matrix.order().into()),
        Value::Diagonal(matrix) => &matrix.entries,
        dense => dense,
    };
    with_number_type!(stored.element_type(),
        T => Ok(count_nonzero::<T>(&stored.to_elements()?).into()),
        _ => Err(args.must_be(0, "numeric")))
}

pub fn count_nonzero<T: Number>(elements: &[T]) -> usize {
    // Counting in bytes lets the compiler use the full width of a vector register.
    let count = |chunk: &[T]| chunk.iter().map(|x| u8::from(x.is_nonzero())).sum::<u8>();
    elements.chunks(128).map(|chunk| usize::from(count(chunk))).sum()
}

/// index = find (x)
/// index = find (x, n)
/// index = find (x, n, direction)
/// [row, column, value] = find (...)
///
/// Locate the elements of `x` that are not zero: all of them, or the "first" or "last" `n`.
#[builtin(inputs = 1..=3, outputs = 3)]
fn find(args: Args) -> Result<Value> {
    let array = number_like(args, 0)?;
    let limit = Limit::read(args)?;
    let dims = array.dims();
    let mut results = match array {
        Value::Sparse(_) | Value::Diagonal(_) | Value::Permutation(_) => {
            find_stored(&array.to_sparse()?, limit, args.nargout, array)?
        }
        _ => {
            let found = limited_positions(array, limit)?;
            let shape = result_dims(&dims, found.len());
            if args.nargout <= 1 {
                // The numbers take the place of the positions, in the same allocation.
                return Ok(Array::new(shape, found.into_iter().map(one_based).collect()).into());
            }
            let rows = found.iter().map(|position| one_based(position % dims.rows()));
            let columns = found.iter().map(|position| one_based(position / dims.rows()));
            let mut results = vec![
                Array::collect(shape.clone(), rows)?.into(),
                Array::collect(shape.clone(), columns)?.into(),
            ];
            if args.nargout == 3 {
                results.push(gather(array, &found, shape)?);
            }
            results
        }
    };
    results.truncate(args.nargout.max(1));
    Ok(Value::list(results))
}

#[derive(Clone, Copy)]
enum Limit {
    All,
    First(usize),
    Last(usize),
}

impl Limit {
    fn read(args: Args) -> Result<Self> {
        let Some(count) = args.optional(1, Args::count)? else { return Ok(Self::All) };
        match args.optional(2, Args::bytes)? {
            None | Some(b"first") => Ok(Self::First(count)),
            Some(b"last") => Ok(Self::Last(count)),
            Some(_) => Err(args.error("the direction must be \"first\" or \"last\"")),
        }
    }

    fn select(self, available: usize) -> std::ops::Range<usize> {
        match self {
            Self::All => 0..available,
            Self::First(count) => 0..count.min(available),
            Self::Last(count) => available.saturating_sub(count)..available,
        }
    }
}

pub fn one_based(position: usize) -> f64 {
    // A signed integer converts in one instruction.
    (position as i64 + 1) as f64
}

/// The linear indices, from 0, of the elements that are not zero.
pub fn nonzero_positions(array: &Value) -> Result<Vec<usize>> {
    limited_positions(array, Limit::All)
}

fn limited_positions(array: &Value, limit: Limit) -> Result<Vec<usize>> {
    with_number_type!(array.element_type(),
        T => positions::<T>(&array.to_elements()?, limit),
        _ => Err(array.not_a("numeric array")))
}

fn positions<T: Number>(elements: &[T], limit: Limit) -> Result<Vec<usize>> {
    let nonzero = (0..elements.len()).filter(|&position| elements[position].is_nonzero());
    match limit {
        Limit::First(count) => Ok(nonzero.take(count).collect()),
        Limit::Last(count) => {
            let mut found: Vec<usize> = nonzero.rev().take(count).collect();
            found.reverse();
            Ok(found)
        }
        Limit::All => all_positions(elements),
    }
}

/// Writes every position and keeps only some, as a branch on random data would mispredict.
fn all_positions<T: Number>(elements: &[T]) -> Result<Vec<usize>> {
    const BLOCK: usize = 64;
    let count = count_nonzero(elements);
    let mut found = try_vec(count + 1)?;
    found.resize(count + 1, 0);
    let mut next = 0;
    for (number, block) in elements.chunks(BLOCK).enumerate() {
        if count_nonzero(block) > 0 {
            for (offset, element) in block.iter().enumerate() {
                found[next] = number * BLOCK + offset;
                next += usize::from(element.is_nonzero());
            }
        }
    }
    found.truncate(count);
    Ok(found)
}

fn result_dims(dims: &Dims, count: usize) -> Dims {
    let no_rows_or_pages = dims.rows() == 0 && dims[1..].contains(&0);
    if no_rows_or_pages || (dims.is_scalar() && count == 0) {
        Dims::EMPTY
    } else if dims.is_row() {
        Dims::row(count)
    } else {
        Dims::column(count)
    }
}

fn find_stored(sparse: &Value, limit: Limit, nargout: usize, like: &Value) -> Result<Vec<Value>> {
    let Value::Sparse(matrix) = sparse else { unreachable!("it has been made sparse") };
    let (starts, rows) = crate::sparse::structure(matrix);
    let (dims, chosen) = (matrix.dims(), limit.select(rows.len()));
    let shape = result_dims(&dims, chosen.len());
    let mut column = 0;
    let columns = chosen.clone().map(|entry| {
        while starts[column + 1] <= entry {
            column += 1;
        }
        column
    });
    let rows = rows[chosen.clone()].iter().map(|&row| one_based(row));
    if nargout <= 1 {
        let linear =
            rows.zip(columns).map(|(row, column)| column as f64 * dims.rows() as f64 + row);
        return Ok(vec![Array::collect(shape, linear)?.into()]);
    }
    let values: Value = with_csc!(&**matrix,
        csc => Array::collect(shape.clone(), csc.values[chosen].iter().copied())?.into());
    Ok(vec![
        Array::collect(shape.clone(), rows)?.into(),
        Array::collect(shape, columns.map(one_based))?.into(),
        values.to_class(like.class())?,
    ])
}
