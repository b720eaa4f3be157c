//! Roots, exponentials, logarithms and trigonometry.

use ottava_special::elementary::Elementary::{Cos, Exp, Log, Sin};
use ottava_value::{Array, Class, Complex64, Result, Value, scalar};
use ottava_vm::{Args, builtin};

use super::complex_math as complex;
use super::map::mappers;
use super::pairs::float_pairs;
use crate::operands::{number_like, numeric, of_class, real_numeric};

mappers! {
    /// y = sqrt (x)
    ///
    /// Take the square root of each element. That of a negative number is imaginary.
    sqrt = f64::sqrt, { complex: Some(complex::sqrt), leaves_real_line: true, keeps_diagonal: true }

    /// y = cbrt (x)
    ///
    /// Take the real cube root of each element.
    cbrt = f64::cbrt, {  }

    /// y = exp (x)
    ///
    /// Raise e to the power of each element.
    exp = f64::exp, { complex: Some(complex::exp), in_lanes: Some(Exp) }

    /// y = expm1 (x)
    ///
    /// Compute `exp (x) - 1`, accurately even where `x` is near zero.
    expm1 = f64::exp_m1, { complex: Some(complex::expm1) }

    /// y = log (x)
    ///
    /// Take the natural logarithm of each element.
    log = f64::ln, { complex: Some(complex::log), leaves_real_line: true, in_lanes: Some(Log) }

    /// y = log10 (x)
    ///
    /// Take the logarithm to base 10 of each element.
    log10 = f64::log10, { complex: Some(complex::log10), leaves_real_line: true }

    /// y = log1p (x)
    ///
    /// Compute `log (1 + x)`, accurately even where `x` is near zero.
    log1p = f64::ln_1p, { complex: Some(complex::log1p), leaves_real_line: true }

    /// y = sin (x)
    ///
    /// Take the sine of each angle, given in radians.
    sin = f64::sin, { complex: Some(complex::sin), in_lanes: Some(Sin) }

    /// y = asin (x)
    ///
    /// Find the angle, in radians, whose sine is each element.
    asin = f64::asin, { complex: Some(complex::asin), leaves_real_line: true }

    /// y = sinh (x)
    ///
    /// Take the hyperbolic sine of each element.
    sinh = f64::sinh, { complex: Some(complex::sinh) }

    /// y = asinh (x)
    ///
    /// Find the number whose hyperbolic sine is each element.
    asinh = complex::real_asinh, { complex: Some(complex::asinh) }

    /// y = cos (x)
    ///
    /// Take the cosine of each angle, given in radians.
    cos = f64::cos, { complex: Some(complex::cos), in_lanes: Some(Cos) }

    /// y = acos (x)
    ///
    /// Find the angle, in radians, whose cosine is each element.
    acos = f64::acos, { complex: Some(complex::acos), leaves_real_line: true }

    /// y = cosh (x)
    ///
    /// Take the hyperbolic cosine of each element.
    cosh = f64::cosh, { complex: Some(complex::cosh) }

    /// y = acosh (x)
    ///
    /// Find the number whose hyperbolic cosine is each element.
    acosh = complex::real_acosh, { complex: Some(complex::acosh), leaves_real_line: true }

    /// y = tan (x)
    ///
    /// Take the tangent of each angle, given in radians.
    tan = f64::tan, { complex: Some(complex::tan) }

    /// y = atan (x)
    ///
    /// Find the angle, in radians, whose tangent is each element.
    atan = f64::atan, { complex: Some(complex::atan) }

    /// y = tanh (x)
    ///
    /// Take the hyperbolic tangent of each element.
    tanh = f64::tanh, { complex: Some(complex::tanh) }

    /// y = atanh (x)
    ///
    /// Find the number whose hyperbolic tangent is each element.
    atanh = complex::real_atanh, { complex: Some(complex::atanh), leaves_real_line: true }
}

