//! The generalised Schur decomposition, by the QZ iteration of Moler and Stewart.

use std::ops::Range;

use ottava_numeric::eigenvectors::Ratio;
use ottava_numeric::qr::Qr;
use ottava_numeric::rotation::Rotation;
use ottava_numeric::schur::nearer_eigenvalue;
use ottava_numeric::svd::Pair;
use ottava_numeric::vector::{norm, scale};
use ottava_numeric::{C64, Double, Form, Matrix, NoConvergence, Scalar};

/// `a = q * s * z'` and `b = q * t * z'`. The diagonal of `t` is real and not negative. A real `s`
/// has a 2-by-2 block for each pair of complex eigenvalues.
pub struct Qz<T> {
    pub s: Matrix<T>,
    pub t: Matrix<T>,
    /// The two bases have no rows if they are not wanted.
    pub q: Matrix<T>,
    pub z: Matrix<T>,
    /// The rows and columns of `s` and `t` that rotations keep up to date.
    pub live: Range<usize>,
}

/// Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    /// Only the blocks on the diagonals of `s` and `t`.
    Eigenvalues,
    Forms,
    Bases,
}

impl<T: Double> Qz<T> {
    /// Decompose two finite square matrices of one order.
    #[inline(never)]
    pub fn new(mut a: Matrix<T>, mut b: Matrix<T>, wanted: Wanted) -> Result<Self, NoConvergence> {
        let (order, want_bases) = (a.rows(), wanted == Wanted::Bases);
        let units = [a.normalise_range(), b.normalise_range()];
        let qr = Qr::new(b);
        qr.q().apply(Form::Adjoint, a.view_mut());
        let z = Matrix::identity(if want_bases { order } else { 0 }, order);
        let q = if want_bases { qr.q().to_matrix(order) } else { z.clone() };
        let mut qz = Self { s: a, t: qr.r(order), q, z, live: 0..order };
        for j in 0..order {
            qz.clear_column(j, order, order);
        }
        qz.iterate(wanted)?;
        scale(qz.s.data_mut(), T::from_real(units[0]));
        scale(qz.t.data_mut(), T::from_real(units[1]));
        Ok(qz)
    }

    /// The eigenvalues along the diagonal; of a pair, the one above the real axis comes first.
    pub fn eigenvalues(&self) -> Vec<Ratio> {
        let own = |k| Ratio { alpha: self.s[(k, k)].cast(), beta: self.t[(k, k)].re() };
        let mut values: Vec<Ratio> = (0..self.s.rows()).map(own).collect();
        for k in (1..values.len()).filter(|&k| self.s[(k, k - 1)] != T::ZERO) {
            let value = nearer_eigenvalue(self.quotient(k - 1));
            let alpha = C64::new(value.re, value.im.abs());
            values[k - 1] = Ratio { alpha, beta: 1.0 };
            values[k] = Ratio { alpha: alpha.conj(), beta: 1.0 };
        }
        values
    }

    /// The 2-by-2 block of `s / t` at `k`, row by row.
    fn quotient(&self, k: usize) -> [C64; 4] {
        let (s, t) = (|i, j| self.s[(k + i, k + j)], |i, j| self.t[(k + i, k + j)]);
        let [a, c] = [0, 1].map(|i| s(i, 0).divide(t(0, 0)));
        let [b, d] = [(0, a), (1, c)].map(|(i, left)| (s(i, 1) - left * t(0, 1)).divide(t(1, 1)));
        [a, b, c, d].map(T::cast)
    }

