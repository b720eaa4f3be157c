//! Functions that work element by element.

mod bits;
mod complex_math;
mod divisors;
mod map;
mod merge;
mod pairs;
mod parts;
mod remainder;
mod rounding;
mod transcendental;

pub use pairs::{dense_or_sparse, integer_pairs, matching_or_scalar, zip_with};
pub use parts::conjugates;
