//! Operators that work element by element, where an operand is sparse.
//!
//! The stored values of both operands are lined up in dense columns, so that the dense operators
//! do the arithmetic. What the operator makes of the zeros is worked out once.

use super::product::is_structured;
use super::{Csc, Entry, Sparse};
use crate::ops::{self, Arithmetic, Binary, Unary, elementwise};
use crate::{
    Array, Class, Complex64, Dims, Error, Number, Result, Value, with_csc, with_entry_type,
};

const ZERO: Value = Value::Double(0.0);

/// Sparse matrices hold no singles or integers, and are not combined with them.
pub(crate) fn accepts(operand: &Value) -> bool {
    matches!(operand.class(), Class::Double | Class::Logical | Class::Char)
}

pub(crate) fn binary(operator: Binary, a: &Value, b: &Value) -> Result<Value> {
    if !accepts(a) || !accepts(b) {
        return Err(ops::not_implemented(operator, a, b));
    }
    let arithmetic = match Arithmetic::of(operator) {
        Some((_, true)) if operator == Binary::LeftDivide => return binary(Binary::Divide, b, a),
        Some((_, true)) => return binary(Binary::ElementDivide, b, a),
        other => other.map(|(arithmetic, _)| arithmetic),
    };
    if !a.is_scalar() && !b.is_scalar() && a.dims() != b.dims() {
        if arithmetic.is_none() && (a.dims().is(0, 0) || b.dims().is(0, 0)) {
            return Ok(Csc::<bool>::zeros(0, 0)?.into());
        }
        return Err(Error::nonconformant(operator.title(), &a.dims(), &b.dims()));
    }
    if is_dense_result(operator, arithmetic, a, b) {
        return elementwise(operator, &a.to_dense()?, &b.to_dense()?);
    }
    if a.is_scalar() != b.is_scalar() {
        return with_scalar(operator, arithmetic, a, b);
    }
    if matches!(operator, Binary::Add | Binary::Subtract) && !a.is_complex() && !b.is_complex() {
        let sign = if operator == Binary::Add { 1.0 } else { -1.0 };
        return Ok(a.to_csc::<f64>()?.merged(&*b.to_csc()?, |x, y| x + sign * y)?.into());
    }
    let shared_only = arithmetic == Some(Arithmetic::Multiply) && a.is_sparse() && b.is_sparse();
    let (pattern, x, y) = if a.is_complex() || b.is_complex() {
        line_up::<Complex64>(a, b, shared_only)?
    } else {
        line_up::<f64>(a, b, shared_only)?
    };
    assemble(&pattern, &elementwise(operator, &x, &y)?, &elementwise(operator, &ZERO, &ZERO)?)
}

fn is_dense_result(operator: Binary, arithmetic: Option<Arithmetic>, a: &Value, b: &Value) -> bool {
    let is_plain_scalar = |operand: &Value| operand.is_scalar() && !operand.is_sparse();
    match (operator, arithmetic) {
        (Binary::Add | Binary::Subtract, _) => {
            let scalar_and_diagonal =
                a.is_scalar() != b.is_scalar() && a.is_sparse() != b.is_sparse();
            !is_structured(a) || !is_structured(b) || scalar_and_diagonal
        }
        (Binary::Multiply | Binary::Divide, _) => {
            let is_full = |operand| !matches!(operand, &Value::Sparse(_) | Value::Permutation(_));
            [a, b].into_iter().any(|operand| is_full(operand) && !operand.is_scalar())
        }
        (_, Some(Arithmetic::Divide)) => is_plain_scalar(a),
        (_, Some(Arithmetic::Power)) => {
            let fills = b.as_real().is_some_and(|exponent| exponent <= 0.0);
            is_plain_scalar(a) || is_plain_scalar(b) && fills
        }
        _ => false,
    }
}

