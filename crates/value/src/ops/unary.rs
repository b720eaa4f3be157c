//! Signs, negation and transposes.

use super::{Unary, is_true, structured, truths};
use crate::display::type_name;
use crate::index::{self, quoted};
use crate::{
    Array, Class, Dims, Number, Result, Value, bail, try_vec, with_element_type, with_float_type,
    with_integer_type,
};

pub fn unary(operator: Unary, operand: &Value) -> Result<Value> {
    if let Some(result) = structured::unary(operator, operand)? {
        return Ok(result);
    }
    if let Value::Sparse(matrix) = operand {
        return crate::sparse::operators::unary(operator, matrix);
    }
    let class = operand.class();
    let transposes = matches!(operator, Unary::Transpose | Unary::ConjugateTranspose);
    if !(class.is_number_like() || transposes && matches!(class, Class::Cell | Class::Struct)) {
        let (symbol, kind) = (operator.symbol(), type_name(operand));
        bail!("unary operator '{symbol}' not implemented for '{kind}' operands");
    }
    match operator {
        Unary::Plus => operand.to_class(if class.is_numeric() { class } else { Class::Double }),
        Unary::Negate => negate(operand),
        Unary::Not if !operand.is_counted() => Ok(Value::Bool(!is_true(operand)?)),
        Unary::Not => Ok(truths(operand)?.map(|truth| !truth)?.into()),
        Unary::Transpose => transpose(operand),
        Unary::ConjugateTranspose => conjugate(transpose(operand)?),
    }
}

fn negate(operand: &Value) -> Result<Value> {
    fn each<T: Number>(operand: &Value, function: impl Fn(T) -> T) -> Result<Value> {
        Ok(match *operand.to_elements::<T>()? {
            [only] => function(only).wrap_scalar(),
            ref all => Array::collect(operand.dims(), all.iter().map(|&x| function(x)))?.into(),
        })
    }
    with_float_type!(operand.element_type(),
        T => each::<T>(operand, |x| -x),
        _ => with_integer_type!(operand.element_type(),
            T => each::<T>(operand, |x| T::saturating_sub(0, x)),
            _ => each::<f64>(operand, |x| -x)))
}

fn conjugate(mut value: Value) -> Result<Value> {
    match &mut value {
        Value::ComplexArray(array) => array.make_mut()?.iter_mut().for_each(|z| z.im = -z.im),
        Value::SingleComplexArray(array) => array.make_mut()?.iter_mut().for_each(|z| z.im = -z.im),
        _ => {}
    }
    Ok(value)
}

fn transpose(operand: &Value) -> Result<Value> {
    if !operand.is_counted() {
        return Ok(operand.clone());
    }
    let &[rows, columns] = &*operand.dims() else { bail!("transpose not defined for N-D objects") };
    let dims = Dims::matrix(columns, rows);
    with_element_type!(operand.element_type(),
    T => quoted(dims, flip(&operand.to_elements::<T>()?, rows, columns)?, operand.quote()),
    _ => {
        let count = dims.numel();
        let mut order = try_vec(count)?;
        order.extend((0..count).map(|k| k / columns + k % columns * rows));
        index::gather(operand, order, dims)
    })
}

/// Works in blocks, so that both the reads and the writes stay within the cache.
fn flip<T: Clone>(elements: &[T], rows: usize, columns: usize) -> Result<Vec<T>> {
    const BLOCK: usize = 32;
    let mut flipped = try_vec(elements.len())?;
    if rows <= 1 || columns <= 1 {
        flipped.extend_from_slice(elements);
        return Ok(flipped);
    }
    assert_eq!(rows * columns, elements.len());
    let room = flipped.spare_capacity_mut();
    for top in (0..rows).step_by(BLOCK) {
        for left in (0..columns).step_by(BLOCK) {
            let right = columns.min(left + BLOCK);
            for row in top..rows.min(top + BLOCK) {
                let across = elements[left * rows..].chunks_exact(rows);
                for (place, column) in room[row * columns..][left..right].iter_mut().zip(across) {
                    place.write(column[row].clone());
                }
            }
        }
    }
    // SAFETY: the blocks cover every row and column.
    unsafe { flipped.set_len(elements.len()) };
    Ok(flipped)
}
