//! Values as truths.

use super::{Binary, Broadcast, elementwise};
use crate::{Array, Error, Number, Result, Value, bail, with_float_type};

/// Whether each element is other than zero. NaN is neither.
pub fn truths(value: &Value) -> Result<Array<bool>> {
    let has_nan = with_float_type!(value.element_type(),
        T => value.to_elements::<T>()?.iter().any(|element| element.has_nan()),
        _ => false);
    if has_nan { Err(nan_as_truth()) } else { value.to_array() }
}

#[cold]
pub(crate) fn nan_as_truth() -> Error {
    Error::new("invalid conversion from NaN to logical")
}

pub(super) fn combine(
    operator: Binary,
    pairing: &Broadcast,
    a: &Value,
    b: &Value,
) -> Result<Value> {
    let is_and = operator == Binary::And;
    if !a.is_counted() && !b.is_counted() {
        let (x, y) = (is_true(a)?, is_true(b)?);
        return Ok(Value::Bool(if is_and { x && y } else { x || y }));
    }
    let (x, y) = (truths(a)?, truths(b)?);
    let combined =
        if is_and { pairing.zip(&x, &y, |x, y| x & y) } else { pairing.zip(&x, &y, |x, y| x | y) };
    Ok(combined?.into())
}

/// Whether `if` takes the branch.
pub fn is_true(value: &Value) -> Result<bool> {
    match value {
        &Value::Bool(truth) => Ok(truth),
        Value::Cell(_) => bail!("invalid conversion from cell array to logical value"),
        Value::Undefined | Value::List(_) => bail!("undefined value used as a condition"),
        _ if !value.class().is_number_like() || value.is_empty() => Ok(false),
        Value::Sparse(matrix) => {
            Ok(is_true(&matrix.stored_values()?)? && matrix.count_stored() == value.numel())
        }
        _ => match value.as_real() {
            Some(real) if real.is_nan() => Err(nan_as_truth()),
            Some(real) => Ok(real != 0.0),
            None => Ok(!truths(value)?.contains(&false)),
        },
    }
}

/// Whether `switch subject` selects `case label`.
pub fn matches_case(subject: &Value, label: &Value) -> Result<bool> {
    let labels = label.as_cell().map_or(std::slice::from_ref(label), |cell| cell);
    for label in labels {
        if is_same_case(subject, label)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_same_case(subject: &Value, label: &Value) -> Result<bool> {
    if let (Value::Double(a), Value::Double(b)) = (subject, label) {
        return Ok(a == b);
    }
    if let (Value::Object(a), Value::Object(b)) = (subject, label) {
        return Ok(a.is_same(b));
    }
    if subject.dims() != label.dims() {
        return Ok(false);
    }
    match (subject.bytes(), label.bytes()) {
        (Some(a), Some(b)) => Ok(a == b),
        _ => Ok(subject.is_empty() || is_true(&elementwise(Binary::Equal, subject, label)?)?),
    }
}
