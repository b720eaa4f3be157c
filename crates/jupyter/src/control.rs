//! The requests of the control channel, which are answered even while a cell runs.

use std::os::unix::process::parent_id;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{env, io, thread};

use ottava_session::{Attention, Session, Signal};
use serde_json::{Value as Json, json};

use crate::channels::{Channels, Request};
use crate::message::{Message, PROTOCOL_VERSION};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Work for the session's thread.
pub enum Job {
    Answer(Request),
    ShutDown,
}

pub struct Control {
    channels: Arc<Channels>,
    attention: Attention,
    jobs: Sender<Job>,
    is_ending: AtomicBool,
}

impl Control {
    pub fn start(
        channels: Arc<Channels>,
        attention: Attention,
    ) -> io::Result<(Arc<Self>, Receiver<Job>)> {
        let (jobs, receiver) = mpsc::channel();
        let control = Arc::new(Self { channels, attention, jobs, is_ending: false.into() });
        // Jupyter sets this when it wants the kernel not to outlive it.
        if env::var_os("JPY_PARENT_PID").is_some() {
            let (parent, control) = (parent_id(), control.clone());
            thread::Builder::new().spawn(move || {
                while parent_id() == parent {
                    thread::sleep(Duration::from_secs(1));
                }
                control.shut_down();
            })?;
        }
        Ok((control, receiver))
    }

    pub fn answer(&self, request: &Request) {
        let message = &request.message;
        self.channels.answer(request, || match message.kind() {
            "kernel_info_request" => Some(kernel_info()),
            "shutdown_request" => Some(shutdown_reply(message)),
            "interrupt_request" => {
                self.attention.raise(Signal::Interrupt);
                Some(json!({"status": "ok"}))
            }
            _ => None,
        });
        // Only now, or the process might end before the reply has left.
        if message.kind() == "shutdown_request" {
            self.shut_down();
        }
    }

    pub fn submit(&self, job: Job) {
        // If nothing receives it, the kernel is ending already.
        let _ = self.jobs.send(job);
    }

    pub fn shut_down(&self) {
        self.is_ending.store(true, Ordering::SeqCst);
        self.attention.raise(Signal::Interrupt);
        self.submit(Job::ShutDown);
    }

    pub fn is_ending(&self) -> bool {
        self.is_ending.load(Ordering::SeqCst)
    }
}

pub fn shutdown_reply(request: &Message) -> Json {
    json!({"status": "ok", "restart": request.flag("restart", false)})
}

pub fn kernel_info() -> Json {
    json!({
        "status": "ok",
        "protocol_version": PROTOCOL_VERSION,
        "implementation": "ottava",
        "implementation_version": VERSION,
        "language_info": {
            "name": "octave",
            "version": Session::OCTAVE_VERSION,
            "mimetype": "text/x-octave",
            "file_extension": ".m",
            "pygments_lexer": "octave",
            "codemirror_mode": "octave",
        },
        "banner": format!("Ottava {VERSION}, for GNU Octave programs"),
        "debugger": false,
        "help_links": [],
    })
}
