//! The thread that reads requests, and deals with those that cannot wait for the program.

use std::fs::File;
use std::io::{self, BufReader};
use std::sync::atomic::{self, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{process, thread};

use ottava_session::{Attention, Signal};
use serde_json::json;

use crate::host::Questions;
use crate::wire::{Client, Request, THREAD};

/// How long a program may take to clean up once the client has left.
const GRACE: Duration = Duration::from_secs(2);

struct Inbox {
    client: Client,
    questions: Questions,
    attention: Attention,
}

/// The channel closes when the client leaves.
pub fn open(
    input: File,
    client: Client,
    questions: Questions,
    attention: Attention,
) -> io::Result<Receiver<Request>> {
    let (sender, receiver) = mpsc::channel();
    let inbox = Inbox { client, questions, attention };
    thread::Builder::new().spawn(move || {
        let farewell = inbox.forward(BufReader::new(input), &sender);
        inbox.interrupt();
        farewell.iter().for_each(|request| drop(sender.send(request.clone())));
        drop(sender);
        inbox.announce();
        thread::sleep(GRACE);
        farewell.iter().for_each(|request| inbox.client.respond(request, Ok(json!({}))));
        process::exit(0)
    })?;
    Ok(receiver)
}

impl Inbox {
    /// Gives the `disconnect` request, if the client leaves with one.
    fn forward(&self, mut input: BufReader<File>, sender: &Sender<Request>) -> Option<Request> {
        loop {
            let request = Request::read(&mut input).unwrap_or_else(|error| {
                let output = format!("cannot read a request: {error}\n");
                self.client.event("output", json!({"category": "important", "output": output}));
                None
            })?;
            match &*request.command {
                "disconnect" => return Some(request),
                "terminate" => self.interrupt(),
                "threads" => {
                    let threads = json!({"threads": [{"id": THREAD, "name": "main"}]});
                    self.client.respond(&request, Ok(threads));
                    continue;
                }
                "evaluate" if self.answers_question(&request) => {
                    self.client
                        .respond(&request, Ok(json!({"result": "", "variablesReference": 0})));
                    continue;
                }
                _ => {}
            }
            sender.send(request).ok()?;
            self.announce();
        }
    }

    fn answers_question(&self, request: &Request) -> bool {
        request.arguments["context"] == "repl"
            && request.text("expression").is_ok_and(|line| self.questions.answer(Some(line)))
    }

    fn interrupt(&self) {
        self.attention.raise(Signal::Interrupt);
        self.questions.answer(None);
    }

    fn announce(&self) {
        // Signals are relaxed, and whoever sees this one must find the request.
        atomic::fence(Ordering::SeqCst);
        self.attention.raise(Signal::Watch);
    }
}
