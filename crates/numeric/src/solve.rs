//! Octave's `a \ b`: the cheapest method that suits the matrix.

use crate::Form::Plain;
use crate::cholesky::Cholesky;
use crate::condition::{is_negligible, norm_one, triangular_rcond};
use crate::lu::Lu;
use crate::structure::Structure;
use crate::triangular::{self, Triangle};
use crate::{Matrix, NoConvergence, Scalar, View, ViewMut, least_squares};

/// A square matrix, ready to solve with.
pub enum Factored<'a, T> {
    Triangular(View<'a, T>, Triangle),
    Cholesky(Cholesky<T>),
    Lu(Lu<T>),
}

impl<'a, T: Scalar> Factored<'a, T> {
    #[inline(never)]
    pub fn new(a: View<'a, T>, structure: Structure) -> Self {
        if let Structure::Triangular(triangle) = structure {
            return Self::Triangular(a, triangle);
        }
        if structure == Structure::LikelyPositiveDefinite
            && let Ok(cholesky) = Cholesky::new(a.to_matrix())
        {
            return Self::Cholesky(cholesky);
        }
        Self::Lu(Lu::new(a.to_matrix()))
    }

    /// The reciprocal condition number of `a`, the matrix that was factored.
    pub fn rcond(&self, a: View<T>) -> f64 {
        match self {
            Self::Triangular(t, triangle) => triangular_rcond(*t, *triangle),
            Self::Cholesky(cholesky) => cholesky.rcond(norm_one(a)),
            Self::Lu(lu) => lu.rcond(norm_one(a)),
        }
    }

    pub fn solve(&self, b: ViewMut<T>) {
        match self {
            Self::Triangular(t, triangle) => triangular::solve(*t, *triangle, Plain, b),
            Self::Cholesky(cholesky) => cholesky.solve(b),
            Self::Lu(lu) => lu.solve(b),
        }
    }
}

pub struct Solution<T> {
    pub x: Matrix<T>,
    /// The reciprocal condition number of a square matrix that is singular to working precision.
    pub singular: Option<f64>,
}

/// Solve `a * x = b`; in the least-squares sense if `a` is not square or is exactly singular.
#[inline(never)]
pub fn solve<T: Scalar>(
    a: View<T>,
    structure: Structure,
    b: View<T>,
) -> Result<Solution<T>, NoConvergence> {
    if a.rows() == 0 || a.columns() == 0 || b.columns() == 0 {
        return Ok(Solution { x: Matrix::zeros(a.columns(), b.columns()), singular: None });
    }
    let mut singular = None;
    if structure != Structure::Rectangular {
        let factored = Factored::new(a, structure);
        let rcond = factored.rcond(a);
        singular = is_negligible::<T>(rcond).then_some(rcond);
        if rcond != 0.0 || matches!(factored, Factored::Triangular(..)) {
            let mut x = b.to_matrix();
            factored.solve(x.view_mut());
            return Ok(Solution { x, singular });
        }
    }
    let x = least_squares::solve::<T::Wide>(a.cast(), b.cast(), T::EPSILON / 2.0)?;
    Ok(Solution { x: x.cast(), singular })
}
