//! Reduction to upper Hessenberg form.

use std::ops::Range;

use crate::householder::{self, Reflectors};
use crate::vector::update_and_use;
use crate::{Double, Matrix};

/// Overwrite `a`, which is upper triangular outside `active`, with `q' * a * q`, and return `q`:
/// with no rows unless `want_basis`.
#[inline(never)]
pub fn reduce<T: Double>(a: &mut Matrix<T>, active: Range<usize>, want_basis: bool) -> Matrix<T> {
    let (order, end) = (a.rows(), active.end);
    let mut taus = Vec::new();
    // One pass over the columns applies a reflector from both sides, and multiplies by the next.
    let (mut v, mut image, mut tau) = (vec![T::ZERO; order], vec![T::ZERO; end], T::ZERO);
    let (mut next_v, mut next_image) = (v.clone(), image.clone());
    for k in active.start..end {
        let mut next_tau = T::ZERO;
        next_image.fill(T::ZERO);
        for j in k..order {
            let column = a.column_mut(j);
            let (above, below) = column[..end].split_at_mut(k);
            let (owed, tail) = (-tau * v[j].conj(), &v[k..end]);
            let share = if j > k && j < end { next_v[j] } else { T::ZERO };
            let (sums_above, sums_below) = next_image.split_at_mut(k);
            update_and_use(above, [(owed, &image)], [(share, sums_above)], []);
            let amount = -tau.conj() * update_and_use(below, [(owed, &image[k..])], [], [tail]);
            update_and_use(below, [(amount, tail)], [(share, sums_below)], []);
            if j == k && k + 1 < end {
                next_tau = householder::make(&mut column[k + 1..end]);
                next_v[k + 1..end].copy_from_slice(&column[k + 1..end]);
                next_v[k + 1] = T::ONE;
                taus.push(next_tau);
            }
        }
        std::mem::swap(&mut v, &mut next_v);
        std::mem::swap(&mut image, &mut next_image);
        tau = next_tau;
    }
    let mut q = Matrix::identity(if want_basis { order } else { 0 }, order);
    if want_basis && !taus.is_empty() {
        let vectors = a.block(active.start + 1..end, active.start..end - 1);
        let inner = Reflectors { vectors, taus: &taus }.to_bordered_matrix();
        q.block_mut(active.clone(), active).copy_from(inner.view());
    }
    a.clear_below(1);
    q
}
