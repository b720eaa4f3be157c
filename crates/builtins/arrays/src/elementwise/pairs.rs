//! Applies a function of two numbers to the matching elements of two arrays.

use ottava_value::ops::Broadcast;
use ottava_value::{Array, Class, Number, Result, Value};
use ottava_vm::Args;

use crate::sparse;

/// For the functions that do not broadcast.
pub fn matching_or_scalar(args: Args, a: &Value, b: &Value) -> Result<()> {
    if a.is_scalar() || b.is_scalar() || a.dims() == b.dims() {
        return Ok(());
    }
    Err(args.error(format!("the sizes {} and {} must match", a.dims(), b.dims())))
}

/// Converts both arrays to `T`, and broadcasts them.
pub fn zip_with<T: Number, R>(
    args: Args,
    a: &Value,
    b: &Value,
    function: impl Fn(T, T) -> R,
) -> Result<Array<R>> {
    let broadcast = Broadcast::new(args.name(), &a.dims(), &b.dims())?;
    broadcast.zip(&a.to_elements::<T>()?, &b.to_elements::<T>()?, function)
}

/// Applies a function of dense arrays, keeping the result sparse if an operand is.
pub fn dense_or_sparse(
    a: &Value,
    b: &Value,
    function: &dyn Fn(&Value, &Value) -> Result<Value>,
) -> Result<Value> {
    if a.is_sparse() || b.is_sparse() { sparse::combine(a, b, function) } else { function(a, b) }
}

/// The result is single if an operand is, and otherwise double.
pub fn float_pairs(
    args: Args,
    a: &Value,
    b: &Value,
    function: fn(f64, f64) -> f64,
) -> Result<Value> {
    dense_or_sparse(a, b, &|a, b| match (a, b) {
        (&Value::Double(x), &Value::Double(y)) => Ok(function(x, y).into()),
        _ if a.class() == Class::Single || b.class() == Class::Single => {
            Ok(zip_with(args, a, b, |x: f32, y| function(x.into(), y.into()) as f32)?.into())
        }
        _ => Ok(zip_with(args, a, b, function)?.into()),
    })
}

/// For operands of an integer class `class`, or to be converted to it.
pub fn integer_pairs(
    args: Args,
    (a, b): (&Value, &Value),
    class: Class,
    function: fn(i128, i128) -> i128,
) -> Result<Value> {
    ottava_value::with_integer_type!(ottava_value::ElementType::of(class, false),
        T => {
            let apply = |x: T, y: T| T::from_integer(function(x.into(), y.into()));
            match (scalar_as::<T>(a), scalar_as::<T>(b)) {
                (Some(x), Some(y)) => Ok(ottava_value::Element::wrap_scalar(apply(x, y))),
                _ => Ok(zip_with(args, a, b, apply)?.into()),
            }
        },
        _ => unreachable!("the class is an integer one"))
}

/// A scalar of type `T` or a double, without the cost of an array.
#[inline]
pub fn scalar_as<T: Number>(value: &Value) -> Option<T> {
    match (value, value.elements::<T>()) {
        (_, Some(&[only])) => Some(only),
        (&Value::Double(real), _) => Some(T::from_f64(real)),
        _ => None,
    }
}
