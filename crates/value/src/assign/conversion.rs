//! The class of an array after numbers of another class are stored in it.

use crate::display::type_name;
use crate::{Char, Class, Context, ElementType, Number, Result, Value, bail, ops};

/// The type that `base` will store, and `value` checked for conversion to it. An array keeps its
/// class unless that cannot hold the kind of number.
pub(super) fn prepare(
    context: &mut dyn Context,
    base: &Value,
    value: &Value,
) -> Result<(ElementType, Value)> {
    let (old, new) = (base.class(), value.class());
    let class = match (old, new) {
        _ if !old.is_number_like() || !new.is_number_like() => None,
        _ if base.is_sparse() && new.is_integer() => None,
        _ if base.is_sparse() && (value.is_complex() || new == Class::Single) => {
            Some(Class::Double)
        }
        (Class::Logical, Class::Char) => None,
        _ if value.is_complex() && !old.is_float() => Some(new),
        (Class::Logical | Class::Char, Class::Single) => Some(Class::Double),
        (Class::Char, _) if new.is_integer() => Some(Class::Double),
        _ => Some(old),
    };
    let complex = base.is_complex() || value.is_complex();
    let Some(stored) = class.and_then(|class| ElementType::of(class, complex)) else {
        bail!(
            "operator =: no conversion for assignment of '{}' to indexed '{}'",
            type_name(value),
            type_name(base)
        );
    };
    let value = match stored {
        ElementType::Logical if new != old && base.is_sparse() => {
            ops::elementwise(ops::Binary::NotEqual, value, &Value::Double(0.0))?
        }
        ElementType::Logical if new != old => to_logical(context, value)?,
        ElementType::Char if new != old => to_text(context, value)?,
        _ => value.clone(),
    };
    Ok((stored, value))
}

fn to_logical(context: &mut dyn Context, value: &Value) -> Result<Value> {
    let truths = ops::truths(value)?;
    if value.to_elements::<f64>()?.iter().any(|&real| real != 0.0 && real != 1.0) {
        let message = "value not equal to 1 or 0 converted to logical 1";
        context.warn("Octave:logical-conversion", message)?;
    }
    Ok(truths.into())
}

fn to_text(context: &mut dyn Context, value: &Value) -> Result<Value> {
    let codes = value.to_array::<f64>()?;
    if codes.iter().any(|code| code.is_nan()) {
        bail!("invalid conversion from NaN to character");
    }
    let fits = |code: f64| (0.0..=255.0).contains(&code.round());
    if !codes.iter().all(|&code| fits(code)) {
        context.warn("", "range error for conversion to character value")?;
    }
    Ok(codes.map(|&code| if fits(code) { Char::from_f64(code) } else { Char(0) })?.into())
}
