//! How often a program that redraws in a loop is drawn.

use std::time::Instant;

/// The part of its time that a program may spend on frames, in the long run.
const SHARE: f64 = 0.25;

/// Seconds of drawing that may be spent at once, so that a lone `drawnow` is never skipped.
const ALLOWANCE: f64 = 0.5;

pub struct Pace {
    /// Seconds of drawing that the program has not yet earned.
    debt: f64,
    settled: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        Self { debt: 0.0, settled: Instant::now() }
    }
}

impl Pace {
    /// Drawing is timed from this call.
    pub fn is_due(&mut self) -> bool {
        self.debt = (self.debt - SHARE * self.lap()).max(0.0);
        self.debt < ALLOWANCE
    }

    pub fn finish_frame(&mut self) {
        self.debt += (1.0 - SHARE) * self.lap();
    }

    fn lap(&mut self) -> f64 {
        let now = Instant::now();
        (now - std::mem::replace(&mut self.settled, now)).as_secs_f64()
    }
}
