//! Sums of products: dot and Kronecker products, convolutions and filters.

mod convolution;
mod dot;
mod filter;
mod kronecker;
mod taps;

/// Double or single, real or complex.
trait Field: ottava_value::Number + num_traits::NumOps {}

impl<T: ottava_value::Number + num_traits::NumOps> Field for T {}
