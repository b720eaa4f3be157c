//! The parts and properties of each number: magnitude, sign, angle, and whether it is finite.

use std::convert::identity;
use std::f64::consts::PI;
use std::slice;

use ottava_value::{Array, Complex64, Number, Result, Value, scalar, with_float_type};
use ottava_vm::{Args, builtin};

use super::map::mappers;
use crate::operands::number_like;
use crate::sparse;

mappers! {
    /// y = abs (z)
    ///
    /// Take the magnitude of each element.
    abs = f64::abs, {
        complex: Some(|z| scalar::complex_abs(z).into()),
        integer: Some(i128::abs),
        keeps_diagonal: true
    }

    /// x = real (z)
    ///
    /// Take the real part of each element.
    real = identity::<f64>, {
        complex: Some(|z| z.re.into()), integer: Some(identity), keeps_diagonal: true
    }

    /// y = imag (z)
    ///
    /// Take the imaginary part of each element.
    imag = |_| 0.0_f64, {
        complex: Some(|z| z.im.into()), integer: Some(|_| 0), keeps_diagonal: true
    }

    /// y = conj (z)
    ///
    /// Negate the imaginary part of each element.
    conj = identity::<f64>, { complex: Some(|z| z.conj()), integer: Some(identity) }

    /// theta = arg (z)
    ///
    /// Find the angle of each element in the complex plane, between -pi and pi.
    arg = real_angle, { complex: Some(|z| z.arg().into()) }

    /// theta = angle (z)
    ///
    /// Find the angle of each element in the complex plane, as `arg` does.
    angle = real_angle, { complex: Some(|z| z.arg().into()) }

    /// s = sign (x)
    ///
    /// Give -1, 0 or 1 for each negative, zero or positive element, and `x / abs (x)` for a
    /// complex one.
    sign = real_sign, { complex: Some(complex_sign), integer: Some(i128::signum) }
}

pub fn magnitudes(args: Args, value: &Value) -> Result<Value> {
    abs(Args { values: slice::from_ref(value), ..args })
}

pub fn conjugates(args: Args, value: &Value) -> Result<Value> {
    conj(Args { values: slice::from_ref(value), ..args })
}

fn real_angle(x: f64) -> f64 {
    if x.is_sign_negative() { PI } else { 0.0 }
}

fn real_sign(x: f64) -> f64 {
    if x == 0.0 { 0.0 } else { x.signum() }
}

fn complex_sign(z: Complex64) -> Complex64 {
    if z.is_nonzero() { z / scalar::complex_abs(z) } else { Complex64::ZERO }
}

/// Tests each element. Integers, logicals and characters are all as ordinary as zero.
#[inline]
fn classify(value: &Value, test: impl Fn(Complex64) -> bool + Copy) -> Result<Value> {
    match value {
        &Value::Double(x) => Ok(test(x.into()).into()),
        _ => with_float_type!(value.element_type(),
            T => Ok(value.to_array::<T>()?.map(|x| test(x.to_complex()))?.into()),
            _ => Ok(Array::filled(value.dims(), test(Complex64::ZERO))?.into())),
    }
}

fn on_dense_or_sparse(args: Args, function: fn(&Value) -> Result<Value>) -> Result<Value> {
    match number_like(args, 0)? {
        Value::Sparse(matrix) => sparse::map(matrix, &function),
        dense => function(dense),
    }
}

/// tf = isnan (x)
///
/// Tell which elements are NaN, which includes NA.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isnan(args: Args) -> Result<Value> {
    on_dense_or_sparse(args, |x| classify(x, Complex64::is_nan))
}

/// tf = isna (x)
///
/// Tell which elements are NA, the mark of missing data.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isna(args: Args) -> Result<Value> {
    on_dense_or_sparse(args, |x| classify(x, |z| scalar::is_na(z.re) || scalar::is_na(z.im)))
}

/// tf = isinf (x)
///
/// Tell which elements are infinite.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isinf(args: Args) -> Result<Value> {
    on_dense_or_sparse(args, |x| classify(x, |z| z.re.is_infinite() || z.im.is_infinite()))
}

/// tf = isfinite (x)
///
/// Tell which elements are neither infinite nor NaN.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isfinite(args: Args) -> Result<Value> {
    on_dense_or_sparse(args, |x| classify(x, Complex64::is_finite))
}

/// tf = signbit (x)
///
/// Tell which elements are negative, counting -0 as so.
#[builtin(inputs = 1..=1, outputs = 1)]
fn signbit(args: Args) -> Result<Value> {
    if args[0].is_complex() {
        return Err(args.must_be(0, "real"));
    }
    on_dense_or_sparse(args, |x| Ok(x.to_array::<f64>()?.map(|x| x.is_sign_negative())?.into()))
}
