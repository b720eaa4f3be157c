//! The error function, its relatives and its inverses.

use std::f64::consts::{FRAC_2_SQRT_PI, PI};

pub use errorfunctions::{ComplexErrorFunctions, RealErrorFunctions};

unsafe extern "C" {
    pub safe fn erf(x: f64) -> f64;
    pub safe fn erfc(x: f64) -> f64;
}

/// NaN outside -1 to 1.
pub fn erf_inverse(y: f64) -> f64 {
    if y.abs() > 0.5 {
        return erfc_inverse(1.0 - y.abs()).copysign(y);
    }
    let scaled = y / FRAC_2_SQRT_PI;
    let guess = scaled * (1.0 + scaled * scaled * (1.0 / 3.0 + scaled * scaled * 7.0 / 30.0));
    improved(guess, erf(guess) - y).copysign(y)
}

/// NaN outside 0 to 2.
pub fn erfc_inverse(y: f64) -> f64 {
    if (0.5..=1.5).contains(&y) {
        return erf_inverse(1.0 - y);
    } else if y > 1.5 && y <= 2.0 {
        return -erfc_inverse(2.0 - y);
    } else if y == 0.0 {
        return f64::INFINITY;
    }
    // Winitzki's approximation is good to about three digits.
    const SHAPE: f64 = 0.147;
    let log = (y * (2.0 - y)).ln();
    let middle = 2.0 / (PI * SHAPE) + log / 2.0;
    let guess = ((middle * middle - log / SHAPE).sqrt() - middle).sqrt();
    if y > 1e-4 {
        return (0..if y > 0.05 { 1 } else { 2 }).fold(guess, |x, _| improved(x, y - erfc(x)));
    }
    // In the tail, Newton's method is applied to the logarithm, which is nearly a parabola.
    (0..4).fold(guess, |x, _| {
        let scaled = RealErrorFunctions::erfcx(x);
        x + (x.mul_add(-x, -y.ln()) + scaled.ln()) * scaled / FRAC_2_SQRT_PI
    })
}

/// Improve `x`, at which the error function is too high by `excess`, by the Taylor series of the
/// inverse. Its coefficients are `p(n) / n!`, where `p(1) = 1` and `p(n + 1) = p(n)' + 2 n x p(n)`.
fn improved(x: f64, excess: f64) -> f64 {
    let square = x * x;
    let newton = -excess * square.exp() / FRAC_2_SQRT_PI;
    let coefficients = [
        x,
        (1.0 + 4.0 * square) / 3.0,
        x * (7.0 + 12.0 * square) / 6.0,
        (7.0 + square * (92.0 + 96.0 * square)) / 30.0,
        x * (127.0 + square * (652.0 + 480.0 * square)) / 90.0,
        (127.0 + square * (3480.0 + square * (10224.0 + 5760.0 * square))) / 630.0,
    ];
    x + newton * (1.0 + coefficients.iter().rev().fold(0.0, |sum, term| (sum + term) * newton))
}
