//! Orderings, factorisations and direct solves of sparse matrices in compressed columns.

mod band;
pub mod cholesky;
mod front;
pub mod incomplete;
pub mod lu;
pub mod matching;
pub mod ordering;
pub mod qr;
pub mod solve;
mod storage;
pub mod structure;
pub mod tree;

pub use storage::{Columns, Compressed, Pattern};

/// Stands for no row, column or parent.
pub const NONE: usize = usize::MAX;

/// The permutation that undoes `order`.
pub fn inverse_order(order: &[usize]) -> Vec<usize> {
    let mut inverse = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &source)| inverse[source] = place);
    inverse
}
