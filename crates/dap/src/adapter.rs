//! The course of a debugging session: set up, run with its stops, and end.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{self, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError};

use ottava_relay::Relay;
use ottava_session::{Debugger, Error, ErrorKind, Inspector, Result, Resumption, Session};
use serde_json::json;

use crate::requests::{State, Stop};
use crate::wire::{Client, Request, THREAD};

pub struct Adapter {
    client: Client,
    relay: Relay,
    requests: Receiver<Request>,
    /// Borrowed while a request is being answered. Code that runs meanwhile never stops.
    state: RefCell<State>,
}

impl Adapter {
    pub fn new(client: Client, relay: Relay, requests: Receiver<Request>) -> Self {
        Self { client, relay, requests, state: RefCell::default() }
    }

    pub fn run(self: Rc<Self>, mut session: Session) {
        session.attach(self.clone());
        let outcome = self.run_program(&mut session);
        let status = session.finish(outcome);
        self.relay.send_now();
        self.client.event("exited", json!({"exitCode": status}));
        self.client.event("terminated", json!({}));
        let farewell = self.state.borrow_mut().farewell.take();
        for request in farewell.into_iter().chain(&self.requests) {
            let outcome = match &*request.command {
                "disconnect" | "terminate" => Ok(json!({})),
                _ => Err(Error::new("the program has ended")),
            };
            self.client.respond(&request, outcome);
        }
    }

    fn run_program(&self, session: &mut Session) -> Result<()> {
        let mut state = self.state.borrow_mut();
        while !(state.is_ending || state.is_configured && state.launch.is_some()) {
            self.answer(&mut state, &mut session.inspector(), self.requests.recv().ok())?;
        }
        let launch = state.launch.clone().filter(|_| !state.is_ending);
        drop(state);
        launch.map_or(Ok(()), |launch| launch.run(session))
    }

    /// `None` means that the client has left. It fails only if the request has run `exit`.
    fn answer(
        &self,
        state: &mut State,
        program: &mut Inspector,
        request: Option<Request>,
    ) -> Result<()> {
        let Some(request) = request else {
            state.is_ending = true;
            return Ok(());
        };
        if request.command == "disconnect" {
            (state.is_ending, state.farewell) = (true, Some(request));
            return Ok(());
        }
        let outcome = state.answer(program, &request);
        let exit = outcome.as_ref().err().filter(|error| matches!(error.kind, ErrorKind::Exit(_)));
        let exit = exit.cloned();
        self.relay.send_now();
        self.client.respond(&request, outcome);
        if request.command == "initialize" {
            self.client.event("initialized", json!({}));
        }
        if request.command == "evaluate" && state.stop.is_some() && program.is_resuming() {
            self.client.event("continued", json!({"threadId": THREAD}));
        }
        exit.map_or(Ok(()), Err)
    }

    fn converse(&self, state: &mut State, program: &mut Inspector) -> Result<()> {
        while !program.is_resuming() {
            self.answer(state, program, self.requests.recv().ok())?;
            if state.is_ending {
                program.resume(Resumption::Quit)?;
            }
        }
        Ok(())
    }
}

impl Debugger for Adapter {
    fn listen(&self, program: &mut Inspector) -> Result<bool> {
        let Ok(mut state) = self.state.try_borrow_mut() else { return Ok(false) };
        // It pairs with the fence of the thread that reads.
        atomic::fence(Ordering::SeqCst);
        while !state.is_ending && !state.wants_pause {
            match self.requests.try_recv() {
                Err(TryRecvError::Empty) => break,
                received => self.answer(&mut state, program, received.ok())?,
            }
        }
        Ok(state.wants_pause && !state.is_ending)
    }

    fn stopped(&self, program: &mut Inspector, error: Option<&Error>) -> Result<()> {
        let Ok(mut state) = self.state.try_borrow_mut() else { return Ok(()) };
        let reason = state.take_reason(program, error);
        if state.is_ending || state.launch.as_ref().is_none_or(|launch| !launch.debugs) {
            return Ok(());
        }
        self.relay.send_now();
        let mut body = json!({"reason": reason, "threadId": THREAD, "allThreadsStopped": true});
        if let Some(error) = error {
            body["text"] = error.message.clone().into();
        }
        self.client.event("stopped", body);
        state.stop = Some(Stop { error: error.cloned(), variables: Default::default() });
        let outcome = self.converse(&mut state, program);
        state.stop = None;
        outcome
    }
}
