//! The operators on short arrays of doubles, text or truths, for which choosing a class and a pairing would take
//! longer than computing.

use super::{Binary, Unary};
use crate::{Array, Element, Value, matrix};

const MOST_ELEMENTS: usize = 64;

/// What [`super::binary`] gives, for a short array with a scalar or with one of its own size, and for
/// a product of matrices of doubles.
#[inline]
pub fn binary_on_short_arrays(operator: Binary, a: &Value, b: &Value) -> Option<Value> {
    match (operator, a, b) {
        (Binary::Multiply, Value::DoubleArray(x), Value::DoubleArray(y)) => {
            (x.dims().is(x.rows(), y.rows())
                && y.dims().rank() == 2
                && x.len() != 1
                && y.len() != 1)
                .then(|| matrix::multiply(a, b).ok())?
        }
        (_, Value::Double(_) | Value::DoubleArray(_), Value::Double(_) | Value::DoubleArray(_)) => {
            on_doubles(operator, a, b)
        }
        _ => on_others(operator, a, b),
    }
}

#[inline(never)]
fn on_others(operator: Binary, a: &Value, b: &Value) -> Option<Value> {
    let as_doubles = |operand: &Value| match operand {
        Value::Double(_) | Value::DoubleArray(_) => Some(operand.clone()),
        Value::Char(..) | Value::Bool(_) => operand.as_real().map(Value::Double),
        Value::CharArray(text) if text.len() <= MOST_ELEMENTS => {
            Some(text.map(|code| f64::from(code.0)).ok()?.into())
        }
        Value::BoolArray(truths) if truths.len() <= MOST_ELEMENTS => {
            Some(truths.map(|&truth| f64::from(truth)).ok()?.into())
        }
        _ => None,
    };
    match (operator, a, b) {
        (Binary::And | Binary::Or, Value::BoolArray(a), Value::BoolArray(b))
            if a.len() <= MOST_ELEMENTS && a.dims() == b.dims() =>
        {
            let join =
                |(&x, &y): (&bool, &bool)| if operator == Binary::And { x & y } else { x | y };
            Some(Array::tabulate(a.dims(), a.iter().zip(b.iter()).map(join)).ok()?.into())
        }
        _ if !a.is_counted() && !b.is_counted() => None,
        _ => on_doubles(operator, &as_doubles(a)?, &as_doubles(b)?),
    }
}

#[inline]
fn on_doubles(operator: Binary, a: &Value, b: &Value) -> Option<Value> {
    let is_scaling = matches!(b, Value::Double(_));
    match operator {
        Binary::Add => pair(a, b, |x, y| x + y),
        Binary::Subtract => pair(a, b, |x, y| x - y),
        Binary::Multiply if !is_scaling && !matches!(a, Value::Double(_)) => None,
        Binary::Multiply | Binary::ElementMultiply => pair(a, b, |x, y| x * y),
        Binary::Divide if !is_scaling => None,
        Binary::Divide | Binary::ElementDivide => pair(a, b, |x, y| x / y),
        Binary::ElementPower if matches!(b, Value::Double(2.0)) => pair(a, b, |x, _| x * x),
        Binary::Less => pair(a, b, |x, y| x < y),
        Binary::LessEqual => pair(a, b, |x, y| x <= y),
        Binary::Greater => pair(a, b, |x, y| x > y),
        Binary::GreaterEqual => pair(a, b, |x, y| x >= y),
        Binary::Equal => pair(a, b, |x, y| x == y),
        Binary::NotEqual => pair(a, b, |x, y| x != y),
        _ => None,
    }
}

#[inline]
fn pair<R: Element>(a: &Value, b: &Value, function: impl Fn(f64, f64) -> R) -> Option<Value> {
    let is_short = |array: &Array<f64>| array.len() <= MOST_ELEMENTS;
    let results = match (a, b) {
        (Value::DoubleArray(a), &Value::Double(y)) if is_short(a) => a.map(|&x| function(x, y)),
        (&Value::Double(x), Value::DoubleArray(b)) if is_short(b) => b.map(|&y| function(x, y)),
        (Value::DoubleArray(a), Value::DoubleArray(b)) if is_short(a) && a.dims() == b.dims() => {
            Array::tabulate(a.dims(), a.iter().zip(b.iter()).map(|(&x, &y)| function(x, y)))
        }
        _ => return None,
    };
    Some(results.ok()?.into())
}

/// What [`super::unary`] gives, for a vector or a short matrix.
#[inline]
pub fn unary_on_short_array(operator: Unary, a: &Value) -> Option<Value> {
    let dims = match a {
        Value::DoubleArray(reals) => reals.dims(),
        Value::BoolArray(truths) => truths.dims(),
        Value::CharArray(text) => text.dims(),
        _ => return None,
    };
    (dims.is_vector() || dims.numel() <= MOST_ELEMENTS).then(|| super::unary(operator, a).ok())?
}
