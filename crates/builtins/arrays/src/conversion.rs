//! Conversions between the classes of numbers.

use std::slice;

use ottava_value::{
    Array, Class, Complex32, Complex64, Diagonal, Element, ElementType, Number, Result, Shared,
    Sparse, Value, with_float_type, with_number_type,
};
use ottava_vm::{Args, builtin};

use crate::elementwise::{matching_or_scalar, zip_with};
use crate::operands::{float_type, number_like, numeric_or_logical};
use crate::sparse;

/// The first argument in another class.
fn convert(args: Args, class: Class) -> Result<Value> {
    let value = number_like(args, 0)?;
    match value {
        _ if class == Class::Logical => to_logical(args),
        Value::CharArray(text) if class == Class::Double => {
            Ok(text.map(|c| f64::from(c.0))?.into())
        }
        _ if value.class() == class && !value.is_complex() => Ok(value.clone()),
        Value::Sparse(matrix) if class == Class::Double => {
            sparse::map(matrix, &|values| values.to_class(class))
        }
        Value::Sparse(_) => Err(args.error(format!("there is no sparse {} class", class.name()))),
        _ if value.is_complex() && !class.is_float() => Err(args.must_be(0, "real")),
        Value::Diagonal(matrix) if class.is_float() => {
            let entries = matrix.entries.to_class(class)?;
            Ok(Value::Diagonal(Shared::new(Diagonal { entries, ..**matrix })))
        }
        _ if !value.is_counted() => Ok(convert_scalar(value, class)),
        _ => value.to_class(class),
    }
}

fn convert_scalar(value: &Value, class: Class) -> Value {
    let (real, integer) = match *value {
        Value::Int64(integer) => (0.0, Some(integer.into())),
        Value::UInt64(integer) => (0.0, Some(integer.into())),
        _ => (value.as_real().expect("an unboxed value is a real scalar"), None),
    };
    with_number_type!(ElementType::of(class, false),
        T => integer.map_or(T::from_f64(real), T::from_integer).wrap_scalar(),
        _ => unreachable!("only classes of numbers are asked for"))
}

fn to_logical(args: Args) -> Result<Value> {
    let value = numeric_or_logical(args, 0)?;
    if let Value::Sparse(matrix) = value {
        return sparse::map(matrix, &|values| {
            to_logical(Args { values: slice::from_ref(values), ..args })
        });
    }
    let has_nan = with_float_type!(value.element_type(),
        T => value.to_elements::<T>()?.iter().any(|x| x.has_nan()),
        _ => false);
    match *value {
        _ if has_nan => Err(args.error("NaN can't be converted to a logical value")),
        Value::Double(real) => Ok((real != 0.0).into()),
        _ => value.to_class(Class::Logical),
    }
}

macro_rules! conversions {
    ($($name:ident $class:ident $rule:literal;)*) => {$(
        #[doc = concat!(" y = ", stringify!($name), " (x)")]
        #[doc = ""]
        #[doc = concat!(" Convert `x` to class ", stringify!($name), $rule)]
        #[builtin(inputs = 1..=1, outputs = 1)]
        fn $name(args: Args) -> Result<Value> {
            convert(args, Class::$class)
        }
    )*};
}

conversions! {
    single Single ", which has about 7 significant digits.";
    logical Logical ": true where it is not zero. NaN is an error.";
    int8 Int8 ", rounding and saturating at -128 and 127.";
    int16 Int16 ", rounding and saturating at -32768 and 32767.";
    int32 Int32 ", rounding and saturating at -2^31 and 2^31 - 1.";
    int64 Int64 ", rounding and saturating at -2^63 and 2^63 - 1.";
    uint8 UInt8 ", rounding and saturating at 0 and 255.";
    uint16 UInt16 ", rounding and saturating at 0 and 65535.";
    uint32 UInt32 ", rounding and saturating at 0 and 2^32 - 1.";
    uint64 UInt64 ", rounding and saturating at 0 and 2^64 - 1.";
}

/// y = double (x)
///
/// Convert `x` to class double.
#[builtin(inputs = 1..=1, outputs = 1, real = |x| x)]
fn double(args: Args) -> Result<Value> {
    convert(args, Class::Double)
}

/// y = cast (x, class)
/// y = cast (x, "like", model)
///
/// Convert `x` to the named class, or to the class, sparsity and complexity of `model`.
#[builtin(inputs = 2..=3, outputs = 1)]
fn cast(args: Args) -> Result<Value> {
    let name = args.str(1)?;
    if args.len() == 2 {
        let class = Class::named(&name).filter(|class| class.is_number_like());
        return convert(args, class.ok_or_else(|| args.error(format!("cannot cast to '{name}'")))?);
    }
    if name != "like" {
        return Err(args.usage_error());
    }
    let model = number_like(args, 2)?;
    let source = if model.is_sparse() { args[0].clone() } else { args[0].to_dense()? };
    let mut result = convert(Args { values: slice::from_ref(&source), ..args }, model.class())?;
    if model.is_sparse() {
        result = result.to_sparse()?;
    }
    if model.is_complex() || source.is_complex() { store_as_complex(&result) } else { Ok(result) }
}

/// The same numbers, in complex storage even if no imaginary part is nonzero.
fn store_as_complex(value: &Value) -> Result<Value> {
    Ok(match value {
        Value::Sparse(_) => Sparse::Complex(value.to_csc()?.into_owned()).into(),
        _ if value.class() == Class::Single => Value::SingleComplexArray(value.to_array()?),
        _ => Value::ComplexArray(value.to_array()?),
    })
}

/// z = complex (x)
/// z = complex (re, im)
///
/// Make complex numbers from their parts. The result stays complex even if `im` is zero.
#[builtin(inputs = 1..=2, outputs = 1)]
fn complex(args: Args) -> Result<Value> {
    let re = numeric_or_logical(args, 0)?;
    if args.len() == 1 {
        return store_as_complex(re);
    }
    let im = numeric_or_logical(args, 1)?;
    if let (&Value::Double(re), &Value::Double(im)) = (re, im) {
        return Ok(Value::ComplexArray(Array::scalar(Complex64::new(re, im))));
    }
    matching_or_scalar(args, re, im)?;
    if re.is_sparse() && im.is_sparse() {
        return store_as_complex(&sparse::combine(re, im, &|re, im| {
            Ok(zip_with(args, re, im, Complex64::new)?.into())
        })?);
    }
    Ok(match float_type([re, im]) {
        Some(ElementType::Single | ElementType::SingleComplex) => {
            Value::SingleComplexArray(zip_with(args, re, im, Complex32::new)?)
        }
        _ => Value::ComplexArray(zip_with(args, re, im, Complex64::new)?),
    })
}
