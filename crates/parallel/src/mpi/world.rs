//! Typed messages between the ranks of an MPI job.

use std::ffi::c_int;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};

use ottava_value::{Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;

const WORD: usize = 8;
const MOST_BYTES: usize = c_int::MAX as usize * WORD;

unsafe extern "C" {
    fn ottava_mpi_join(rank: *mut c_int, size: *mut c_int);
    fn ottava_mpi_leave();
    fn ottava_mpi_abort();
    fn ottava_mpi_send(rank: c_int, data: *const u8, words: c_int);
    fn ottava_mpi_probe(rank: *mut c_int, words: *mut c_int) -> c_int;
    fn ottava_mpi_receive(rank: c_int, data: *mut u8, words: c_int);
    fn ottava_mpi_broadcast(data: *mut u8, words: c_int);
}

/// A process has at most one, on the thread that joined. That is what each call below relies on.
pub struct World {
    pub rank: usize,
    pub size: usize,
    _stays_on_its_thread: PhantomData<*const ()>,
}

/// Whole words, and no more than one call can send.
pub struct Encoded(Vec<u8>);

impl Encoded {
    pub fn of(message: &impl Serialize) -> Result<Self, String> {
        let mut bytes = postcard::to_stdvec(message).map_err(|error| error.to_string())?;
        bytes.resize(bytes.len().next_multiple_of(WORD), 0);
        if bytes.len() > MOST_BYTES {
            Err("it needs a message of over 16 GiB".into())
        } else {
            Ok(Self(bytes))
        }
    }

    pub fn blank(words: c_int) -> Self {
        Self(vec![0; words as usize * WORD])
    }

    pub fn words(&self) -> c_int {
        (self.0.len() / WORD) as c_int
    }

    pub fn decode<T: DeserializeOwned>(&self) -> T {
        postcard::from_bytes(&self.0).expect("every rank runs the same build of Ottava")
    }
}

impl World {
    pub fn join() -> Result<Self> {
        static HAS_JOINED: AtomicBool = AtomicBool::new(false);
        if HAS_JOINED.swap(true, Ordering::Relaxed) {
            bail!("a process can join an MPI job only once");
        }
        let (mut rank, mut size) = (0, 0);
        // SAFETY: this is the first call of MPI.
        unsafe { ottava_mpi_join(&mut rank, &mut size) };
        Ok(Self { rank: rank as usize, size: size as usize, _stays_on_its_thread: PhantomData })
    }

    pub fn send(&self, rank: usize, message: &Encoded) {
        // SAFETY: the message has that many words.
        unsafe { ottava_mpi_send(rank as c_int, message.0.as_ptr(), message.words()) };
    }

    /// A message that has arrived, and its sender.
    pub fn poll<T: DeserializeOwned>(&self) -> Option<(usize, T)> {
        let (mut rank, mut words) = (0, 0);
        // SAFETY: it only writes the two numbers.
        if unsafe { ottava_mpi_probe(&mut rank, &mut words) } == 0 {
            return None;
        }
        let mut message = Encoded::blank(words);
        // SAFETY: there is room for that many words.
        unsafe { ottava_mpi_receive(rank, message.0.as_mut_ptr(), words) };
        Some((rank as usize, message.decode()))
    }

    /// Every rank calls it, and gets the message of rank 0.
    pub fn broadcast(&self, message: &mut Encoded) {
        // SAFETY: the message has that many words.
        unsafe { ottava_mpi_broadcast(message.0.as_mut_ptr(), message.words()) };
    }

    /// Ends every rank, where an orderly end would wait for one that is lost.
    pub fn abort(&self) {
        // SAFETY: it takes no arguments.
        unsafe { ottava_mpi_abort() };
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // SAFETY: this is the last call of MPI.
        unsafe { ottava_mpi_leave() };
    }
}
