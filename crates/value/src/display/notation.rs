//! The ways to write one real number.

use std::io::Write;

use super::rational::fraction;
use crate::decimal::{push_exponential, push_fixed, push_general, word};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Notation {
    /// With this many decimals.
    Fixed(usize),
    /// With this many decimals.
    Exponential(usize),
    /// With this many significant digits.
    General(usize),
    Engineering {
        decimals: usize,
        exponent_digits: usize,
        single: bool,
    },
    Rational {
        length: Option<usize>,
    },
    Signs([u8; 3]),
    Free,
    Bytes {
        size: usize,
        binary: bool,
        native_order: bool,
    },
}

impl Notation {
    pub fn write(self, text: &mut Vec<u8>, real: f64, uppercase: bool) {
        let start = text.len();
        match self {
            Self::Bytes { size: 4, .. } => self.write_integer(text, (real as f32).to_bits().into()),
            Self::Bytes { .. } => self.write_integer(text, real.to_bits().into()),
            Self::Signs([positive, negative, zero]) => {
                return text.push(match real {
                    _ if real > 0.0 => positive,
                    _ if real < 0.0 => negative,
                    _ => zero,
                });
            }
            _ if real == 0.0 => text.push(b'0'),
            Self::Rational { length } => text.extend(fraction(real, length).bytes()),
            _ if !real.is_finite() => {
                text.extend((real < 0.0).then_some(b'-'));
                return text.extend(match self {
                    Self::Free if real.is_nan() => "nan".bytes(),
                    Self::Free => "inf".bytes(),
                    _ => word(real).bytes(),
                });
            }
            Self::Fixed(decimals) => push_fixed(text, real, decimals),
            Self::Exponential(decimals) => push_exponential(text, real, decimals),
            Self::General(digits) => push_general(text, real, digits, false),
            Self::Free => push_general(text, real, 6, false),
            Self::Engineering { decimals, exponent_digits, single } => {
                let exponent = (real.abs().log10().floor() as i32).div_euclid(3) * 3;
                let mantissa = real / 10f64.powf(exponent.into());
                push_fixed(
                    text,
                    if single { f64::from(mantissa as f32) } else { mantissa },
                    decimals,
                );
                text.extend(format!("e{exponent:+0width$}", width = exponent_digits + 1).bytes());
            }
        }
        if uppercase {
            text[start..].make_ascii_uppercase();
        }
    }

    pub fn write_integer(self, text: &mut Vec<u8>, integer: i128) {
        match self {
            Self::Signs(_) => return self.write(text, integer as f64, false),
            Self::Fixed(2) => write!(text, "{integer}.00"),
            Self::Bytes { size, binary, native_order } => {
                let mut bytes = integer.to_le_bytes();
                if !(native_order && cfg!(target_endian = "little")) {
                    bytes[..size].reverse();
                }
                bytes[..size].iter().try_for_each(|byte| {
                    if binary { write!(text, "{byte:08b}") } else { write!(text, "{byte:02x}") }
                })
            }
            _ => write!(text, "{integer}"),
        }
        .expect("a vector accepts any write");
    }
}
