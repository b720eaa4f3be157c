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
    if exponent == 2.0 { base * base } else { base.powf(exponent) }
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

#[inline]
pub fn is_na(real: f64) -> bool {
    real.to_bits() == NA.to_bits()
}
