//! Removing white space from the ends of strings.

use std::ops::Range;

use ottava_value::{Array, Char, Dims, Result, Value};
use ottava_vm::{Args, builtin};

use crate::classes::{is_white, verdicts};
use crate::strings::{is_space, map_nested};

/// trimmed = strtrim (text)
///
/// Remove white space from both ends of a string, of a char matrix, or of the strings in a cell
/// array.
#[builtin(inputs = 1..=1, outputs = 1)]
fn strtrim(args: Args) -> Result<Value> {
    map_nested(&args[0], &|value| match value.is_char() {
        true => trimmed(value),
        false => Err(args.error("the argument must be a string or a cell array of strings")),
    })
}

/// trimmed = deblank (text)
///
/// Remove white space and zero bytes from the end of a string, of a char matrix, or of the
/// strings in a cell array.
#[builtin(inputs = 1..=1, outputs = 1)]
fn deblank(args: Args) -> Result<Value> {
    map_nested(&args[0], &|value| match value.is_char() {
        _ if value.is_empty() => Ok(value.clone()),
        true => columns(value, 0..filled_columns(value, |c| c == '\0' || is_white(c))?.end),
        false => Err(args.error("the argument must be a string or a cell array of strings")),
    })
}

/// A char array without the columns of white space at its sides.
pub(crate) fn trimmed(text: &Value) -> Result<Value> {
    let filled = match text.as_text() {
        Some(row) if row.is_ascii() => span(row.iter().map(|&byte| !is_space(byte))),
        _ => filled_columns(text, is_white)?,
    };
    columns(text, filled)
}

fn filled_columns(text: &Value, is_blank: fn(char) -> bool) -> Result<Range<usize>> {
    let blank = verdicts(text, is_blank)?;
    Ok(span(blank.chunks(blank.rows().max(1)).map(|column| column.contains(&false))))
}

/// From the first true element to the last.
fn span(mut filled: impl DoubleEndedIterator<Item = bool> + ExactSizeIterator) -> Range<usize> {
    let Some(start) = filled.position(|is_filled| is_filled) else { return 0..0 };
    start..start + 1 + filled.rposition(|is_filled| is_filled).map_or(0, |last| last + 1)
}

fn columns(text: &Value, kept: Range<usize>) -> Result<Value> {
    let height = text.dims().rows();
    match text.elements::<Char>().map(|all| &all[kept.start * height..kept.end * height]) {
        None | Some([]) => Ok("".into()),
        Some(part) if part.len() == text.numel() => Ok(text.clone()),
        Some(part) => {
            let array = Array::new(Dims::matrix(height, kept.len()), part.to_vec());
            Ok(array.with_quote(text.quote())?.into())
        }
    }
}
