//! `str2double`.

use ottava_value::scalar::NA;
use ottava_value::{Array, Complex64, Result, Value};
use ottava_vm::{Args, builtin};

use crate::strings::{first_row, is_space, rows, take_one_of};

/// x = str2double (text)
///
/// Convert a string, each row of a char matrix or each string of a cell array to a real or complex
/// number. What is not a number gives NaN.
#[builtin(inputs = 1..=1, outputs = 1)]
fn str2double(args: Args) -> Result<Value> {
    let convert = |text: Option<&[u8]>| text.and_then(parse_number).unwrap_or(f64::NAN.into());
    Ok(match &args[0] {
        Value::Cell(cell) => cell.map(|value| convert(first_row(value).as_deref()))?.into(),
        value if value.as_text().is_some() || !value.is_char() => convert(value.as_text()).into(),
        value if value.dims().rank() > 2 => return Err(args.must_be(0, "two dimensional")),
        value => Array::column(rows(value).map(|row| convert(Some(&row))).collect()).into(),
    })
}

/// A real or complex number that fills `text`. Commas may group its digits.
pub fn parse_number(text: &[u8]) -> Option<Complex64> {
    if let Ok(real) = fast_float2::parse::<f64, _>(text)
        && real.is_finite()
    {
        return Some(real.into());
    }
    let ungrouped: Vec<u8>;
    let mut text = text;
    if text.contains(&b',') {
        ungrouped = text.iter().copied().filter(|&byte| byte != b',').collect();
        text = &ungrouped;
    }
    let first = take_term(&mut text)?;
    let second = match text.first() {
        None => Term { value: 0.0, imaginary: !first.imaginary },
        Some(b'+' | b'-') => take_term(&mut text)?,
        Some(_) => return None,
    };
    let (real, imaginary) = if first.imaginary { (second, first) } else { (first, second) };
    (text.is_empty() && imaginary.imaginary && !real.imaginary)
        .then(|| Complex64::new(real.value, imaginary.value))
}

struct Term {
    value: f64,
    imaginary: bool,
}

/// As [`take_one_of`], with the spaces after it.
fn take_symbol(text: &mut &[u8], choices: &[u8]) -> Option<u8> {
    take_one_of(text, choices).inspect(|_| skip_spaces(text))
}

fn skip_spaces(text: &mut &[u8]) {
    *text = &text[text.iter().take_while(|&&byte| is_space(byte)).count()..];
}

fn take_sign(text: &mut &[u8]) -> f64 {
    if take_symbol(text, b"+-") == Some(b'-') { -1.0 } else { 1.0 }
}

/// `x`, `x i`, `x * i`, `i` or `i * x`, with its sign.
fn take_term(text: &mut &[u8]) -> Option<Term> {
    skip_spaces(text);
    let sign = take_sign(text);
    let (magnitude, imaginary) = if let Some(magnitude) = take_real(text) {
        let multiplied = take_symbol(text, b"*").is_some();
        let imaginary = take_symbol(text, b"ij").is_some();
        (magnitude, (imaginary || !multiplied).then_some(imaginary)?)
    } else {
        take_symbol(text, b"ij")?;
        (if take_symbol(text, b"*").is_some() { take_real(text)? } else { 1.0 }, true)
    };
    Some(Term { value: if magnitude.is_nan() { magnitude } else { sign * magnitude }, imaginary })
}

/// Takes nothing if it fails.
fn take_real(text: &mut &[u8]) -> Option<f64> {
    let mut rest = *text;
    let sign = take_sign(&mut rest);
    let (real, length) = match rest {
        [b'N', b'a', b'N', ..] => (f64::NAN, 3),
        [b'N', b'A', ..] => (NA, 2),
        [b'i' | b'I', b'n' | b'N', b'f' | b'F', ..] => (sign * f64::INFINITY, 3),
        _ => {
            let length = numeral_length(rest);
            let real: f64 = fast_float2::parse(&rest[..length]).ok()?;
            (Some(sign * real).filter(|real| real.is_finite())?, length)
        }
    };
    *text = &rest[length..];
    skip_spaces(text);
    Some(real)
}

fn numeral_length(text: &[u8]) -> usize {
    let mut previous = b' ';
    let belongs = |&&byte: &&u8| match (std::mem::replace(&mut previous, byte), byte) {
        (b'e' | b'E', b'+' | b'-') => true,
        _ => matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E'),
    };
    text.iter().take_while(belongs).count()
}
