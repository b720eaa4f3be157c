//! Why a text is not a program, and how that is shown.

use std::fmt;

use crate::ast::Position;
use crate::lexer::{lines, without_byte_order_mark};

/// How much of a long line is shown on each side of the fault.
const CONTEXT_BYTES: usize = 100;

pub(crate) type Result<T> = std::result::Result<T, ParseError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub message: String,
    pub position: Position,
    /// Whether more input could finish the text.
    pub incomplete: bool,
}

impl ParseError {
    pub(crate) fn new(message: impl Into<String>, position: Position) -> Self {
        Self { message: message.into(), position, incomplete: false }
    }

    /// The message, the place, and the offending line with a caret under the column.
    pub fn render(&self, source: &[u8], file: Option<&str>) -> String {
        let Position { line, column } = self.position;
        let mut text = self.message.clone();
        if let Some(file) = file {
            text += &format!(" near line {line}, column {column} in file {file}");
        }
        let line = lines(without_byte_order_mark(source)).nth((line as usize).saturating_sub(1));
        let Some(line) = line.filter(|line| !line.is_empty()) else { return text };
        let (before, after) = line.split_at((column as usize).saturating_sub(1).min(line.len()));
        let before = printable(&before[before.len().saturating_sub(CONTEXT_BYTES)..]);
        let after = printable(&after[..after.len().min(CONTEXT_BYTES)]);
        let indent = " ".repeat(before.chars().count());
        format!("{text}\n\n>>> {before}{after}\n    {indent}^")
    }
}

fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, " ")
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Position { line, column } = self.position;
        write!(out, "{} near line {line}, column {column}", self.message)
    }
}

impl std::error::Error for ParseError {}
