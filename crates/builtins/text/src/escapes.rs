//! Backslash escapes, as double-quoted strings spell them.

use std::borrow::Cow;

use ottava_value::{Context, Quote, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::strings::{first_row, owned_text};

const NAMED: [(u8, u8); 9] = [
    (b'a', 7),
    (b'b', 8),
    (b't', b'\t'),
    (b'n', b'\n'),
    (b'v', 11),
    (b'f', 12),
    (b'r', b'\r'),
    (b'\\', b'\\'),
    (b'"', b'"'),
];

/// The character that a backslash and `letter` stand for.
pub(crate) fn named(letter: u8) -> Option<u8> {
    NAMED.iter().find(|pair| pair.0 == letter).map(|pair| pair.1)
}

/// Replaces each escape by its character. `complain` hears of those that mean nothing.
pub fn expand<'a>(text: &'a [u8], complain: &mut dyn FnMut(String)) -> Cow<'a, [u8]> {
    if !text.contains(&b'\\') {
        return text.into();
    }
    let mut expanded = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(&byte) = rest.split_off_first() {
        expanded.push(match (byte, rest.first()) {
            (b'\\', Some(b'0'..=b'7')) => take_code(&mut rest, 8, 3) as u8,
            (b'\\', Some(&letter)) => {
                rest = &rest[1..];
                if letter == b'x' {
                    if !rest.first().is_some_and(u8::is_ascii_hexdigit) {
                        complain("malformed hex escape sequence '\\x' gives a zero byte".into());
                    }
                    take_code(&mut rest, 16, 2) as u8
                } else {
                    named(letter).unwrap_or_else(|| {
                        if letter != b'\'' {
                            complain(format!(
                                "unrecognized escape sequence '\\{}'",
                                letter as char
                            ));
                        }
                        letter
                    })
                }
            }
            _ => byte,
        });
    }
    expanded.into()
}

/// `bytes`, which belong to `owner`, with escapes expanded unless double quotes have done that.
pub fn expand_if_single_quoted<'a>(owner: &Value, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    if owner.quote() == Quote::Single { expand(bytes, &mut drop) } else { bytes.into() }
}

/// Reads up to `most` digits from the front of `text`.
pub(crate) fn take_code(text: &mut &[u8], radix: u32, most: usize) -> u32 {
    let mut code = 0u32;
    for _ in 0..most {
        let Some(digit) = text.first().and_then(|&byte| char::from(byte).to_digit(radix)) else {
            break;
        };
        code = code.saturating_mul(radix).saturating_add(digit);
        *text = &text[1..];
    }
    code
}

/// text = do_string_escapes (escaped)
///
/// Replace escape sequences such as `\n` by the characters that they stand for.
#[builtin(inputs = 1..=1, outputs = 1, leaf)]
fn do_string_escapes(vm: &mut Vm, args: Args) -> Result<Value> {
    let text = first_row(&args[0]).ok_or_else(|| args.must_be(0, "a string"))?;
    let mut complaints = Vec::new();
    let expanded = Value::text(expand(&text, &mut |complaint| complaints.push(complaint)));
    complaints.iter().try_for_each(|complaint| vm.warn("", complaint))?;
    Ok(expanded)
}

/// escaped = undo_string_escapes (text)
///
/// Replace special characters by escape sequences, as they are written between double quotes.
#[builtin(inputs = 1..=1, outputs = 1)]
fn undo_string_escapes(args: Args) -> Result<Value> {
    let mut escaped = Vec::new();
    for &byte in first_row(&args[0]).ok_or_else(|| args.must_be(0, "a string"))?.iter() {
        match NAMED.iter().find(|pair| pair.1 == byte) {
            Some(&(letter, _)) => escaped.extend([b'\\', letter]),
            None if byte == 0 => escaped.extend(b"\\0"),
            None => escaped.push(byte),
        }
    }
    Ok(owned_text(escaped))
}

/// tf = is_dq_string (x)
///
/// Whether `x` is a string that was written in double quotes.
#[builtin(inputs = 1..=1, outputs = 1)]
fn is_dq_string(args: Args) -> Result<Value> {
    Ok((args[0].quote() == Quote::Double).into())
}

/// tf = is_sq_string (x)
///
/// Whether `x` is a string that was written in single quotes.
#[builtin(inputs = 1..=1, outputs = 1)]
fn is_sq_string(args: Args) -> Result<Value> {
    Ok((args[0].is_char() && args[0].quote() == Quote::Single).into())
}
