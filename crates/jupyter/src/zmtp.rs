//! The listening side of ZeroMQ's wire protocol, ZMTP 3.0, with the NULL mechanism.
//!
//! A kernel only accepts connections and exchanges framed messages, which takes a thread for each
//! peer and little else. The ZeroMQ crates would bring a C++ library or an asynchronous runtime.

use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{fs, thread};

const MORE: u8 = 1;
const LONG: u8 = 2;
const COMMAND: u8 = 4;

const MOST_MESSAGE_BYTES: u64 = 256 << 20;
const MOST_FRAMES: usize = 1024;

/// A peer that reads nothing for this long is dropped, so that it cannot hold the kernel up.
const PATIENCE: Duration = Duration::from_secs(10);

pub type Frames = Vec<Vec<u8>>;

pub enum Endpoint {
    Tcp(String, u16),
    Ipc(PathBuf),
}

trait Wire: Read + Write + Send {
    fn writing_end(&self) -> io::Result<Box<dyn Wire>>;
    fn close(&self);
}

macro_rules! wires {
    ($($stream:ty),*) => {$(
        impl Wire for $stream {
            fn writing_end(&self) -> io::Result<Box<dyn Wire>> {
                self.set_write_timeout(Some(PATIENCE))?;
                Ok(Box::new(self.try_clone()?))
            }

            fn close(&self) {
                // It fails only if the other side has closed it already.
                let _ = self.shutdown(Shutdown::Both);
            }
        }
    )*};
}

wires!(TcpStream, UnixStream);

pub struct Peer {
    /// A client uses the same one on each of its connections.
    pub identity: Vec<u8>,
    wire: Mutex<Box<dyn Wire>>,
}

impl Peer {
    /// As in ZeroMQ, a message to a peer that has gone is lost in silence.
    pub fn send(&self, frames: &[Vec<u8>]) {
        let mut bytes = Vec::new();
        for (index, frame) in frames.iter().enumerate() {
            encode(&mut bytes, if index + 1 < frames.len() { MORE } else { 0 }, frame);
        }
        self.write(&bytes);
    }

    fn write(&self, bytes: &[u8]) {
        let mut wire = self.wire.lock().expect("writing does not panic");
        if wire.write_all(bytes).is_err() {
            wire.close();
        }
    }
}

/// The peers that are connected to one endpoint.
#[derive(Clone, Default)]
pub struct Socket(Arc<Mutex<Vec<Arc<Peer>>>>);

pub type Receive = dyn Fn(&Arc<Peer>, Frames) + Send + Sync;

impl Socket {
    /// `kind` is ZeroMQ's name for the socket's type. `receive` runs on the peer's thread.
    pub fn bind(
        &self,
        endpoint: &Endpoint,
        kind: &'static str,
        receive: impl Fn(&Arc<Peer>, Frames) + Send + Sync + 'static,
    ) -> io::Result<()> {
        let accept = listen(endpoint)?;
        let (socket, receive) = (self.clone(), Arc::new(receive));
        thread::Builder::new().spawn(move || {
            loop {
                let (socket, receive) = (socket.clone(), receive.clone());
                let started = accept().and_then(|wire| {
                    thread::Builder::new().spawn(move || socket.converse(wire, kind, &*receive))
                });
                if started.is_err() {
                    // The process is short of descriptors or threads. The client will try again.
                    thread::sleep(Duration::from_millis(100));
                }
            }
        })?;
        Ok(())
    }

    /// Oldest first.
    pub fn peers(&self) -> Vec<Arc<Peer>> {
        self.edit(|peers| peers.clone())
    }

    fn edit<R>(&self, change: impl FnOnce(&mut Vec<Arc<Peer>>) -> R) -> R {
        change(&mut self.0.lock().expect("editing the list does not panic"))
    }

    /// Lasts until the peer leaves or breaks the protocol.
    fn converse(&self, wire: Box<dyn Wire>, kind: &str, receive: &Receive) -> io::Result<()> {
        let mut writer = wire.writing_end()?;
        let mut reader = BufReader::new(wire);
        writer.write_all(&opening(kind))?;
        let identity = read_opening(&mut reader)?;
        let peer = Arc::new(Peer { identity, wire: Mutex::new(writer) });
        self.edit(|peers| peers.push(peer.clone()));
        while let Ok(frames) = read_message(&mut reader, &peer) {
            receive(&peer, frames);
        }
        self.edit(|peers| peers.retain(|other| !Arc::ptr_eq(other, &peer)));
        reader.get_ref().close();
        Ok(())
    }
}

type Accept = dyn Fn() -> io::Result<Box<dyn Wire>> + Send;

