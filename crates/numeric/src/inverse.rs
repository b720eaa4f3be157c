//! Inverses and determinants of square matrices.

use crate::solve::Factored;
use crate::triangular::{Triangle, invert_upper};
use crate::{Matrix, Scalar, View};

impl<T: Scalar> Factored<'_, T> {
    /// The inverse of `a`, the matrix that was factored, and its reciprocal condition number.
    /// A singular matrix gives `Inf` everywhere.
    #[inline(never)]
    pub fn inverse(&self, a: View<T>) -> (Matrix<T>, f64) {
        let rcond = self.rcond(a);
        let filled = |value| Matrix::filled(a.rows(), a.rows(), T::from_real(value));
        let inverse = match self {
            Self::Triangular(t, Triangle::Upper) => invert_upper(*t),
            Self::Triangular(t, _) => invert_upper(t.adjoint().view()).adjoint(),
            _ if rcond == 0.0 => filled(f64::INFINITY),
            _ if rcond.is_nan() => filled(f64::NAN),
            Self::Cholesky(cholesky) => cholesky.inverse(),
            Self::Lu(lu) => lu.inverse(),
        };
        (inverse, rcond)
    }

    pub fn determinant(&self) -> T {
        let diagonal = |a: View<T>| product((0..a.rows()).map(|k| a[(k, k)]));
        match self {
            Self::Triangular(t, _) => diagonal(*t),
            Self::Cholesky(cholesky) => {
                let root = diagonal(cholesky.r.view());
                root * root
            }
            Self::Lu(lu) if lu.is_odd() => -diagonal(lu.factors.view()),
            Self::Lu(lu) => diagonal(lu.factors.view()),
        }
    }
}

/// A product that overflows or vanishes only if its final value does.
pub fn product<T: Scalar>(factors: impl Iterator<Item = T>) -> T {
    const STEP: f64 = (1u64 << 32) as f64;
    let mut steps = 0i64;
    let mut moderate = |mut x: T| {
        while x.size() > STEP && x.finite() {
            x = x.over(STEP);
            steps += 1;
        }
        while x.size() < 1.0 / STEP && x != T::ZERO {
            x = x.times(STEP);
            steps -= 1;
        }
        x
    };
    let product = factors.fold(T::ONE, |product, x| {
        let x = moderate(x);
        moderate(product * x)
    });
    let restore = if steps > 0 { STEP } else { 1.0 / STEP };
    (0..steps.abs().min(100)).fold(product, |product, _| product.times(restore))
}