    fn iterate(&mut self, wanted: Wanted) -> Result<(), NoConvergence> {
        let order = self.s.rows();
        let tiny_in_t = (f64::EPSILON * norm(self.t.data())).max(f64::MIN_POSITIVE);
        let (mut end, mut sweeps) = (order, 0usize);
        while end > 0 {
            let top = (1..end).rev().find(|&k| self.splits_above(k, sweeps)).unwrap_or(0);
            if top > 0 {
                self.s[(top, top - 1)] = T::ZERO;
            }
            if wanted == Wanted::Eigenvalues {
                self.live = top..end;
            }
            let vanishing = (top..end).rev().find(|&k| self.t[(k, k)].modulus() <= tiny_in_t);
            if let Some(k) = vanishing {
                self.t[(k, k)] = T::ZERO;
            }
            if top + 1 == end {
                self.make_positive(top);
                (end, sweeps) = (top, 0);
                continue;
            }
            if let Some(k) = vanishing {
                self.split_off_infinite(k, top..end);
                continue;
            }
            sweeps += 1;
            if sweeps > 30 * order.max(10) {
                return Err(NoConvergence);
            }
            let corner = self.quotient(end - 2);
            let mut shift = nearer_eigenvalue(corner);
            if !T::COMPLEX && shift.im == 0.0 {
                // Which of two real eigenvalues is taken decides the order that programs see.
                let (other, last) = (corner[0] + corner[3] - shift, end - 1);
                let own = self.s[(last, last)].re() / self.t[(last, last)].re();
                if (other.re - own).abs() < (shift.re - own).abs() {
                    shift = other;
                }
            }
            if sweeps.is_multiple_of(10) {
                // An arbitrary shift breaks cycles.
                shift = corner[3] + corner[2] * (0.75 + sweeps as f64 / 100.0);
            }
            if T::COMPLEX || shift.im == 0.0 {
                let lead = self.s[(top, top)] - shift.cast::<T>() * self.t[(top, top)];
                self.sweep(top..end, &[lead, self.s[(top + 1, top)]]);
            } else if top + 2 < end {
                self.sweep(top..end, &self.double_shift_column(top, shift));
            } else {
                self.standardise_pair(top);
                if nearer_eigenvalue(self.quotient(top)).im != 0.0 {
                    (end, sweeps) = (top, 0);
                }
            }
        }
        Ok(())
    }

    /// An entry that will not become negligible beside its neighbours is held against the whole.
    fn splits_above(&self, k: usize, sweeps: usize) -> bool {
        let s = &self.s;
        let nearby =
            if sweeps > 30 { norm(s.data()) } else { s[(k, k)].size() + s[(k - 1, k - 1)].size() };
        s[(k, k - 1)].size() <= (f64::EPSILON * nearby).max(f64::MIN_POSITIVE)
    }

    /// The first column of `(s / t - shift) * (s / t - shift')`.
    fn double_shift_column(&self, top: usize, shift: C64) -> [T; 3] {
        let [a, b, c, d] = self.quotient(top).map(|x| x.re);
        let below = self.s[(top + 2, top + 1)].re() / self.t[(top + 1, top + 1)].re();
        let unit = (a - shift.re).abs() + shift.im.abs() + c.abs();
        let first = ((a - shift) / unit * (a - shift.conj())).re + b * (c / unit);
        [first, c / unit * (a + d - 2.0 * shift.re), c / unit * below].map(T::from_real)
    }

    /// Turn `column` onto the first axis of the block, and chase the bulge off its end.
    fn sweep(&mut self, block: Range<usize>, column: &[T]) {
        let (top, end) = (block.start, block.end);
        let mut gathered = column[column.len() - 1];
        for i in (1..column.len()).rev() {
            let turn;
            (turn, gathered) = Rotation::zeroing(column[i - 1], gathered);
            self.rotate_rows(top + i - 1, turn, top);
            self.restore_triangle(top + i, (top + 4).min(end));
        }
        for j in top..end - 2 {
            self.clear_column(j, (j + 1 + column.len()).min(end), (j + 5).min(end));
        }
    }

    /// Zero `s[j + 2..end, j]` from below, and keep `t` triangular. From `rows` on, `s` is zero in
    /// the columns that turn.
    fn clear_column(&mut self, j: usize, mut end: usize, rows: usize) {
        // Rows are slow to walk along, so they take two rotations at a time.
        while end >= j + 4 {
            let (i, order, basis_rows) = (end - 3, self.live.end, self.q.rows());
            let (lower, gathered) = Rotation::zeroing(self.s[(i + 1, j)], self.s[(i + 2, j)]);
            let (upper, _) = Rotation::zeroing(self.s[(i, j)], gathered);
            lower.rotate_three_rows(upper, &mut self.s, i, j..order);
            lower.rotate_three_rows(upper, &mut self.t, i, i..order);
            for (turn, row) in [(lower, i + 2), (upper, i + 1)] {
                turn.rotate_columns(&mut self.q, row - 1, row, 0..basis_rows);
                self.s[(row, j)] = T::ZERO;
                self.restore_triangle(row, rows);
            }
            end -= 2;
        }
        if end == j + 3 {
            self.zero_in_s(j + 2, j);
            self.restore_triangle(j + 2, rows);
        }
    }

