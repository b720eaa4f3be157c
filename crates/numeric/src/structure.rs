//! Recognising the matrices that have a cheaper solve.

use crate::triangular::Triangle;
use crate::{Scalar, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    /// With no zero on the diagonal.
    Triangular(Triangle),
    /// Hermitian, with every principal minor of order 1 and 2 positive.
    LikelyPositiveDefinite,
    Full,
    Rectangular,
}

impl Structure {
    #[inline(never)]
    pub fn of<T: Scalar>(a: View<T>) -> Self {
        let order = a.rows();
        if order != a.columns() {
            return Self::Rectangular;
        }
        let is_zero = |part: &[T]| part.iter().all(|&x| x == T::ZERO);
        if (0..order).any(|k| a[(k, k)] == T::ZERO) {
            Self::Full
        } else if (0..order).all(|j| is_zero(&a.column(j)[j + 1..])) {
            Self::Triangular(Triangle::Upper)
        } else if (0..order).all(|j| is_zero(&a.column(j)[..j])) {
            Self::Triangular(Triangle::Lower)
        } else if is_hermitian(a) && has_positive_small_minors(a) {
            Self::LikelyPositiveDefinite
        } else {
            Self::Full
        }
    }
}

pub fn is_hermitian<T: Scalar>(a: View<T>) -> bool {
    a.rows() == a.columns() && (0..a.rows()).all(|j| (0..=j).all(|i| a[(i, j)] == a[(j, i)].conj()))
}

fn has_positive_small_minors<T: Scalar>(a: View<T>) -> bool {
    let diagonal: Vec<f64> = (0..a.rows()).map(|k| a[(k, k)].re()).collect();
    diagonal.iter().enumerate().all(|(j, &own)| {
        let mut above = a.column(j)[..j].iter().zip(&diagonal);
        own > 0.0 && above.all(|(x, other)| x.modulus_squared() < own * other)
    })
}
