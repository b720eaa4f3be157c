//! Sharing work between cores. No result depends on how many there are.

/// Work is shared from this many multiplications on.
pub const PARALLEL_WORK: usize = 1 << 20;

/// A loop that only streams through memory is shared from this many elements on.
pub const PARALLEL_ELEMENTS: usize = 1 << 17;

/// Boxing keeps the thread pool from being compiled anew for each caller.
pub type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Run two tasks, at once if a core is free.
pub fn both(first: Task, second: Task) {
    if rayon::current_thread_index().is_some() {
        rayon::join(first, second);
    } else {
        // A join from outside would put this thread to sleep and wake two others in turn.
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| second());
            first();
        });
    }
}

/// Run `step` on two parts of some work: at once, if together they pass over many `elements`.
pub fn on_each<P: Send>(elements: usize, [first, second]: [P; 2], step: &(dyn Fn(P) + Sync)) {
    if elements < PARALLEL_ELEMENTS / 8 || rayon::current_thread_index().is_none() {
        step(first);
        return step(second);
    }
    both(Box::new(|| step(first)), Box::new(|| step(second)));
}

/// Run an algorithm that takes about `work` multiplications. A long one moves into the pool, where
/// sharing out each of its steps never has to wait for a thread to wake.
pub fn in_pool<R: Send>(work: usize, algorithm: impl FnOnce() -> R + Send) -> R {
    if work < 16 * PARALLEL_WORK {
        return algorithm();
    }
    let mut result = None;
    enter(Box::new(|| result = Some(algorithm())));
    result.expect("the task has run")
}

fn enter(task: Task) {
    rayon::scope(|_| task());
}
