//! Solves with a sparse matrix, and the way to and from the matrices of `ottava_elimination`.

use ottava_elimination::solve::Solver;
use ottava_elimination::{Columns, Compressed};
use ottava_numeric::{C64, Double};

use super::{Float, ensure_room, shape, view};
use crate::sparse::{Csc, Entry};
use crate::{Result, Value};

impl<T> Csc<T> {
    pub fn view(&self) -> Columns<'_, T> {
        let Self { rows, starts, row_indices, values } = self;
        Columns { rows: *rows, starts, row_indices, values }
    }
}

/// The rows of each column must ascend. Entries that are zero are dropped.
impl<T: Entry> From<Compressed<T>> for Value {
    fn from(mut matrix: Compressed<T>) -> Self {
        if matrix.values.contains(&T::default()) {
            matrix.retain(|value| value.is_nonzero());
        }
        let Compressed { rows, starts, row_indices, values } = matrix;
        Csc { rows, starts, row_indices, values }.into()
    }
}

/// `a \ b`, which is sparse if `b` is, and the reciprocal condition number if `a` is singular.
pub(super) fn solution(a: &Value, b: &Value) -> Result<(Value, Option<f64>)> {
    if a.is_complex() || b.is_complex() { solve::<C64>(a, b) } else { solve::<f64>(a, b) }
}

fn solve<T: Float + Double + Entry>(a: &Value, b: &Value) -> Result<(Value, Option<f64>)> {
    let matrix = a.to_csc::<T>()?;
    let solver = Solver::new(matrix.view());
    let x = if b.is_sparse() {
        solver.solve_sparse(b.to_csc::<T>()?.view()).into()
    } else {
        ensure_room::<T>(shape(a).1, shape(b).1)?;
        solver.solve(view(&b.to_array::<T>()?).to_matrix()).into()
    };
    Ok((x, solver.singular))
}
