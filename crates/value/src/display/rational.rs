//! Fractions that approximate a number, from its continued fraction.

use crate::scalar::is_na;

/// The length, sign included, of a fraction that stands alone.
const SCALAR_LENGTH: usize = 10;

/// The best fraction that leaves room for a sign in a field of `length`, or `*` if none does.
pub(super) fn fraction(real: f64, length: Option<usize>) -> String {
    let sign = if real < 0.0 { "-" } else { "" };
    match real {
        _ if is_na(real) => return "NA".into(),
        _ if real.is_nan() => return "0/0".into(),
        _ if real.is_infinite() => return format!("{sign}1/0"),
        _ => {}
    }
    let room = length.map_or(SCALAR_LENGTH - sign.len(), |length| length - 1);
    let fractions = convergents(real.abs()).map(|(top, bottom)| format!("{top:.0}/{bottom:.0}"));
    let whole = format!("{:.0}", real.abs().round());
    match fractions.take_while(|text| text.len() <= room).last() {
        Some(text) => format!("{sign}{text}"),
        None if whole == "0" || length.is_some_and(|length| whole.len() + 3 > length) => "*".into(),
        None => format!("{sign}{whole}"),
    }
}

/// Ever closer fractions, starting after the nearest integer and ending before the terms of one
/// outgrow a 32-bit integer.
fn convergents(magnitude: f64) -> impl Iterator<Item = (f64, f64)> {
    let (mut previous, mut current) = ((1.0, 0.0), (magnitude.round(), 1.0));
    let mut remainder = magnitude - magnitude.round();
    std::iter::from_fn(move || {
        let step = remainder.recip().round();
        remainder = remainder.recip() - step;
        let next = (step * current.0 + previous.0, step * current.1 + previous.1);
        (previous, current) = (current, next);
        let (top, bottom) = (next.0.abs(), next.1.abs());
        (top < i32::MAX.into() && bottom < i32::MAX.into()).then_some((top, bottom))
    })
}
