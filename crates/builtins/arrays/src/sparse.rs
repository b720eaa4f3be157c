//! Sparse input, handled by running dense routines on its stored values alone.

use ottava_value::ops::{Unary, unary};
use ottava_value::sparse::Csc;
use ottava_value::{Array, Complex64, Dims, Error, Result, Sparse, Value, try_vec, with_csc};

use crate::find::nonzero_positions;
use crate::shape::{Run, gather, rearrange};

/// The places of a sparse matrix's entries, which are added in column-major order.
pub struct Pattern {
    rows: usize,
    columns: usize,
    starts: Vec<usize>,
    row_indices: Vec<usize>,
}

impl Pattern {
    pub fn new(rows: usize, columns: usize, entries: usize) -> Result<Self> {
        let starts = try_vec(columns.checked_add(1).ok_or_else(Error::out_of_memory)?)?;
        Ok(Self { rows, columns, starts, row_indices: try_vec(entries)? })
    }

    #[inline]
    pub fn push(&mut self, row: usize, column: usize) {
        if self.starts.len() <= column {
            self.starts.resize(column + 1, self.row_indices.len());
        }
        self.row_indices.push(row);
    }

    /// The matrix with `values` in these places, less those that are zero.
    pub fn fill(self, values: &Value) -> Result<Value> {
        let Self { rows, columns, mut starts, row_indices } = self;
        starts.resize(columns + 1, row_indices.len());
        let marks = Array::filled(Dims::column(row_indices.len()), true)?.into_vec()?;
        Sparse::Logical(Csc { rows, starts, row_indices, values: marks }).with_values(values)
    }
}

/// Where each column starts, and the row of each entry.
pub fn structure(matrix: &Sparse) -> (&[usize], &[usize]) {
    with_csc!(matrix, csc => (&csc.starts, &csc.row_indices))
}

/// The row and column of each entry, in the order of storage.
pub fn places(matrix: &Sparse) -> impl Iterator<Item = (usize, usize)> {
    let (starts, rows) = structure(matrix);
    starts.windows(2).enumerate().flat_map(move |(column, span)| {
        rows[span[0]..span[1]].iter().map(move |&row| (row, column))
    })
}

/// `result`, made sparse if `input` is.
pub fn like(input: &Value, result: Value) -> Result<Value> {
    if input.is_sparse() { result.to_sparse() } else { Ok(result) }
}

fn is_zero(scalar: &Value) -> bool {
    !scalar.is_complex() && scalar.as_real() == Some(0.0)
}

/// Applies an element-wise function of dense arrays.
pub fn map(matrix: &Sparse, function: &dyn Fn(&Value) -> Result<Value>) -> Result<Value> {
    let zero = Value::Double(0.0).to_class(matrix.class())?;
    if is_zero(&function(&zero)?) {
        matrix.with_values(&function(&matrix.stored_values()?)?)
    } else {
        function(&matrix.to_dense()?)?.to_sparse()
    }
}

/// Applies an element-wise function of two dense arrays, of which one or both are sparse.
pub fn combine(
    a: &Value,
    b: &Value,
    function: &dyn Fn(&Value, &Value) -> Result<Value>,
) -> Result<Value> {
    match (a, b) {
        (Value::Sparse(a), _) if b.is_scalar() => map(a, &|a| function(a, &b.to_dense()?)),
        (_, Value::Sparse(b)) if a.is_scalar() => map(b, &|b| function(&a.to_dense()?, b)),
        (Value::Sparse(a), Value::Sparse(b))
            if a.dims() == b.dims() && is_zero(&function(&0.0.into(), &0.0.into())?) =>
        {
            let union = union_of_places(a, b)?;
            let dims = a.dims();
            let mut pattern = Pattern::new(dims.rows(), dims.columns(), union.len())?;
            union.iter().for_each(|&(column, row)| pattern.push(row, column));
            pattern.fill(&function(&values_at(a, &union)?, &values_at(b, &union)?)?)
        }
        _ => function(&a.to_dense()?, &b.to_dense()?)?.to_sparse(),
    }
}

