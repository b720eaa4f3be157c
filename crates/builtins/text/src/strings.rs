//! Between char arrays and bytes.

use ottava_value::{Array, Char, Quote, Value};

/// A row of text, which is 1-by-0 if it is empty.
pub(crate) fn quoted_row(bytes: Vec<u8>, quote: Quote) -> Value {
    let row = Array::row(bytes.into_iter().map(Char).collect());
    row.with_quote(quote).expect("a new array needs no copy").into()
}

/// As C's `isspace`, which unlike Rust's test includes the vertical tab.
pub(crate) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Removes the first byte of `text` if it is one of `choices`.
pub(crate) fn take_one_of(text: &mut &[u8], choices: &[u8]) -> Option<u8> {
    text.first().filter(|byte| choices.contains(byte))?;
    text.split_off_first().copied()
}
