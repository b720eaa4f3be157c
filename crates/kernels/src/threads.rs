//! Shares pieces of work among the cores.
//!
//! The caller works too, and waits only for pieces that another thread has actually begun. A scope
//! would wait for every helper to be scheduled, which on a busy machine takes far longer than a
//! kernel does.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

type Work<'a> = dyn Fn(usize) -> u32 + Sync + 'a;

struct Job {
    /// It may be used only by a thread that has claimed a piece, and not yet finished it.
    work: *const Work<'static>,
    pieces: usize,
    claimed: AtomicUsize,
    finished: AtomicUsize,
    flags: AtomicU32,
}

// SAFETY: the pointer is to something that is `Sync`.
unsafe impl Send for Job {}
// SAFETY: as above.
unsafe impl Sync for Job {}

impl Job {
    fn help(&self) {
        let claim = || self.claimed.fetch_add(1, Ordering::Relaxed);
        for piece in std::iter::repeat_with(claim).take_while(|&piece| piece < self.pieces) {
            // SAFETY: `share` does not return, so the work lives, until this piece is finished.
            let flags = unsafe { (*self.work)(piece) };
            self.flags.fetch_or(flags, Ordering::Relaxed);
            self.finished.fetch_add(1, Ordering::Release);
        }
    }
}

/// Runs `work`, which must not panic, on each number below `pieces`, and joins the bits it returns.
pub fn share(pieces: usize, work: &Work) -> u32 {
    let job = Arc::new(Job {
        // SAFETY: only the lifetime changes; see the field.
        work: unsafe { std::mem::transmute::<*const Work, *const Work<'static>>(work) },
        pieces,
        claimed: AtomicUsize::new(0),
        finished: AtomicUsize::new(0),
        flags: AtomicU32::new(0),
    });
    for _ in 1..rayon::current_num_threads().min(pieces) {
        let job = job.clone();
        rayon::spawn(move || job.help());
    }
    job.help();
    while job.finished.load(Ordering::Acquire) < pieces {
        std::thread::yield_now();
    }
    job.flags.load(Ordering::Relaxed)
}
