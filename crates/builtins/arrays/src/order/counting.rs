//! Sorting in linear time, for keys such as labels and subscripts that lie on a short grid.

use ottava_value::{Result, try_vec};

use super::sort::Direction;
use crate::pace::Pace;

const FEWEST_KEYS: usize = 256;
const PIECE: usize = 1 << 16;

/// The positions of the keys in their stable order, unless the grid has too many points.
pub fn permutation(
    keys: &[u64],
    direction: Direction,
    pace: &mut Pace,
) -> Result<Option<Vec<usize>>> {
    if keys.len() < FEWEST_KEYS {
        return Ok(None);
    }
    let (least, greatest, varying) =
        keys.iter().fold((u64::MAX, 0, 0), |(low, high, bits), &key| {
            (low.min(key), high.max(key), bits | key.wrapping_sub(keys[0]))
        });
    let shift = varying.trailing_zeros().min(u64::BITS - 1);
    let last = (greatest - least) >> shift;
    if last > 2 * keys.len() as u64 {
        return Ok(None);
    }
    let point = |key: u64| match direction {
        Direction::Ascending => ((key - least) >> shift) as usize,
        Direction::Descending => ((greatest - key) >> shift) as usize,
    };
    let mut places = zeros(last as usize + 1)?;
    for piece in keys.chunks(PIECE) {
        piece.iter().for_each(|&key| places[point(key)] += 1);
        pace.spend(PIECE)?;
    }
    places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
    let mut sources = zeros(keys.len())?;
    for (piece, first) in keys.chunks(PIECE).zip((0..).step_by(PIECE)) {
        for (&key, source) in piece.iter().zip(first..) {
            let place = &mut places[point(key)];
            sources[*place] = source;
            *place += 1;
        }
        pace.spend(PIECE)?;
    }
    Ok(Some(sources))
}

fn zeros(count: usize) -> Result<Vec<usize>> {
    let mut zeros = try_vec(count)?;
    zeros.resize(count, 0);
    Ok(zeros)
}
