//! Products and quotients in which a diagonal or permutation matrix takes part.

use ottava_numeric::C64;

use super::{Float, inverse_order, shape, view};
use crate::sparse::Csc;
use crate::{
    Array, Diagonal, Dims, ElementType, Permutation, Result, Shared, Value, with_float_type,
};

/// The diagonal matrix of this size, whose `entries` are a dense column.
pub fn diagonal(rows: usize, columns: usize, entries: Value) -> Value {
    if (rows, columns) == (1, 1) {
        return entries;
    }
    Value::Diagonal(Shared::new(Diagonal { rows, columns, entries }))
}

/// The matrix `eye (n)(:, order)`.
pub fn permutation(order: Vec<usize>) -> Value {
    Value::Permutation(Shared::new(Permutation { rows: order }))
}

/// `a * b`, unless both are ordinary matrices.
pub(super) fn multiply(kind: ElementType, a: &Value, b: &Value) -> Option<Result<Value>> {
    if let (Value::Permutation(a), Value::Permutation(b)) = (a, b) {
        return Some(Ok(permutation(b.rows.iter().map(|&row| a.rows[row]).collect())));
    }
    with_float_type!(Some(kind),
        T => Some(match (a, b) {
            (Value::Permutation(a), _) => select_rows::<T>(b, &inverse_order(&a.rows)),
            (_, Value::Permutation(b)) => select_columns::<T>(a, &b.rows),
            (Value::Diagonal(a), _) => scale_rows::<T>(a.rows, &a.entries, b, |d, x| d * x),
            (_, Value::Diagonal(b)) => scale_columns::<T>(a, b),
            _ => return None,
        }),
        _ => None)
}

/// `a \ b`, unless `a` is an ordinary matrix.
pub(super) fn left_divide(kind: ElementType, a: &Value, b: &Value) -> Option<Result<Value>> {
    match a {
        Value::Permutation(a) => Some(super::multiply(&permutation(inverse_order(&a.rows)), b)),
        Value::Diagonal(a) if b.is_sparse() => Some(divide_sparse_rows(a, b)),
        Value::Diagonal(a) => with_float_type!(Some(kind),
            T => Some(scale_rows::<T>(a.columns, &a.entries, b, least_norm_quotient)),
            _ => None),
        _ => None,
    }
}

fn divide_sparse_rows(a: &Diagonal, b: &Value) -> Result<Value> {
    let (divisors, b) = (a.entries.to_array::<C64>()?, b.to_csc::<C64>()?);
    let mut quotient = Csc::with_room(a.columns, b.columns(), b.values.len())?;
    for j in 0..b.columns() {
        let entries = b.column(j).filter(|&(i, _)| i < divisors.len());
        entries.for_each(|(i, x)| quotient.push(i, least_norm_quotient(divisors[i], x)));
        quotient.end_column();
    }
    Ok(quotient.into())
}

fn least_norm_quotient<T: Float>(divisor: T, x: T) -> T {
    if divisor == T::ZERO { T::ZERO } else { x.divide(divisor) }
}

fn select_rows<T: Float>(x: &Value, order: &[usize]) -> Result<Value> {
    let x = x.to_array::<T>()?;
    let columns = x.chunks(order.len().max(1));
    let elements = columns.flat_map(|column| order.iter().map(|&i| column[i]));
    Ok(Array::collect(x.dims().clone(), elements)?.into())
}

fn select_columns<T: Float>(x: &Value, order: &[usize]) -> Result<Value> {
    let x = x.to_array::<T>()?;
    let elements = order.iter().flat_map(|&j| view(&x).column(j)).copied();
    Ok(Array::collect(Dims::matrix(x.rows(), order.len()), elements)?.into())
}

/// Combines each entry of a diagonal with its row of `x`, and pads the result to `rows`.
fn scale_rows<T: Float>(
    rows: usize,
    entries: &Value,
    x: &Value,
    combine: fn(T, T) -> T,
) -> Result<Value> {
    let (entries, columns) = (entries.to_array::<T>()?, shape(x).1);
    let (source, dims) = match x {
        Value::Diagonal(x) => (x.entries.to_array::<T>()?, Dims::column(rows.min(columns))),
        _ => (x.to_array::<T>()?, Dims::matrix(rows, columns)),
    };
    let mut result = Array::<T>::padded(dims)?;
    let height = result.rows().max(1);
    for (to, from) in result.make_mut()?.chunks_mut(height).zip(source.chunks(source.rows().max(1)))
    {
        to.iter_mut().zip(entries.iter().zip(from)).for_each(|(to, (&d, &x))| *to = combine(d, x));
    }
    Ok(if matches!(x, Value::Diagonal(_)) {
        diagonal(rows, columns, result.into())
    } else {
        result.into()
    })
}

fn scale_columns<T: Float>(x: &Value, scales: &Diagonal) -> Result<Value> {
    let (x, entries) = (x.to_array::<T>()?, scales.entries.to_array::<T>()?);
    let mut result = Array::<T>::padded(Dims::matrix(x.rows(), scales.columns))?;
    let height = x.rows().max(1);
    for ((to, from), &d) in
        result.make_mut()?.chunks_mut(height).zip(x.chunks(height)).zip(entries.iter())
    {
        to.iter_mut().zip(from).for_each(|(to, &x)| *to = x * d);
    }
    Ok(result.into())
}
