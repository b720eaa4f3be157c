//! The live page: served on loopback, to those who know its random address.
//!
//! The browser only listens. It holds one stream of events open, and gets each figure whenever
//! that changes; a slow browser misses frames instead of holding up the program.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};

const FILES: [(&str, &str, &str); 3] = [
    ("", "text/html", include_str!("page/index.html")),
    ("figures.js", "text/javascript", include_str!("page/figures.js")),
    ("zoom.js", "text/javascript", include_str!("page/zoom.js")),
];

const HEADERS: &str = "Cache-Control: no-store\r\nConnection: close\r\n\
    Referrer-Policy: no-referrer\r\nX-Content-Type-Options: nosniff\r\n\
    Content-Security-Policy: default-src 'self'; img-src data:; style-src 'unsafe-inline'; \
    frame-ancestors 'none'\r\n";

const MOST_REQUEST_BYTES: usize = 64 << 10;
const PATIENCE: Duration = Duration::from_secs(30);

/// Only a write shows that a browser has gone.
const HEARTBEAT: Duration = Duration::from_secs(2);

pub struct Page {
    site: Arc<Site>,
    address: String,
}

struct Site {
    token: String,
    board: Mutex<Board>,
    changed: Condvar,
}

#[derive(Default)]
struct Board {
    /// Each figure's SVG in Base64, with the revision at which it came.
    figures: BTreeMap<u32, (u64, String)>,
    revision: u64,
    watchers: usize,
}

impl Page {
    pub fn serve() -> io::Result<Self> {
        let mut secret = [0; 18];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        let token = BASE64_URL_SAFE_NO_PAD.encode(secret);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let address = format!("http://{}/{token}/", listener.local_addr()?);
        let site = Arc::new(Site { token, board: Mutex::default(), changed: Condvar::new() });
        let served = site.clone();
        thread::Builder::new().spawn(move || {
            for stream in listener.incoming().flatten() {
                let site = served.clone();
                // A connection that fails, or gets no thread, is only closed.
                let _ = thread::Builder::new().spawn(move || site.answer(stream));
            }
        })?;
        Ok(Self { site, address })
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn is_watched(&self) -> bool {
        self.site.board().watchers > 0
    }

    pub fn publish(&self, number: u32, svg: &[u8]) {
        let mut board = self.site.board();
        board.revision += 1;
        let entry = (board.revision, BASE64_STANDARD.encode(svg));
        board.figures.insert(number, entry);
        self.site.changed.notify_all();
    }

    pub fn withdraw(&self, number: u32) {
        let mut board = self.site.board();
        board.revision += u64::from(board.figures.remove(&number).is_some());
        self.site.changed.notify_all();
    }
}

impl Site {
    fn board(&self) -> MutexGuard<'_, Board> {
        self.board.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, mut stream: TcpStream) -> io::Result<()> {
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.set_write_timeout(Some(PATIENCE))?;
        let path = requested_path(&mut stream)?;
        let name = self.behind_token(&path);
        if name == Some("events") {
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n{HEADERS}\r\n")?;
            self.board().watchers += 1;
            let outcome = self.send_events(&mut stream);
            self.board().watchers -= 1;
            return outcome;
        }
        let (status, kind, body) = match FILES.iter().find(|file| Some(file.0) == name) {
            Some(&(_, kind, body)) => ("200 OK", kind, body),
            None => ("404 Not Found", "text/plain", "Open the address that Ottava printed.\n"),
        };
        let head = format!("HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\n{HEADERS}");
        write!(stream, "{head}Content-Length: {}\r\n\r\n{body}", body.len())
    }

    /// The comparison takes the same time however much of the token is right.
    fn behind_token<'a>(&self, path: &'a str) -> Option<&'a str> {
        let (given, name) = path.strip_prefix('/')?.split_once('/')?;
        let differences = given.bytes().zip(self.token.bytes()).fold(0, |sum, (a, b)| sum | a ^ b);
        (given.len() == self.token.len() && differences == 0).then_some(name)
    }

    fn send_events(&self, stream: &mut TcpStream) -> io::Result<()> {
        let mut seen = 0;
        loop {
            let is_old = |board: &mut Board| board.revision == seen;
            let waited = self.changed.wait_timeout_while(self.board(), HEARTBEAT, is_old);
            let (board, _) = waited.unwrap_or_else(PoisonError::into_inner);
            let numbers: Vec<_> = board.figures.keys().collect();
            let mut events = format!("event: open-figures\ndata: {numbers:?}\n\n");
            for (number, (_, svg)) in board.figures.iter().filter(|(_, entry)| entry.0 > seen) {
                events += &format!("event: figure\ndata: {number} {svg}\n\n");
            }
            seen = board.revision;
            drop(board);
            stream.write_all(events.as_bytes())?;
        }
    }
}

/// The path of a GET request; any other request has none.
fn requested_path(stream: &mut TcpStream) -> io::Result<String> {
    let mut bytes = vec![0; MOST_REQUEST_BYTES];
    let mut length = 0;
    loop {
        match stream.read(&mut bytes[length..])? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        if request.parse(&bytes[..length]).map_err(io::Error::other)?.is_complete() {
            let path = request.path.filter(|_| request.method == Some("GET"));
            return Ok(path.unwrap_or_default().into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn status(page: &Page, path: &str) -> String {
        let host = page.address().split('/').nth(2).unwrap();
        let mut stream = TcpStream::connect(host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n").unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into()
    }

    #[test]
    fn nothing_is_served_without_the_token() {
        let (page, other) = (Page::serve().unwrap(), Page::serve().unwrap());
        assert!(page.address().starts_with("http://127.0.0.1:"));
        let token = &page.site.token;
        assert_eq!(status(&page, &format!("/{token}/")), "200");
        assert_eq!(status(&page, &format!("/{token}/events")), "200");
        for wrong in ["", &token[..8], &other.site.token] {
            assert_eq!(status(&page, &format!("/{wrong}/events")), "404");
        }
        assert_eq!(status(&page, "/"), "404");
    }
}
