//! Eigenvalues, eigenvectors and balancing of the pencil `a - lambda * b`.

use ottava_numeric::Form::{Adjoint, Plain};
use ottava_numeric::cholesky::Cholesky;
use ottava_numeric::eigen::{Eigen, Sides};
use ottava_numeric::eigenvectors::TriangularPencil;
use ottava_numeric::product::multiply;
use ottava_numeric::structure::is_hermitian;
use ottava_numeric::symmetric::SymmetricEigen;
use ottava_numeric::triangular::{self, Triangle::Upper};
use ottava_numeric::vector::largest;
use ottava_numeric::{C64, Double, Matrix, NoConvergence, Scalar, least_squares};

use crate::qz::{Qz, Wanted};

/// Solve the eigenproblem of two finite matrices. With `try_cholesky`, a Hermitian pair whose `b`
/// is positive definite gives real eigenvalues and vectors that are orthonormal under `b`.
#[inline(never)]
pub fn eigen<T: Double>(
    mut a: Matrix<T>,
    b: Matrix<T>,
    sides: Sides,
    try_cholesky: bool,
) -> Result<Eigen, NoConvergence> {
    let want_vectors = sides != Sides::None;
    if try_cholesky
        && is_hermitian(a.view())
        && is_hermitian(b.view())
        && let Ok(Cholesky { r }) = Cholesky::new(b.clone())
    {
        triangular::solve(r.view(), Upper, Adjoint, a.view_mut());
        let mut reduced = a.adjoint();
        triangular::solve(r.view(), Upper, Adjoint, reduced.view_mut());
        let mut eigen = SymmetricEigen::new(reduced, want_vectors)?;
        if want_vectors {
            triangular::solve(r.view(), Upper, Plain, eigen.vectors.view_mut());
        }
        return Ok(Eigen::from_symmetric(eigen, sides));
    }
    let wanted = if want_vectors { Wanted::Bases } else { Wanted::Eigenvalues };
    Ok(Qz::new(a, b, wanted)?.eigen(sides))
}

impl<T: Double> Qz<T> {
    /// In each vector, the parts of the largest component have magnitudes that sum to 1.
    pub fn eigen(&self, sides: Sides) -> Eigen {
        let ratios = self.eigenvalues();
        let pencil = TriangularPencil { s: &self.s, p: Some(&self.t) };
        let restore = |basis: &Matrix<T>, triangular: Matrix<C64>| {
            let mut vectors = multiply(&basis.cast(), &triangular);
            for j in 0..vectors.columns() {
                let size = largest(vectors.column(j).iter().map(|x| x.size()));
                vectors.column_mut(j).iter_mut().for_each(|x| *x /= size);
            }
            vectors
        };
        let none = || Matrix::zeros(0, 0);
        let right = if sides >= Sides::Right {
            restore(&self.z, pencil.right_vectors(&ratios))
        } else {
            none()
        };
        let left = if sides == Sides::Both {
            restore(&self.q, pencil.left_vectors(&ratios))
        } else {
            none()
        };
        let values = ratios.iter().map(|ratio| match ratio.alpha.im == 0.0 {
            true => C64::from(ratio.alpha.re / ratio.beta),
            false => ratio.alpha / ratio.beta,
        });
        Eigen { values: values.collect(), right, left }
    }
}

/// Ward's balancing: the powers of ten, for the rows and for the columns, that bring the nonzero
/// entries of two finite matrices as near to 1 as can be, in the least squares of their logarithms.
pub fn balancing_scales(pencil: [&Matrix<C64>; 2]) -> Result<[Vec<f64>; 2], NoConvergence> {
    let order = pencil[0].rows();
    let mut normal = Matrix::<f64>::zeros(2 * order, 2 * order);
    let mut target = Matrix::zeros(2 * order, 1);
    for matrix in pencil {
        for (index, entry) in matrix.data().iter().enumerate().filter(|(_, x)| **x != C64::ZERO) {
            let unknowns = [index % order, order + index / order];
            for i in unknowns {
                target[(i, 0)] -= entry.size().log10();
                unknowns.iter().for_each(|&j| normal[(i, j)] += 1.0);
            }
        }
    }
    let exponents = least_squares::solve(normal, target, 1e-10)?;
    let scales = |part: &[f64]| part.iter().map(|x| 10f64.powi(x.round() as i32)).collect();
    Ok([scales(&exponents.data()[..order]), scales(&exponents.data()[order..])])
}
