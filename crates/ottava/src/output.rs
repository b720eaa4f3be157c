//! Standard output and standard error, buffered but in order.
//!
//! A write for each `printf` would cost more than the program's own work, but a line of progress
//! must not wait for the buffer to fill either. So the buffer is shared with the main thread,
//! which has nothing else to do and flushes it several times a second.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ottava_session::Stream;

const BUFFER_BYTES: usize = 64 << 10;

/// The words that begin a report, each with the code of its colour.
const REPORT_COLOURS: [(&str, &str); 2] = [("error:", "1;31"), ("warning:", "1;33")];

#[derive(Clone)]
pub struct Output {
    buffer: Arc<Mutex<BufWriter<Stdout>>>,
    is_terminal: bool,
    colours_reports: bool,
}

impl Output {
    pub fn new() -> Self {
        Self {
            buffer: Arc::new(Mutex::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()))),
            is_terminal: io::stdout().is_terminal(),
            colours_reports: io::stderr().is_terminal() && wants_colour(),
        }
    }

    pub fn write(&self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let mut buffer = self.lock();
        if stream == Stream::Error {
            // A report must get out even if it is about standard output.
            let _ = buffer.flush();
            return self.report(bytes);
        }
        buffer.write_all(bytes)?;
        if self.is_terminal { buffer.flush() } else { Ok(()) }
    }

    pub fn flush(&self) -> io::Result<()> {
        self.lock().flush()
    }

    fn report(&self, mut bytes: &[u8]) -> io::Result<()> {
        let mut stderr = io::stderr().lock();
        for (word, colour) in REPORT_COLOURS {
            if self.colours_reports
                && let Some(rest) = bytes.strip_prefix(word.as_bytes())
            {
                write!(stderr, "\x1b[{colour}m{word}\x1b[0m")?;
                bytes = rest;
            }
        }
        stderr.write_all(bytes)
    }

    fn lock(&self) -> MutexGuard<'_, BufWriter<Stdout>> {
        self.buffer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn is_capable_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name != "dumb")
}

pub fn wants_colour() -> bool {
    is_capable_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}
