//! The primitives under the library's solvers.
//!
//! Options, and every loop that calls a user's function on one point at a time, are written in
//! Octave, where the compiler inlines that function. What is here never needs such a loop.

mod backward_differences;
mod geometry;
mod programming;
mod quadrature;
