//! Built-ins that move, repeat or mask elements without looking at them.

mod diagonals;
mod rearrange;
mod replicate;
mod reshape;

pub use diagonals::diagonal_matrix;
pub use rearrange::{Run, gather, rearrange};
pub use reshape::with_dims;

/// Steps `position` through `extents` in column-major order, and says which axis went up.
/// After the last position it returns `None`.
pub fn advance(position: &mut [usize], extents: &[usize]) -> Option<usize> {
    for (axis, (index, &extent)) in position.iter_mut().zip(extents).enumerate() {
        *index += 1;
        if *index < extent {
            return Some(axis);
        }
        *index = 0;
    }
    None
}
