//! The operators under which a diagonal or permutation matrix keeps its structure.

use super::{Binary, Unary, arithmetic_class, elementwise};
use crate::{Diagonal, Permutation, Result, Shared, Value};

pub(super) fn binary(operator: Binary, a: &Value, b: &Value) -> Result<Option<Value>> {
    let scales = |matrix: &Diagonal, factor: &Value| {
        factor.is_scalar()
            && arithmetic_class(&matrix.entries, factor) == Some(matrix.entries.class())
    };
    let (matrix, entries) = match (operator, a, b) {
        (Binary::Add | Binary::Subtract, Value::Diagonal(x), Value::Diagonal(y))
            if a.dims() == b.dims() =>
        {
            (x, elementwise(operator, &x.entries, &y.entries)?)
        }
        (Binary::Multiply | Binary::Divide, Value::Diagonal(x), _) if scales(x, b) => {
            (x, elementwise(operator, &x.entries, &b.to_dense()?)?)
        }
        (Binary::Multiply | Binary::LeftDivide, _, Value::Diagonal(y)) if scales(y, a) => {
            (y, elementwise(operator, &a.to_dense()?, &y.entries)?)
        }
        _ => return Ok(None),
    };
    Ok(Some(diagonal(matrix.rows, matrix.columns, entries)))
}

pub(super) fn unary(operator: Unary, operand: &Value) -> Result<Option<Value>> {
    Ok(Some(match (operator, operand) {
        (Unary::Plus, Value::Diagonal(_) | Value::Range(_)) => operand.clone(),
        (Unary::Negate, Value::Diagonal(matrix)) => {
            diagonal(matrix.rows, matrix.columns, super::unary(operator, &matrix.entries)?)
        }
        (Unary::Transpose | Unary::ConjugateTranspose, Value::Diagonal(matrix)) => {
            let row = super::unary(operator, &matrix.entries)?;
            diagonal(matrix.columns, matrix.rows, super::unary(Unary::Transpose, &row)?)
        }
        (Unary::Transpose | Unary::ConjugateTranspose, Value::Permutation(matrix)) => {
            let mut rows = vec![0; matrix.order()];
            matrix.rows.iter().enumerate().for_each(|(column, &row)| rows[row] = column);
            Value::Permutation(Shared::new(Permutation { rows }))
        }
        _ => return Ok(None),
    }))
}

fn diagonal(rows: usize, columns: usize, entries: Value) -> Value {
    Value::Diagonal(Shared::new(Diagonal { rows, columns, entries }))
}
