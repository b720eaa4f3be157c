//! The running cell, as the host of a session: where its text and figures go, and who answers it.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::env;
use std::io::{self, BufRead};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use ottava_relay::Relay;
use ottava_session::{Attention, FigureFormat, FigureStage, Host, Session, Signal, Stream};
use serde_json::{Value as Json, json};

use crate::channels::{Channels, Request};

const INTERRUPT_POLL: Duration = Duration::from_millis(20);

/// The least time that a program runs between two frames of an animation.
const FRAME_GAP: Duration = Duration::from_millis(100);

/// Publishes on behalf of the cell that is running, or that ran last.
pub struct Outputs {
    pub channels: Arc<Channels>,
    cell: Mutex<Option<Arc<Request>>>,
}

impl Outputs {
    pub fn new(channels: Arc<Channels>) -> Arc<Self> {
        Arc::new(Self { channels, cell: Mutex::default() })
    }

    pub fn begin(&self, cell: Arc<Request>) {
        *self.cell.lock().expect("copying does not panic") = Some(cell);
    }

    fn cell(&self) -> Option<Arc<Request>> {
        self.cell.lock().expect("copying does not panic").clone()
    }

    pub fn publish(&self, kind: &str, content: Json) {
        if let Some(cell) = self.cell().filter(|cell| !cell.message.flag("silent", false)) {
            self.channels.publish(&cell.message.header, kind, content);
        }
    }

    pub fn publish_text(&self, stream: Stream, text: &str) {
        let name = if stream == Stream::Output { "stdout" } else { "stderr" };
        self.publish("stream", json!({"name": name, "text": text}));
    }
}

/// What the kernel and its session's host both use.
pub struct Notebook {
    pub outputs: Arc<Outputs>,
    pub relay: Relay,
    pub attention: OnceCell<Attention>,
    pub answers: Receiver<String>,
    /// For each open figure that the running cell has shown, the identifier of its display.
    pub displays: RefCell<BTreeMap<u32, String>>,
}

pub struct CellHost {
    notebook: Rc<Notebook>,
    last_frame: Option<Instant>,
    no_input: io::Empty,
}

impl CellHost {
    pub fn new(notebook: Rc<Notebook>) -> Self {
        Self { notebook, last_frame: None, no_input: io::empty() }
    }
}

impl Host for CellHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.notebook.relay.write(stream, bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.notebook.relay.expect_child();
        Ok(())
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Vec<u8>>> {
        let Notebook { outputs, relay, attention, answers, .. } = &*self.notebook;
        let Some(cell) = outputs.cell().filter(|cell| cell.message.flag("allow_stdin", true))
        else {
            return Ok(None);
        };
        relay.send_now();
        // These answer questions that were interrupted.
        answers.try_iter().for_each(drop);
        let mut has_asked = false;
        while !attention.get().is_some_and(|attention| attention.is_raised(Signal::Interrupt)) {
            has_asked = has_asked || outputs.channels.ask(&cell, prompt);
            if let Ok(answer) = answers.recv_timeout(INTERRUPT_POLL) {
                // A console sends Ctrl-D as it is.
                return Ok((answer != "\x04").then(|| answer.into()));
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.no_input
    }

    fn figure_format(&mut self, stage: FigureStage) -> Option<FigureFormat> {
        let is_due = self.last_frame.is_none_or(|last| last.elapsed() >= FRAME_GAP);
        (stage == FigureStage::Finished || is_due).then(figure_format)
    }

    fn show_figure(&mut self, number: u32, picture: Option<&[u8]>) -> io::Result<()> {
        let Notebook { outputs, relay, displays, .. } = &*self.notebook;
        let mut displays = displays.borrow_mut();
        let Some(picture) = picture else {
            displays.remove(&number);
            return Ok(());
        };
        let (media_type, encoded) = match figure_format() {
            FigureFormat::Png => ("image/png", BASE64_STANDARD.encode(picture)),
            FigureFormat::Svg => ("image/svg+xml", String::from_utf8_lossy(picture).into()),
        };
        let is_shown = displays.contains_key(&number);
        let display = displays.entry(number).or_insert_with(|| outputs.channels.codec.unique_id());
        let content = json!({
            "data": {media_type: encoded, "text/plain": format!("<Figure {number}>")},
            "metadata": {},
            "transient": {"display_id": display},
        });
        relay.send_now();
        outputs.publish(if is_shown { "update_display_data" } else { "display_data" }, content);
        self.last_frame = Some(Instant::now());
        Ok(())
    }
}

fn figure_format() -> FigureFormat {
    let wants_svg = env::var_os("OTTAVA_FIGURE_FORMAT").is_some_and(|name| name == "svg");
    if wants_svg || !Session::DRAWS_BITMAPS { FigureFormat::Svg } else { FigureFormat::Png }
}
