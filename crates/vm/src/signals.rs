//! Reasons to stop between two statements.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use ottava_value::routines::Witness;
use ottava_value::{Error, ErrorKind, Result, Value};

use crate::{Stream, Vm};

#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Signal {
    Interrupt = 1,
    /// The cleanup queue has work.
    Cleanup = 2,
    /// The statement hook wants every statement, so nothing runs native.
    Watch = 4,
}

/// The one byte that both tiers poll. Any thread, or a signal handler, may raise a signal.
#[derive(Clone, Default)]
pub struct Attention(Arc<AtomicU8>);

impl Attention {
    pub fn raise(&self, signal: Signal) {
        self.0.fetch_or(signal as u8, Ordering::Relaxed);
    }

    /// Returns whether it was raised.
    pub fn lower(&self, signal: Signal) -> bool {
        self.0.fetch_and(!(signal as u8), Ordering::Relaxed) & signal as u8 != 0
    }

    #[inline]
    pub fn is_raised(&self, signal: Signal) -> bool {
        self.0.load(Ordering::Relaxed) & signal as u8 != 0
    }

    #[inline(always)]
    pub fn is_needed(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    pub fn address(&self) -> usize {
        self.0.as_ptr().addr()
    }
}

/// A function and its arguments.
type DueCall = (Value, Vec<Value>);

/// Calls that are due because a value was released. A destructor cannot run them itself.
#[derive(Clone)]
pub struct CleanupQueue {
    calls: Rc<RefCell<VecDeque<DueCall>>>,
    attention: Attention,
    /// In every copy but the machine's own.
    _witness: Option<Witness>,
}

impl CleanupQueue {
    pub(crate) fn new(attention: Attention) -> Self {
        Self { calls: Rc::default(), attention, _witness: None }
    }

    pub fn push(&self, function: Value, arguments: Vec<Value>) {
        self.calls.borrow_mut().push_back((function, arguments));
        self.attention.raise(Signal::Cleanup);
    }
}

impl Vm {
    pub fn attention(&self) -> &Attention {
        &self.attention
    }

    /// For a value that acts when it is released. From now on, the moment at which a container
    /// dies can be seen.
    pub fn cleanup_queue(&mut self) -> CleanupQueue {
        if !std::mem::replace(&mut self.has_finalisers, true) {
            self.discard_all_native_code();
        }
        CleanupQueue { _witness: Some(Witness::default()), ..self.cleanups.clone() }
    }

    /// Fails if the user has pressed Ctrl-C. A long built-in calls it every few milliseconds.
    #[inline]
    pub fn check_interrupt(&mut self) -> Result<()> {
        if !self.attention.is_raised(Signal::Interrupt) {
            return Ok(());
        }
        self.require_frames()?;
        self.attend_to_hook()
    }

    /// A debugger may take the interrupt for itself, and then the work goes on.
    #[cold]
    fn attend_to_hook(&mut self) -> Result<()> {
        if let Some(hook) = self.statement_hook.clone() {
            hook(self)?;
        }
        if !self.attention.is_raised(Signal::Interrupt) {
            return Ok(());
        }
        self.require_frames()?;
        self.attention.lower(Signal::Interrupt);
        Err(Error::of_kind(ErrorKind::Interrupt))
    }

    /// Runs the calls that are due. An error in one becomes a warning.
    pub fn run_cleanups(&mut self) -> Result<()> {
        while self.attention.lower(Signal::Cleanup) {
            for (function, arguments) in self.cleanups.calls.take() {
                match self.call(&function, &arguments, 0) {
                    Err(error) if error.is_catchable() => {
                        let text = format!("warning: error caught while cleaning up: {error}\n");
                        self.write(Stream::Error, text.as_bytes())?;
                    }
                    other => drop(other?),
                }
            }
        }
        Ok(())
    }

    /// Before a statement, or at the end of a pass round a loop.
    #[cold]
    pub(crate) fn attend(&mut self) -> Result<()> {
        self.run_cleanups()?;
        self.attend_to_hook()
    }
}
