//! Orderings, factorisations and direct solves of sparse matrices in compressed columns.

mod band;
pub mod cholesky;
mod front;
mod frontal_lu;
pub mod incomplete;
pub mod lu;
pub mod matching;
pub mod ordering;
pub mod qr;
pub mod solve;
mod storage;
pub mod structure;
pub mod tree;
mod tridiagonal;

pub use storage::{Columns, Compressed, Pattern};

/// Stands for no row, column or parent.
pub const NONE: usize = usize::MAX;

/// The permutation that undoes `order`.
pub fn inverse_order(order: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &source)| inverse[source] = place);
    inverse
}

/// Gives the solvers their types here, as [`ottava_numeric::instances`] does for the dense ones.
#[doc(hidden)]
#[inline(never)]
pub fn instances() -> [[*const (); 2]; 2] {
    use solve::Solver;
    fn of<T: ottava_numeric::Double>() -> [*const (); 2] {
        [Solver::<T>::new as _, Solver::<T>::solve_sparse as _]
    }
    [of::<f64>(), of::<ottava_numeric::C64>()]
}
