//! The file in which Jupyter tells a kernel where to listen, and the key to sign with.

use std::path::Path;
use std::{fs, io};

use serde_json::Value as Json;

use crate::zmtp::Endpoint;

pub struct Connection(Json);

impl Connection {
    pub fn read(file: &Path) -> io::Result<Self> {
        let parsed = fs::read(file).and_then(|text| Ok(serde_json::from_slice(&text)?));
        parsed.map(Self).map_err(|error| {
            io::Error::other(format!("cannot read the connection file {}: {error}", file.display()))
        })
    }

    pub fn key(&self) -> io::Result<&str> {
        match self.0["signature_scheme"].as_str() {
            None | Some("" | "hmac-sha256") => self.text("key"),
            Some(other) => Err(unsupported("signature scheme", other)),
        }
    }

    /// `channel` is `shell`, `control`, `stdin`, `iopub` or `hb`.
    pub fn endpoint(&self, channel: &str) -> io::Result<Endpoint> {
        let field = format!("{channel}_port");
        let port = self.0[&field].as_u64().and_then(|port| port.try_into().ok());
        let (host, port) = (self.text("ip")?, port.ok_or_else(|| missing(&field))?);
        match self.text("transport")? {
            "tcp" => Ok(Endpoint::Tcp(host.into(), port)),
            "ipc" => Ok(Endpoint::Ipc(format!("{host}-{port}").into())),
            other => Err(unsupported("transport", other)),
        }
    }

    fn text(&self, field: &str) -> io::Result<&str> {
        self.0[field].as_str().ok_or_else(|| missing(field))
    }
}

fn missing(field: &str) -> io::Error {
    io::Error::other(format!("the connection file has no valid \"{field}\""))
}

fn unsupported(what: &str, name: &str) -> io::Error {
    io::Error::other(format!("the {what} \"{name}\" is not supported"))
}
