//! Rounding to integers. The parts of a complex number are rounded separately.

use std::convert::identity;

use ottava_value::Complex64;

use super::map::mappers;

fn each_part(z: Complex64, round: fn(f64) -> f64) -> Complex64 {
    Complex64::new(round(z.re), round(z.im))
}

mappers! {
    /// y = floor (x)
    ///
    /// Round each element down.
    floor = f64::floor, {
        complex: Some(|z| each_part(z, f64::floor)), integer: Some(identity)
    }

    /// y = ceil (x)
    ///
    /// Round each element up.
    ceil = f64::ceil, {
        complex: Some(|z| each_part(z, f64::ceil)), integer: Some(identity)
    }

    /// y = fix (x)
    ///
    /// Round each element toward zero.
    fix = f64::trunc, {
        complex: Some(|z| each_part(z, f64::trunc)), integer: Some(identity)
    }

    /// y = round (x)
    ///
    /// Round each element to the nearest integer, and halves away from zero.
    round = f64::round, {
        complex: Some(|z| each_part(z, f64::round)), integer: Some(identity)
    }

    /// y = roundb (x)
    ///
    /// Round each element to the nearest integer, and halves to the even one.
    roundb = f64::round_ties_even, {
        complex: Some(|z| each_part(z, f64::round_ties_even)), integer: Some(identity)
    }
}
