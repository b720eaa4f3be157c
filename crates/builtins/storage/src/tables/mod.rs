//! Tables of text: their lines, their fields, and the matrix that they fill.

mod dlmread;
mod fields;
mod grid;
mod import;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use ottava_files::streams::{self, Interruptible, StreamId, read_line};
use ottava_files::{paths, reason};
use ottava_text::byte_order::mark_length;
use ottava_value::{Error, Result, Value};
use ottava_vm::{Args, Vm};

pub use grid::Grid;

const BUFFER: usize = 1 << 16;

fn input_error(error: std::io::Error) -> Error {
    Error::new(reason(&error))
}

/// About the number of lines in a file, or 0 if it cannot be read twice.
pub fn expected_lines(vm: &Vm, path: &Path) -> usize {
    let Some(Ok(file)) = path.is_file().then(|| File::open(path)) else { return 0 };
    let (mut input, mut count) =
        (BufReader::with_capacity(BUFFER, Interruptible::new(vm, file)), 1);
    while let Ok(bytes @ [_, ..]) = input.fill_buf() {
        let length = bytes.len();
        count += memchr::memchr_iter(b'\n', bytes).count();
        input.consume(length);
    }
    count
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

/// Lends `read` the file that the first argument names, or the open one that it numbers, and a
/// guess at its height, where no more than `most_rows` are wanted.
fn with_input(
    vm: &mut Vm,
    args: Args,
    most_rows: Option<usize>,
    read: impl FnOnce(&mut dyn BufRead, usize) -> Result<Value>,
) -> Result<Value> {
    let outcome = if args[0].is_char() {
        streams::flush_files(vm);
        let path = paths::argument(args, 0)?;
        let path = paths::on_load_path(vm, &path).unwrap_or(path);
        let file = File::open(&path).map_err(|error| {
            args.error(format_args!("unable to open file '{}': {}", path.display(), reason(&error)))
        })?;
        let height = most_rows.unwrap_or_else(|| expected_lines(vm, &path));
        read(&mut BufReader::with_capacity(BUFFER, Interruptible::new(vm, file)), height)
    } else {
        StreamId::of(vm, args, 0)?.read(vm, args, |input| Ok(read(input, 0)))?
    };
    vm.check_interrupt()?;
    outcome.map_err(|error| Error::with_id(&error.identifier, format!("{}: {error}", args.name())))
}
