//! Bessel and Airy functions, by Amos's algorithms, with Octave's answers at the edges.

use std::f64::consts::{FRAC_2_PI, PI};
use std::ffi::c_int;

use complex_bessel::{self as amos, Accuracy, Error, Scaling};
use num_complex::Complex64;

unsafe extern "C" {
    safe fn jn(order: c_int, x: f64) -> f64;
    safe fn yn(order: c_int, x: f64) -> f64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bessel {
    J,
    Y,
    I,
    K,
    HankelFirst,
    HankelSecond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Airy {
    Ai,
    AiDerivative,
    Bi,
    BiDerivative,
}

/// How an evaluation went, numbered as Octave reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Normal = 0,
    InvalidInput = 1,
    Overflow = 2,
    HalfPrecision = 3,
    NoPrecision = 4,
    NoConvergence = 5,
}

const NOT_A_NUMBER: Complex64 = Complex64::new(f64::NAN, f64::NAN);

impl Bessel {
    /// With `scaled`, the function's exponential growth or decay is divided out.
    pub fn evaluate(self, order: f64, z: Complex64, scaled: bool) -> (Complex64, Status) {
        if order.is_nan() || z.is_nan() {
            return (f64::NAN.into(), Status::Normal);
        } else if z == Complex64::ZERO {
            return self.at_zero(order);
        } else if let Some(real) = self.of_whole_order(order, z) {
            return (real.into(), Status::Normal);
        }
        let routine = match self {
            Self::J => amos::besselj_seq_into,
            Self::Y => amos::bessely_seq_into,
            Self::I => amos::besseli_seq_into,
            Self::K => amos::besselk_seq_into,
            Self::HankelFirst => amos::hankel1_seq_into,
            Self::HankelSecond => amos::hankel2_seq_into,
        };
        let mut value = [Complex64::ZERO];
        let outcome = routine(order, z, scaling(scaled), &mut value);
        let is_real = z.im == 0.0
            && match self {
                Self::J | Self::I => z.re > 0.0 || order.trunc() == order,
                Self::Y | Self::K => z.re > 0.0,
                Self::HankelFirst | Self::HankelSecond => false,
            };
        if outcome == Err(Error::TotalPrecisionLoss)
            && let Some(value) = self.far_out(order, z, scaled)
        {
            return (value, Status::NoPrecision);
        }
        report(outcome.map(|outcome| (value[0], outcome.status)), is_real)
    }

    /// The C library's, which is several times quicker on the positive axis.
    fn of_whole_order(self, order: f64, z: Complex64) -> Option<f64> {
        let whole = c_int::from(order as u8);
        let routine = match self {
            Self::J => jn,
            Self::Y => yn,
            _ => return None,
        };
        let applies = f64::from(whole) == order && z.im == 0.0 && z.re > 0.0 && z.re < 1e4;
        applies.then(|| routine(whole, z.re)).filter(|real| real.is_normal())
    }

    /// Hankel's expansion, for the real points that lie too far out for Amos's algorithms.
    fn far_out(self, order: f64, z: Complex64, scaled: bool) -> Option<Complex64> {
        if z.im != 0.0 || z.re < 100.0 * (order * order + 1.0) {
            return None;
        }
        let ratio = |k: f64| {
            Complex64::I * (4.0 * order * order - (2.0 * k - 1.0).powi(2)) / (8.0 * k * z.re)
        };
        let series = (1..8).rev().fold(Complex64::ONE, |sum, k| 1.0 + ratio(k.into()) * sum);
        let envelope =
            (FRAC_2_PI / z.re).sqrt() * Complex64::cis(-PI * (order % 4.0 / 2.0 + 0.25)) * series;
        let wave = envelope * Complex64::cis(z.re);
        let hankel = if scaled { envelope } else { wave };
        match self {
            Self::J => Some(wave.re.into()),
            Self::Y => Some(wave.im.into()),
            Self::HankelFirst => Some(hankel),
            Self::HankelSecond => Some(hankel.conj()),
            Self::I | Self::K => None,
        }
    }

    fn at_zero(self, order: f64) -> (Complex64, Status) {
        let (sine, cosine) = sin_cos_pi(order.abs());
        let infinite = |sign: f64| if sign == 0.0 { 0.0 } else { f64::INFINITY.copysign(sign) };
        let limit = match self {
            Self::J | Self::I if order >= 0.0 => f64::from(order == 0.0),
            Self::J | Self::I => infinite(sine),
            Self::Y if order >= 0.0 => f64::NEG_INFINITY,
            Self::Y => infinite(-cosine),
            Self::K => f64::INFINITY,
            Self::HankelFirst | Self::HankelSecond => return (NOT_A_NUMBER, Status::InvalidInput),
        };
        (limit.into(), Status::Normal)
    }
}

impl Airy {
    /// With `scaled`, the function's exponential growth or decay is divided out.
    pub fn evaluate(self, z: Complex64, scaled: bool) -> (Complex64, Status) {
        if z.is_nan() {
            return (f64::NAN.into(), Status::Normal);
        }
        let routine = match self {
            Self::Ai => amos::airy_raw,
            Self::AiDerivative => amos::airyprime_raw,
            Self::Bi => amos::biry_raw,
            Self::BiDerivative => amos::biryprime_raw,
        };
        let outcome = routine(z, scaling(scaled)).map(|outcome| (outcome.value, outcome.status));
        let turns = scaled && z.re < 0.0 && matches!(self, Self::Ai | Self::AiDerivative);
        report(outcome, z.im == 0.0 && !turns)
    }
}

/// The sine and cosine of `pi * x`, exactly zero where they should be.
fn sin_cos_pi(x: f64) -> (f64, f64) {
    let (sine, cosine) = (x % 2.0 * PI).sin_cos();
    (if x % 1.0 == 0.0 { 0.0 } else { sine }, if x % 1.0 == 0.5 { 0.0 } else { cosine })
}

fn scaling(scaled: bool) -> Scaling {
    if scaled { Scaling::Exponential } else { Scaling::Unscaled }
}

fn report(outcome: Result<(Complex64, Accuracy), Error>, is_real: bool) -> (Complex64, Status) {
    let keep = |value: Complex64| if is_real { value.re.into() } else { value };
    match outcome {
        Ok((value, Accuracy::Normal)) => (keep(value), Status::Normal),
        Ok((value, Accuracy::Reduced)) => (keep(value), Status::HalfPrecision),
        Err(Error::Overflow) => (Complex64::new(f64::INFINITY, f64::INFINITY), Status::Overflow),
        Err(Error::InvalidInput) => (keep(NOT_A_NUMBER), Status::InvalidInput),
        Err(Error::TotalPrecisionLoss) => (keep(NOT_A_NUMBER), Status::NoPrecision),
        Err(Error::ConvergenceFailure) => (keep(NOT_A_NUMBER), Status::NoConvergence),
    }
}
