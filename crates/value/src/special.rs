//! Diagonal and permutation matrices, whose zeros stay zero whatever multiplies them.

use crate::{Array, Dims, Result, Value, with_float_type};

#[derive(Clone, Debug)]
pub struct Diagonal {
    pub rows: usize,
    pub columns: usize,
    /// A dense column of double or single, real or complex, as long as the shorter side.
    pub entries: Value,
}

impl Diagonal {
    pub fn to_dense(&self) -> Result<Value> {
        with_float_type!(self.entries.element_type(),
            T => {
                let mut dense = Array::<T>::padded(Dims::matrix(self.rows, self.columns))?;
                let diagonal = dense.make_mut()?.iter_mut().step_by(self.rows + 1);
                diagonal.zip(self.entries.to_array::<T>()?.iter()).for_each(|(to, from)| *to = *from);
                Ok(dense.into())
            },
            _ => Err(self.entries.not_a("floating-point diagonal")))
    }
}

#[derive(Clone, Debug)]
pub struct Permutation {
    /// For each column, the row that holds its 1, counted from 0.
    pub rows: Vec<usize>,
}

impl Permutation {
    pub fn order(&self) -> usize {
        self.rows.len()
    }

    pub fn to_dense(&self) -> Result<Value> {
        let mut dense = Array::<f64>::padded(Dims::matrix(self.order(), self.order()))?;
        let elements = dense.make_mut()?;
        for (column, row) in self.rows.iter().enumerate() {
            elements[column * self.order() + row] = 1.0;
        }
        Ok(dense.into())
    }
}
