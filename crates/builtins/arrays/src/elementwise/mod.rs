//! Functions that work element by element.

mod complex_math;
mod map;
mod pairs;
mod parts;
mod remainder;
mod rounding;
mod transcendental;

pub use pairs::{dense_or_sparse, integer_pairs, matching_or_scalar, zip_with};
