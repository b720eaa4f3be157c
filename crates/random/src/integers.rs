//! Uniform integers and permutations.

use std::collections::HashMap;

use crate::Source;

const RESOLUTION: f64 = (1u64 << 53) as f64;
const DRAWN_TOGETHER: usize = 512;

/// Consecutive integers, each of which owns equally many of the 2^53 uniform numbers.
pub struct IntegerRange {
    lowest: f64,
    share: f64,
    /// Uniform numbers from here on belong to no integer.
    limit: f64,
}

impl IntegerRange {
    pub fn new(lowest: f64, highest: f64) -> Self {
        let count = highest - lowest + 1.0;
        let share = (RESOLUTION / count).floor();
        Self { lowest, share, limit: share * count }
    }

    /// Octave draws a batch with some to spare, and loses what it does not need.
    pub fn fill(&self, source: &mut Source, integers: &mut [f64]) {
        let (wanted, chance) = (integers.len() as f64, self.limit / RESOLUTION);
        let batch = (wanted / chance + 10.0 * (wanted / chance - wanted).sqrt()).ceil() as usize;
        loop {
            let mut places = integers.iter_mut();
            for _ in 0..batch {
                let drawn = whole_part(source.uniform() * RESOLUTION);
                if drawn < self.limit
                    && let Some(place) = places.next()
                {
                    *place = self.lowest + whole_part(drawn / self.share);
                }
            }
            if places.len() == 0 {
                return;
            }
        }
    }
}

/// Quicker than `floor`, which the baseline of x86-64 leaves to a function.
fn whole_part(natural: f64) -> f64 {
    natural as i64 as f64
}

/// Fill `chosen` with the start of a random ordering of 1 to `count`.
pub fn partial_shuffle(source: &mut Source, count: usize, chosen: &mut [f64]) {
    chosen.iter_mut().zip(1usize..).for_each(|(place, number)| *place = number as f64);
    let mut beyond = HashMap::new();
    // Drawing a batch of places first lets its swaps miss the cache together.
    let mut others = Vec::with_capacity(chosen.len().min(DRAWN_TOGETHER));
    for first in (0..chosen.len()).step_by(DRAWN_TOGETHER) {
        let draw = |i: usize| (i + (source.uniform() * (count - i) as f64) as usize).min(count - 1);
        others.extend((first..chosen.len().min(first + DRAWN_TOGETHER)).map(draw));
        for (other, i) in others.drain(..).zip(first..) {
            if other < chosen.len() {
                chosen.swap(i, other);
            } else {
                chosen[i] = beyond.insert(other, chosen[i]).unwrap_or((other + 1) as f64);
            }
        }
    }
}
