//! The text that is being built, with its indentation.

use super::Format;
use crate::{Error, Result};

pub(super) struct Printer<'a> {
    pub format: &'a Format,
    pub text: Vec<u8>,
    pub indent: usize,
    /// The longest line that is not split.
    pub width: usize,
    /// How many containers enclose the value that is being shown.
    pub depth: usize,
    /// How many more levels of structs show their values.
    pub struct_levels: i64,
}

impl<'a> Printer<'a> {
    pub fn new(format: &'a Format) -> Self {
        let Format { terminal_width: width, struct_levels, .. } = *format;
        Self { format, text: Vec::new(), indent: 0, width, depth: 0, struct_levels }
    }

    pub fn reserve(&mut self, bytes: usize) -> Result<()> {
        self.text.try_reserve(bytes).map_err(|_| Error::out_of_memory())
    }

    pub fn push(&mut self, text: impl AsRef<[u8]>) {
        self.text.extend_from_slice(text.as_ref());
    }

    /// Indents first, at the start of a line.
    pub fn push_indented(&mut self, text: impl AsRef<[u8]>) {
        if self.text.last().is_none_or(|&last| last == b'\n') {
            self.text.resize(self.text.len() + self.indent, b' ');
        }
        self.push(text);
    }

    pub fn line(&mut self, text: impl AsRef<[u8]>) {
        self.push_indented(text);
        self.end_line();
    }

    pub fn end_line(&mut self) {
        self.text.push(b'\n');
    }

    /// A blank line, unless the format is compact.
    pub fn gap(&mut self) {
        if !self.format.compact {
            self.end_line();
        }
    }
}
