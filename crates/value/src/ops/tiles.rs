//! Operands of any real class, read as doubles a tile at a time.
//!
//! A loop for each operator and each pair of classes would be hundreds of loops, and converting
//! whole operands would take eight times the memory of a byte array.

use super::Broadcast;
use crate::{Array, Number, Result, Value, try_vec, with_number_type};

const TILE: usize = 256;

/// `combine` appends the results for two tiles of equal length, and may overwrite the first.
pub(super) fn zip<R>(
    pairing: &Broadcast,
    a: &Value,
    b: &Value,
    mut combine: impl FnMut(&mut [f64], &[f64], &mut Vec<R>),
) -> Result<Array<R>> {
    let mut results = try_vec(pairing.dims().numel())?;
    for_each(pairing, &a.to_dense()?, &b.to_dense()?, &mut |x, y| combine(x, y, &mut results));
    Ok(Array::new(pairing.dims().clone(), results))
}

fn for_each(pairing: &Broadcast, a: &Value, b: &Value, visit: &mut dyn FnMut(&mut [f64], &[f64])) {
    let (mut first, mut second) = ([0.0; TILE], [0.0; TILE]);
    let (extent, [a_stride, b_stride]) = (pairing.inner.extent, pairing.inner.strides);
    pairing.for_each_run(&mut |i, j| {
        for done in (0..extent).step_by(TILE) {
            let length = TILE.min(extent - done);
            load(a, i + done * a_stride, a_stride, &mut first[..length]);
            if done == 0 || b_stride != 0 {
                load(b, j + done * b_stride, b_stride, &mut second[..length]);
            }
            visit(&mut first[..length], &second[..length]);
        }
    });
}

fn load(dense: &Value, start: usize, stride: usize, tile: &mut [f64]) {
    with_number_type!(dense.element_type(),
        T => {
            let elements = &dense.elements::<T>().expect("a dense value stores its elements")[start..];
            match stride {
                0 => tile.fill(elements[0].to_f64()),
                _ => tile.iter_mut().zip(elements).for_each(|(to, from)| *to = from.to_f64()),
            }
        },
        _ => unreachable!("the operands are numbers"));
}
