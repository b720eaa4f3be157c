//! A sort that Ctrl-C can stop.
//!
//! The standard library's sort cannot be interrupted, so long input is first partitioned into
//! pieces that it finishes in a few milliseconds.

use ottava_value::Result;

use crate::pace::Pace;

const PIECE: usize = 1 << 16;
const SAMPLES: usize = 63;
/// Only input built to defeat the sampling goes deeper, and the library's sort then takes over.
const DEEPEST: u32 = 64;

pub fn sort<K: Ord + Copy>(keys: &mut [K], pace: &mut Pace) -> Result<()> {
    if keys.len() > PIECE {
        if keys.is_sorted() {
            return Ok(());
        }
        if keys.is_sorted_by(|a, b| a >= b) {
            keys.reverse();
            return Ok(());
        }
    }
    sort_within(keys, DEEPEST, pace)
}

fn sort_within<K: Ord + Copy>(keys: &mut [K], depth: u32, pace: &mut Pace) -> Result<()> {
    if keys.len() <= PIECE || depth == 0 {
        keys.sort_unstable();
        return pace.spend(keys.len() * 16);
    }
    let mut sample: [K; SAMPLES] = std::array::from_fn(|index| keys[keys.len() / SAMPLES * index]);
    sample.sort_unstable();
    let pivot = sample[SAMPLES / 2];
    let split = partition(keys, |key| *key < pivot, pace)?;
    let (lesser, mut rest) = keys.split_at_mut(split);
    if split == 0 || sample[SAMPLES / 2 + 1] == pivot {
        let equal = partition(rest, |key| *key == pivot, pace)?;
        rest = &mut rest[equal..];
    }
    sort_within(lesser, depth - 1, pace)?;
    sort_within(rest, depth - 1, pace)
}

/// Moves the keys that pass `test` to the front, with no branch on them, and counts them.
fn partition<K>(keys: &mut [K], test: impl Fn(&K) -> bool, pace: &mut Pace) -> Result<usize> {
    let mut count = 0;
    for start in (0..keys.len()).step_by(PIECE) {
        for index in start..keys.len().min(start + PIECE) {
            let passes = test(&keys[index]);
            keys.swap(count, index);
            count += usize::from(passes);
        }
        pace.spend(PIECE)?;
    }
    Ok(count)
}