    /// Move the zero at `t[k, k]` to an end of the block, and split it off there.
    fn split_off_infinite(&mut self, k: usize, block: Range<usize>) {
        let last = block.end - 1;
        if k == block.start {
            return self.zero_in_s(k + 1, k);
        }
        for j in k..last {
            let (turn, _) = Rotation::zeroing(self.t[(j, j + 1)], self.t[(j + 1, j + 1)]);
            self.rotate_rows(j, turn, j - 1);
            self.t[(j + 1, j + 1)] = T::ZERO;
            self.zero_in_s_from_right(j + 1, j - 1);
        }
        self.zero_in_s_from_right(last, last - 1);
    }

    /// Zero `s[i, j]` against the entry above it.
    fn zero_in_s(&mut self, i: usize, j: usize) {
        let (turn, _) = Rotation::zeroing(self.s[(i - 1, j)], self.s[(i, j)]);
        self.rotate_rows(i - 1, turn, j);
        self.s[(i, j)] = T::ZERO;
    }

    /// Zero `s[i, j]` against the entry on its right.
    fn zero_in_s_from_right(&mut self, i: usize, j: usize) {
        let (turn, _) = Rotation::zeroing(self.s[(i, j + 1)].conj(), self.s[(i, j)].conj());
        self.rotate_columns(j + 1, j, turn, i + 1);
        self.s[(i, j)] = T::ZERO;
    }

    /// Zero `t[i, i - 1]` against the entry on its right. From `rows` on, `s` is zero there.
    pub(crate) fn restore_triangle(&mut self, i: usize, rows: usize) {
        let (turn, _) = Rotation::zeroing(self.t[(i, i)].conj(), self.t[(i, i - 1)].conj());
        self.rotate_columns(i, i - 1, turn, rows);
        self.t[(i, i - 1)] = T::ZERO;
    }

    /// Rotate rows `i` and `i + 1`, which in `s` are zero before column `first`.
    fn rotate_rows(&mut self, i: usize, turn: Rotation<T>, first: usize) {
        let (order, basis_rows) = (self.live.end, self.q.rows());
        turn.rotate_rows(&mut self.s, i, i + 1, first..order);
        turn.rotate_rows(&mut self.t, i, i + 1, i..order);
        turn.rotate_columns(&mut self.q, i, i + 1, 0..basis_rows);
    }

    fn rotate_columns(&mut self, j: usize, k: usize, turn: Rotation<T>, rows: usize) {
        let basis_rows = self.z.rows();
        turn.rotate_columns(&mut self.s, j, k, self.live.start..rows);
        turn.rotate_columns(&mut self.t, j, k, self.live.start..j.max(k) + 1);
        turn.rotate_columns(&mut self.z, j, k, 0..basis_rows);
    }

    pub(crate) fn make_positive(&mut self, k: usize) {
        let (turn, size) = (self.t[(k, k)].phase().conj(), self.t[(k, k)].modulus());
        for matrix in [&mut self.s, &mut self.t, &mut self.z] {
            matrix.column_mut(k).iter_mut().filter(|x| **x != T::ZERO).for_each(|x| *x *= turn);
        }
        self.t[(k, k)] = T::from_real(size);
    }

    /// Make the real 2-by-2 block of `t` at `k` diagonal and positive.
    pub(crate) fn standardise_pair(&mut self, k: usize) {
        let pair =
            Pair::new(self.t[(k, k)].re(), self.t[(k, k + 1)].re(), self.t[(k + 1, k + 1)].re());
        let widen = |turn: Rotation<f64>| Rotation { c: turn.c, s: T::from_real(turn.s) };
        self.rotate_rows(k, widen(pair.left), k);
        self.rotate_columns(k, k + 1, widen(pair.right), k + 2);
        (self.t[(k, k + 1)], self.t[(k + 1, k)]) = (T::ZERO, T::ZERO);
        self.make_positive(k);
        self.make_positive(k + 1);
    }
}
