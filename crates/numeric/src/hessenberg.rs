//! Reduction to upper Hessenberg form.

use std::ops::Range;

use crate::householder::{self, Reflectors, reflect_columns, reflect_rows};
use crate::{Double, Matrix};

/// Overwrite `a`, which is upper triangular outside `active`, with `q' * a * q`, and return `q`:
/// with no rows unless `want_basis`.
#[inline(never)]
pub fn reduce<T: Double>(a: &mut Matrix<T>, active: Range<usize>, want_basis: bool) -> Matrix<T> {
    let (order, end) = (a.rows(), active.end);
    let mut taus = Vec::new();
    for next in active.start + 1..end {
        let (mut done, mut rest) = a.view_mut().split_columns(next);
        let vector = &mut done.column(next - 1)[next..end];
        let tau = householder::make(vector);
        reflect_columns(&vector[1..], tau, rest.block(0..end, 0..end - next));
        reflect_rows(&vector[1..], tau.conj(), rest.block(next..end, 0..order - next));
        taus.push(tau);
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