/// Columns and rows, in order.
fn union_of_places(a: &Sparse, b: &Sparse) -> Result<Vec<(usize, usize)>> {
    let mut union = try_vec(a.count_stored() + b.count_stored())?;
    union.extend(places(a).chain(places(b)).map(|(row, column)| (column, row)));
    // The stable sort merges the two ascending runs in linear time.
    union.sort();
    union.dedup();
    Ok(union)
}

/// The elements at `wanted`, which includes the place of every entry.
fn values_at(matrix: &Sparse, wanted: &[(usize, usize)]) -> Result<Value> {
    rearrange(&matrix.stored_values()?, Dims::column(wanted.len()), &|emit| {
        let mut entries = places(matrix).enumerate().peekable();
        for &(column, row) in wanted {
            emit(match entries.next_if(|entry| entry.1 == (row, column)) {
                Some((entry, _)) => Run::contiguous(entry, 1),
                None => Run::Pad(1),
            });
        }
    })
}

/// Moves or drops each entry. Those that stay must keep their column-major order.
pub fn relocate(
    matrix: &Sparse,
    dims: &Dims,
    place: &dyn Fn(usize, usize) -> Option<(usize, usize)>,
) -> Result<Value> {
    let mut pattern = Pattern::new(dims.rows(), dims.columns(), matrix.count_stored())?;
    let mut kept = try_vec(matrix.count_stored())?;
    for (entry, (row, column)) in places(matrix).enumerate() {
        if let Some((row, column)) = place(row, column) {
            pattern.push(row, column);
            kept.push(entry);
        }
    }
    pattern.fill(&gather(&matrix.stored_values()?, &kept, Dims::column(kept.len()))?)
}

/// How a function of a lane is shown its zeros.
#[derive(Clone, Copy, PartialEq)]
pub enum Zeros {
    InPlace,
    /// One stands for all, which suits a function that only rearranges, and keeps them together.
    AsOne,
}

/// Applies a function that keeps the length of a dense column, and keeps one of zeros zero, to
/// each column or row in turn.
pub fn map_lanes(
    matrix: &Value,
    axis: usize,
    zeros: Zeros,
    function: &mut dyn FnMut(&Value) -> Result<Value>,
) -> Result<Value> {
    let Value::Sparse(sparse) = matrix else { unreachable!("the caller has a sparse matrix") };
    let (dims, (starts, rows)) = (sparse.dims(), structure(sparse));
    let entries = sparse.stored_values()?;
    let class = function(&gather(&entries, &[], Dims::column(0))?)?.class();
    match axis {
        0 => {}
        1 => {
            let transposed = unary(Unary::Transpose, matrix)?;
            return unary(Unary::Transpose, &map_lanes(&transposed, 0, zeros, function)?);
        }
        _ => return sparse.with_values(&entries.to_class(class)?),
    }
    let mut pattern = Pattern::new(dims.rows(), dims.columns(), 0)?;
    let mut results = Vec::<Complex64>::new();
    for (column, span) in starts.windows(2).enumerate().filter(|(_, span)| span[0] < span[1]) {
        let stored = span[1] - span[0];
        let length = if zeros == Zeros::AsOne { dims.rows().min(stored + 1) } else { dims.rows() };
        let lane = function(&rearrange(&entries, Dims::column(length), &|emit| {
            if zeros == Zeros::AsOne {
                emit(Run::contiguous(span[0], stored));
                return emit(Run::Pad(length - stored));
            }
            let mut next_row = 0;
            for (entry, &row) in (span[0]..).zip(&rows[span[0]..span[1]]) {
                emit(Run::Pad(row - next_row));
                emit(Run::contiguous(entry, 1));
                next_row = row + 1;
            }
            emit(Run::Pad(dims.rows() - next_row));
        })?)?;
        let found = nonzero_positions(&lane)?;
        results.try_reserve(found.len()).map_err(|_| Error::out_of_memory())?;
        for (before, &row) in found.iter().enumerate() {
            pattern.push(if row > before { row + dims.rows() - length } else { row }, column);
        }
        let lane = gather(&lane, &found, Dims::column(found.len()))?;
        results.extend_from_slice(&lane.to_elements()?);
    }
    pattern.fill(&Value::from(Array::column(results)).to_class(class)?)
}
