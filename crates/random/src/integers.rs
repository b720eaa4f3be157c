//! Uniform integers and permutations.

use std::collections::HashMap;

use crate::Source;

const RESOLUTION: f64 = (1u64 << 53) as f64;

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
                let drawn = (source.uniform() * RESOLUTION).floor();
                if drawn < self.limit
                    && let Some(place) = places.next()
                {
                    *place = self.lowest + (drawn / self.share).floor();
                }
            }
            if places.len() == 0 {
                return;
            }
        }
    }
}

/// Fill `chosen` with the start of a random ordering of 1 to `count`.
pub fn partial_shuffle(source: &mut Source, count: usize, chosen: &mut [f64]) {
    chosen.iter_mut().zip(1usize..).for_each(|(place, number)| *place = number as f64);
    let mut beyond = HashMap::new();
    for i in 0..chosen.len() {
        let other = (i + (source.uniform() * (count - i) as f64) as usize).min(count - 1);
        if other < chosen.len() {
            chosen.swap(i, other);
        } else {
            chosen[i] = beyond.insert(other, chosen[i]).unwrap_or((other + 1) as f64);
        }
    }
}
