//! Powers of square matrices.

use crate::Form::{Adjoint, Plain};
use crate::eigen::{Eigen, Sides};
use crate::product::{multiply_forms, multiply_into};
use crate::solve::Factored;
use crate::structure::{Structure, is_hermitian};
use crate::vector::scale;
use crate::{C64, Double, Matrix, NoConvergence, Scalar, View};

/// `a ^ exponent` for an exponent of at least 1, by repeated squaring.
#[inline(never)]
pub fn integer_power<T: Scalar>(a: View<T>, exponent: u64) -> Matrix<T> {
    let times = |x: &Matrix<T>, y: &Matrix<T>| {
        let mut product = Matrix::zeros(a.rows(), a.rows());
        multiply_into(product.view_mut(), x.view(), y.view());
        product
    };
    let (mut result, mut square, mut remaining) = (a.to_matrix(), a.to_matrix(), exponent - 1);
    while remaining > 0 {
        if remaining % 2 == 1 {
            result = times(&result, &square);
        }
        remaining /= 2;
        if remaining > 0 {
            square = times(&square, &square);
        }
    }
    result
}

/// Apply a function to a finite matrix through its eigenvalues.
#[inline(never)]
pub fn map_eigenvalues<T: Double>(
    a: Matrix<T>,
    function: &dyn Fn(C64) -> C64,
) -> Result<Matrix<C64>, NoConvergence> {
    let hermitian = is_hermitian(a.view());
    let Eigen { values, right, .. } = Eigen::new(a, Sides::Right, true)?;
    let mut scaled = right.clone();
    values.iter().enumerate().for_each(|(k, &value)| scale(scaled.column_mut(k), function(value)));
    if hermitian {
        return Ok(multiply_forms((scaled.view(), Plain), (right.view(), Adjoint)));
    }
    let (inverse, _) = Factored::new(right.view(), Structure::Full).inverse(right.view());
    Ok(multiply_forms((scaled.view(), Plain), (inverse.view(), Plain)))
}
