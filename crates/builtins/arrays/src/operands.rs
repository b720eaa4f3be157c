//! Checks and conversions of arguments, shared by the built-ins of this crate.

use ottava_value::{Class, ElementType, Result, Value};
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

/// The results that the caller asked for, of two.
pub fn one_or_two(first: Value, second: Option<Value>) -> Value {
    match second {
        Some(second) => Value::list(vec![first, second]),
        None => first,
    }
}

/// As [`common_class`], but of two integer classes that agree in sign it takes the wider.
pub fn widest_class(a: Class, b: Class) -> Option<Class> {
    match (a.integer_limits(), b.integer_limits()) {
        (Some(left), Some(right)) => {
            ((left.0 < 0) == (right.0 < 0)).then_some(if left.1 > right.1 { a } else { b })
        }
        _ => common_class(a, b),
    }
}

#[cold]
pub fn cannot_combine(args: Args, a: &Value, b: &Value) -> ottava_value::Error {
    args.error(format!("cannot combine {} and {}", a.class_name(), b.class_name()))
}
