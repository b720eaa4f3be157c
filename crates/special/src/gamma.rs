//! The gamma function, its logarithm and the derivatives of that.

use std::f64::consts::{LN_2, PI};
use std::ffi::c_int;
use std::ops::{Add, Mul};

use num_complex::{Complex64, ComplexFloat};

unsafe extern "C" {
    safe fn tgamma(x: f64) -> f64;
    safe fn lgamma_r(x: f64, sign: &mut c_int) -> f64;
}

const EULER: f64 = 0.577_215_664_901_532_9;

/// The Bernoulli numbers B2, B4, ... B20.
const BERNOULLI: [f64; 10] = [
    1.0 / 6.0,
    -1.0 / 30.0,
    1.0 / 42.0,
    -1.0 / 30.0,
    5.0 / 66.0,
    -691.0 / 2730.0,
    7.0 / 6.0,
    -3617.0 / 510.0,
    43867.0 / 798.0,
    -174611.0 / 330.0,
];

/// Asymptotic series are used from this argument on.
const FAR: f64 = 10.0;

fn is_pole(x: f64) -> bool {
    x <= 0.0 && x.trunc() == x
}

/// `Inf` at the negative integers.
pub fn gamma(x: f64) -> f64 {
    if x < 0.0 && is_pole(x) { f64::INFINITY } else { tgamma(x) }
}

/// The logarithm of the gamma function, which is complex where that is negative.
pub fn log_gamma(x: f64) -> Complex64 {
    if is_pole(x) {
        return f64::INFINITY.into();
    }
    let mut sign = 0;
    let magnitude = lgamma_r(x, &mut sign);
    Complex64::new(magnitude, if sign < 0 { PI } else { 0.0 })
}

/// The derivative of the logarithm of the gamma function; `-Inf` at its poles.
pub fn digamma(z: Complex64) -> Complex64 {
    if z.im == 0.0 {
        if is_pole(z.re) {
            return f64::NEG_INFINITY.into();
        } else if !z.re.is_finite() {
            return z;
        } else if z.re > 0.0 && z.re <= 100.0 && z.re.fract() == 0.5 {
            let odd: f64 = (0..z.re as u32).rev().map(|k| 2.0 / f64::from(2 * k + 1)).sum();
            return (odd - EULER - 2.0 * LN_2).into();
        } else if z.re.trunc() == z.re && z.re <= 100.0 {
            return ((1..z.re as u32).rev().map(|k| 1.0 / f64::from(k)).sum::<f64>() - EULER)
                .into();
        }
    }
    if z.re < 0.0 {
        // Far from the real axis the cotangent has reached its limit, but its terms overflow.
        let reduced = Complex64::new(z.re - z.re.round(), z.im.clamp(-20.0, 20.0)) * PI;
        return digamma(1.0 - z) - PI * reduced.cos() / reduced.sin();
    }
    match z.im == 0.0 {
        true => digamma_of_right_half(z.re, f64::recip).into(),
        false => digamma_of_right_half(z, Complex64::finv),
    }
}

fn digamma_of_right_half<T>(z: T, invert: impl Fn(T) -> T) -> T
where
    T: ComplexFloat<Real = f64> + Add<f64, Output = T> + Mul<f64, Output = T>,
{
    let steps = (FAR - z.re()).ceil().max(0.0) as u32;
    let near = (0..steps).rev().fold(T::zero(), |sum, k| sum + invert(z + f64::from(k)));
    let far = z + f64::from(steps);
    let reciprocal = invert(far);
    let terms = BERNOULLI.iter().enumerate().rev();
    let series = terms.fold(T::zero(), |sum, (k, bernoulli)| {
        (sum + bernoulli / (2 * k + 2) as f64) * reciprocal * reciprocal
    });
    far.ln() - reciprocal * 0.5 - series - near
}

/// The derivative of `digamma` of an `order` of at least 1, for an `x` that is not negative: a
/// multiple of Hurwitz's zeta function, summed by the Euler-Maclaurin formula.
pub fn polygamma(order: u32, x: f64) -> f64 {
    let (n, sign) = (f64::from(order), if order % 2 == 1 { 1.0 } else { -1.0 });
    if x == 0.0 || x.is_infinite() {
        return sign / x;
    }
    // Every term is taken relative to the first, so that a high order cannot overflow the sum.
    let relative = |at: f64| (x / at).powf(n + 1.0);
    let steps = (FAR + n.min(1000.0) - x).ceil().max(0.0) as u32;
    let far = x + f64::from(steps);
    let (mut tail, mut factor) = (far / n + 0.5, (n + 1.0) / (2.0 * far));
    for (k, bernoulli) in BERNOULLI.iter().enumerate() {
        tail += bernoulli * factor;
        let j = (2 * k + 2) as f64;
        factor *= (n + j) * (n + j + 1.0) / ((j + 1.0) * (j + 2.0) * far * far);
    }
    let sum =
        (0..steps).rev().fold(tail * relative(far), |sum, k| sum + relative(x + f64::from(k)));
    let first = tgamma(n + 1.0) * x.powf(-n - 1.0);
    if !first.is_normal() {
        return sign * (log_gamma(n + 1.0).re - (n + 1.0) * x.ln() + sum.ln()).exp();
    }
    sign * first * sum
}
