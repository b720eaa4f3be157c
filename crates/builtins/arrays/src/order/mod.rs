//! Sorting, and searching in what is sorted.

mod counting;
mod keys;
mod lookup;
mod quicksort;
mod select;
mod sort;

pub use keys::Keyed;
pub use sort::lane_starts;