/// y = log2 (x)
/// [f, e] = log2 (x)
///
/// Take the logarithm to base 2 of each element. With two results, split `x` as `f .* 2 .^ e`,
/// with `abs (f)` at least 1/2 and under 1.
#[builtin(inputs = 1..=1, outputs = 2, real = f64::log2)]
fn log2(args: Args) -> Result<Value> {
    if args.nargout < 2 {
        return mappers!(@apply args, f64::log2, {
            complex: Some(complex::log2), leaves_real_line: true
        });
    }
    let class =
        if number_like(args, 0)?.class() == Class::Single { Class::Single } else { Class::Double };
    let numbers = args.array::<Complex64>(0)?;
    let exponents = numbers.map(|&z| f64::from(binary_exponent(scalar::complex_abs(z))))?;
    let fractions = numbers
        .iter()
        .zip(exponents.iter())
        .map(|(z, &exponent)| Complex64::new(scale(z.re, -exponent), scale(z.im, -exponent)));
    let fractions = Value::from(Array::collect(numbers.dims().clone(), fractions)?);
    Ok(Value::list(vec![fractions.to_class(class)?, Value::from(exponents).to_class(class)?]))
}

// SAFETY: these are the functions of C99, and `frexp` writes only the integer that it is lent.
unsafe extern "C" {
    safe fn frexp(x: f64, exponent: &mut std::ffi::c_int) -> f64;
    safe fn ldexp(x: f64, exponent: std::ffi::c_int) -> f64;
}

fn binary_exponent(x: f64) -> i32 {
    let mut exponent = 0;
    if x.is_finite() {
        frexp(x, &mut exponent);
    }
    exponent
}

/// `x * 2 ^ fix (exponent)`, with no overflow on the way.
fn scale(x: f64, exponent: f64) -> f64 {
    if exponent.is_finite() { ldexp(x, exponent as i32) } else { x * exponent.exp2() }
}

/// y = pow2 (x)
/// y = pow2 (x, e)
///
/// Compute `2 .^ x`, or with two arguments `x .* 2 .^ fix (e)`.
#[builtin(inputs = 1..=2, outputs = 1, leaf, real = f64::exp2)]
fn pow2(vm: &mut ottava_vm::Vm, args: Args) -> Result<Value> {
    for position in 0..args.len() {
        of_class(args, position, Class::is_float, "of class double or single")?;
    }
    if args.len() == 1 {
        return mappers!(@apply args, f64::exp2, {
            complex: Some(|z| complex::exp(z * std::f64::consts::LN_2))
        });
    }
    if args.iter().any(Value::is_complex) {
        let message = "pow2: the imaginary parts are ignored";
        ottava_value::Context::warn(vm, "Octave:pow2:imaginary-ignored", message)?;
    }
    let result = float_pairs(args, &args[0], &args[1], scale)?;
    if args[0].is_sparse() { Ok(result) } else { result.to_dense() }
}

/// angle = atan2 (y, x)
///
/// Find the angle of each point (`x`, `y`), between -pi and pi.
#[builtin(inputs = 2..=2, outputs = 1, real2 = f64::atan2)]
fn atan2(args: Args) -> Result<Value> {
    float_pairs(args, real_numeric(args, 0)?, real_numeric(args, 1)?, f64::atan2)
}

/// h = hypot (x, y, ...)
///
/// Compute `sqrt (abs (x) .^ 2 + abs (y) .^ 2 + ...)`, with no overflow on the way.
#[builtin(inputs = 2.., outputs = 1, real2 = f64::hypot)]
fn hypot(args: Args) -> Result<Value> {
    let magnitude = |position| match numeric(args, position)? {
        value if value.is_complex() => super::parts::magnitudes(args, value),
        value => Ok(value.clone()),
    };
    (1..args.len()).try_fold(magnitude(0)?, |result, position| {
        float_pairs(args, &result, &magnitude(position)?, f64::hypot)
    })
}
