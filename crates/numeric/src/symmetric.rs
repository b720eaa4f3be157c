//! Eigenvalues of Hermitian matrices: reduction to a real tridiagonal, then implicit QL or QR.

use crate::Form::{Adjoint, Plain};
use crate::householder::{self, Reflectors, hypotenuse};
use crate::product::add_matrix_vector;
use crate::rotation::{Pending, Rotation};
use crate::threads::{in_pool, on_each};
use crate::vector::{add_and_dot_four, add_multiple, dot, scale, update_and_use};
use crate::{Double, Matrix, NoConvergence, UNIT_ROUNDOFF, View, ViewMut};

pub struct SymmetricEigen<T> {
    /// In ascending order.
    pub values: Vec<f64>,
    /// Orthonormal columns; it has no rows unless vectors were asked for.
    pub vectors: Matrix<T>,
}

impl<T: Double> SymmetricEigen<T> {
    /// Decompose the Hermitian matrix with the upper triangle of `a`, which must be finite.
    #[inline(never)]
    pub fn new(a: Matrix<T>, want_vectors: bool) -> Result<Self, NoConvergence> {
        let order = a.rows();
        // The signs that users know come from a reduction that starts at the last column.
        let mut a = a.reversed();
        let unit = a.normalise_range();
        let taus = in_pool(order.pow(3), || tridiagonalise(&mut a));
        let mut diagonal: Vec<f64> = (0..order).rev().map(|k| a[(k, k)].re()).collect();
        let mut beside: Vec<f64> = (1..order).rev().map(|k| a[(k, k - 1)].re()).collect();
        let mut vectors = Matrix::zeros(0, order);
        if want_vectors && order > 0 {
            let q = Reflectors { vectors: a.block(1..order, 0..order - 1), taus: &taus };
            vectors = q.to_bordered_matrix().reversed();
        }
        let mut pending = Pending::new(&mut vectors);
        let record: Recorder = &mut |j, k, turn| pending.push(j, k, turn);
        diagonalise(
            &mut diagonal,
            &mut beside,
            if want_vectors { sweep } else { sweep_on_squares },
            record,
        )?;
        pending.flush();
        if want_vectors {
            sort_with_columns(&mut diagonal, &mut vectors);
        } else {
            diagonal.sort_unstable_by(f64::total_cmp);
        }
        scale(&mut diagonal, unit);
        Ok(Self { values: diagonal, vectors })
    }
}

fn sort_with_columns<T: Double>(values: &mut [f64], vectors: &mut Matrix<T>) {
    for first in 0..values.len() {
        let least = (first..values.len()).min_by(|&i, &j| values[i].total_cmp(&values[j]));
        let least = least.unwrap_or(first);
        values.swap(first, least);
        vectors.swap_columns(first, least);
    }
}

/// Reduce the lower triangle, leaving the reflectors below the subdiagonal. The updates of a panel
/// of steps are put off and made as one product, so each step only reads the rest of the matrix.
fn tridiagonalise<T: Double>(a: &mut Matrix<T>) -> Vec<T> {
    const PANEL: usize = 24;
    let order = a.rows();
    let mut taus = Vec::with_capacity(order);
    // What is owed is `left * right'`. Step `i` gives one `[v, w]` and the other `[w, v]`.
    let mut left = Matrix::<T>::zeros(order, 2 * PANEL.min(order));
    let mut right = left.clone();
    let [mut v, mut w, mut spare] = [(); 3].map(|()| vec![T::ZERO; order]);
    let mut weights = [T::ZERO; 2 * PANEL];
    for k in 0..order {
        let (owed, first) = (2 * (k % PANEL), k + 1);
        let weights = &mut weights[..owed];
        weights.iter_mut().enumerate().for_each(|(i, weight)| *weight = right[(k, i)].conj());
        let debt = (left.block(k..order, 0..owed), Plain);
        add_matrix_vector(&mut a.column_mut(k)[k..], -1.0, debt, weights);
        if first == order {
            break;
        }
        let tau = householder::make(&mut a.column_mut(k)[first..]);
        let (v, w) = (&mut v[first..], &mut w[first..]);
        v.copy_from_slice(&a.column(k)[first..]);
        v[0] = T::ONE;
        multiply_lower(a.block_mut(first..order, first..order), v, w, &mut spare[first..]);
        weights.fill(T::ZERO);
        add_matrix_vector(weights, 1.0, (right.block(first..order, 0..owed), Adjoint), v);
        add_matrix_vector(w, -1.0, (left.block(first..order, 0..owed), Plain), weights);
        scale(w, tau);
        add_multiple(w, (tau * dot(w, v)).times(-0.5), v);
        for (i, vector) in [v, w].into_iter().enumerate() {
            left.column_mut(owed + i)[first..].copy_from_slice(vector);
            right.column_mut(owed + 1 - i)[first..].copy_from_slice(vector);
        }
        taus.push(tau);
        if first.is_multiple_of(PANEL) {
            let [left, right] = [&left, &right].map(|it| it.block(first..order, 0..2 * PANEL));
            subtract_lower(a.block_mut(first..order, first..order), left, right);
        }
    }
    taus
}

