//! LU factorisation with row pivoting, for a tridiagonal matrix that has its whole diagonal.

use ottava_numeric::Double;

use crate::Columns;

pub struct TridiagonalLu<T>(Vec<Step<T>>);

/// A row of U, and how it was taken from the row below.
struct Step<T> {
    row: [T; 3],
    multiplier: T,
    is_exchanged: bool,
}

impl<T: Double> TridiagonalLu<T> {
    /// `None` if a pivot is zero.
    pub fn new(a: Columns<T>) -> Option<Self> {
        // From above the diagonal to below it.
        let column = |j: usize| match j < a.rows {
            true if let &[above, on, below] = a.values_of(j) => [above, on, below],
            true => [j.wrapping_sub(1), j, j + 1].map(|i| a.get(i, j).unwrap_or(T::ZERO)),
            false => [T::ZERO; 3],
        };
        let (mut steps, [_, first, mut below], mut next) =
            (Vec::with_capacity(a.rows), column(0), column(1));
        let mut current = [first, next[0], T::ZERO];
        for k in 0..a.rows {
            let after = column(k + 2);
            let lower = [below, next[1], after[0]];
            let is_exchanged = lower[0].size() > current[0].size();
            let (row, other) = if is_exchanged {
                // A branch keeps the comparison out of the chain of divisions.
                std::hint::cold_path();
                (lower, current)
            } else {
                (current, lower)
            };
            if row[0] == T::ZERO {
                return None;
            }
            let multiplier = other[0].divide(row[0]);
            current = [other[1] - multiplier * row[1], other[2] - multiplier * row[2], T::ZERO];
            steps.push(Step { row, multiplier, is_exchanged });
            (below, next) = (next[2], after);
        }
        Some(Self(steps))
    }

    pub fn solve(&self, x: &mut [T]) {
        let mut current = x[0];
        for (k, step) in self.0.iter().enumerate() {
            let lower = x.get(k + 1).copied().unwrap_or(T::ZERO);
            let (kept, other) = if step.is_exchanged { (lower, current) } else { (current, lower) };
            (x[k], current) = (kept, other - step.multiplier * kept);
        }
        let (mut next, mut after) = (T::ZERO, T::ZERO);
        for (x, Step { row, .. }) in x.iter_mut().zip(&self.0).rev() {
            // No division waits for the row below.
            let known = if row[2] == T::ZERO { *x } else { *x - row[2] * after };
            *x = known.divide(row[0]) - row[1].divide(row[0]) * next;
            (next, after) = (*x, next);
        }
    }
}
