//! Messages as they travel: signed, and in frames.

use std::collections::HashSet;
use std::process;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use hex::FromHex;
use hmac_sha256::HMAC;
use serde_json::{Value as Json, json};

use crate::zmtp::Frames;

pub const PROTOCOL_VERSION: &str = "5.4";

const DELIMITER: &[u8] = b"<IDS|MSG>";

#[derive(Debug)]
pub struct Message {
    /// The frames before the delimiter, which lead a reply back through any proxies.
    pub route: Frames,
    pub header: Json,
    pub content: Json,
}

impl Message {
    pub fn kind(&self) -> &str {
        self.header["msg_type"].as_str().unwrap_or_default()
    }

    pub fn text(&self, field: &str) -> &str {
        self.content[field].as_str().unwrap_or_default()
    }

    pub fn flag(&self, field: &str, default: bool) -> bool {
        self.content[field].as_bool().unwrap_or(default)
    }
}

pub struct Codec {
    /// If it is empty, the client has turned signing off.
    key: Vec<u8>,
    session: String,
    sent: AtomicU64,
    signatures_seen: Mutex<HashSet<[u8; 32]>>,
}

impl Codec {
    pub fn new(key: &str) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            key: key.into(),
            session: format!("{:x}-{:x}", now.as_nanos(), process::id()),
            sent: AtomicU64::default(),
            signatures_seen: Mutex::default(),
        }
    }

    pub fn unique_id(&self) -> String {
        format!("{}-{}", self.session, self.sent.fetch_add(1, Ordering::Relaxed))
    }

    pub fn encode(&self, route: &[Vec<u8>], kind: &str, parent: &Json, content: &Json) -> Frames {
        let header = json!({
            "msg_id": self.unique_id(),
            "msg_type": kind,
            "session": self.session,
            "username": "ottava",
            "date": humantime::format_rfc3339_micros(SystemTime::now()).to_string(),
            "version": PROTOCOL_VERSION,
        });
        let parts =
            [&header, parent, &json!({}), content].map(|part| part.to_string().into_bytes());
        let signature = if self.key.is_empty() {
            String::new()
        } else {
            hex::encode(self.mac(&parts).finalize())
        };
        route.iter().cloned().chain([DELIMITER.into(), signature.into()]).chain(parts).collect()
    }

    /// The error says why the message must be ignored.
    pub fn decode(&self, mut frames: Frames) -> Result<Message, &'static str> {
        let start = frames.iter().position(|frame| frame == DELIMITER).unwrap_or(frames.len());
        let body = frames.split_off(start);
        let Some([_, signature, parts @ ..]) = body.first_chunk::<6>() else {
            return Err("it lacks some of its frames");
        };
        if !self.key.is_empty() {
            let signature = <[u8; 32]>::from_hex(signature).ok();
            let genuine = signature.filter(|signature| self.mac(parts).finalize_verify(signature));
            let genuine = genuine.ok_or("its signature is wrong")?;
            if !self.signatures_seen.lock().expect("inserting does not panic").insert(genuine) {
                return Err("it has been received before");
            }
        }
        let parse = |part: &[u8]| serde_json::from_slice(part).map_err(|_| "it is not JSON");
        Ok(Message { route: frames, header: parse(&parts[0])?, content: parse(&parts[3])? })
    }

    fn mac(&self, parts: &[Vec<u8>; 4]) -> HMAC {
        let mut mac = HMAC::new(&self.key);
        parts.iter().for_each(|part| mac.update(part));
        mac
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(key: &str) -> Frames {
        Codec::new(key).encode(&[], "execute_request", &json!({}), &json!({"code": "x = 1"}))
    }

    #[test]
    fn a_signed_message_is_accepted_once() {
        let (codec, frames) = (Codec::new("secret"), request("secret"));
        assert_eq!(codec.decode(frames.clone()).unwrap().text("code"), "x = 1");
        assert_eq!(codec.decode(frames).unwrap_err(), "it has been received before");
    }

    #[test]
    fn unsigned_altered_and_foreign_messages_are_refused() {
        let mut altered = request("secret");
        altered[5] = br#"{"code": "x = 2"}"#.into();
        for frames in [request(""), altered, request("other")] {
            assert_eq!(Codec::new("secret").decode(frames).unwrap_err(), "its signature is wrong");
        }
    }

    #[test]
    fn a_short_message_is_refused() {
        let frames = request("")[..5].to_vec();
        assert_eq!(Codec::new("").decode(frames).unwrap_err(), "it lacks some of its frames");
    }
}