/// Two parts of a lower triangle with equal areas, each with the number of its first column. A
/// core that keeps to one part keeps it in its cache.
fn halve_lower<T: Double>(a: ViewMut<T>) -> [(usize, ViewMut<T>); 2] {
    let middle = a.columns() * 3 / 10;
    let (near, far) = a.split_columns(middle);
    [(0, near), (middle, far)]
}

/// `a -= left * right'`, in the lower triangle.
fn subtract_lower<T: Double>(a: ViewMut<T>, left: View<T>, right: View<T>) {
    const STRIP: usize = 48;
    let (order, inner) = (left.rows(), left.columns());
    on_each(order.pow(2) / 2, halve_lower(a), &|(start, mut part)| {
        for j in (0..part.columns()).step_by(STRIP) {
            let (top, end) = (start + j, part.columns().min(j + STRIP));
            let factors =
                (left.block(top..order, 0..inner), right.block(top..start + end, 0..inner));
            part.block(top..order, j..end).add_packed(
                -1.0,
                (factors.0, Plain),
                (factors.1, Adjoint),
            );
        }
    });
}

/// `product = a * x`, for the Hermitian matrix with this lower triangle.
fn multiply_lower<T: Double>(a: ViewMut<T>, x: &[T], product: &mut [T], spare: &mut [T]) {
    let [(_, near), (middle, far)] = halve_lower(a);
    let parts = [(0, near, &mut *product), (middle, far, &mut *spare)];
    on_each(x.len().pow(2) / 2, parts, &|(start, mut columns, sums)| {
        sums.fill(T::ZERO);
        let count = columns.columns();
        let grouped = if x.len() < 64 { 0 } else { count / 4 * 4 };
        for done in (0..grouped).step_by(4) {
            // Each step starts with the columns that the last one left in the cache.
            let first = start + if x.len().is_multiple_of(2) { done } else { grouped - 4 - done };
            let (group, end) = ([0, 1, 2, 3].map(|k| first + k), first + 4);
            let view = columns.view();
            let below = group.map(|j| &view.column(j - start)[end..]);
            let overlaps =
                add_and_dot_four(&mut sums[end..], group.map(|j| x[j]), below, &x[end..]);
            for (j, mut overlap) in group.into_iter().zip(overlaps) {
                let column = view.column(j - start);
                for i in j + 1..end {
                    sums[i] += x[j] * column[i];
                    overlap += column[i].conj() * x[i];
                }
                sums[j] += x[j].times(column[j].re()) + overlap;
            }
        }
        for j in start + grouped..start + count {
            let (pivot, below) =
                columns.column(j - start)[j..].split_first_mut().expect("j is a row");
            let overlap = update_and_use(below, [], [(x[j], &mut sums[j + 1..])], [&x[j + 1..]]);
            sums[j] += x[j].times(pivot.re()) + overlap.conj();
        }
    });
    add_multiple(&mut product[middle..], T::ONE, &spare[middle..]);
}

/// Receives each rotation of two columns of a basis.
pub(crate) type Recorder<'a> = &'a mut dyn FnMut(usize, usize, Rotation<f64>);

/// One QL step on a tridiagonal matrix, chasing the bulge from its last row up to its first.
type Sweep = fn(&mut [f64], &mut [f64], Recorder);

/// Turn `diagonal` into the eigenvalues of a symmetric tridiagonal matrix.
fn diagonalise(
    diagonal: &mut [f64],
    beside: &mut [f64],
    sweep: Sweep,
    record: Recorder,
) -> Result<(), NoConvergence> {
    let mut first = 0;
    while first < diagonal.len() {
        let last = first + unreduced_length(&diagonal[first..], &beside[first..]);
        let (d, e) = (&mut diagonal[first..=last], &mut beside[first..last]);
        // Graded matrices keep their small eigenvalues if those converge first.
        let mirrored = d[last - first].abs() < d[0].abs();
        if mirrored {
            d.reverse();
            e.reverse();
        }
        let place = |k| if mirrored { last - k } else { first + k };
        diagonalise_block(d, e, mirrored, sweep, &mut |j, k, turn| {
            record(place(j), place(k), turn)
        })?;
        if mirrored {
            d.reverse();
        }
        first = last + 1;
    }
    Ok(())
}

/// How many of the leading off-diagonal entries are too large to ignore.
fn unreduced_length(d: &[f64], e: &[f64]) -> usize {
    let negligible = |k: &usize| {
        e[*k] * e[*k] <= UNIT_ROUNDOFF.powi(2) * d[*k].abs() * d[k + 1].abs() + f64::MIN_POSITIVE
    };
    (0..e.len()).find(negligible).unwrap_or(e.len())
}

