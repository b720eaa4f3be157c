//! LU factorisation with row pivoting, for a matrix that fills most of a band.

use ottava_numeric::vector::position_of_largest;
use ottava_numeric::{Double, Matrix};

use crate::Columns;
use crate::structure::Band;

pub struct BandLu<T> {
    /// Entry `(i, j)` is in row `i - j + reach` of column `j`.
    diagonals: Matrix<T>,
    /// How far above the diagonal U can reach, once rows have been exchanged.
    reach: usize,
    /// How far below the diagonal each pivot was found.
    offsets: Vec<usize>,
}

impl<T: Double> BandLu<T> {
    /// `None` if a pivot is zero.
    pub fn new(a: Columns<T>, band: Band) -> Option<Self> {
        let (order, reach) = (a.rows, band.below + band.above);
        let mut diagonals = Matrix::zeros(reach + 1 + band.below, order);
        for j in 0..order {
            a.column(j).for_each(|(i, x)| diagonals[(i + reach - j, j)] = x);
        }
        let (mut offsets, mut last) = (Vec::with_capacity(order), 0);
        for k in 0..order {
            let candidates = &mut diagonals.column_mut(k)[reach..];
            let offset = position_of_largest(candidates.iter().map(|x| x.size()));
            candidates.swap(0, offset);
            let (pivot, below) = candidates.split_first_mut()?;
            if *pivot == T::ZERO {
                return None;
            }
            below.iter_mut().for_each(|x| *x = x.divide(*pivot));
            last = (k + offset + band.above).clamp(last, order - 1);
            for j in k + 1..=last {
                let [multipliers, column] = diagonals.column_pair(k, j);
                eliminate(&mut column[reach + k - j..], offset, &multipliers[reach + 1..]);
            }
            offsets.push(offset);
        }
        Some(Self { diagonals, reach, offsets })
    }

    pub fn solve(&self, x: &mut [T]) {
        for (k, &offset) in self.offsets.iter().enumerate() {
            eliminate(&mut x[k..], offset, &self.diagonals.column(k)[self.reach + 1..]);
        }
        for k in (0..x.len()).rev() {
            let column = self.diagonals.column(k);
            let solved = x[k].divide(column[self.reach]);
            x[k] = solved;
            let above = x[..k].iter_mut().rev().zip(column[..self.reach].iter().rev());
            above.for_each(|(x, &entry)| *x -= entry * solved);
        }
    }
}

/// One step of the elimination, on a column that starts at the pivot's row.
#[inline]
fn eliminate<T: Double>(column: &mut [T], offset: usize, multipliers: &[T]) {
    column.swap(0, offset);
    let lead = column[0];
    column[1..].iter_mut().zip(multipliers).for_each(|(x, &multiplier)| *x -= multiplier * lead);
}
