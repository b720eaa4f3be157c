//! Plane rotations.

use std::ops::Range;

use crate::householder::hypotenuse;
use crate::threads::{PARALLEL_WORK, both};
use crate::vector::vectorised;
use crate::{Double, Matrix, ViewMut};

/// The unitary matrix `[c, s; -s', c]`.
#[derive(Clone, Copy, Debug)]
pub struct Rotation<T> {
    pub c: f64,
    pub s: T,
}

impl<T: Double> Rotation<T> {
    pub const IDENTITY: Self = Self { c: 1.0, s: T::ZERO };

    /// The rotation that takes `[f; g]` to `[r; 0]`, and that `r`, which has the direction of `f`.
    #[inline(always)]
    pub fn zeroing(f: T, g: T) -> (Self, T) {
        if g == T::ZERO {
            return (Self::IDENTITY, f);
        }
        let length = hypotenuse(f.modulus(), g.modulus());
        if length < 1e-280 {
            return Self::zeroing_tiny(f, g);
        }
        let direction = f.phase();
        let s = direction * g.conj().over(length);
        (Self { c: f.modulus() / length, s }, direction.times(length))
    }

    /// Subnormal numbers have too few digits to make an orthogonal rotation.
    #[cold]
    #[inline(never)]
    fn zeroing_tiny(f: T, g: T) -> (Self, T) {
        let (rotation, r) = Self::zeroing(f.times(1e150), g.times(1e150));
        (rotation, r.over(1e150))
    }

    #[inline(always)]
    pub fn apply(self, x: T, y: T) -> (T, T) {
        (x.times(self.c) + self.s * y, y.times(self.c) - self.s.conj() * x)
    }

    /// Multiply rows `i` and `k` of `a` from the left, within `columns`.
    pub fn rotate_rows(self, a: &mut Matrix<T>, i: usize, k: usize, columns: Range<usize>) {
        for j in columns {
            let column = a.column_mut(j);
            (column[i], column[k]) = self.apply(column[i], column[k]);
        }
    }

    /// Rotate rows `i + 1` and `i + 2`, and then by `next` rows `i` and `i + 1`, in one pass.
    pub fn rotate_three_rows(self, next: Self, a: &mut Matrix<T>, i: usize, columns: Range<usize>) {
        let rows = a.rows();
        let columns = &mut a.data_mut()[columns.start * rows..columns.end * rows];
        vectorised(
            #[inline(always)]
            move || {
                for column in columns.chunks_exact_mut(rows) {
                    let [x, y, z] = column[i..].first_chunk_mut().expect("there are three rows");
                    let middle;
                    (middle, *z) = self.apply(*y, *z);
                    (*x, *y) = next.apply(*x, middle);
                }
            },
        );
    }

    /// Multiply columns `j` and `k` of `a` by the adjoint from the right, within `rows`.
    pub fn rotate_columns(self, a: &mut Matrix<T>, j: usize, k: usize, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let conjugate = Self { c: self.c, s: self.s.conj() };
        let [x, y] = a.column_pair(j, k);
        let pairs = x[rows.clone()].iter_mut().zip(&mut y[rows]);
        vectorised(
            #[inline(always)]
            move || pairs.for_each(|(x, y)| (*x, *y) = conjugate.apply(*x, *y)),
        );
    }
}

/// Real rotations of columns that wait to be applied to a basis.
///
/// Applied one by one, each would stream two columns through the cache. Applied in bulk to a few
/// rows at a time, they all work on data that stays there, and the rows can be shared out.
pub(crate) struct Pending<'a, T> {
    basis: &'a mut Matrix<T>,
    turns: Vec<Turn>,
}

type Turn = (usize, usize, Rotation<f64>);

const STRIP_ROWS: usize = 32;
const MOST_PENDING: usize = 1 << 15;

impl<'a, T: Double> Pending<'a, T> {
    /// A basis with no rows records nothing.
    pub fn new(basis: &'a mut Matrix<T>) -> Self {
        Self { basis, turns: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, j: usize, k: usize, rotation: Rotation<f64>) {
        if self.basis.rows() > 0 {
            self.turns.push((j, k, rotation));
            if self.turns.len() == MOST_PENDING {
                self.flush();
            }
        }
    }

    pub fn flush(&mut self) {
        turn_strips(self.basis.view_mut(), &self.turns);
        self.turns.clear();
    }
}

fn turn_strips<T: Double>(mut basis: ViewMut<T>, turns: &[Turn]) {
    let rows = basis.rows();
    if rows > STRIP_ROWS {
        let (top, bottom) = basis.split_rows((rows / 2).next_multiple_of(STRIP_ROWS));
        if rows * turns.len() < PARALLEL_WORK / 2 {
            turn_strips(top, turns);
            return turn_strips(bottom, turns);
        }
        return both(
            Box::new(move || turn_strips(top, turns)),
            Box::new(move || turn_strips(bottom, turns)),
        );
    }
    let mut strip = basis.view().to_matrix();
    vectorised(
        #[inline(always)]
        || {
            for &(j, k, Rotation { c, s }) in turns {
                let [x, y] = strip.column_pair(j, k);
                turn_pair(x, y, c, s);
            }
        },
    );
    basis.copy_from(strip.view());
}

#[inline(always)]
fn turn_pair<T: Double>(x: &mut [T], y: &mut [T], c: f64, s: f64) {
    for (x, y) in x.iter_mut().zip(y) {
        (*x, *y) = (x.times(c) + y.times(s), y.times(c) - x.times(s));
    }
}
