//! What a session needs from the program that embeds it.

use std::io::{self, BufRead};
use std::rc::Rc;

use crate::{FigureFormat, FigureStage};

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

    /// As `read_line`, for code. A host that edits lines may use the assistant, and return several
    /// lines at once. Ctrl-C is an error of the kind `Interrupted`.
    fn read_command(
        &mut self,
        prompt: &str,
        _assistant: Rc<dyn Assistant>,
    ) -> io::Result<Option<Vec<u8>>> {
        self.read_line(prompt)
    }

    /// The stream that a program reads as `stdin`.
    fn input(&mut self) -> &mut dyn BufRead;

    /// Rows and columns, if output goes to a terminal.
    fn terminal_size(&self) -> Option<(usize, usize)> {
        None
    }

    /// The format in which the host wants the figures that have changed. With `None` nothing is
    /// drawn, and they are offered again at the next stage.
    fn figure_format(&mut self, _stage: FigureStage) -> Option<FigureFormat> {
        None
    }

    /// Receives a figure as a file of that format, or `None` once it is closed or hidden.
    fn show_figure(&mut self, _number: u32, _picture: Option<&[u8]>) -> io::Result<()> {
        Ok(())
    }
}

/// What an editor needs to know of the language and the workspace.
pub trait Assistant {
    fn needs_more_input(&self, code: &str) -> bool;

    /// The variables, functions, keywords and fields that begin with `word`, sorted.
    fn completions(&self, word: &str) -> Vec<String>;
}
