//! Eigenvalues of Hermitian matrices: reduction to a real tridiagonal, then implicit QL or QR.

use crate::householder::{self, Reflectors, hypotenuse};
use crate::rotation::{Pending, Rotation};
use crate::threads::{in_pool, on_each};
use crate::vector::{add_multiple, dot, scale, update_and_use};
use crate::{Double, Matrix, NoConvergence, UNIT_ROUNDOFF};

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
        diagonalise(&mut diagonal, &mut beside, &mut |j, k, turn| pending.push(j, k, turn))?;
        pending.flush();
        for first in 0..order {
            let least = (first..order).min_by(|&i, &j| diagonal[i].total_cmp(&diagonal[j]));
            let least = least.unwrap_or(first);
            diagonal.swap(first, least);
            vectors.swap_columns(first, least);
        }
        scale(&mut diagonal, unit);
        Ok(Self { values: diagonal, vectors })
    }
}

/// Reduce the lower triangle, leaving the reflectors below the subdiagonal. Each step's update of
/// the rest is put off until the next step passes over it, which halves the traffic to memory.
fn tridiagonalise<T: Double>(a: &mut Matrix<T>) -> Vec<T> {
    let order = a.rows();
    let mut taus = Vec::new();
    let (mut v, mut w) = (vec![T::ZERO; order], vec![T::ZERO; order]);
    let (mut next_v, mut next_w, mut far_w) = (v.clone(), w.clone(), w.clone());
    for k in 0..order {
        let owed = |j: usize, row: usize| [(-w[j].conj(), &v[row..]), (-v[j].conj(), &w[row..])];
        update_and_use(&mut a.column_mut(k)[k..], owed(k, k), [], []);
        let first = k + 1;
        if first == order {
            break;
        }
        let tau = householder::make(&mut a.column_mut(k)[first..]);
        next_v[first..].copy_from_slice(&a.column(k)[first..]);
        next_v[first] = T::ONE;
        // The two parts of the triangle have equal areas, and each sums a product of its own.
        let middle = first + (order - first) * 3 / 10;
        let (near, far) = a.block_mut(0..order, first..order).split_columns(middle - first);
        let parts = [(first, near, &mut next_w), (middle, far, &mut far_w)];
        on_each((order - first).pow(2) / 2, parts, &|(start, mut columns, sums)| {
            sums[first..].fill(T::ZERO);
            for j in start..start + columns.columns() {
                let column = &mut columns.column(j - start)[j..];
                let (pivot, below) = column.split_first_mut().expect("j is a row");
                *pivot -= w[j].conj() * v[j] + v[j].conj() * w[j];
                let target = (next_v[j], &mut sums[j + 1..]);
                let overlap = update_and_use(below, owed(j, j + 1), [target], [&next_v[j + 1..]]);
                sums[j] += next_v[j].times(pivot.re()) + overlap.conj();
            }
        });
        add_multiple(&mut next_w[middle..], T::ONE, &far_w[middle..]);
        scale(&mut next_w[first..], tau);
        let correction = (tau * dot(&next_w[first..], &next_v[first..])).times(-0.5);
        add_multiple(&mut next_w[first..], correction, &next_v[first..]);
        std::mem::swap(&mut v, &mut next_v);
        std::mem::swap(&mut w, &mut next_w);
        taus.push(tau);
    }
    taus
}

/// Receives each rotation of two columns of a basis.
pub(crate) type Recorder<'a> = &'a mut dyn FnMut(usize, usize, Rotation<f64>);

/// Turn `diagonal` into the eigenvalues of a symmetric tridiagonal matrix.
fn diagonalise(
    diagonal: &mut [f64],
    beside: &mut [f64],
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
        diagonalise_block(d, e, mirrored, &mut |j, k, turn| record(place(j), place(k), turn))?;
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
            sweep(d, e, top, bottom, record);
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

/// One QL step with Wilkinson's shift, chasing the bulge from `bottom` up to `top`.
fn sweep(d: &mut [f64], e: &mut [f64], top: usize, bottom: usize, record: Recorder) {
    let ratio = (d[top + 1] - d[top]) / (2.0 * e[top]);
    let mut lead = d[bottom] - d[top] + e[top] / (ratio + hypotenuse(ratio, 1.0).copysign(ratio));
    let (mut turn, mut moved) = (Rotation { c: 1.0, s: 1.0 }, 0.0);
    for k in (top..bottom).rev() {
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
    d[top] -= moved;
    e[top] = lead;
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
