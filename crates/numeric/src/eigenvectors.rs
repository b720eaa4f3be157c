//! Eigenvectors of a matrix or a pencil in Schur form, by back-substitution.

use crate::{C64, Double, Matrix, Scalar};

/// The pencil `s - lambda * p`, where `s` may have 2-by-2 diagonal blocks and `p`, the identity if
/// absent, is triangular.
pub struct TriangularPencil<'a, T> {
    pub s: &'a Matrix<T>,
    pub p: Option<&'a Matrix<T>>,
}

/// The eigenvalue `alpha / beta`.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    pub alpha: C64,
    pub beta: f64,
}

impl<T: Double> TriangularPencil<'_, T> {
    /// The right eigenvectors, as the columns of a nearly triangular matrix.
    #[inline(never)]
    pub fn right_vectors(&self, values: &[Ratio]) -> Matrix<C64> {
        let order = values.len();
        let mut vectors = Matrix::zeros(order, order);
        for (k, &value) in values.iter().enumerate() {
            if self.ends_pair(k) {
                let [own, partner] = vectors.column_pair(k, k - 1);
                own.iter_mut()
                    .zip(partner)
                    .for_each(|(x, partner): (_, &mut C64)| *x = partner.conj());
            } else {
                self.substitute(k, value, vectors.column_mut(k));
            }
        }
        vectors
    }

    /// The left eigenvectors: the right ones of the adjoint, which is triangular when reversed.
    pub fn left_vectors(&self, values: &[Ratio]) -> Matrix<C64> {
        let (s, p) = (self.s.adjoint().reversed(), self.p.map(|p| p.adjoint().reversed()));
        let mirrored: Vec<_> = values
            .iter()
            .rev()
            .map(|&value| Ratio { alpha: value.alpha.conj(), ..value })
            .collect();
        let mut vectors =
            TriangularPencil { s: &s, p: p.as_ref() }.right_vectors(&mirrored).reversed();
        for k in (0..values.len()).filter(|&k| self.ends_pair(k)) {
            vectors.column_mut(k - 1).iter_mut().for_each(|x| *x *= C64::I);
            vectors.column_mut(k).iter_mut().for_each(|x| *x *= -C64::I);
        }
        vectors
    }

    fn ends_pair(&self, k: usize) -> bool {
        k > 0 && k < self.s.rows() && self.s[(k, k - 1)] != T::ZERO
    }

    /// An entry of `beta * s - alpha * p`.
    fn entry(&self, value: Ratio, i: usize, j: usize) -> C64 {
        let p = self.p.map_or(C64::from(f64::from(i == j)), |p| p[(i, j)].cast());
        self.s[(i, j)].cast::<C64>() * value.beta - value.alpha * p
    }

    fn substitute(&self, k: usize, value: Ratio, x: &mut [C64]) {
        let entry = |i, j| self.entry(value, i, j);
        let mut solved = k..k + 1;
        x[k] = C64::ONE;
        if self.ends_pair(k + 1) {
            solved.end += 1;
            if entry(k, k + 1).size() >= entry(k + 1, k).size() {
                x[k + 1] = -entry(k, k).divide(entry(k, k + 1));
            } else {
                (x[k], x[k + 1]) =
                    (-(C64::I * entry(k + 1, k + 1)).divide(entry(k + 1, k)), C64::I);
            }
        }
        // A repeated eigenvalue would divide by zero: move it by a rounding error.
        let own_size = value.alpha.size() * self.p.map_or(1.0, |p| p[(k, k)].size());
        let least = (f64::EPSILON * own_size).max(1e-290);
        let guarded = |pivot: C64| if pivot.size() < least { C64::from(least) } else { pivot };
        while solved.start > 0 {
            self.subtract_columns(value, solved.clone(), x);
            let j = solved.start - 1;
            solved = j - usize::from(self.ends_pair(j))..j + 1;
            if solved.len() == 1 {
                divide_safely(x, j, guarded(entry(j, j)));
                continue;
            }
            let (mut pivot_row, mut other_row) = (j - 1, j);
            if entry(j, j - 1).size() > entry(j - 1, j - 1).size() {
                (pivot_row, other_row) = (j, j - 1);
                x.swap(j - 1, j);
            }
            let pivot = guarded(entry(pivot_row, j - 1));
            let multiplier = entry(other_row, j - 1).divide(pivot);
            x[j] -= multiplier * x[j - 1];
            divide_safely(x, j, guarded(entry(other_row, j) - multiplier * entry(pivot_row, j)));
            x[j - 1] -= entry(pivot_row, j) * x[j];
            divide_safely(x, j - 1, pivot);
        }
    }

    /// Move the newly solved unknowns to the right-hand side of the rows above them.
    fn subtract_columns(&self, value: Ratio, solved: std::ops::Range<usize>, x: &mut [C64]) {
        let (above, known) = x.split_at_mut(solved.start);
        for (j, &known) in solved.zip(known.iter()) {
            let mut add = |factor: C64, a: &Matrix<T>| {
                for (x, a) in above.iter_mut().zip(a.column(j)) {
                    *x += if T::COMPLEX { factor * a.cast::<C64>() } else { factor * a.re() };
                }
            };
            add(-known * value.beta, self.s);
            if let Some(p) = self.p {
                add(known * value.alpha, p);
            }
        }
    }
}

/// Divide `x[j]` by `pivot`, shrinking the whole vector instead if the quotient would be huge.
fn divide_safely(x: &mut [C64], j: usize, pivot: C64) {
    let size = x[j].size();
    if size * 1e-60 > pivot.size() {
        let quotient = (x[j] / size).divide(pivot / pivot.size());
        x.iter_mut().for_each(|x| *x *= pivot.size() / size);
        x[j] = quotient;
    } else {
        x[j] = x[j].divide(pivot);
    }
}