fn with_scalar(
    operator: Binary,
    arithmetic: Option<Arithmetic>,
    a: &Value,
    b: &Value,
) -> Result<Value> {
    let (matrix, scalar) = if a.is_scalar() { (b, a) } else { (a, b) };
    let Value::Sparse(pattern) = matrix.to_sparse()? else { unreachable!("it was made sparse") };
    let scalar = scalar.to_dense()?;
    let apply = |elements: &Value| match a.is_scalar() {
        true => elementwise(operator, &scalar, elements),
        // Each entry is cubed as a scalar is, and not as a full array.
        false if operator == Binary::ElementPower && matches!(scalar, Value::Double(3.0)) => {
            elementwise(operator, elements, &crate::Array::filled(elements.dims(), 3.0)?.into())
        }
        false => elementwise(operator, elements, &scalar),
    };
    // Scaling leaves the zeros alone, even by Inf or NaN.
    let scales = match arithmetic {
        Some(Arithmetic::Multiply) => true,
        Some(Arithmetic::Divide) => operator == Binary::Divide || !b.is_sparse(),
        Some(Arithmetic::Power) => b.is_scalar() && b.is_complex(),
        _ => false,
    };
    let background = if scales { ZERO } else { apply(&ZERO)? };
    assemble(&pattern, &apply(&pattern.stored_values()?)?, &background)
}

/// The places where either operand (or with `shared_only`, both) has an entry, and their values.
fn line_up<T: Entry>(a: &Value, b: &Value, shared_only: bool) -> Result<(Sparse, Value, Value)> {
    let (a, b) = (a.to_csc::<T>()?, b.to_csc::<T>()?);
    let most = a.values.len() + b.values.len();
    let mut pattern = Csc::with_room(a.rows, a.columns(), most)?;
    let (mut x, mut y) = (crate::try_vec(most)?, crate::try_vec(most)?);
    for column in 0..a.columns() {
        let (mut left, mut right) = (a.column(column).peekable(), b.column(column).peekable());
        while let Some(row) = left.peek().into_iter().chain(right.peek()).map(|next| next.0).min() {
            let (first, second) = (left.next_if(|e| e.0 == row), right.next_if(|e| e.0 == row));
            if !shared_only || first.is_some() && second.is_some() {
                pattern.push(row, true);
                x.push(first.unwrap_or_default().1);
                y.push(second.unwrap_or_default().1);
            }
        }
        pattern.end_column();
    }
    Ok((Sparse::Logical(pattern), Array::column(x).into(), Array::column(y).into()))
}

/// `values` at the places of `pattern`, and `background` everywhere else.
fn assemble(pattern: &Sparse, values: &Value, background: &Value) -> Result<Value> {
    if !background.to_elements::<Complex64>()?[0].is_nonzero() {
        return pattern.with_values(values);
    }
    let stored = if background.is_complex() { background } else { values }.element_type();
    let (rows, columns) = (pattern.dims().rows(), pattern.dims().columns());
    let (starts, row_indices) = with_csc!(pattern, csc => (&csc.starts, &csc.row_indices));
    with_entry_type!(stored, T => {
        let (values, background) = (values.to_elements::<T>()?, background.to_elements::<T>()?[0]);
        let mut filled = Csc::with_room(rows, columns, Dims::matrix(rows, columns).numel())?;
        for span in starts.windows(2) {
            let mut places = (span[0]..span[1]).peekable();
            for row in 0..rows {
                let place = places.next_if(|&place| row_indices[place] == row);
                filled.push(row, place.map_or(background, |place| values[place]));
            }
            filled.end_column();
        }
        Ok(filled.into())
    })
}

pub(crate) fn unary(operator: Unary, matrix: &Sparse) -> Result<Value> {
    match (operator, matrix) {
        (Unary::ConjugateTranspose, Sparse::Complex(csc)) => {
            let mut flipped = csc.transposed()?;
            flipped.values.iter_mut().for_each(|z| z.im = -z.im);
            Ok(flipped.into())
        }
        (Unary::Transpose | Unary::ConjugateTranspose, _) => {
            Ok(with_csc!(matrix, csc => csc.transposed()?.into()))
        }
        _ => {
            let values = ops::unary(operator, &matrix.stored_values()?)?;
            assemble(matrix, &values, &ops::unary(operator, &ZERO)?)
        }
    }
}
