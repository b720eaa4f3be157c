//! Elementary functions of complex numbers, and the real ones that Rust does not take from C.
//!
//! The C library's versions treat infinities, signed zeros and branch cuts with care.

use std::f64::consts::{LN_2, LN_10};

use ottava_value::{Complex64, scalar};

macro_rules! c_functions {
    ($type:ty: $($name:ident = $symbol:ident,)*) => {$(
        pub fn $name(x: $type) -> $type {
            // SAFETY: the function is pure and total. On the 64-bit targets that Ottava supports,
            // a C struct of two doubles is passed and returned as a `double complex` is.
            unsafe extern "C" {
                safe fn $symbol(x: $type) -> $type;
            }
            $symbol(x)
        }
    )*};
}

c_functions! { f64: real_asinh = asinh, real_acosh = acosh, real_atanh = atanh, }

c_functions! { Complex64:
    sqrt = csqrt, exp = cexp, log = clog,
    sin = csin, cos = ccos, tan = ctan, sinh = csinh, cosh = ccosh, tanh = ctanh,
    c_asin = casin, c_acos = cacos, atan = catan, asinh = casinh, acosh = cacosh, atanh = catanh,
}

/// Right of 1, Octave takes the other side of the cut from C.
fn across_right_cut(z: Complex64) -> Complex64 {
    if z.im == 0.0 && z.re > 1.0 { z.conj() } else { z }
}

pub fn asin(z: Complex64) -> Complex64 {
    c_asin(across_right_cut(z))
}

pub fn acos(z: Complex64) -> Complex64 {
    c_acos(across_right_cut(z))
}

pub fn log2(z: Complex64) -> Complex64 {
    scaled_log(z, f64::log2, LN_2)
}

pub fn log10(z: Complex64) -> Complex64 {
    scaled_log(z, f64::log10, LN_10)
}

/// The real function keeps the logarithm of a negated power of the base exact.
fn scaled_log(z: Complex64, real: fn(f64) -> f64, log_of_base: f64) -> Complex64 {
    let scaled = log(z) / log_of_base;
    if z.im == 0.0 { Complex64::new(real(z.re.abs()), scaled.im) } else { scaled }
}

pub fn log1p(z: Complex64) -> Complex64 {
    if scalar::complex_abs(z) >= 0.5 {
        return log(z + 1.0);
    }
    // |1 + z|^2 = 1 + re (2 + re) + im^2
    Complex64::new((z.re * (2.0 + z.re) + z.im * z.im).ln_1p() / 2.0, z.im.atan2(1.0 + z.re))
}

pub fn expm1(z: Complex64) -> Complex64 {
    if z.re.abs() >= 1.0 {
        return exp(z) - 1.0;
    }
    // cos (im) - 1 = -2 sin (im / 2)^2, which does not cancel.
    let half_sine = (z.im / 2.0).sin();
    let re = z.re.exp_m1() * z.im.cos() - 2.0 * half_sine * half_sine;
    Complex64::new(re, z.re.exp() * z.im.sin())
}
