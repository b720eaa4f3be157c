//! Ctrl-C. A signal belongs to the process, so this is the one place with global state.

use std::sync::OnceLock;
use std::{mem, ptr};

use ottava_session::{Attention, Signal};

static ATTENTION: OnceLock<Attention> = OnceLock::new();

/// Makes SIGINT interrupt a session, and break off a read that is waiting for the user.
pub fn forward_to(attention: Attention) {
    extern "C" fn raise_interrupt(_: libc::c_int) {
        if let Some(attention) = ATTENTION.get() {
            attention.raise(Signal::Interrupt);
        }
    }
    ATTENTION.get_or_init(|| attention);
    // SAFETY: zeros are a valid `sigaction`, with an empty mask and without `SA_RESTART`. The
    // handler only touches atomics, which is safe in a signal.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        action.sa_sigaction = (raise_interrupt as *const ()).addr();
        libc::sigaction(libc::SIGINT, &action, ptr::null_mut());
    }
}

/// Keeps SIGINT from this thread, so that it reaches the one that reads.
pub fn leave_to_other_threads() {
    // SAFETY: `sigemptyset` initialises the set before it is used.
    unsafe {
        let mut signals: libc::sigset_t = mem::zeroed();
        libc::sigemptyset(&mut signals);
        libc::sigaddset(&mut signals, libc::SIGINT);
        libc::pthread_sigmask(libc::SIG_BLOCK, &signals, ptr::null_mut());
    }
}
