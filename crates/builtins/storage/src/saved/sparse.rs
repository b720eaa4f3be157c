//! Sparse matrices as the lists that files hold.

use ottava_value::sparse::Csc;
use ottava_value::{Array, Class, Dims, Number, Result, Sparse, Value, with_csc};

use super::source::damaged;

/// The row and column of a stored value, counted from 0.
pub type Place = [usize; 2];

/// Compressed columns, with the values as a dense column of any of the three types.
pub struct Parts<'a> {
    pub starts: &'a [usize],
    pub row_indices: &'a [usize],
    pub values: Value,
}

impl<'a> Parts<'a> {
    pub fn of(matrix: &'a Sparse) -> Result<Self> {
        let values = match matrix {
            Sparse::Complex(csc) => Value::ComplexArray(Array::column(csc.values.clone())),
            _ => matrix.stored_values()?,
        };
        Ok(
            with_csc!(matrix, csc => Self { starts: &csc.starts, row_indices: &csc.row_indices, values }),
        )
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.starts.windows(2).enumerate().flat_map(|(column, ends)| {
            self.row_indices[ends[0]..ends[1]].iter().map(move |&row| [row, column])
        })
    }

    pub fn into_value(self, dims: &Dims) -> Result<Value> {
        let is_valid = self.starts.len() == dims.columns() + 1
            && self.starts.is_sorted()
            && self.starts[0] == 0
            && self.starts[dims.columns()] <= self.row_indices.len();
        if !is_valid {
            return Err(damaged("the columns of a sparse matrix do not match its size"));
        }
        from_places(dims, &self.places().collect::<Vec<_>>(), &self.values)
    }
}

/// A file may list more values than there are places.
pub fn from_places(dims: &Dims, places: &[Place], values: &Value) -> Result<Value> {
    fn build<T: Number>(dims: &Dims, places: &[Place], values: &Value) -> Result<Csc<T>> {
        let values = values.to_array::<T>()?;
        let triplets =
            places.iter().zip(values.iter()).map(|(&[row, column], &x)| (row, column, x));
        Csc::from_triplets(dims.rows(), dims.columns(), triplets, |_, last| last)
    }
    let is_outside = |&[row, column]: &Place| row >= dims.rows() || column >= dims.columns();
    if values.numel() < places.len() || places.iter().any(is_outside) {
        return Err(damaged("the values of a sparse matrix do not match its size"));
    }
    Ok(match values.class() {
        Class::Logical => Sparse::Logical(build(dims, places, values)?),
        _ if values.is_complex() => Sparse::Complex(build(dims, places, values)?),
        _ => Sparse::Real(build(dims, places, values)?),
    }
    .into())
}
