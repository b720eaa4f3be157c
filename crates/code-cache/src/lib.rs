//! Bounded memory for machine code that does not depend on its own address.
//!
//! [`CodeCache::install`] gives [`Code`] that stays where it is until it is dropped. Code that is
//! called through a [`Slot`] belongs to [`Residents`], who evict it and move it.
//!
//! A cache serves one thread. Other threads may run its code only while that thread waits for
//! them, because a page cannot be executed while more code is written to it.

mod arena;
mod pages;
mod placement;
mod residents;
mod seam;
mod slot;

use std::cell::Cell;
use std::rc::Rc;
use std::{fmt, io};

pub use ottava_order::Strategy;

use self::arena::{Arena, LINE, Span};
pub use self::residents::{Claim, Counts, Policy, Resident, Residents, Running, Usage};
pub use self::slot::{Image, Slot};

pub const DEFAULT_LIMIT: usize = 64 << 20;

#[derive(Debug)]
pub enum Error {
    /// The code would take the cache past its limit.
    Full,
    System(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Full => formatter.write_str("the code cache is full"),
            Self::System(error) => write!(formatter, "no executable memory: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// Its clones are the same cache. It maps no memory until it is given code.
#[derive(Clone, Default)]
pub struct CodeCache(Rc<Accounts>);

#[derive(Default)]
struct Accounts {
    limit: Cell<Option<usize>>,
    used: Cell<usize>,
    /// Since the last compaction.
    freed: Cell<usize>,
    /// Apart, so that code which cannot move holds no page of code that has moved.
    fixed: Arena,
    movable: Arena,
}

impl CodeCache {
    pub fn limit(&self) -> usize {
        self.0.limit.get().unwrap_or(DEFAULT_LIMIT)
    }

    /// Code that is already installed stays.
    pub fn set_limit(&self, bytes: usize) {
        self.0.limit.set(Some(bytes));
    }

    /// The bytes of code that count towards the limit.
    pub fn used(&self) -> usize {
        self.0.used.get()
    }

    /// The bytes of the pages that hold code.
    pub fn mapped(&self) -> usize {
        self.0.fixed.mapped() + self.0.movable.mapped()
    }

    /// Copies the code to the start of a 64-byte line of executable memory.
    pub fn install(&self, bytes: &[u8]) -> Result<Code, Error> {
        let size = bytes.len().max(1).next_multiple_of(LINE);
        if size > self.room() {
            return Err(Error::Full);
        }
        Ok(Code { span: self.0.fixed.append(bytes)?, _charge: self.charge(size) })
    }

    fn room(&self) -> usize {
        self.limit().saturating_sub(self.used())
    }

    fn charge(&self, bytes: usize) -> Charge {
        self.0.used.update(|used| used + bytes);
        Charge { cache: self.clone(), bytes }
    }
}

/// Executable, and at one address, for as long as it lives.
pub struct Code {
    span: Span,
    _charge: Charge,
}

impl Code {
    #[inline]
    pub fn address(&self) -> usize {
        self.span.address()
    }
}

/// A share of the limit, which is given back when it is dropped.
struct Charge {
    cache: CodeCache,
    bytes: usize,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.cache.0.used.update(|used| used - self.bytes);
        self.cache.0.freed.update(|freed| freed + self.bytes);
    }
}
