//! The numbered streams of a session. 0, 1 and 2 belong to the host.

mod binary;
mod file;
mod open;
mod position;
mod reading;
mod writing;

use std::io::{self, BufRead, Read, Write};
use std::os::fd::{AsFd, OwnedFd};

use ottava_value::{Result, Value};
use ottava_vm::{Args, Attention, Signal, Vm};

use crate::reason;
pub(crate) use file::{Ending, OpenFile};
pub(crate) use open::close;
pub use reading::read_line;

const STDIN: usize = 0;
const STDOUT: usize = 1;
const STDERR: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum End {
    #[default]
    NotMet,
    /// A line was just read. Looking ahead could block, so that waits until `feof` asks.
    Possible,
    Met,
}

#[derive(Default)]
pub(crate) struct Stream {
    name: Vec<u8>,
    /// As for the C library's `fopen`.
    mode: String,
    big_endian: bool,
    /// `None` is UTF-8, which needs no conversion.
    encoding: Option<Value>,
    file: Option<OpenFile>,
    /// What was put back on standard input.
    pending: Vec<u8>,
    end: End,
    last_error: Option<String>,
}

impl Stream {
    pub fn new(name: &[u8], mode: &str, file: Option<OpenFile>) -> Self {
        Self { name: name.to_vec(), mode: mode.into(), file, ..Self::default() }
    }

    fn is_readable(&self) -> bool {
        self.mode.contains(['r', '+'])
    }

    fn is_writable(&self) -> bool {
        self.mode.contains(['w', 'a', '+'])
    }
}

struct Streams {
    open: Vec<Option<Stream>>,
    /// Files that go when the session ends.
    temporary: Vec<tempfile::TempPath>,
}

impl Default for Streams {
    fn default() -> Self {
        let standard = [("stdin", "r"), ("stdout", "w"), ("stderr", "w")];
        let open = standard.map(|(name, mode)| Some(Stream::new(name.as_bytes(), mode, None)));
        Self { open: open.into(), temporary: Vec::new() }
    }
}

/// Gives the stream the lowest free number.
pub(crate) fn insert(vm: &mut Vm, stream: Stream) -> f64 {
    let open = &mut vm.state::<Streams>().open;
    let number = open.iter().position(Option::is_none).unwrap_or(open.len());
    open.resize_with(open.len().max(number + 1), || None);
    open[number] = Some(stream);
    number as f64
}

/// Writes out what is buffered, before something else looks at the files.
pub fn flush_files(vm: &mut Vm) {
    for stream in vm.state::<Streams>().open.iter_mut().flatten() {
        if let Some(Err(error)) = stream.file.as_mut().map(Write::flush) {
            stream.last_error = Some(reason(&error));
        }
    }
}

/// As [`flush_files`], and the host's output too: before another process writes, or a long wait.
pub fn flush_all(vm: &mut Vm, args: Args) -> Result<()> {
    flush_files(vm);
    vm.host().flush().map_err(|error| args.error(reason(&error)))
}

/// The number of a stream that is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StreamId(usize);

impl StreamId {
    /// The argument is the stream's number, or the name of its file.
    pub fn of(vm: &mut Vm, args: Args, position: usize) -> Result<Self> {
        let open = &vm.state::<Streams>().open;
        let number = match args[position].as_text() {
            Some(name) => {
                let is_named =
                    |&number: &usize| open[number].as_ref().is_some_and(|s| s.name == name);
                (STDERR + 1..open.len()).find(is_named).map_or(-1, |number| number as i64)
            }
            None => args.integer(position)?,
        };
        let is_open = |&number: &usize| open.get(number).is_some_and(Option::is_some);
        let found = usize::try_from(number).ok().filter(is_open).map(Self);
        found.ok_or_else(|| args.error(format_args!("invalid stream number = {number}")))
    }

    fn stream(self, vm: &mut Vm) -> &mut Stream {
        vm.state::<Streams>().open[self.0].as_mut().expect("the stream was found open")
    }

    pub(crate) fn file(self, vm: &mut Vm) -> Option<&mut OpenFile> {
        self.stream(vm).file.as_mut()
    }

    /// A second descriptor for the same open file.
    pub(crate) fn descriptor(self, vm: &mut Vm) -> io::Result<OwnedFd> {
        match (self.file(vm), self.0) {
            (Some(file), _) => file.as_fd().try_clone_to_owned(),
            (None, STDIN) => io::stdin().as_fd().try_clone_to_owned(),
            (None, STDOUT) => io::stdout().as_fd().try_clone_to_owned(),
            (None, _) => io::stderr().as_fd().try_clone_to_owned(),
        }
    }

    /// The number of bytes before the next, in a file that can tell.
    pub fn position(self, vm: &mut Vm) -> Option<usize> {
        Some(self.file(vm)?.position().ok()? as usize)
    }

    /// The number of bytes that are still to be read, in a file that can tell.
    pub fn remaining(self, vm: &mut Vm) -> Option<usize> {
        (self.file(vm)?.length().ok()?? as usize).checked_sub(self.position(vm)?)
    }

