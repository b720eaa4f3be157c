//! Numerical algorithms over plain slices.
