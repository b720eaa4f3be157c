//! Finite numbers as decimal text, rounded as C's `%f`, `%e` and `%g` round them.
//!
//! A double is an integer times a power of two, so for everyday magnitudes one 128-bit product
//! gives the exactly rounded digits. The standard library, several times slower, does the rest.

use std::io::Write;

/// Every digit of a double past this many is zero.
const EXACT_DIGITS: usize = 1100;
/// The largest power of ten whose product with a 53-bit significand fits in 127 bits.
const LARGEST_SCALE: usize = 22;

/// The name of a number that is not finite, without its sign.
pub fn word(real: f64) -> &'static str {
    match real {
        _ if real.is_infinite() => "Inf",
        _ if crate::scalar::is_na(real) => "NA",
        _ => "NaN",
    }
}

pub fn push_integer(text: &mut Vec<u8>, integer: u64) {
    push_padded(text, integer, 1);
}

/// `%.{decimals}f`
pub fn push_fixed(text: &mut Vec<u8>, real: f64, decimals: usize) {
    let magnitude = push_sign(text, real);
    if let Some(digits) = scaled(magnitude, decimals) {
        push_padded(text, digits, decimals + 1);
        if decimals > 0 {
            text.insert(text.len() - decimals, b'.');
        }
    } else {
        let exact = decimals.min(EXACT_DIGITS);
        write!(text, "{magnitude:.exact$}").expect("a vector accepts any write");
        push_zeros(text, decimals - exact);
    }
}

/// `%.{decimals}e`
pub fn push_exponential(text: &mut Vec<u8>, real: f64, decimals: usize) {
    let magnitude = push_sign(text, real);
    let start = text.len();
    let exponent = push_significant(text, magnitude, decimals + 1);
    if decimals > 0 {
        text.insert(start + 1, b'.');
    }
    push_exponent(text, exponent);
}

/// `%.{precision}g`, or with `keep_zeros`, `%#.{precision}g`.
pub fn push_general(text: &mut Vec<u8>, real: f64, precision: usize, keep_zeros: bool) {
    let magnitude = push_sign(text, real);
    let (start, precision) = (text.len(), precision.max(1));
    let exponent = push_significant(text, magnitude, precision);
    let positional = exponent >= -4 && i64::from(exponent) < precision as i64;
    if positional && exponent < 0 {
        text.splice(start..start, b"0.000"[..(1 - exponent) as usize].iter().copied());
    } else {
        text.insert(start + 1 + if positional { exponent as usize } else { 0 }, b'.');
    }
    if !keep_zeros {
        while text.pop_if(|last| *last == b'0').is_some() {}
        text.pop_if(|last| *last == b'.');
    }
    if !positional {
        push_exponent(text, exponent);
    }
}

fn push_sign(text: &mut Vec<u8>, real: f64) -> f64 {
    if real.is_sign_negative() {
        text.push(b'-');
    }
    real.abs()
}

fn push_exponent(text: &mut Vec<u8>, exponent: i32) {
    text.extend_from_slice(if exponent < 0 { b"e-" } else { b"e+" });
    push_padded(text, exponent.unsigned_abs().into(), 2);
}

fn push_zeros(text: &mut Vec<u8>, count: usize) {
    text.resize(text.len() + count, b'0');
}

fn push_padded(text: &mut Vec<u8>, mut integer: u64, least_digits: usize) {
    let mut digits = [b'0'; 20];
    let mut first = digits.len();
    while integer > 0 {
        first -= 1;
        digits[first] += (integer % 10) as u8;
        integer /= 10;
    }
    push_zeros(text, least_digits.saturating_sub(digits.len() - first));
    text.extend_from_slice(&digits[first..]);
}

/// Writes the first `count` digits, with no point, and gives the power of ten of the first.
fn push_significant(text: &mut Vec<u8>, magnitude: f64, count: usize) -> i32 {
    if magnitude == 0.0 {
        push_zeros(text, count);
        return 0;
    }
    if let Some((digits, exponent)) = significant(magnitude, count) {
        push_integer(text, digits);
        return exponent;
    }
    let decimals = (count - 1).min(EXACT_DIGITS);
    let written = format!("{magnitude:.decimals$e}");
    let (mantissa, exponent) = written.split_once('e').expect("a finite number has an exponent");
    text.extend(mantissa.bytes().filter(u8::is_ascii_digit));
    push_zeros(text, count - 1 - decimals);
    exponent.parse().expect("an exponent is an integer")
}

fn significant(magnitude: f64, count: usize) -> Option<(u64, i32)> {
    let limit = 10u64.checked_pow(count.try_into().ok()?)?;
    let binary_exponent = (magnitude.to_bits() >> 52) as i32 - 1023;
    // 78913 / 2^18 is log10 (2). The estimate is never too high, and rounding may add one more.
    let estimate = (binary_exponent * 78913) >> 18;
    for exponent in estimate..=estimate + 2 {
        let digits = scaled(magnitude, (count as i32 - 1 - exponent).try_into().ok()?)?;
        if digits < limit {
            return Some((digits, exponent));
        }
    }
    None
}

/// `magnitude * 10^scale`, rounded with ties to even, if that is cheap to find and fits.
fn scaled(magnitude: f64, scale: usize) -> Option<u64> {
    let bits = magnitude.to_bits();
    let shift = 1075 - (bits >> 52) as i32;
    if scale > LARGEST_SCALE || !(1..128).contains(&shift) {
        return (magnitude == 0.0).then_some(0);
    }
    let product = u128::from(bits & ((1 << 52) - 1) | 1 << 52) * 10u128.pow(scale as u32);
    let just_under_half = (1 << (shift - 1)) - 1;
    ((product + just_under_half + (product >> shift & 1)) >> shift).try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(push: impl FnOnce(&mut Vec<u8>)) -> String {
        let mut text = Vec::new();
        push(&mut text);
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn digits_agree_with_the_standard_library() {
        let mut state = 1u64;
        for round in 0..20_000 {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let whole = (state >> (11 + round % 50)) as f64;
            let real = whole * [2f64, 10.0][round % 2].powi((state >> 20) as i32 % 30 - 12);
            let decimals = (state >> 8) as usize % 24;
            assert_eq!(
                written(|text| push_fixed(text, real, decimals)),
                format!("{real:.decimals$}")
            );
            let ours = written(|text| push_exponential(text, real, decimals));
            let (mantissa, exponent) = ours.split_once('e').unwrap();
            let exponent: i32 = exponent.parse().unwrap();
            assert_eq!(format!("{mantissa}e{exponent}"), format!("{real:.decimals$e}"));
        }
    }

    #[test]
    fn the_general_form_switches_notation_after_rounding() {
        let general = |real| written(|text| push_general(text, real, 3, false));
        let expected = ["999", "1e+03", "0.0001", "9.99e-05", "-0", "100"];
        assert_eq!([999.4, 999.5, 9.9999e-5, 9.99e-5, -0.0, 100.0].map(general), expected);
    }
}
