//! The one-dimensional convolution that `conv2`, `convn` and `filter` are built on.

use std::ops::Range;

use ottava_value::Result;

use super::Field;
use crate::pace::Pace;
use crate::wide;

/// As many sums as the vector registers hold, so that a tap costs no load or store of them.
const TILE: usize = 32;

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
                for (number, tile) in sums.chunks_mut(TILE).enumerate() {
                    pace.spend(self.add_to_tile(tile, first + number * TILE))?;
                }
                Ok(())
            },
        )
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
                let mut sums = *whole;
                for index in covering.clone().rev() {
                    let (tap, window) = (self.taps[index], &self.signal[first - index..][..TILE]);
                    if tap.is_nonzero() || !self.skips_zeros {
                        for place in 0..TILE {
                            sums[place] = sums[place] + tap * window[place];
                        }
                    }
                }
                *whole = sums;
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
