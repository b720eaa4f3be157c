//! Built-ins for linear algebra, special functions, transforms and random numbers.

mod bessel;
mod cross;
mod definite_solver;
mod eigen;
mod factor;
mod fork;
mod fourier;
mod inverse;
mod norm;
mod operand;
mod random;
mod schur;
mod singular;
mod sparse_factor;
mod sparse_order;
mod special;

pub use fork::Fork;
