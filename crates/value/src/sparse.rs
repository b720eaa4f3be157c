//! Sparse matrices, in compressed columns.

use crate::{Array, Class, Complex64, Dims, Number, Result, Value};

/// Within a column the rows ascend, and no stored value is zero.
#[derive(Clone, Debug)]
pub struct Csc<T> {
    pub rows: usize,
    /// Where each column starts in the other two vectors, and where the last one ends.
    pub starts: Vec<usize>,
    pub row_indices: Vec<usize>,
    pub values: Vec<T>,
}

#[derive(Clone, Debug)]
pub enum Sparse {
    Real(Csc<f64>),
    Complex(Csc<Complex64>),
    Logical(Csc<bool>),
}

/// Evaluates `$body` with `$csc` bound to the storage, whichever type it has.
#[macro_export]
macro_rules! with_csc {
    ($sparse:expr, $csc:ident => $body:expr) => {
        match $sparse {
            $crate::Sparse::Real($csc) => $body,
            $crate::Sparse::Complex($csc) => $body,
            $crate::Sparse::Logical($csc) => $body,
        }
    };
}

impl<T: Number> Csc<T> {
    pub fn columns(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn dims(&self) -> Dims {
        Dims::matrix(self.rows, self.columns())
    }

    /// The stored rows and values of one column.
    pub fn column(&self, column: usize) -> impl Iterator<Item = (usize, T)> {
        (self.starts[column]..self.starts[column + 1])
            .map(|k| (self.row_indices[k], self.values[k]))
    }

    pub fn to_array(&self) -> Result<Array<T>> {
        let mut dense = Array::padded(self.dims())?;
        let elements = dense.make_mut()?;
        for column in 0..self.columns() {
            self.column(column).for_each(|(row, value)| elements[column * self.rows + row] = value);
        }
        Ok(dense)
    }
}

impl Sparse {
    pub fn class(&self) -> Class {
        if matches!(self, Self::Logical(_)) { Class::Logical } else { Class::Double }
    }

    pub fn dims(&self) -> Dims {
        with_csc!(self, csc => csc.dims())
    }

    pub fn to_dense(&self) -> Result<Value> {
        with_csc!(self, csc => Ok(csc.to_array()?.into()))
    }
}