    /// Leaves a message for `ferror`.
    fn note(self, vm: &mut Vm, args: Args, message: &str) {
        self.stream(vm).last_error = Some(format!("{}: {message}", args.name()));
    }

    /// Lends the stream to `read`. One that is open only for writing has nothing to give.
    pub fn read<T>(
        self,
        vm: &mut Vm,
        args: Args,
        read: impl FnOnce(&mut dyn BufRead) -> io::Result<T>,
    ) -> Result<T> {
        let attention = &vm.attention().clone();
        let stream = self.stream(vm);
        stream.last_error = None;
        let mut ended = false;
        let outcome = if !stream.is_readable() {
            self.note(vm, args, "stream not open for reading");
            read(&mut io::empty())
        } else if let Some(file) = &mut stream.file {
            read(&mut Watched { source: file, ended: &mut ended, attention })
        } else {
            let pending = std::mem::take(&mut stream.pending);
            let mut rest = &pending[..];
            let source = &mut (&mut rest).chain(vm.host().input());
            let outcome = read(&mut Watched { source, ended: &mut ended, attention });
            self.stream(vm).pending = rest.to_vec();
            outcome
        };
        self.stream(vm).end = if ended { End::Met } else { End::NotMet };
        outcome.or_else(|error| {
            vm.check_interrupt()?;
            Err(args.error(reason(&error)))
        })
    }

    /// Puts back the last bytes that were read.
    pub fn unread(self, vm: &mut Vm, bytes: &[u8]) {
        let stream = self.stream(vm);
        stream.end = End::Possible;
        match &mut stream.file {
            Some(file) => file.unread(bytes),
            None => drop(stream.pending.splice(..0, bytes.iter().copied())),
        }
    }

    /// Converts a row of text from the encoding that `fopen` was given.
    pub fn decode(self, vm: &mut Vm, text: Value) -> Result<Value> {
        match self.stream(vm).encoding.clone() {
            Some(encoding) if text.is_char() && !text.is_empty() => {
                vm.call_named("native2unicode", &[text.to_array::<u8>()?.into(), encoding], 1)
            }
            _ => Ok(text),
        }
    }

    /// False after a failure. One that loses data is an error, unless the caller takes a status.
    fn write(self, vm: &mut Vm, args: Args, bytes: &[u8]) -> Result<bool> {
        let stream = self.stream(vm);
        let is_writable = stream.is_writable();
        match &mut stream.file {
            _ if !is_writable => self.note(vm, args, "stream not open for writing"),
            Some(file) => {
                let Err(error) = file.write_all(bytes) else { return Ok(true) };
                let name = String::from_utf8_lossy(&stream.name);
                let message = format!("cannot write to '{name}': {}", reason(&error));
                self.note(vm, args, &message);
                return if args.nargout == 0 { Err(args.error(message)) } else { Ok(false) };
            }
            None if self.0 == STDERR => vm.write(ottava_vm::Stream::Error, bytes)?,
            None => vm.write(ottava_vm::Stream::Output, bytes)?,
        }
        Ok(is_writable)
    }

    /// As [`Self::write`], in the encoding that `fopen` was given.
    fn write_text(self, vm: &mut Vm, args: Args, text: &[u8]) -> Result<bool> {
        let Some(encoding) = self.stream(vm).encoding.clone().filter(|_| !text.is_empty()) else {
            return self.write(vm, args, text);
        };
        let native = vm.call_named("unicode2native", &[Value::text(text), encoding], 1)?;
        self.write(vm, args, &native.to_array::<u8>()?)
    }
}

/// Notes whether anything has looked past the last byte.
struct Watched<'a> {
    source: &'a mut dyn BufRead,
    ended: &'a mut bool,
    attention: &'a Attention,
}

impl Read for Watched<'_> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(target)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Watched<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        heed(self.attention)?;
        let bytes = match self.source.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => &[],
            // Reported as it is, it would be retried, and Ctrl-C would go unheard.
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                return Err(io::Error::other(error));
            }
            outcome => outcome?,
        };
        *self.ended = bytes.is_empty();
        Ok(bytes)
    }

    fn consume(&mut self, count: usize) {
        self.source.consume(count);
    }
}

/// Input that fails after Ctrl-C, so that a long read ends. Its user must then check for the
/// interrupt.
pub struct Interruptible<R> {
    source: R,
    attention: Attention,
}

impl<R> Interruptible<R> {
    pub fn new(vm: &Vm, source: R) -> Self {
        Self { source, attention: vm.attention().clone() }
    }
}

impl<R: Read> Read for Interruptible<R> {
    fn read(&mut self, target: &mut [u8]) -> io::Result<usize> {
        heed(&self.attention)?;
        self.source.read(target)
    }
}

#[inline]
fn heed(attention: &Attention) -> io::Result<()> {
    if attention.is_raised(Signal::Interrupt) {
        Err(io::Error::other("interrupted"))
    } else {
        Ok(())
    }
}
