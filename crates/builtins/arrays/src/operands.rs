//! Checks and conversions of arguments, shared by the built-ins of this crate.

use std::borrow::Cow;

use ottava_value::{Array, Class, Element, ElementType, Result, Value};
use ottava_vm::Args;

/// The argument, which must hold numbers, logicals or text.
pub fn number_like(args: Args<'_>, position: usize) -> Result<&Value> {
    of_class(args, position, Class::is_number_like, "numeric")
}

pub fn numeric_or_logical(args: Args<'_>, position: usize) -> Result<&Value> {
    let accepts = |class: Class| class.is_numeric() || class == Class::Logical;
    of_class(args, position, accepts, "numeric or logical")
}

/// The argument, which must be of a class for which `isnumeric` is true.
pub fn numeric(args: Args<'_>, position: usize) -> Result<&Value> {
    of_class(args, position, Class::is_numeric, "numeric")
}

pub fn real_numeric(args: Args<'_>, position: usize) -> Result<&Value> {
    let value = numeric(args, position)?;
    if value.is_complex() { Err(args.must_be(position, "real")) } else { Ok(value) }
}

#[inline]
pub fn of_class<'a>(
    args: Args<'a>,
    position: usize,
    accepts: fn(Class) -> bool,
    expected: &str,
) -> Result<&'a Value> {
    let value = &args.values[position];
    if accepts(value.class()) { Ok(value) } else { Err(args.must_be(position, expected)) }
}

/// The axis that the argument at `position` names, or else the default one for `array`.
pub fn axis_or_default(args: Args, position: usize, array: &Value) -> Result<usize> {
    Ok(args.optional(position, Args::axis)?.unwrap_or_else(|| array.dims().first_non_singleton()))
}

/// The floating-point type that a computation on all of `values` needs.
pub fn float_type<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<ElementType> {
    let (mut class, mut complex) = (Class::Double, false);
    for value in values {
        complex |= value.is_complex();
        if value.class() == Class::Single {
            class = Class::Single;
        }
    }
    ElementType::of(class, complex)
}

/// The class that two operands combine to: an integer class before single, and single before
/// double. Two different integer classes have none.
pub fn common_class(a: Class, b: Class) -> Option<Class> {
    match (a.is_integer(), b.is_integer()) {
        (true, true) => (a == b).then_some(a),
        (true, false) => Some(a),
        (false, true) => Some(b),
        _ if a == Class::Single || b == Class::Single => Some(Class::Single),
        _ => Some(Class::Double),
    }
}

/// The elements as `T`, borrowed if they are stored so, as those of a scalar may be.
pub fn elements_as<T: Element>(value: &Value) -> Result<Cow<'_, [T]>> {
    match value.elements() {
        Some(elements) => Ok(Cow::Borrowed(elements)),
        None => Ok(Cow::Owned(value.to_array::<T>().and_then(Array::into_vec)?)),
    }
}

/// The results that the caller asked for, of two.
pub fn one_or_two(first: Value, second: Option<Value>) -> Value {
    match second {
        Some(second) => Value::list(vec![first, second]),
        None => first,
    }
}
