//! Messages as they travel: JSON after a `Content-Length` header.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::sync::{Arc, Mutex};

use ottava_session::{Error, Result};
use serde_json::{Value as Json, json};

const MOST_MESSAGE_BYTES: u64 = 256 << 20;
const MOST_HEADER_BYTES: u64 = 1 << 10;

/// A program has one thread.
pub const THREAD: u32 = 1;

#[derive(Clone, Debug)]
pub struct Request {
    sequence: Json,
    pub command: String,
    pub arguments: Json,
}

impl Request {
    /// `None` at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        let mut length = None;
        loop {
            let mut line = String::new();
            if input.take(MOST_HEADER_BYTES).read_line(&mut line)? == 0 {
                return Ok(None);
            }
            match line.trim().split_once(':') {
                Some(("Content-Length", value)) => length = value.trim().parse::<u64>().ok(),
                Some(_) => {}
                None => break,
            }
        }
        let length = length.filter(|&length| length <= MOST_MESSAGE_BYTES);
        let length = length.ok_or_else(|| io::Error::other("a valid Content-Length is missing"))?;
        let mut body = Vec::new();
        input.take(length).read_to_end(&mut body)?;
        let message: Json = serde_json::from_slice(&body)?;
        Ok(Some(Self {
            sequence: message["seq"].clone(),
            command: message["command"].as_str().unwrap_or_default().into(),
            arguments: message["arguments"].clone(),
        }))
    }

    pub fn text(&self, name: &str) -> Result<&str> {
        self.arguments[name].as_str().ok_or_else(|| self.lacks(name))
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.arguments[name].as_u64().map(|number| number as usize)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        self.arguments[name].as_bool()
    }

    pub fn list(&self, name: &str) -> &[Json] {
        self.arguments[name].as_array().map_or(&[], |list| list)
    }

    pub fn lacks(&self, name: &str) -> Error {
        Error::new(format!("the {} request needs a valid \"{name}\"", self.command))
    }
}

/// The sending side, with the count of what has been sent.
#[derive(Clone)]
pub struct Client(Arc<Mutex<(File, u64)>>);

impl Client {
    pub fn new(output: File) -> Self {
        Self(Arc::new(Mutex::new((output, 0))))
    }

    pub fn event(&self, name: &str, body: Json) {
        self.send(json!({"type": "event", "event": name, "body": body}));
    }

    pub fn respond(&self, request: &Request, outcome: Result<Json>) {
        let mut response = match outcome {
            Ok(body) => json!({"success": true, "body": body}),
            Err(error) => json!({"success": false, "message": error.message, "body": {}}),
        };
        response["type"] = "response".into();
        response["request_seq"] = request.sequence.clone();
        response["command"] = request.command.clone().into();
        self.send(response);
    }

    fn send(&self, mut message: Json) {
        let (output, count) = &mut *self.0.lock().expect("sending does not panic");
        *count += 1;
        message["seq"] = (*count).into();
        let text = message.to_string();
        // If the client has gone, the input has ended too, and that ends the program.
        let _ =
            output.write_all(format!("Content-Length: {}\r\n\r\n{text}", text.len()).as_bytes());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_counts_bytes() {
        let body = r#"{"seq":1,"command":"evaluate","arguments":{"expression":"'é'"}}"#;
        let text = format!("Content-Length: {}\r\nOther: 1\r\n\r\n{body}", body.len()).repeat(2);
        let mut input = text.as_bytes();
        for _ in 0..2 {
            let request = Request::read(&mut input).unwrap().unwrap();
            assert_eq!(request.text("expression").unwrap(), "'é'");
        }
        assert!(Request::read(&mut input).unwrap().is_none());
    }

    #[test]
    fn a_broken_message_is_an_error() {
        for text in ["hello\n", "Content-Length: 99999999999\r\n\r\n", "Content-Length: 9\r\n\r\n{"]
        {
            assert!(Request::read(&mut text.as_bytes()).is_err(), "{text}");
        }
    }
}
