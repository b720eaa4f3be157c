//! Exact arithmetic on 64-bit integers, which doubles cannot hold.

use std::cmp::Ordering;

use num_traits::Float;

use super::{Arithmetic, Broadcast};
use crate::scalar::power;
use crate::{Array, Result, Value, try_vec};

/// An operand: a 64-bit integer, or any other real number.
#[derive(Clone, Copy, Debug)]
pub enum Wide {
    Integer(i128),
    Real(f64),
}

/// Beyond every 64-bit integer, yet small enough to add to one.
const HUGE: i128 = 1 << 100;

impl Wide {
    fn to_f64(self) -> f64 {
        match self {
            Self::Integer(integer) => integer as f64,
            Self::Real(real) => real,
        }
    }

    fn is_finite(self) -> bool {
        !matches!(self, Self::Real(real) if !real.is_finite())
    }

    fn rounded(self) -> i128 {
        match self {
            Self::Integer(integer) => integer,
            Self::Real(real) if real as i32 as f64 == real => i128::from(real as i32),
            Self::Real(real) => (real.round() as i128).clamp(-HUGE, HUGE),
        }
    }

    fn whole(self) -> Option<i128> {
        match self {
            Self::Real(real) if real.fract() != 0.0 => None,
            _ => Some(self.rounded()),
        }
    }

    pub fn compare(self, other: Self) -> Option<Ordering> {
        if let (Self::Integer(x), Self::Integer(y)) = (self, other) {
            return Some(x.cmp(&y));
        }
        // Rounding to double keeps the order of what it does not make equal.
        match self.to_f64().partial_cmp(&other.to_f64())? {
            Ordering::Equal => Some(self.rounded().cmp(&other.rounded())),
            unequal => Some(unequal),
        }
    }
}

/// The rounded result, still to be saturated. At least one operand is an integer.
pub fn apply(arithmetic: Arithmetic, a: Wide, b: Wide) -> i128 {
    use Wide::{Integer, Real};
    let in_doubles = || Real(arithmetic.on_reals(a.to_f64(), b.to_f64())).rounded();
    match (arithmetic, a, b) {
        _ if !a.is_finite() || !b.is_finite() => in_doubles(),
        (Arithmetic::Add, ..) => a.rounded() + b.rounded(),
        (Arithmetic::Subtract, ..) => a.rounded() - b.rounded(),
        (Arithmetic::Multiply, Integer(x), Real(y)) => scale(x, y),
        (Arithmetic::Multiply, Real(x), Integer(y)) => scale(y, x),
        (Arithmetic::Multiply, ..) => a.rounded().saturating_mul(b.rounded()),
        (Arithmetic::Divide, Integer(x), _) => match b.whole() {
            Some(0) => in_doubles(),
            Some(y) => rounded_quotient(x, y),
            None if b.to_f64().recip().is_finite() => scale(x, b.to_f64().recip()),
            None => in_doubles(),
        },
        (Arithmetic::Power, Integer(x), _) => match (b.whole(), b) {
            (Some(y @ 0..128), _) => x.saturating_pow(y as u32),
            (Some(y), _) if x.abs() == 1 => x.pow(y.rem_euclid(2) as u32),
            (_, Integer(..0)) => 0,
            _ => Real(power(a.to_f64(), b.to_f64())).rounded(),
        },
        (Arithmetic::Divide | Arithmetic::Power, Real(_), _) => in_doubles(),
    }
}

fn rounded_quotient(a: i128, b: i128) -> i128 {
    (a.abs() + b.abs() / 2) / b.abs() * a.signum() * b.signum()
}

/// 64 bits times the 53 of a finite double fit in 128.
fn scale(integer: i128, factor: f64) -> i128 {
    let (mantissa, exponent, sign) = factor.integer_decode();
    let product = integer * i128::from(mantissa) * i128::from(sign);
    match exponent {
        ..-120 => 0,
        -120..0 => rounded_quotient(product, 1 << -exponent),
        0.. => product.saturating_mul(1 << exponent.min(100)),
    }
}

pub(super) fn is_wide(value: &Value) -> bool {
    value.elements::<i64>().is_some() || value.elements::<u64>().is_some()
}

pub(super) fn zip<R>(
    pairing: &Broadcast,
    a: &Value,
    b: &Value,
    function: &dyn Fn(Wide, Wide) -> R,
) -> Result<Array<R>> {
    let widen = |value: &Value| if is_wide(value) { Ok(value.clone()) } else { doubles(value) };
    let (a, b) = (widen(a)?, widen(b)?);
    let mut results = try_vec(pairing.dims().numel())?;
    let (extent, [a_stride, b_stride]) = (pairing.inner.extent, pairing.inner.strides);
    pairing.for_each_run(&mut |i, j| {
        let pair = |k| function(read(&a, i + k * a_stride), read(&b, j + k * b_stride));
        results.extend((0..extent).map(pair));
    });
    Ok(Array::new(pairing.dims().clone(), results))
}

fn doubles(value: &Value) -> Result<Value> {
    Ok(match value.as_real() {
        Some(real) => real.into(),
        None => value.to_array::<f64>()?.into(),
    })
}

fn read(value: &Value, position: usize) -> Wide {
    match (value.elements::<i64>(), value.elements::<u64>(), value.elements::<f64>()) {
        (Some(signed), ..) => Wide::Integer(signed[position].into()),
        (_, Some(unsigned), _) => Wide::Integer(unsigned[position].into()),
        (.., reals) => Wide::Real(reals.expect("other operands were made double")[position]),
    }
}
