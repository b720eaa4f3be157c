//! Carries what a program and its child processes print to a front end, as text and in batches.
//!
//! A message for each `printf` would swamp a notebook or an editor, so text is gathered and sent
//! several times a second. Commands that `system` starts write to the process's own descriptors,
//! where the user would not see it, or where it would corrupt a protocol. So those become pipes,
//! which feed the same batches.

mod batch;
mod descriptors;

use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use ottava_session::Stream;

use crate::batch::Batch;

const PERIOD: Duration = Duration::from_millis(50);

/// At least what a pipe holds. Reading no more at once means that a child cannot hold us forever.
const PIPE_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Relay(Arc<Mutex<State>>);

struct State {
    batch: Batch,
    pipes: Option<Arc<[PipeReader; 2]>>,
    /// What is in the pipes comes before the program's next words.
    expects_child: bool,
}

/// Gives the caller the process's standard input to itself. Others find it empty.
pub fn take_standard_input() -> io::Result<File> {
    descriptors::replace(io::stdin(), File::open("/dev/null")?)
}

impl Relay {
    pub fn new(deliver: impl FnMut(Stream, &str) + Send + 'static) -> Self {
        let state = State { batch: Batch::new(deliver), pipes: None, expects_child: false };
        Self(Arc::new(Mutex::new(state)))
    }

    /// Takes over standard output and standard error, and starts to send batches. Whoever needs
    /// the original streams must have duplicated them.
    pub fn start(&self) -> io::Result<()> {
        let pipes =
            Arc::new([descriptors::divert(io::stdout())?, descriptors::divert(io::stderr())?]);
        self.lock().pipes = Some(pipes.clone());
        let this = self.clone();
        thread::Builder::new().spawn(move || this.keep_sending(&pipes)).map(drop)
    }

    pub fn write(&self, stream: Stream, bytes: &[u8]) {
        let mut state = self.lock();
        if mem::take(&mut state.expects_child) {
            state.read_pipes();
        }
        state.batch.push(stream, bytes);
    }

    /// For [`ottava_session::Host::flush`], which comes before each child process. It sends
    /// nothing, as a loop may flush far more often than a front end can bear.
    pub fn expect_child(&self) {
        self.lock().expects_child = true;
    }

    /// Sends everything so far, ahead of a message that must follow it.
    pub fn send_now(&self) {
        let mut state = self.lock();
        state.read_pipes();
        state.batch.send_all();
    }

    fn keep_sending(&self, pipes: &[PipeReader; 2]) {
        let mut last_sent = Instant::now();
        loop {
            descriptors::wait_for_data(pipes, PERIOD.saturating_sub(last_sent.elapsed()));
            let mut state = self.lock();
            state.read_pipes();
            if last_sent.elapsed() >= PERIOD {
                state.batch.send_whole_characters();
                last_sent = Instant::now();
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn read_pipes(&mut self) {
        let Some(pipes) = self.pipes.as_deref() else { return };
        for (stream, pipe) in [Stream::Output, Stream::Error].into_iter().zip(pipes) {
            let mut bytes = Vec::new();
            // It fails when the pipe has run dry, and keeps what it has read.
            let _ = pipe.take(PIPE_BYTES).read_to_end(&mut bytes);
            self.batch.push(stream, &bytes);
        }
    }
}
