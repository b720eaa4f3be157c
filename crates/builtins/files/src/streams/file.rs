//! An open file or pipe, buffered for both reading and writing.

use std::fs::File;
use std::io::{self, BufRead, Read, Seek, SeekFrom, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::Child;
use std::time::{Duration, Instant};

use flate2::Compression;
use flate2::write::GzEncoder;

const BUFFER: usize = 64 * 1024;
/// Occasional writes reach the file at once, for whoever follows a log; a burst is batched.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// What closing must do besides.
#[derive(Default)]
pub enum Ending {
    #[default]
    Nothing,
    Await(Child),
    /// The open file is a scratch copy, to be compressed into this one.
    Compress(File),
}

pub struct OpenFile {
    /// `None` once it is closed.
    file: Option<File>,
    ending: Ending,
    /// Read ahead; `input[next..]` has not been consumed. At most one buffer holds anything.
    input: Vec<u8>,
    next: usize,
    output: Vec<u8>,
    flushed: Option<Instant>,
}

impl OpenFile {
    pub fn new(file: File, ending: Ending) -> Self {
        let (input, output) = (Vec::new(), Vec::new());
        Self { file: Some(file), ending, input, next: 0, output, flushed: None }
    }

    fn file(&self) -> &File {
        self.file.as_ref().expect("a closed file is not used")
    }

    fn unconsumed(&self) -> usize {
        self.input.len() - self.next
    }

    /// Puts back the bytes that were read last.
    pub fn unread(&mut self, bytes: &[u8]) {
        match self.next.checked_sub(bytes.len()) {
            Some(start) => self.next = start,
            None => drop(self.input.splice(..std::mem::take(&mut self.next), bytes.to_vec())),
        }
    }

    pub fn position(&mut self) -> io::Result<u64> {
        self.flush()?;
        Ok(self.file().stream_position()? - self.unconsumed() as u64)
    }

    pub fn is_at_start(&mut self) -> bool {
        self.next == 0 && self.position().is_ok_and(|position| position == 0)
    }

    /// The number of bytes in the file, if it is an ordinary one.
    pub fn length(&mut self) -> io::Result<Option<u64>> {
        self.flush()?;
        let status = self.file().metadata()?;
        Ok(status.is_file().then_some(status.len()))
    }

    pub fn move_to(&mut self, target: u64) -> io::Result<()> {
        self.flush()?;
        let end = self.file().stream_position()?;
        match end.checked_sub(target).filter(|&back| back <= self.input.len() as u64) {
            Some(back) if self.unconsumed() > 0 => self.next = self.input.len() - back as usize,
            _ => {
                self.file().seek(SeekFrom::Start(target))?;
                self.input.clear();
                self.next = 0;
            }
        }
        Ok(())
    }

    /// The exit status, if a process was at the other end.
    pub fn close(&mut self) -> io::Result<Option<std::process::ExitStatus>> {
        let flushed = self.flush();
        let Some(mut file) = self.file.take() else { return Ok(None) };
        let status = match std::mem::take(&mut self.ending) {
            Ending::Nothing => None,
            Ending::Await(mut child) => {
                drop(file);
                Some(child.wait()?)
            }
            Ending::Compress(target) => {
                file.rewind()?;
                let mut encoder = GzEncoder::new(target, Compression::default());
                io::copy(&mut file, &mut encoder)?;
                encoder.finish()?;
                None
            }
        };
        flushed.map(|()| status)
    }
}

impl Read for OpenFile {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(target)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for OpenFile {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unconsumed() == 0 {
            self.flush()?;
            self.next = 0;
            self.input.resize(BUFFER, 0);
            let mut file = self.file.as_ref().expect("a closed file is not used");
            let count = file.read(&mut self.input);
            self.input.truncate(*count.as_ref().unwrap_or(&0));
            count?;
        }
        Ok(&self.input[self.next..])
    }

    fn consume(&mut self, count: usize) {
        self.next += count;
    }
}

impl Write for OpenFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.input.is_empty() {
            self.file().seek_relative(-(self.unconsumed() as i64))?;
            self.input.clear();
            self.next = 0;
        }
        if bytes.len() >= BUFFER {
            self.flush()?;
            return self.file().write(bytes);
        }
        self.output.extend_from_slice(bytes);
        let is_recent = |flushed: Instant| flushed.elapsed() < FLUSH_INTERVAL;
        if self.output.len() >= BUFFER || !self.flushed.is_some_and(is_recent) {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if !self.output.is_empty() {
            // What could not be written stays, so that closing reports the loss.
            while !self.output.is_empty() {
                let written = self.file().write(&self.output)?;
                self.output.drain(..written);
            }
            self.flushed = Some(Instant::now());
        }
        Ok(())
    }
}

impl AsFd for OpenFile {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file().as_fd()
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        if self.file.is_some() {
            // The session is ending, and no program is left to tell.
            let _ = self.close();
        }
    }
}