fn diagonalise_block(
    d: &mut [f64],
    e: &mut [f64],
    mirrored: bool,
    sweep: Sweep,
    record: Recorder,
) -> Result<(), NoConvergence> {
    let mut sweeps = 0..30 * d.len();
    let mut top = 0;
    while top < e.len() {
        let bottom = top + unreduced_length(&d[top..], &e[top..]);
        if bottom < e.len() {
            e[bottom] = 0.0;
        }
        if bottom > top + 1 {
            sweeps.next().ok_or(NoConvergence)?;
            sweep(&mut d[top..=bottom], &mut e[top..bottom], &mut |j, k, turn| {
                record(top + j, top + k, turn)
            });
            continue;
        }
        if bottom > top {
            let (j, k) = if mirrored { (bottom, top) } else { (top, bottom) };
            let turn;
            (d[j], d[k], turn) = solve_pair(d[j], e[top], d[k]);
            record(j, k, turn);
        }
        top = bottom + 1;
    }
    Ok(())
}

/// How far Wilkinson's shift lies below `d[0]`.
fn shift_offset(d: &[f64], e: &[f64]) -> f64 {
    let ratio = (d[1] - d[0]) / (2.0 * e[0]);
    e[0] / (ratio + hypotenuse(ratio, 1.0).copysign(ratio))
}

/// Pal, Walker and Kahan's form. It waits for no square root, and so has no rotations to record.
fn sweep_on_squares(d: &mut [f64], e: &mut [f64], _: Recorder) {
    let (bottom, shift) = (e.len(), d[0] - shift_offset(d, e));
    let (mut cos_squared, mut sin_squared, mut shifted) = (1.0, 0.0, d[bottom] - shift);
    let mut pivot_squared = shifted * shifted;
    for k in (0..bottom).rev() {
        let (beside_squared, old_cos_squared, old_shifted) = (e[k] * e[k], cos_squared, shifted);
        let length_squared = pivot_squared + beside_squared;
        if k + 1 < bottom {
            e[k + 1] = (sin_squared * length_squared).sqrt();
        }
        cos_squared = pivot_squared / length_squared;
        sin_squared = beside_squared / length_squared;
        shifted = cos_squared * (d[k] - shift) - sin_squared * old_shifted;
        d[k + 1] = old_shifted + (d[k] - shifted);
        pivot_squared = match cos_squared.min(pivot_squared) >= f64::MIN_POSITIVE {
            true => shifted * (shifted * (length_squared / pivot_squared)),
            false => old_cos_squared * beside_squared,
        };
    }
    (d[0], e[0]) = (shift + shifted, (sin_squared * pivot_squared).sqrt());
}

fn sweep(d: &mut [f64], e: &mut [f64], record: Recorder) {
    let bottom = e.len();
    let mut lead = d[bottom] - d[0] + shift_offset(d, e);
    let (mut turn, mut moved) = (Rotation { c: 1.0, s: 1.0 }, 0.0);
    for k in (0..bottom).rev() {
        let (bulge, kept) = (turn.s * e[k], turn.c * e[k]);
        let length;
        (turn, length) = Rotation::zeroing(lead, bulge);
        if k + 1 < bottom {
            e[k + 1] = length;
        }
        let lower = d[k + 1] - moved;
        let mixed = (d[k] - lower) * turn.s + 2.0 * turn.c * kept;
        moved = turn.s * mixed;
        d[k + 1] = lower + moved;
        lead = turn.c * mixed - kept;
        record(k + 1, k, turn);
    }
    d[0] -= moved;
    e[0] = lead;
}

/// The eigenvalues of `[a, b; b, c]`, the one of larger magnitude first, and the rotation whose
/// first row is its eigenvector. `b` is not zero.
fn solve_pair(a: f64, b: f64, c: f64) -> (f64, f64, Rotation<f64>) {
    let (sum, gap) = (a + c, a - c);
    let root = hypotenuse(gap, 2.0 * b);
    let signed = |x: f64| if x < 0.0 { x - root } else { x + root };
    let larger = 0.5 * signed(sum);
    let (major, minor) = if a.abs() > c.abs() { (a, c) } else { (c, a) };
    let smaller = if sum == 0.0 { -larger } else { major / larger * minor - b / larger * b };
    let (x, y) = (2.0 * b, -signed(gap));
    let length = hypotenuse(x, y).copysign(if y.abs() > x.abs() { y } else { x });
    let (c, s) = (x / length, y / length);
    let turn =
        if (sum < 0.0) == (gap < 0.0) { Rotation { c: -s, s: c } } else { Rotation { c, s } };
    (larger, smaller, turn)
}
