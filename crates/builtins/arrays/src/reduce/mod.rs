//! Reductions and running totals along a dimension.

mod extremes;
mod lanes;
mod sums;
mod truth;
