//! Numbers as data files spell them.

use ottava_value::scalar::NA;
use ottava_value::{Complex64, decimal};

/// The real number that `text` starts with, and its length. It may be `Inf`, `Infinity`, `NaN` or
/// `NA`, and its exponent may be marked with a D, as Fortran writes it.
#[inline]
pub fn leading_real(text: &[u8]) -> Option<(f64, usize)> {
    let Ok((real, length)) = fast_float2::parse_partial::<f64, _>(text) else {
        return text.starts_with(b"NA").then_some((NA, 2));
    };
    if let Some(b'd' | b'D') = text.get(length) {
        return Some(with_fortran_exponent(text, length).unwrap_or((real, length)));
    }
    Some((real, length))
}

#[cold]
fn with_fortran_exponent(text: &[u8], marker: usize) -> Option<(f64, usize)> {
    let exponent = &text[marker + 1..];
    let sign = usize::from(matches!(exponent.first(), Some(b'+' | b'-')));
    let digits = exponent[sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let respelled = [&text[..marker], b"e", &exponent[..sign + digits]].concat();
    fast_float2::parse_partial(respelled).ok()
}

/// As [`leading_real`], for `2`, `3i` or `2+3i`.
#[inline]
pub fn leading_complex(text: &[u8]) -> Option<(Complex64, usize)> {
    let (first, length) = leading_real(text)?;
    let is_unit = |at: usize| {
        matches!(text.get(at), Some(b'i' | b'j' | b'I' | b'J'))
            && !text.get(at + 1).is_some_and(u8::is_ascii_alphabetic)
    };
    if is_unit(length) {
        return Some((Complex64::new(0.0, first), length + 1));
    }
    if let Some(b'+' | b'-') = text.get(length)
        && let Some((second, more)) = leading_real(&text[length..])
        && is_unit(length + more)
    {
        return Some((Complex64::new(first, second), length + more + 1));
    }
    Some((first.into(), length))
}

/// The real number that is all of `text`.
pub fn real(text: &[u8]) -> Option<f64> {
    leading_real(text).filter(|&(_, length)| length == text.len()).map(|(real, _)| real)
}

/// The number that is all of `text`.
#[inline]
pub fn complex(text: &[u8]) -> Option<Complex64> {
    leading_complex(text).filter(|&(_, length)| length == text.len()).map(|(number, _)| number)
}

/// Appends the sign, and then a word or what `digits` makes of the magnitude.
pub fn push(text: &mut Vec<u8>, real: f64, digits: impl FnOnce(&mut Vec<u8>, f64)) {
    if real.is_sign_negative() && !real.is_nan() {
        text.push(b'-');
    }
    if real.is_finite() {
        digits(text, real.abs())
    } else {
        text.extend(decimal::word(real).bytes())
    }
}

/// The start of some text from a file, for a message.
pub fn excerpt(text: &[u8]) -> String {
    String::from_utf8_lossy(&text[..text.len().min(40)]).replace(char::is_control, " ")
}
