//! The QR iteration for large blocks, after Braman, Byers and Mathias (SIAM J. Matrix Anal. Appl.
//! 23, 2002). Eigenvalues that have all but converged are found early, in a window at the bottom;
//! the others there are the shifts of a chain of bulges. Both steps work on a small square, and
//! reach the rest of the matrix through matrix products.

use std::ops::Range;

use crate::Form::{Adjoint, Plain};
use crate::product::{multiply, multiply_forms};
use crate::schur::{Schur, reflect_columns, reflect_rows};
use crate::{C64, Double, Matrix, NoConvergence, Scalar, hessenberg};

impl<T: Double> Schur<T> {
    pub(crate) fn multishift_step(&mut self, block: Range<usize>) -> Result<(), NoConvergence> {
        let size = (block.len() / 12).clamp(16, 64);
        let remaining = self.deflate_early(&block, block.end - size..block.end)?;
        let deflated = size - remaining.len();
        if deflated * 6 > size {
            return Ok(());
        }
        // A real matrix needs each bulge's shifts to be conjugate, or both real.
        let (mut shifts, real): (Vec<C64>, Vec<C64>) =
            remaining.iter().rev().take(size * 3 / 4).partition(|value| value.im != 0.0);
        shifts.truncate(shifts.len() / 2 * 2);
        shifts.extend(real);
        self.chase(block.start..block.end - deflated, shifts.as_chunks().0);
        Ok(())
    }

    /// Split off what has converged in `window`, and return its other eigenvalues.
    fn deflate_early(
        &mut self,
        block: &Range<usize>,
        window: Range<usize>,
    ) -> Result<Vec<C64>, NoConvergence> {
        let (size, link) = (window.len(), self.t[(window.start, window.start - 1)]);
        let inner = Self::of_balanced(
            self.t.block(window.clone(), window.clone()).to_matrix(),
            0..size,
            true,
        )?;
        let mut values = inner.eigenvalues();
        let spike = |k: usize| link * inner.u[(0, k)].conj();
        while let Some(value) = values.last() {
            let last = values.len() - 1;
            let first = last - usize::from(last > 0 && inner.t[(last, last - 1)] != T::ZERO);
            if (first..=last).any(|k| spike(k).size() > f64::EPSILON * value.size()) {
                break;
            }
            values.truncate(first);
        }
        if values.len() < size {
            let mut bordered = Matrix::zeros(size + 1, size + 1);
            (0..values.len()).for_each(|k| bordered[(k + 1, 0)] = spike(k));
            bordered.block_mut(1..size + 1, 1..size + 1).copy_from(inner.t.view());
            let turn = hessenberg::reduce(&mut bordered, 0..values.len() + 1, true);
            let basis = multiply(&inner.u, &turn.block(1..size + 1, 1..size + 1).to_matrix());
            self.t
                .block_mut(window.clone(), window.start - 1..window.end)
                .copy_from(bordered.block(1..size + 1, 0..size + 1));
            self.spread(block, window, &basis);
        }
        Ok(values)
    }

    /// Run a bulge for each pair of shifts down the block, each three rows behind the last.
    fn chase(&mut self, block: Range<usize>, pairs: &[[C64; 2]]) {
        let (top, end, lag) = (block.start, block.end, 3 * (pairs.len() - 1));
        let (finish, stride) = (end - 1 + lag, (lag + 3).max(24));
        for first in (top..finish).step_by(stride) {
            let leads = first..(first + stride).min(finish);
            let window = first.saturating_sub(lag).max(top)..(leads.end + 2).min(end);
            let mut basis = Matrix::identity(window.len(), window.len());
            for lead in leads {
                let places = (top..=lead).rev().step_by(3).zip(pairs);
                for (k, &shifts) in places.filter(|&(k, _)| k + 1 < end) {
                    let fresh = (k == top).then(|| self.shift_column(top, shifts));
                    let reflector = self.next_reflector(k, end, fresh);
                    reflect_rows(&mut self.t, k, reflector, k..window.end);
                    reflect_columns(&mut self.t, k, reflector, window.start..(k + 4).min(end));
                    let filled = (lead + 3 - window.start).min(window.len());
                    reflect_columns(&mut basis, k - window.start, reflector, 0..filled);
                }
            }
            self.spread(&block, window, &basis);
        }
    }

    /// Apply a similarity, which has been applied within `window`, to all that lies outside it.
    fn spread(&mut self, block: &Range<usize>, window: Range<usize>, basis: &Matrix<T>) {
        let reach = self.reach(block);
        let mut right = self.t.block_mut(window.clone(), window.end..reach.end);
        right.copy_from(multiply_forms((basis.view(), Adjoint), (right.view(), Plain)).view());
        let basis_rows = 0..self.u.rows();
        for mut above in [
            self.t.block_mut(reach.start..window.start, window.clone()),
            self.u.block_mut(basis_rows, window),
        ] {
            above.copy_from(multiply_forms((above.view(), Plain), (basis.view(), Plain)).view());
        }
    }
}
