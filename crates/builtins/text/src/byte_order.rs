//! The marks with which editors and spreadsheets begin a text file.

use ottava_value::{Result, bail};

pub const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

/// The length of the mark that some text starts with, which may be none.
pub fn mark_length(start: &[u8]) -> Result<usize> {
    if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
        bail!("the text is in UTF-16: save it as UTF-8");
    }
    Ok(if start.starts_with(UTF8_MARK) { UTF8_MARK.len() } else { 0 })
}
