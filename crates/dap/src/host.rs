//! The editor's debug console, as the host of a session.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};

use ottava_relay::Relay;
use ottava_session::{Host, Stream};

/// While the program waits for a line, where the next one typed in the console must go.
#[derive(Clone, Default)]
pub struct Questions(Arc<Mutex<Option<Sender<String>>>>);

impl Questions {
    /// Returns whether a question was waiting. `None` breaks it off.
    pub fn answer(&self, line: Option<&str>) -> bool {
        let waiting = self.replace(None).zip(line);
        waiting.is_some_and(|(sender, line)| sender.send(line.into()).is_ok())
    }

    fn replace(&self, sender: Option<Sender<String>>) -> Option<Sender<String>> {
        std::mem::replace(&mut self.0.lock().expect("replacing does not panic"), sender)
    }
}

pub struct DebugConsole {
    relay: Relay,
    questions: Questions,
    no_input: io::Empty,
}

impl DebugConsole {
    pub fn new(relay: Relay, questions: Questions) -> Self {
        Self { relay, questions, no_input: io::empty() }
    }
}

impl Host for DebugConsole {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.relay.write(stream, bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.relay.expect_child();
        Ok(())
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Vec<u8>>> {
        let (sender, answer) = mpsc::channel();
        self.questions.replace(Some(sender));
        self.relay.write(Stream::Output, format!("{prompt}\n").as_bytes());
        answer.recv().map(|line| Some(line.into())).map_err(|_| io::ErrorKind::Interrupted.into())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.no_input
    }
}
