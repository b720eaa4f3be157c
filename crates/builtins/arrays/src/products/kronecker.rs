//! The Kronecker product.

use ottava_value::sparse::{Csc, Entry};
use ottava_value::{
    Array, Complex64, Dims, Error, Permutation, Result, Shared, Value, try_vec, with_float_type,
};
use ottava_vm::{Args, builtin};

use super::Field;
use crate::operands::{float_type, numeric_or_logical};
use crate::shape::diagonal_matrix;

/// c = kron (a, b, ...)
///
/// Form the Kronecker product: the block matrix whose block (i, j) is `a(i,j) * b`.
#[builtin(inputs = 2.., outputs = 1)]
fn kron(args: Args) -> Result<Value> {
    (1..args.len()).try_fold(numeric_or_logical(args, 0)?.clone(), |result, position| {
        product(&result, numeric_or_logical(args, position)?)
    })
}

/// Dimensions after the second count as more columns.
fn as_matrix(array: &Value) -> Dims {
    let dims = array.dims();
    Dims::matrix(dims.rows(), dims.subscript_extent(1, 2))
}

fn product(a: &Value, b: &Value) -> Result<Value> {
    let (left, right) = (as_matrix(a), as_matrix(b));
    let extent = |axis: usize| left[axis].checked_mul(right[axis]).ok_or_else(Error::out_of_memory);
    let dims = Dims::matrix(extent(0)?, extent(1)?);
    match (a, b) {
        (Value::Permutation(a), Value::Permutation(b)) => {
            let mut rows = try_vec(dims.rows())?;
            a.rows
                .iter()
                .for_each(|block| rows.extend(b.rows.iter().map(|row| block * b.order() + row)));
            Ok(Value::Permutation(Shared::new(Permutation { rows })))
        }
        (Value::Diagonal(a), Value::Diagonal(b)) if left.is_square() && right.is_square() => {
            diagonal_matrix(&product(&a.entries, &b.entries)?, dims.rows(), dims.columns())
        }
        _ if !a.is_sparse() && !b.is_sparse() => with_float_type!(float_type([a, b]),
            T => Ok(dense_product::<T>(a, b, dims)?.into()),
            _ => unreachable!("the type is a floating-point one")),
        _ if a.is_complex() || b.is_complex() => sparse_product::<Complex64>(a, b, &dims),
        _ => sparse_product::<f64>(a, b, &dims),
    }
}

fn dense_product<T: Field>(a: &Value, b: &Value, dims: Dims) -> Result<Array<T>> {
    let mut elements = try_vec(dims.checked_numel()?)?;
    // The zeros of a diagonal matrix stay zero, whatever multiplies them.
    let diagonal = matches!(a, Value::Diagonal(_));
    let (a, b) = (a.to_array::<T>()?, b.to_array::<T>()?);
    for (number, factors) in a.chunks_exact(a.rows().max(1)).enumerate() {
        for column in b.chunks_exact(b.rows().max(1)) {
            for (row, &factor) in factors.iter().enumerate() {
                if diagonal && row != number {
                    elements.resize(elements.len() + column.len(), T::default());
                } else {
                    elements.extend(column.iter().map(|&x| factor * x));
                }
            }
        }
    }
    Ok(Array::new(dims, elements))
}

fn sparse_product<T: Field + Entry>(a: &Value, b: &Value, dims: &Dims) -> Result<Value> {
    let (a, b) = (a.to_csc::<T>()?, b.to_csc::<T>()?);
    let count = Dims::matrix(a.values.len(), b.values.len()).checked_numel()?;
    let mut result = Csc::with_room(dims.rows(), dims.columns(), count)?;
    for column in 0..dims.columns() {
        for (block, factor) in a.column(column / b.columns()) {
            b.column(column % b.columns())
                .for_each(|(row, x)| result.push(block * b.rows + row, factor * x));
        }
        result.end_column();
    }
    Ok(result.into())
}
