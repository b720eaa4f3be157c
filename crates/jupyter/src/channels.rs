//! The kernel's five sockets.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::connection::Connection;
use crate::message::{Codec, Message};
use crate::zmtp::{Peer, Receive, Socket};

pub struct Request {
    pub message: Message,
    peer: Arc<Peer>,
}

pub struct Channels {
    pub codec: Codec,
    iopub: Socket,
    stdin: Socket,
    /// The process's first standard error, which Jupyter shows in its own log.
    log: File,
}

impl Channels {
    pub fn new(connection: &Connection) -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            codec: Codec::new(connection.key()?),
            iopub: Socket::default(),
            stdin: Socket::default(),
            log: io::stderr().as_fd().try_clone_to_owned()?.into(),
        }))
    }

    /// Each function gets the genuine messages of one channel, on another thread.
    pub fn open(
        self: &Arc<Self>,
        connection: &Connection,
        on_shell: impl Fn(Request) + Send + Sync + 'static,
        on_control: impl Fn(Request) + Send + Sync + 'static,
        on_stdin: impl Fn(Request) + Send + Sync + 'static,
    ) -> io::Result<()> {
        let bind = |socket: &Socket, channel: &str, kind, receive: Box<Receive>| {
            socket.bind(&connection.endpoint(channel)?, kind, receive).map_err(|error| {
                io::Error::other(format!("cannot open the {channel} channel: {error}"))
            })
        };
        bind(&Socket::default(), "hb", "REP", Box::new(|peer, frames| peer.send(&frames)))?;
        // Subscribers drop the topics that they do not want, so their choices need no record.
        bind(&self.iopub, "iopub", "PUB", Box::new(|_, _| {}))?;
        bind(&self.stdin, "stdin", "ROUTER", self.checking(on_stdin))?;
        bind(&Socket::default(), "control", "ROUTER", self.checking(on_control))?;
        bind(&Socket::default(), "shell", "ROUTER", self.checking(on_shell))
    }

    fn checking(
        self: &Arc<Self>,
        handle: impl Fn(Request) + Send + Sync + 'static,
    ) -> Box<Receive> {
        let this = self.clone();
        Box::new(move |peer, frames| match this.codec.decode(frames) {
            Ok(message) => handle(Request { message, peer: peer.clone() }),
            Err(reason) => this.log(&format!("ignored a message because {reason}")),
        })
    }

    pub fn log(&self, text: &str) {
        // There is nowhere else to report a failure.
        let _ = writeln!(&self.log, "ottava: {text}");
    }

    pub fn publish(&self, parent: &Json, kind: &str, content: Json) {
        let frames = self.codec.encode(&[kind.into()], kind, parent, &content);
        self.iopub.peers().iter().for_each(|peer| peer.send(&frames));
    }

    /// Replies with what `handle` gives, if anything, and tells all clients when it starts and ends.
    pub fn answer(&self, request: &Request, handle: impl FnOnce() -> Option<Json>) {
        let Message { route, header, .. } = &request.message;
        self.publish(header, "status", json!({"execution_state": "busy"}));
        if let Some(content) = handle() {
            let kind = request.message.kind().replace("_request", "_reply");
            request.peer.send(&self.codec.encode(route, &kind, header, &content));
        }
        self.publish(header, "status", json!({"execution_state": "idle"}));
    }

    /// Asks the client that sent `request` for a line. Returns whether it is listening.
    pub fn ask(&self, request: &Request, prompt: &str) -> bool {
        let peers = self.stdin.peers();
        let Some(peer) = peers.iter().rfind(|peer| peer.identity == request.peer.identity) else {
            return false;
        };
        let Message { route, header, .. } = &request.message;
        let content = json!({"prompt": prompt, "password": false});
        peer.send(&self.codec.encode(route, "input_request", header, &content));
        true
    }
}
