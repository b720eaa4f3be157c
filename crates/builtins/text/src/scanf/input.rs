//! A window on a stream, from which a number that turns out to be malformed can be put back.
//!
//! Bytes are copied out of the stream's buffer in small batches but consumed only once they are
//! passed, so the stream is left exactly where scanning stopped.

use std::io::{self, BufRead};

use crate::strings::is_space;

const BATCH: usize = 1024;

pub(super) struct Input<'a> {
    source: &'a mut dyn BufRead,
    /// A copy of the first bytes that `source` has not consumed.
    window: Vec<u8>,
    next: usize,
    /// Where in the window a failed attempt returns to.
    mark: Option<usize>,
    /// Bytes that were put back after the stream had let go of them.
    lost: usize,
    consumed: usize,
    ended: bool,
    failure: Option<io::Error>,
    /// The bytes of the field that is being read.
    pub field: Vec<u8>,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn BufRead) -> Self {
        let (window, field) = (Vec::new(), Vec::new());
        Self {
            source,
            window,
            next: 0,
            mark: None,
            lost: 0,
            consumed: 0,
            ended: false,
            failure: None,
            field,
        }
    }

    /// Whether something has looked past the last byte.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn position(&self) -> usize {
        self.consumed + self.next - self.lost
    }

    #[inline]
    pub fn take_if(&mut self, accept: impl FnOnce(u8) -> bool) -> Option<u8> {
        if self.next == self.window.len() {
            self.refill();
        }
        let byte = self.window.get(self.next).copied().filter(|&byte| accept(byte))?;
        self.next += 1;
        Some(byte)
    }

    /// Takes a number only if it is of the usual kind and ends in plain sight.
    #[inline]
    pub fn take_plain_real(&mut self, width: usize) -> Option<f64> {
        let ahead = &self.window[self.next..];
        let (real, length) = fast_float2::parse_partial::<f64, _>(ahead).ok()?;
        let has_ended = !ahead.get(length)?.eq_ignore_ascii_case(&b'e');
        (real.is_finite() && length <= width && has_ended).then(|| {
            self.next += length;
            real
        })
    }

    pub fn skip_spaces(&mut self) {
        while self.take_if(is_space).is_some() {}
    }

    /// Puts back what `read` took, if it fails.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position();
        self.mark = Some(self.next);
        let result = read(self);
        match (&result, self.mark.take()) {
            (None, Some(mark)) => self.next = mark,
            (None, None) => self.lost += self.position() - start,
            _ => {}
        }
        result
    }

    pub fn finish(self) -> io::Result<()> {
        self.source.consume(self.next);
        self.failure.map_or(Ok(()), Err)
    }

    #[cold]
    fn refill(&mut self) {
        if !self.ended {
            self.failure = self.try_refill().err();
            self.ended = self.next == self.window.len();
        }
    }

    fn try_refill(&mut self) -> io::Result<()> {
        self.consume(self.mark.unwrap_or(self.next));
        // A stream reads more only when its buffer is empty, and then the mark is lost.
        if self.next > 0 && self.source.fill_buf()?.len() == self.next {
            self.consume(self.next);
        }
        let buffer = self.source.fill_buf()?;
        let end = buffer.len().min(2 * self.next + BATCH);
        self.window.extend_from_slice(&buffer[self.next..end]);
        Ok(())
    }

    fn consume(&mut self, count: usize) {
        self.source.consume(count);
        self.window.drain(..count);
        self.consumed += count;
        self.next -= count;
        self.mark = self.mark.and_then(|mark| mark.checked_sub(count));
    }
}
