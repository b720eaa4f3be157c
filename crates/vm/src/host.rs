//! What a session needs from the program that embeds it.

use std::io::{self, BufRead};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

pub trait Host {
    /// The host may buffer, but keeps the order of the two streams.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    fn flush(&mut self) -> io::Result<()>;

    /// Asks the user for a line, which comes without its ending. `None` is the end of input.
    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Vec<u8>>>;

    /// The stream that a program reads as `stdin`.
    fn input(&mut self) -> &mut dyn BufRead;

    /// Rows and columns, if output goes to a terminal.
    fn terminal_size(&self) -> Option<(usize, usize)> {
        None
    }
}
