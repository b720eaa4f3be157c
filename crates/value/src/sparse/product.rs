//! Matrix products, where either factor is sparse.

use std::ops::{AddAssign, Mul};

use super::{Csc, Entry};
use crate::{Array, Complex64, Dims, Error, Result, Value, try_vec};

pub(crate) fn multiply(a: &Value, b: &Value) -> Result<Value> {
    if a.dims().subscript_extent(1, 2) != b.dims().rows() {
        return Err(Error::nonconformant("operator *", &a.dims(), &b.dims()));
    }
    if a.is_complex() || b.is_complex() { product::<Complex64>(a, b) } else { product::<f64>(a, b) }
}

/// `a' * b`, with the sums in the order that [`multiply`] takes.
pub(crate) fn transposed_multiply(a: &Csc<f64>, b: &Array<f64>) -> Result<Value> {
    let sums = (0..b.columns()).flat_map(|column| {
        let factors = &b[column * a.rows..][..a.rows];
        (0..a.columns())
            .map(|k| a.column(k).fold(0.0, |sum, (row, value)| sum + value * factors[row]))
    });
    Ok(Array::collect(Dims::matrix(a.columns(), b.columns()), sums)?.into())
}

/// Whether it has zeros that are not stored.
pub(super) fn is_structured(value: &Value) -> bool {
    matches!(value, Value::Sparse(_) | Value::Diagonal(_) | Value::Permutation(_))
}

fn product<T: Entry + AddAssign + Mul<Output = T>>(a: &Value, b: &Value) -> Result<Value> {
    if is_structured(a) && is_structured(b) {
        return Ok(of_sparse::<T>(&*a.to_csc()?, &*b.to_csc()?)?.into());
    }
    let (rows, inner) = (a.dims().rows(), b.dims().rows());
    let mut result = Array::<T>::padded(Dims::matrix(rows, b.dims().subscript_extent(1, 2)))?;
    let sums = result.make_mut()?.chunks_mut(rows.max(1));
    if a.is_sparse() {
        let (a, b) = (a.to_csc::<T>()?, b.to_elements::<T>()?);
        for (sums, factors) in sums.zip(b.chunks(inner.max(1))) {
            for (k, &factor) in factors.iter().enumerate() {
                a.column(k).for_each(|(row, value)| sums[row] += value * factor);
            }
        }
    } else {
        let (a, b) = (a.to_elements::<T>()?, b.to_csc::<T>()?);
        for (column, sums) in sums.enumerate() {
            for (k, factor) in b.column(column) {
                sums.iter_mut()
                    .zip(&a[k * rows..])
                    .for_each(|(sum, &value)| *sum += value * factor);
            }
        }
    }
    Ok(result.into())
}

/// Gathers each column of the product in a dense workspace (Gustavson's method).
fn of_sparse<T: Entry + AddAssign + Mul<Output = T>>(a: &Csc<T>, b: &Csc<T>) -> Result<Csc<T>> {
    let mut result = Csc::with_room(a.rows, b.columns(), 0)?;
    let used_rows = a.row_indices.iter().max().map_or(0, |last| last + 1);
    // For each row, the last column that touched it and the sum there.
    let mut sums = try_vec(used_rows)?;
    sums.resize(used_rows, (usize::MAX, T::default()));
    let mut touched = Vec::new();
    for column in 0..b.columns() {
        for (k, factor) in b.column(column) {
            for (row, value) in a.column(k) {
                if sums[row].0 == column {
                    sums[row].1 += value * factor;
                } else {
                    sums[row] = (column, value * factor);
                    touched.push(row);
                }
            }
        }
        touched.sort_unstable();
        result.reserve(touched.len())?;
        touched.drain(..).for_each(|row| result.push(row, sums[row].1));
        result.end_column();
    }
    Ok(result)
}
