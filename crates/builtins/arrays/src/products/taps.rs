//! The one-dimensional convolution that `conv2`, `convn` and `filter` are built on.

use std::ops::Range;

use ottava_value::Result;

use super::Field;
use crate::pace::Pace;
use crate::wide;

/// As many sums as the vector registers hold, so that a tap costs no load or store of them.
const TILE: usize = 32;
const SHORT_TILE: usize = 8;

pub struct Convolution<'a, T> {
    pub signal: &'a [T],
    pub taps: &'a [T],
    /// Whether a tap of zero contributes nothing even to Inf and NaN.
    pub skips_zeros: bool,
}

impl<T: Field> Convolution<'_, T> {
    /// Adds `taps[k] * signal[first + i - k]` to `sums[i]`, from the last tap to the first.
    pub fn add_to(&self, sums: &mut [T], first: usize, pace: &mut Pace) -> Result<()> {
        wide::run(
            #[inline(always)]
            || {
                // The sums that every tap reaches lie between these two.
                let start = (self.taps.len().saturating_sub(first + 1)).min(sums.len());
                let end = self.signal.len().saturating_sub(first).clamp(start, sums.len());
                let is_dense = !self.skips_zeros || self.taps.iter().all(|tap| tap.is_nonzero());
                let mut done = 0;
                while done < sums.len() {
                    let (rest, first) = (&mut sums[done..], first + done);
                    let inner =
                        if is_dense && done >= start { end.saturating_sub(done) } else { 0 };
                    let (count, products) = match inner {
                        TILE.. => self.add_all::<TILE>(rest, first),
                        SHORT_TILE.. => self.add_all::<SHORT_TILE>(rest, first),
                        _ => {
                            let count =
                                if done < start { start - done } else { rest.len() }.min(TILE);
                            (count, self.add_to_tile(&mut rest[..count], first))
                        }
                    };
                    done += count;
                    pace.spend(products)?;
                }
                Ok(())
            },
        )
    }

    /// For the first `COUNT` sums, which every tap reaches. Returns that and the number of products.
    #[inline(always)]
    fn add_all<const COUNT: usize>(&self, sums: &mut [T], first: usize) -> (usize, usize) {
        let tile = sums.first_chunk_mut::<COUNT>().expect("there are so many");
        *tile = added(*tile, self.taps, &self.signal[first + 1 - self.taps.len()..], false);
        (COUNT, (self.taps.len() + 1) * COUNT)
    }

    /// Returns the number of products.
    #[inline(always)]
    fn add_to_tile(&self, tile: &mut [T], first: usize) -> usize {
        let (length, end) = (self.signal.len(), first + tile.len());
        let touching = (first + 1).saturating_sub(length)..self.taps.len().min(end);
        let covering = end.saturating_sub(length)..self.taps.len().min(first + 1);
        match <&mut [T; TILE]>::try_from(&mut *tile) {
            Ok(whole) if !covering.is_empty() => {
                self.add_partly(whole, first, covering.end..touching.end);
                let signal = &self.signal[first + 1 - covering.end..];
                *whole = added(*whole, &self.taps[covering.clone()], signal, self.skips_zeros);
                self.add_partly(whole, first, touching.start..covering.start);
            }
            _ => self.add_partly(tile, first, touching.clone()),
        }
        (touching.len() + 1) * tile.len()
    }

    /// For the taps that meet an end of the signal within the tile.
    #[inline(always)]
    fn add_partly(&self, tile: &mut [T], first: usize, indices: Range<usize>) {
        for index in indices.rev() {
            let tap = self.taps[index];
            if tap.is_nonzero() || !self.skips_zeros {
                let sums = tile[index.saturating_sub(first)..].iter_mut();
                for (sum, &x) in sums.zip(&self.signal[first.saturating_sub(index)..]) {
                    *sum = *sum + tap * x;
                }
            }
        }
    }
}

/// `signal` starts with what the last tap adds to the first sum.
#[inline(always)]
fn added<T: Field, const COUNT: usize>(
    mut sums: [T; COUNT],
    taps: &[T],
    signal: &[T],
    skips_zeros: bool,
) -> [T; COUNT] {
    for (&tap, window) in taps.iter().rev().zip(signal.array_windows::<COUNT>()) {
        if !skips_zeros || tap.is_nonzero() {
            for place in 0..COUNT {
                sums[place] = sums[place] + tap * window[place];
            }
        }
    }
    sums
}
