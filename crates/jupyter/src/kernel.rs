//! The requests of the shell channel, which the session answers in turn.

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use ottava_relay::Relay;
use ottava_session::value::Array;
use ottava_session::{Attention, Error, ErrorKind, Options, Result, Session, Signal, Workspace};
use serde_json::{Value as Json, json};

use crate::assistance;
use crate::channels::{Channels, Request};
use crate::connection::Connection;
use crate::control::{self, Control, Job};
use crate::history::History;
use crate::host::{CellHost, Notebook, Outputs};

/// After "Run All", the other cells may still be on their way when the first one fails.
const DELIVERY_TIME: Duration = Duration::from_millis(50);

pub struct Kernel {
    session: Session,
    notebook: Rc<Notebook>,
    control: Arc<Control>,
    jobs: Receiver<Job>,
    /// What was waiting when a cell failed. The cells among it do not run.
    overtaken: VecDeque<Job>,
    history: History,
    /// The program's call of `exit`.
    exit: Option<Error>,
}

impl Kernel {
    pub fn start(connection: &Connection, options: Options) -> io::Result<Self> {
        let channels = Channels::new(connection)?;
        let outputs = Outputs::new(channels.clone());
        let for_relay = outputs.clone();
        let relay = Relay::new(move |stream, text| for_relay.publish_text(stream, text));
        let (answer, answers) = mpsc::channel();
        let (attention, displays) = Default::default();
        let notebook = Rc::new(Notebook { outputs, relay, attention, answers, displays });
        let session = Session::new(Box::new(CellHost::new(notebook.clone())), options)
            .map_err(|error| io::Error::other(error.to_string()))?;
        notebook.attention.get_or_init(|| session.attention());

        let (control, jobs) = Control::start(channels.clone(), session.attention())?;
        let (for_shell, for_control) = (control.clone(), control.clone());
        channels.open(
            connection,
            move |request| for_shell.submit(Job::Answer(request)),
            move |request| for_control.answer(&request),
            move |reply| drop(answer.send(reply.message.text("value").to_owned())),
        )?;
        ottava_relay::take_standard_input()?;
        notebook.relay.start()?;
        let (overtaken, history) = Default::default();
        Ok(Self { session, notebook, control, jobs, overtaken, history, exit: None })
    }

    pub fn attention(&self) -> Attention {
        self.session.attention()
    }

    /// Gives the exit status.
    pub fn run(mut self) -> i32 {
        let channels = self.notebook.outputs.channels.clone();
        while self.exit.is_none() {
            let may_execute = self.overtaken.is_empty();
            let job = self.overtaken.pop_front().or_else(|| self.jobs.recv().ok());
            // An interrupt that found the kernel idle was not meant for what comes next.
            self.attention().lower(Signal::Interrupt);
            let Some(Job::Answer(request)) = job.filter(|_| !self.control.is_ending()) else {
                break;
            };
            let request = Arc::new(request);
            channels.answer(&request, || self.reply(&request, may_execute));
        }
        self.attention().lower(Signal::Interrupt);
        let status = self.session.finish(self.exit.map_or(Ok(()), Err));
        self.notebook.relay.send_now();
        status
    }

    fn reply(&mut self, request: &Arc<Request>, may_execute: bool) -> Option<Json> {
        let (message, channels) = (&request.message, &self.notebook.outputs.channels);
        Some(match message.kind() {
            "execute_request" if may_execute => self.execute(request),
            "execute_request" => json!({"status": "aborted"}),
            "complete_request" => assistance::complete(&self.session.inspector(), message),
            "inspect_request" => assistance::inspect(&mut self.session.inspector(), message),
            "is_complete_request" => assistance::is_complete(&self.session.inspector(), message),
            "history_request" => self.history.reply(message),
            "kernel_info_request" => control::kernel_info(),
            "comm_info_request" => json!({"status": "ok", "comms": {}}),
            "comm_open" => {
                let content = json!({"comm_id": message.content["comm_id"], "data": {}});
                channels.publish(&message.header, "comm_close", content);
                return None;
            }
            "shutdown_request" => {
                self.control.shut_down();
                control::shutdown_reply(message)
            }
            other => {
                channels.log(&format!("ignored a message of the unknown type \"{other}\""));
                return None;
            }
        })
    }

    fn execute(&mut self, request: &Arc<Request>) -> Json {
        let (message, outputs) = (&request.message, self.notebook.outputs.clone());
        let (code, is_silent) = (message.text("code"), message.flag("silent", false));
        if !is_silent && message.flag("store_history", true) {
            self.history.add(code);
        }
        outputs.begin(request.clone());
        outputs.publish(
            "execute_input",
            json!({"code": code, "execution_count": self.history.count()}),
        );

        let page = assistance::page(&mut self.session.inspector(), code);
        let outcome = if page.is_some() { Ok(()) } else { self.run_cell(code) };
        self.notebook.relay.send_now();
        let mut reply = match outcome {
            Ok(()) => self.success(Vec::from_iter(page), &message.content["user_expressions"]),
            Err(error) if matches!(error.kind, ErrorKind::Exit(_)) => {
                self.exit = Some(error);
                self.success(vec![json!({"source": "ask_exit", "keepkernel": false})], &Json::Null)
            }
            Err(error) => {
                let mut failure = self.describe(&error);
                outputs.publish("error", failure.clone());
                if !is_silent && message.flag("stop_on_error", true) {
                    thread::sleep(DELIVERY_TIME);
                    self.overtaken.extend(self.jobs.try_iter());
                }
                failure["status"] = "error".into();
                failure
            }
        };
        reply["execution_count"] = self.history.count().into();
        reply
    }

    fn run_cell(&mut self, code: &str) -> Result<()> {
        // They wait for the first cell, because what they print needs a place in the notebook.
        self.session.run_start_up_files()?;
        let outcome = self.session.eval(code.as_bytes());
        let shown = self.session.show_figures();
        outcome.and(shown).and(self.close_figures())
    }

    /// Each cell draws afresh, so that its picture does not depend on which cells ran before it.
    fn close_figures(&mut self) -> Result<()> {
        let numbers: Vec<_> = self.notebook.displays.take().into_keys().map(f64::from).collect();
        if !numbers.is_empty() {
            self.session.call("close", &[Array::row(numbers).into(), "force".into()], 0)?;
        }
        Ok(())
    }

    fn success(&mut self, payload: Vec<Json>, expressions: &Json) -> Json {
        let mut results = json!({});
        for (name, expression) in expressions.as_object().into_iter().flatten() {
            let mut inspector = self.session.inspector();
            let value =
                inspector.evaluate(Workspace::BASE, expression.as_str().unwrap_or_default());
            results[name] = match value.and_then(|value| inspector.display("ans", &value)) {
                Ok(text) => json!({"status": "ok", "data": {"text/plain": text}, "metadata": {}}),
                Err(error) => {
                    let mut failure = self.describe(&error);
                    failure["status"] = "error".into();
                    failure
                }
            };
        }
        json!({"status": "ok", "payload": payload, "user_expressions": results})
    }

    fn describe(&mut self, error: &Error) -> Json {
        if error.kind == ErrorKind::Interrupt {
            return json!({"ename": "Interrupt", "evalue": "", "traceback": ["Interrupted"]});
        }
        let name = if error.identifier.is_empty() { "error" } else { &error.identifier };
        let report = self.session.inspector().report(error);
        let traceback: Vec<_> = report.lines().collect();
        json!({"ename": name, "evalue": error.message, "traceback": traceback})
    }
}
