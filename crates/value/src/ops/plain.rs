//! The operators on short arrays of doubles, for which choosing a class and a pairing would take
//! longer than computing.

use super::Binary;
use crate::{Array, Element, Value};

const MOST_ELEMENTS: usize = 64;

/// What [`super::binary`] gives, for a short array with a scalar or with one of its own size.
#[inline]
pub fn binary_on_short_doubles(operator: Binary, a: &Value, b: &Value) -> Option<Value> {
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
