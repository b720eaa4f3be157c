//! Arithmetic on single numbers. Compiled code repeats these rules bit for bit.

use crate::Complex64;

/// Truncating the result rounds `real` to the nearest integer, with ties away from zero.
#[inline]
pub fn nudge_for_rounding(real: f64) -> f64 {
    real + JUST_UNDER_HALF.copysign(real)
}

/// Adding 0.5 would carry this number itself up to 1.
pub const JUST_UNDER_HALF: f64 = 0.5f64.next_down();

/// NaN where the result is complex.
#[inline]
pub fn power(base: f64, exponent: f64) -> f64 {
    if exponent == 2.0 {
        return base * base;
    }
    match low_power_routine(exponent as i64).filter(|_| exponent as i64 as f64 == exponent) {
        // SAFETY: the routine is only given where the processor can run it.
        Some(routine) => unsafe { routine(base) },
        None => base.powf(exponent),
    }
}

/// As [`power`], where an array is raised to one exponent. Octave rounds two of those otherwise.
#[inline]
pub fn array_power(base: f64, exponent: f64) -> f64 {
    match exponent {
        3.0 => base * base * base,
        -1.0 => 1.0 / base,
        _ => power(base, exponent),
    }
}

/// A quicker way to [`power`] for this exponent, if this processor has one.
#[inline]
pub fn low_power_routine(exponent: i64) -> Option<unsafe extern "C" fn(f64) -> f64> {
    match exponent {
        #[cfg(target_arch = "x86_64")]
        3..=6 if is_x86_feature_detected!("fma") => Some(
            [low_power::<3>, low_power::<4>, low_power::<5>, low_power::<6>][exponent as usize - 3],
        ),
        _ => None,
    }
}

/// The power, computed to twice the precision. The system's `pow` errs by under 0.53 units in the
/// last place, so it gives the same, unless the exact power is nearly half way between two doubles.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "fma")]
extern "C" fn low_power<const EXPONENT: u8>(base: f64) -> f64 {
    let (mut high, mut low) = (base, 0.0_f64);
    for _ in 1..EXPONENT {
        let product = high * base;
        (high, low) = (product, low.mul_add(base, high.mul_add(base, -product)));
    }
    let rounded = high + low;
    let is_clear = ((high - rounded) + low).mul_add(1.08, rounded) == rounded;
    if is_clear && (1e-30..1e30).contains(&base.abs()) {
        rounded
    } else {
        base.powf(EXPONENT.into())
    }
}

/// Ignores a NaN. Of two zeros it gives the second.
#[inline]
pub fn min(a: f64, b: f64) -> f64 {
    if a < b || b.is_nan() { a } else { b }
}

/// Ignores a NaN. Of two zeros it gives the second.
#[inline]
pub fn max(a: f64, b: f64) -> f64 {
    if a > b || b.is_nan() { a } else { b }
}

#[inline]
pub fn complex_abs(z: Complex64) -> f64 {
    z.re.hypot(z.im)
}

/// The NaN that marks missing data. It survives conversion to single and back.
pub const NA: f64 = f64::from_bits(0x7ff8_40f4_4000_0000);
/// A cast that the compiler folds would lose the mark.
pub const SINGLE_NA: f32 = f32::from_bits(0x7fc2_07a2);

#[inline]
pub fn is_na(real: f64) -> bool {
    real.to_bits() == NA.to_bits()
}

/// Scales by the larger part of `b`, so that nothing overflows on the way (Smith's method).
pub fn complex_divide(a: Complex64, b: Complex64) -> Complex64 {
    let quotient = if b.re.abs() < b.im.abs() {
        let ratio = b.re / b.im;
        Complex64::new(a.re * ratio + a.im, a.im * ratio - a.re) / (b.re * ratio + b.im)
    } else {
        let ratio = b.im / b.re;
        Complex64::new(a.im * ratio + a.re, a.im - a.re * ratio) / (b.im * ratio + b.re)
    };
    if !(quotient.re.is_nan() && quotient.im.is_nan()) {
        return quotient;
    }
    let infinite_part = |part: f64| f64::from(part.is_infinite()).copysign(part);
    let direction = |z: Complex64| Complex64::new(infinite_part(z.re), infinite_part(z.im));
    if b == Complex64::ZERO {
        a * f64::INFINITY.copysign(b.re)
    } else if a.is_infinite() && b.is_finite() {
        direction(a) * b.conj() * f64::INFINITY
    } else if b.is_infinite() && a.is_finite() {
        a * direction(b).conj() * 0.0
    } else {
        quotient
    }
}

/// The principal value. A whole exponent multiplies, which keeps exact results exact.
pub fn complex_power(base: Complex64, exponent: Complex64) -> Complex64 {
    if exponent.im == 0.0 {
        let real = power(base.re, exponent.re);
        if base.im == 0.0 && (!real.is_nan() || base.re.is_nan() || exponent.re.is_nan()) {
            return real.into();
        }
        if f64::from(exponent.re as i32) == exponent.re {
            return whole_power(base, exponent.re as i32);
        }
        let length = (exponent.re * complex_abs(base).ln()).exp();
        return Complex64::from_polar(length, exponent.re * base.arg());
    }
    if base.im == 0.0 && base.re > 0.0 {
        Complex64::from_polar(base.re.powf(exponent.re), exponent.im * base.re.ln())
    } else if base == Complex64::ZERO && exponent.re > 0.0 {
        Complex64::ZERO
    } else {
        (exponent * base.ln()).exp()
    }
}

fn whole_power(mut base: Complex64, exponent: i32) -> Complex64 {
    let (mut product, mut remaining) = (None, exponent.unsigned_abs());
    while remaining != 0 {
        if remaining % 2 == 1 {
            product = Some(product.map_or(base, |product| product * base));
        }
        base *= base;
        remaining /= 2;
    }
    let product = product.unwrap_or(Complex64::ONE);
    if exponent < 0 { complex_divide(Complex64::ONE, product) } else { product }
}

/// Complex numbers are ordered by modulus, and then by an angle in (-pi, pi].
pub fn complex_order(a: Complex64, b: Complex64) -> Option<std::cmp::Ordering> {
    let angle = |z: Complex64| if z.arg() == -std::f64::consts::PI { -z.arg() } else { z.arg() };
    match complex_abs(a).partial_cmp(&complex_abs(b))? {
        std::cmp::Ordering::Equal => angle(a).partial_cmp(&angle(b)),
        unequal => Some(unequal),
    }
}
