//! Tables of text: their lines, their fields, and the matrix that they fill.

mod dlmread;
mod fields;
mod grid;
mod import;

use std::fs::File;
use std::io::{BufRead, BufReader};

use ottava_files::streams::{self, BYTE_ORDER_MARK, StreamId, read_line};
use ottava_files::{paths, reason};
use ottava_value::{Error, Result, Value, bail};
use ottava_vm::{Args, Vm};

pub use grid::Grid;

fn input_error(error: std::io::Error) -> Error {
    Error::new(reason(&error))
}

/// The length of the byte order mark that some text starts with, which may be none.
pub fn mark_length(start: &[u8]) -> Result<usize> {
    if start.starts_with(b"\xff\xfe") || start.starts_with(b"\xfe\xff") {
        bail!("the text is in UTF-16: save it as UTF-8");
    }
    Ok(if start.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 })
}

/// Lines with any of the three endings, read no further than they are asked for.
pub struct Lines<'a> {
    input: &'a mut dyn BufRead,
    text: Vec<u8>,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead) -> Result<Self> {
        let mark = mark_length(input.fill_buf().map_err(input_error)?)?;
        input.consume(mark);
        Ok(Self { input, text: Vec::new(), number: 0 })
    }

    /// False at the end of the input.
    pub fn advance(&mut self) -> Result<bool> {
        self.text.clear();
        self.number += 1;
        let ending = read_line(self.input, usize::MAX, &mut self.text).map_err(input_error)?;
        Ok(!(self.text.is_empty() && ending.is_empty()))
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// That of the current line, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The next lines that are not blank, as far as they have arrived, without moving on.
    fn sample(&mut self) -> Result<Vec<Vec<u8>>> {
        const MOST_LINES: usize = 200;
        let ahead = self.input.fill_buf().map_err(input_error)?;
        let lines = ahead.split(|byte| b"\r\n".contains(byte));
        let filled = lines.filter(|line| !line.trim_ascii().is_empty());
        Ok(filled.take(MOST_LINES).map(<[u8]>::to_vec).collect())
    }
}

/// Lends `read` the file that the first argument names, or the open one that it numbers.
fn with_input(
    vm: &mut Vm,
    args: Args,
    read: impl FnOnce(&mut dyn BufRead) -> Result<Value>,
) -> Result<Value> {
    let outcome = if args[0].is_char() {
        streams::flush_files(vm);
        let path = paths::argument(args, 0)?;
        let path = paths::on_load_path(vm, &path).unwrap_or(path);
        let file = File::open(&path).map_err(|error| {
            args.error(format_args!("unable to open file '{}': {}", path.display(), reason(&error)))
        })?;
        read(&mut BufReader::with_capacity(1 << 16, file))
    } else {
        StreamId::of(vm, args, 0)?.read(vm, args, |input| Ok(read(input)))?
    };
    outcome.map_err(|error| Error::with_id(&error.identifier, format!("{}: {error}", args.name())))
}
