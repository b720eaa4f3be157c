//! Between char arrays and bytes.

use ottava_value::{Array, Char, Quote, Value};

/// A row of text, which is 1-by-0 if it is empty.
pub(crate) fn quoted_row(bytes: Vec<u8>, quote: Quote) -> Value {
    let row = Array::row(bytes.into_iter().map(Char).collect());
    row.with_quote(quote).expect("a new array needs no copy").into()
}