fn listen(endpoint: &Endpoint) -> io::Result<Box<Accept>> {
    Ok(match endpoint {
        Endpoint::Tcp(host, port) => {
            let listener = TcpListener::bind((&**host, *port))?;
            Box::new(move || {
                let (stream, _) = listener.accept()?;
                stream.set_nodelay(true)?;
                Ok(Box::new(stream))
            })
        }
        Endpoint::Ipc(path) => {
            // A kernel that is restarted finds the files of the last one.
            let _ = fs::remove_file(path);
            let listener = UnixListener::bind(path)?;
            Box::new(move || Ok(Box::new(listener.accept()?.0)))
        }
    })
}

/// The greeting, and the command that ends the handshake.
fn opening(kind: &str) -> Vec<u8> {
    let mut bytes = b"\xff\0\0\0\0\0\0\0\x01\x7f\x03\0NULL".to_vec();
    bytes.resize(64, 0);
    let length = (kind.len() as u32).to_be_bytes();
    encode(
        &mut bytes,
        COMMAND,
        &[b"\x05READY\x0bSocket-Type", &length[..], kind.as_bytes()].concat(),
    );
    bytes
}

/// Gives the peer's identity.
fn read_opening(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let greeting: [u8; 64] = read_array(reader)?;
    if greeting[0] != 0xff || greeting[10] < 3 || &greeting[12..17] != b"NULL\0" {
        return Err(ErrorKind::InvalidData.into());
    }
    let (_, ready) = read_frame(reader, MOST_MESSAGE_BYTES)?;
    let mut properties = ready.strip_prefix(b"\x05READY").ok_or(ErrorKind::InvalidData)?;
    while !properties.is_empty() {
        let [length] = read_array(&mut properties)?;
        let name = read_bytes(&mut properties, length.into())?;
        let length = u32::from_be_bytes(read_array(&mut properties)?);
        let value = read_bytes(&mut properties, length.into())?;
        if name.eq_ignore_ascii_case(b"Identity") {
            return Ok(value);
        }
    }
    Ok(Vec::new())
}

fn read_message(reader: &mut impl Read, peer: &Peer) -> io::Result<Frames> {
    let (mut frames, mut room) = (Vec::new(), MOST_MESSAGE_BYTES);
    while frames.len() < MOST_FRAMES {
        let (flags, body) = read_frame(reader, room)?;
        if flags & COMMAND != 0 {
            if let Some([_, _, context @ ..]) = body.strip_prefix(b"\x04PING") {
                let mut pong = Vec::new();
                encode(&mut pong, COMMAND, &[b"\x04PONG", context].concat());
                peer.write(&pong);
            }
            continue;
        }
        room -= body.len() as u64;
        frames.push(body);
        if flags & MORE == 0 {
            return Ok(frames);
        }
    }
    Err(ErrorKind::InvalidData.into())
}

fn read_frame(reader: &mut impl Read, most_bytes: u64) -> io::Result<(u8, Vec<u8>)> {
    let [flags] = read_array(reader)?;
    let length = match flags & LONG {
        0 => u8::from_be_bytes(read_array(reader)?).into(),
        _ => u64::from_be_bytes(read_array(reader)?),
    };
    if length > most_bytes {
        return Err(ErrorKind::InvalidData.into());
    }
    Ok((flags, read_bytes(reader, length)?))
}

/// Memory grows with what arrives, not with what was announced.
fn read_bytes(reader: &mut impl Read, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let count = reader.take(length).read_to_end(&mut bytes)?;
    if count as u64 == length { Ok(bytes) } else { Err(ErrorKind::UnexpectedEof.into()) }
}

fn read_array<const N: usize>(reader: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes).map(|()| bytes)
}

fn encode(bytes: &mut Vec<u8>, flags: u8, body: &[u8]) {
    match u8::try_from(body.len()) {
        Ok(length) => bytes.extend([flags, length]),
        Err(_) => {
            bytes.push(flags | LONG);
            bytes.extend((body.len() as u64).to_be_bytes());
        }
    }
    bytes.extend_from_slice(body);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_of_both_sizes_are_read_back() {
        for length in [0, 255, 256, 70_000] {
            let (body, mut bytes) = (vec![7; length], Vec::new());
            encode(&mut bytes, MORE, &body);
            let (flags, read) = read_frame(&mut &*bytes, MOST_MESSAGE_BYTES).unwrap();
            assert_eq!((flags & MORE, read), (MORE, body));
        }
    }

    #[test]
    fn an_oversized_or_truncated_frame_is_refused() {
        let kind = |mut bytes: &[u8]| read_frame(&mut bytes, 100).unwrap_err().kind();
        assert_eq!(kind(b"\x02\xff\xff\xff\xff\xff\xff\xff\xff"), ErrorKind::InvalidData);
        assert_eq!(kind(b"\x00\x05abc"), ErrorKind::UnexpectedEof);
    }

    #[test]
    fn only_a_zmtp_peer_gets_through_the_handshake() {
        assert_eq!(read_opening(&mut &*opening("DEALER")).unwrap(), b"");
        assert!(read_opening(&mut &*b"GET / HTTP/1.1\r\n".repeat(9)).is_err());
    }
}
