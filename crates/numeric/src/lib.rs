//! Dense linear algebra over column-major slices: what Octave's matrix operators need.
//!
//! Users see the order of eigenvalues and the signs of vectors, so each factorisation follows the
//! conventions that LAPACK documents. That rules out a ready-made library; only the product kernel
//! is borrowed, and the factorisations are blocked on top of it.
//!
//! Products and square solves run in all four floating-point types. The iterative decompositions
//! exist for [`Double`] types alone, and single-precision callers widen.

pub mod balance;
mod bidiagonal;
pub mod cholesky;
pub mod condition;
pub mod eigen;
pub mod eigenvectors;
pub mod hessenberg;
pub mod householder;
mod instances;
pub mod inverse;
pub mod least_squares;
pub mod lu;
mod matrix;
mod multishift;
pub mod power;
pub mod product;
pub mod qr;
pub mod rotation;
mod scalar;
pub mod schur;
pub mod solve;
pub mod structure;
pub mod svd;
pub mod symmetric;
pub mod threads;
pub mod triangular;
pub mod vector;
mod view;

pub use instances::instances;
pub use matrix::Matrix;
pub use scalar::{C32, C64, Double, Scalar};
pub use view::{View, ViewMut};

/// How a matrix takes part in a product or a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// As its conjugate transpose.
    Adjoint,
}

/// An iteration did not settle within its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoConvergence;

/// Half the distance from 1 to the next double: the largest relative error of one rounding.
pub const UNIT_ROUNDOFF: f64 = f64::EPSILON / 2.0;
