//! Balancing: the exact similarity that makes rows and columns comparable in size.

use std::ops::Range;

use crate::vector::norm;
use crate::{Double, Matrix};

/// Scale factors stay between this and its reciprocal.
const LEAST_SCALE: f64 = 1e-290;

/// The balanced matrix is `diag (scales) \ a(order, order) * diag (scales)`.
pub struct Balance {
    pub order: Vec<usize>,
    /// Powers of two.
    pub scales: Vec<f64>,
    /// Outside these rows and columns the balanced matrix is upper triangular.
    pub active: Range<usize>,
}

impl Balance {
    /// Balance a square matrix in place.
    #[inline(never)]
    pub fn new<T: Double>(a: &mut Matrix<T>, permute: bool, scale: bool) -> Self {
        let size = a.rows();
        let mut balance =
            Self { order: (0..size).collect(), scales: vec![1.0; size], active: 0..size };
        if permute {
            balance.isolate_eigenvalues(a);
        }
        while scale && balance.rescale(a) {}
        balance
    }

    fn isolate_eigenvalues<T: Double>(&mut self, a: &mut Matrix<T>) {
        loop {
            let before = self.active.end;
            for i in self.active.clone().rev() {
                if self.active.len() > 1
                    && self.active.clone().all(|j| j == i || a[(i, j)] == T::ZERO)
                {
                    self.active.end -= 1;
                    self.exchange(a, i, self.active.end);
                }
            }
            if self.active.end == before {
                break;
            }
        }
        loop {
            let before = self.active.start;
            for j in self.active.clone() {
                if self.active.len() > 1
                    && self.active.clone().all(|i| i == j || a[(i, j)] == T::ZERO)
                {
                    self.exchange(a, j, self.active.start);
                    self.active.start += 1;
                }
            }
            if self.active.start == before {
                break;
            }
        }
    }

    fn exchange<T: Double>(&mut self, a: &mut Matrix<T>, first: usize, second: usize) {
        a.swap_rows(first, second);
        a.swap_columns(first, second);
        self.order.swap(first, second);
    }

    /// One pass over the rows. Tells whether it changed anything.
    fn rescale<T: Double>(&mut self, a: &mut Matrix<T>) -> bool {
        let mut changed = false;
        for k in self.active.clone() {
            let column = norm(&a.column(k)[self.active.clone()]);
            let row = norm(&a.row(k)[self.active.clone()]);
            if column == 0.0 || row == 0.0 || !(column + row).is_finite() {
                continue;
            }
            let in_range = |factor: f64| (LEAST_SCALE..1.0 / LEAST_SCALE).contains(&factor);
            let mut factor = 1.0;
            while column * factor < row / factor / 2.0 && in_range(factor) {
                factor *= 2.0;
            }
            while column * factor / 2.0 >= row / factor && in_range(factor) {
                factor /= 2.0;
            }
            if column * factor + row / factor < 0.95 * (column + row)
                && in_range(self.scales[k] * factor)
            {
                self.scales[k] *= factor;
                (0..a.columns()).for_each(|j| a[(k, j)] = a[(k, j)].over(factor));
                a.column_mut(k).iter_mut().for_each(|x| *x = x.times(factor));
                changed = true;
            }
        }
        changed
    }

    /// Take right vectors of the balanced matrix, or else left ones, to those of the original.
    pub fn restore<T: Double>(&self, vectors: &mut Matrix<T>, right: bool) {
        for j in 0..vectors.columns() {
            let column = vectors.column_mut(j);
            let balanced = column.to_vec();
            for ((x, &row), &scale) in balanced.iter().zip(&self.order).zip(&self.scales) {
                column[row] = if right { x.times(scale) } else { x.over(scale) };
            }
        }
    }
}
