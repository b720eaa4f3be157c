//! Eigenvalues and eigenvectors of any square matrix.

use crate::balance::Balance;
use crate::eigenvectors::{Ratio, TriangularPencil};
use crate::product::multiply;
use crate::schur::Schur;
use crate::structure::is_hermitian;
use crate::symmetric::SymmetricEigen;
use crate::vector::{norm, position_of_largest};
use crate::{C64, Double, Matrix, NoConvergence, Scalar};

/// Which eigenvectors to compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sides {
    None,
    Right,
    Both,
}

/// Vectors that were not asked for are empty.
pub struct Eigen {
    pub values: Vec<C64>,
    pub right: Matrix<C64>,
    pub left: Matrix<C64>,
}

impl Eigen {
    /// Decompose a finite square matrix. Each vector has length 1, and unless the matrix is
    /// Hermitian its largest component is real.
    #[inline(never)]
    pub fn new<T: Double>(
        mut a: Matrix<T>,
        sides: Sides,
        balanced: bool,
    ) -> Result<Self, NoConvergence> {
        if is_hermitian(a.view()) {
            return Ok(Self::from_symmetric(SymmetricEigen::new(a, sides != Sides::None)?, sides));
        }
        let balance = Balance::new(&mut a, balanced, balanced);
        let unit = a.normalise_range();
        let schur = Schur::of_balanced(a, balance.active.clone(), sides != Sides::None)?;
        let values = schur.eigenvalues();
        let ratios: Vec<_> = values.iter().map(|&alpha| Ratio { alpha, beta: 1.0 }).collect();
        let pencil = TriangularPencil { s: &schur.t, p: None };
        let vectors = |side| {
            if sides < side {
                return Matrix::zeros(0, 0);
            }
            let right = side == Sides::Right;
            let triangular =
                if right { pencil.right_vectors(&ratios) } else { pencil.left_vectors(&ratios) };
            let mut vectors = transformed(&schur.u, &triangular);
            balance.restore(&mut vectors, right);
            (0..values.len()).for_each(|k| normalise(vectors.column_mut(k), T::COMPLEX));
            vectors
        };
        let (right, left) = (vectors(Sides::Right), vectors(Sides::Both));
        Ok(Self { values: values.iter().map(|value| value * unit).collect(), right, left })
    }

    pub fn from_symmetric<T: Double>(eigen: SymmetricEigen<T>, sides: Sides) -> Self {
        let right = eigen.vectors.cast();
        let left = if sides == Sides::Both { right.clone() } else { Matrix::zeros(0, 0) };
        Self { values: eigen.values.into_iter().map(C64::from).collect(), right, left }
    }
}

/// `basis * vectors`. A real basis meets each real part and each conjugate pair only once.
fn transformed<T: Double>(basis: &Matrix<T>, vectors: &Matrix<C64>) -> Matrix<C64> {
    if T::COMPLEX {
        return multiply(&basis.cast(), vectors);
    }
    let order = vectors.rows();
    let is_real = |k: usize| vectors.column(k).iter().all(|x| x.im == 0.0);
    let mut parts = Matrix::<T>::zeros(order, order);
    let (mut pairs, mut k) = (Vec::new(), 0);
    while k < order {
        let is_pair = !is_real(k) && k + 1 < order;
        for (i, x) in vectors.column(k).iter().enumerate() {
            parts[(i, k)] = T::from_real(x.re);
            if is_pair {
                parts[(i, k + 1)] = T::from_real(x.im);
            }
        }
        pairs.extend(is_pair.then_some(k));
        k += 1 + usize::from(is_pair);
    }
    let mut result: Matrix<C64> = multiply(basis, &parts).cast();
    for k in pairs {
        let [first, second] = result.column_pair(k, k + 1);
        for (x, y) in first.iter_mut().zip(second) {
            x.im = y.re;
            *y = x.conj();
        }
    }
    result
}

/// Scale to length 1 and turn the largest component real: positive if `positive`, and otherwise
/// by the smaller of the two possible turns.
fn normalise(x: &mut [C64], positive: bool) {
    let length = norm(x);
    x.iter_mut().for_each(|x| *x /= length);
    let largest = position_of_largest(x.iter().map(|x| x.modulus_squared()));
    let turn = x[largest].phase().conj();
    let turn = if positive || turn.re >= 0.0 { turn } else { -turn };
    x.iter_mut().for_each(|x| *x *= turn);
    x[largest].im = 0.0;
}
