//! Reductions and running totals along a dimension.

mod differences;
mod extremes;
mod groups;
mod lanes;
mod sums;
mod truth;

pub use sums::sum_along;
