//! The Python thread that waits for a call, as the host of a session.

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::mem;
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ottava_session::{FigureFormat, FigureStage, Host, Stream};

use crate::worker::Event;

/// A program that has printed this much waits until Python has taken it.
const MOST_WAITING_BYTES: usize = 256 << 10;

/// What has been printed and not yet shown, in runs of one stream.
#[derive(Clone, Default)]
pub struct Printed(Arc<Mutex<Vec<(Stream, Vec<u8>)>>>);

impl Printed {
    pub fn take(&self) -> Vec<(Stream, Vec<u8>)> {
        mem::take(&mut self.lock())
    }

    fn push(&self, stream: Stream, bytes: &[u8]) {
        let mut runs = self.lock();
        match runs.last_mut() {
            Some((last, run)) if *last == stream => run.extend_from_slice(bytes),
            _ => runs.push((stream, bytes.to_vec())),
        }
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Stream, Vec<u8>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The figures that are being collected.
#[derive(Default)]
pub struct Album {
    pub format: Option<FigureFormat>,
    pub pictures: Vec<(u32, Vec<u8>)>,
}

pub struct Caller {
    printed: Printed,
    unflushed_bytes: usize,
    events: Sender<Event>,
    album: Rc<RefCell<Album>>,
    no_input: io::Empty,
}

impl Caller {
    pub fn new(printed: Printed, events: Sender<Event>, album: Rc<RefCell<Album>>) -> Self {
        Self { printed, unflushed_bytes: 0, events, album, no_input: io::empty() }
    }

    /// `None` if the caller drops the question.
    fn ask<T>(&self, question: impl FnOnce(Sender<T>) -> Event) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.events.send(question(sender)).ok()?;
        answer.recv().ok()
    }
}

impl Host for Caller {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.printed.push(stream, bytes);
        self.unflushed_bytes += bytes.len();
        if self.unflushed_bytes >= MOST_WAITING_BYTES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        if mem::take(&mut self.unflushed_bytes) > 0 {
            self.ask(Event::Flush);
        }
        Ok(())
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Vec<u8>>> {
        let answer = self.ask(|sender| Event::Question(prompt.into(), sender));
        answer.ok_or_else(|| io::ErrorKind::Interrupted.into())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.no_input
    }

    fn figure_format(&mut self, _stage: FigureStage) -> Option<FigureFormat> {
        self.album.borrow().format
    }

    fn show_figure(&mut self, number: u32, picture: Option<&[u8]>) -> io::Result<()> {
        self.album.borrow_mut().pictures.extend(picture.map(|picture| (number, picture.to_vec())));
        Ok(())
    }
}
