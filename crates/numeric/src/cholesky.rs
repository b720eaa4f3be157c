//! Cholesky factorisation.

use crate::Form::{Adjoint, Plain};
use crate::product::{add_upper_product, multiply_forms};
use crate::threads::in_pool;
use crate::triangular::Triangle::Upper;
use crate::vector::dot;
use crate::{Matrix, Scalar, ViewMut, condition, triangular};

/// Matrices up to this order are factored a column at a time; larger ones are halved.
const BASE_ORDER: usize = 32;

/// The upper triangular `r` for which `r' * r` is the matrix.
pub struct Cholesky<T> {
    pub r: Matrix<T>,
}

impl<T: Scalar> Cholesky<T> {
    /// Factor the Hermitian matrix with the upper triangle of `a`. If it is not positive definite,
    /// the error holds the factor of the largest leading block that is.
    #[inline(never)]
    pub fn new(mut a: Matrix<T>) -> Result<Self, Self> {
        let outcome = in_pool(a.data().len() * a.rows(), || factor(a.view_mut()));
        a.clear_below(0);
        match outcome {
            Ok(()) => Ok(Self { r: a }),
            Err(order) => Err(Self { r: a.block(0..order, 0..order).to_matrix() }),
        }
    }

    /// Overwrite `b` with the solution.
    pub fn solve(&self, mut b: ViewMut<T>) {
        triangular::solve(self.r.view(), Upper, Adjoint, b.reborrow());
        triangular::solve(self.r.view(), Upper, Plain, b);
    }

    /// The reciprocal condition number of a matrix whose 1-norm is `norm`.
    pub fn rcond(&self, norm: f64) -> f64 {
        condition::estimate_rcond(self.r.rows(), norm, &|_, x| self.solve(x))
    }

    #[inline(never)]
    pub fn inverse(&self) -> Matrix<T> {
        let root = triangular::invert_upper(self.r.view());
        let mut inverse = multiply_forms((root.view(), Plain), (root.view(), Adjoint));
        inverse.mirror_upper();
        inverse
    }
}

/// The error is the column whose pivot is not positive.
fn factor<T: Scalar>(mut a: ViewMut<T>) -> Result<(), usize> {
    let order = a.rows();
    if order <= BASE_ORDER {
        for j in 0..order {
            let (done, mut rest) = a.reborrow().split_columns(j);
            let (above, below) = rest.column(0).split_at_mut(j);
            triangular::solve_vector(done.view().block(0..j, 0..j), Upper, Adjoint, above);
            let pivot = (below[0] - dot(above, above)).re();
            if pivot <= 0.0 || pivot.is_nan() {
                return Err(j);
            }
            below[0] = T::from_real(pivot.sqrt());
        }
        return Ok(());
    }
    let half = (order / 2).next_multiple_of(8);
    let (left, right) = a.split_columns(half);
    let (mut head, (mut corner, mut tail)) = (left.split_rows(half).0, right.split_rows(half));
    factor(head.reborrow())?;
    triangular::solve(head.view(), Upper, Adjoint, corner.reborrow());
    add_upper_product(tail.reborrow(), -1.0, (corner.view(), Adjoint), (corner.view(), Plain));
    factor(tail).map_err(|column| column + half)
}
