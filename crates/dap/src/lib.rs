//! Ottava's adapter for the Debug Adapter Protocol.
//!
//! The program runs in this process, on the caller's thread, which also answers the requests. A
//! second thread reads them and asks for the session's attention, so that a running program takes
//! them between two statements and otherwise pays nothing.

mod adapter;
mod host;
mod inbox;
mod launch;
mod members;
mod requests;
mod sources;
mod variables;
mod wire;

use std::io;
use std::os::fd::AsFd;
use std::rc::Rc;

use ottava_relay::Relay;
use ottava_session::{Options, Session, Stream};
use serde_json::json;

use crate::adapter::Adapter;
use crate::host::{DebugConsole, Questions};
use crate::wire::Client;

/// Serves one client on the process's standard input and output, which it takes over.
pub fn serve(options: Options) -> io::Result<()> {
    let client = Client::new(io::stdout().as_fd().try_clone_to_owned()?.into());
    let for_relay = client.clone();
    let relay = Relay::new(move |stream, text| {
        let category = if stream == Stream::Output { "stdout" } else { "stderr" };
        for_relay.event("output", json!({"category": category, "output": text}));
    });
    let questions = Questions::default();
    let host = DebugConsole::new(relay.clone(), questions.clone());
    let session = Session::new(Box::new(host), options)
        .map_err(|error| io::Error::other(error.to_string()))?;
    let input = ottava_relay::take_standard_input()?;
    let requests = inbox::open(input, client.clone(), questions, session.attention())?;
    relay.start()?;
    Rc::new(Adapter::new(client, relay, requests)).run(session);
    Ok(())
}
