//! Remainders after division.

use num_traits::Float;
use ottava_value::{Class, Number, Result, Value};
use ottava_vm::{Args, builtin};

use super::pairs::{dense_or_sparse, integer_pairs, zip_with};
use crate::operands::{cannot_combine, common_class, real_numeric};

/// m = mod (x, y)
///
/// Compute `x - y .* floor (x ./ y)`, which has the sign of `y`. `mod (x, 0)` is `x`.
#[builtin(inputs = 2..=2, outputs = 1, real2 = modulus::<f64>)]
fn r#mod(args: Args) -> Result<Value> {
    divide(args, modulus, modulus, |x, y| match truncated_remainder(x, y) {
        None => x,
        Some(rest) if rest != 0 && (rest < 0) != (y < 0) => rest + y,
        Some(rest) => rest,
    })
}

/// r = rem (x, y)
///
/// Compute `x - y .* fix (x ./ y)`, which has the sign of `x`. `rem (x, 0)` is NaN.
#[builtin(inputs = 2..=2, outputs = 1, real2 = remainder::<f64>)]
fn rem(args: Args) -> Result<Value> {
    divide(args, remainder, remainder, |x, y| truncated_remainder(x, y).unwrap_or(0))
}

/// Every integer class has magnitudes that fit 64 bits, where division is far quicker.
fn truncated_remainder(x: i128, y: i128) -> Option<i128> {
    let rest = (x.unsigned_abs() as u64).checked_rem(y.unsigned_abs() as u64)?;
    Some(i128::from(rest) * x.signum())
}

fn divide(
    args: Args,
    double: impl Fn(f64, f64) -> f64,
    single: fn(f32, f32) -> f32,
    integer: fn(i128, i128) -> i128,
) -> Result<Value> {
    if let [Value::Double(x), Value::Double(y)] = *args.values {
        return Ok(double(x, y).into());
    }
    let (x, y) = (real_numeric(args, 0)?, real_numeric(args, 1)?);
    let class = common_class(x.class(), y.class()).ok_or_else(|| cannot_combine(args, x, y))?;
    dense_or_sparse(x, y, &|x, y| match class {
        Class::Double => Ok(zip_with(args, x, y, &double)?.into()),
        Class::Single => Ok(zip_with(args, x, y, single)?.into()),
        _ => integer_pairs(args, (x, y), class, integer),
    })
}

#[inline]
fn modulus<T: Float + Number>(x: T, y: T) -> T {
    if y.is_zero() {
        return x;
    }
    let rest = match exact_integers(x, y) {
        Some((x, y)) => {
            let rest = x % y;
            T::from_f64((if rest != 0 && (rest ^ y) < 0 { rest + y } else { rest }) as f64)
        }
        None => inexact_remainder(x, y, T::floor),
    };
    if x == y { T::zero() } else { rest.copysign(y) }
}

#[inline]
fn remainder<T: Float + Number>(x: T, y: T) -> T {
    if y.is_zero() {
        return T::nan();
    }
    let rest = match exact_integers(x, y) {
        Some((x, y)) => T::from_f64((x % y) as f64),
        None => inexact_remainder(x, y, T::trunc),
    };
    if x == y { T::zero() } else { rest.copysign(x) }
}

/// Both numbers, if they are integers in the range where `T` holds every integer.
#[inline]
fn exact_integers<T: Float + Number>(x: T, y: T) -> Option<(i64, i64)> {
    let limit = 2.0 / Number::to_f64(T::epsilon());
    let exact = |real: T| {
        let real = Number::to_f64(real);
        (real.abs() < limit && real as i64 as f64 == real).then_some(real as i64)
    };
    exact(x).zip(exact(y))
}

/// A divisor such as 0.1 is itself rounded, so a quotient within rounding of an integer counts as
/// leaving nothing: `mod (0.3, 0.1)` is 0.
fn inexact_remainder<T: Float>(x: T, y: T, whole_part: impl Fn(T) -> T) -> T {
    let quotient = x / y;
    if y != y.round() {
        let nearest = quotient.round();
        if ((quotient - nearest) / nearest).abs() < T::epsilon() {
            return T::zero();
        }
    }
    x - y * whole_part(quotient)
}
