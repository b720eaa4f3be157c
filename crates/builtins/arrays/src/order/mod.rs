//! Sorting, and searching in what is sorted.

mod keys;
mod quicksort;
mod sort;

pub use keys::Keyed;
