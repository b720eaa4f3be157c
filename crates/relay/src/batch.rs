//! Bytes of one stream that wait to be sent as text.

use ottava_session::Stream;

const MOST_BYTES: usize = 256 << 10;

type Deliver = dyn FnMut(Stream, &str) + Send;

pub struct Batch {
    stream: Stream,
    bytes: Vec<u8>,
    deliver: Box<Deliver>,
}

impl Batch {
    pub fn new(deliver: impl FnMut(Stream, &str) + Send + 'static) -> Self {
        Self { stream: Stream::Output, bytes: Vec::new(), deliver: Box::new(deliver) }
    }

    pub fn push(&mut self, stream: Stream, bytes: &[u8]) {
        for piece in bytes.chunks(MOST_BYTES) {
            if stream != self.stream {
                self.send_all();
                self.stream = stream;
            }
            self.bytes.extend_from_slice(piece);
            if self.bytes.len() >= MOST_BYTES {
                self.send_whole_characters();
            }
        }
    }

    pub fn send_all(&mut self) {
        self.send(self.bytes.len());
    }

    /// Characters are bytes in Octave, so a program may print part of one now and the rest later.
    pub fn send_whole_characters(&mut self) {
        let unfinished = self.bytes.utf8_chunks().last().map_or(0, |last| last.invalid().len());
        self.send(self.bytes.len() - unfinished);
    }

    fn send(&mut self, count: usize) {
        if count > 0 {
            (self.deliver)(self.stream, &String::from_utf8_lossy(&self.bytes[..count]));
            self.bytes.drain(..count);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn sent(fill: impl FnOnce(&mut Batch)) -> Vec<(Stream, String)> {
        let (sender, receiver) = mpsc::channel();
        let mut batch = Batch::new(move |stream, text| sender.send((stream, text.into())).unwrap());
        fill(&mut batch);
        batch.send_all();
        receiver.try_iter().collect()
    }

    #[test]
    fn writes_are_joined_until_the_stream_changes() {
        let messages = sent(|batch| {
            batch.push(Stream::Output, b"a");
            batch.push(Stream::Error, b"");
            batch.push(Stream::Output, b"b");
            batch.push(Stream::Error, b"c");
        });
        assert_eq!(messages, [(Stream::Output, "ab".into()), (Stream::Error, "c".into())]);
    }

    #[test]
    fn a_character_is_never_split() {
        let messages = sent(|batch| {
            for byte in "a€".bytes() {
                batch.push(Stream::Output, &[byte]);
                batch.send_whole_characters();
            }
        });
        assert_eq!(messages, [(Stream::Output, "a".into()), (Stream::Output, "€".into())]);
    }
}
