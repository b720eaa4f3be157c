//! Pairing the elements of two arrays, where an extent of 1 stretches to meet the other's.

use smallvec::{SmallVec, smallvec};

use super::Binary;
use crate::{Array, Dims, Error, Result, Value, try_vec};

/// A stretch of the result, and how far each operand advances with each step along it.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) extent: usize,
    pub(super) strides: [usize; 2],
}

pub struct Broadcast {
    dims: Dims,
    /// Its strides are 0 or 1.
    pub(super) inner: Axis,
    outer: SmallVec<[Axis; 2]>,
}

impl Broadcast {
    /// `operation` names the caller in the error for sizes that do not go together.
    pub fn new(operation: &str, a: &Dims, b: &Dims) -> Result<Self> {
        if a == b || a.is_scalar() || b.is_scalar() {
            let dims = if a.is_scalar() { b } else { a };
            let strides = [usize::from(a == dims), usize::from(b == dims)];
            let inner = Axis { extent: dims.numel(), strides };
            return Ok(Self { dims: dims.clone(), inner, outer: SmallVec::new() });
        }
        let mut extents = SmallVec::<[usize; 4]>::new();
        let (mut axes, mut passed) = (SmallVec::<[Axis; 2]>::new(), [1_usize; 2]);
        for axis in 0..a.rank().max(b.rank()) {
            let own = [a.extent(axis), b.extent(axis)];
            let extent = match own {
                [1, extent] | [extent, 1] => extent,
                [first, second] if first == second => first,
                _ => return Err(Error::nonconformant(operation, a, b)),
            };
            extents.push(extent);
            let strides = [0, 1].map(|side| if own[side] == 1 { 0 } else { passed[side] });
            passed = [0, 1].map(|side| passed[side].saturating_mul(own[side]));
            match axes.last_mut() {
                _ if extent == 1 => {}
                Some(last) if last.strides.map(|one| one == 0) == strides.map(|one| one == 0) => {
                    last.extent = last.extent.saturating_mul(extent);
                }
                _ => axes.push(Axis { extent, strides }),
            }
        }
        Ok(Self { dims: Dims::new(&extents), inner: axes.remove(0), outer: axes })
    }

    pub(crate) fn of(operator: Binary, a: &Value, b: &Value) -> Result<Self> {
        Self::new(operator.title(), &a.dims(), &b.dims())
    }

    /// The size of the result.
    pub fn dims(&self) -> &Dims {
        &self.dims
    }

    /// Visits the positions in each operand at which a stretch of `inner` starts.
    pub(super) fn for_each_run(&self, visit: &mut dyn FnMut(usize, usize)) {
        if self.dims.numel() == 0 {
            return;
        }
        let mut counters: SmallVec<[usize; 2]> = smallvec![0; self.outer.len()];
        let mut starts = [0, 0];
        'runs: loop {
            visit(starts[0], starts[1]);
            for (counter, axis) in counters.iter_mut().zip(&self.outer) {
                if *counter + 1 < axis.extent {
                    *counter += 1;
                    starts = [0, 1].map(|side| starts[side] + axis.strides[side]);
                    continue 'runs;
                }
                starts = [0, 1].map(|side| starts[side] - *counter * axis.strides[side]);
                *counter = 0;
            }
            return;
        }
    }

    /// The array of `function` applied to each pair.
    #[inline]
    pub fn zip<A: Copy, B: Copy, R>(
        &self,
        a: &[A],
        b: &[B],
        function: impl Fn(A, B) -> R,
    ) -> Result<Array<R>> {
        let mut results = try_vec(self.dims.numel())?;
        let Axis { extent, strides } = self.inner;
        self.for_each_run(&mut |i, j| {
            let (function, first, second) = (&function, a[i], b[j]);
            match strides {
                [0, _] => results.extend(b[j..][..extent].iter().map(move |&y| function(first, y))),
                [_, 0] => {
                    results.extend(a[i..][..extent].iter().map(move |&x| function(x, second)))
                }
                _ => {
                    let pairs = a[i..][..extent].iter().zip(&b[j..][..extent]);
                    results.extend(pairs.map(|(&x, &y)| function(x, y)));
                }
            }
        });
        Ok(Array::new(self.dims.clone(), results))
    }
}
