//! The Schur decomposition, by the shifted QR iteration on a Hessenberg matrix.

use std::ops::Range;

use crate::balance::Balance;
use crate::householder::{self, hypotenuse};
use crate::rotation::Rotation;
use crate::threads::in_pool;
use crate::vector::vectorised;
use crate::{C64, Double, Matrix, NoConvergence, Scalar, hessenberg};

/// Blocks above this order take many shifts at once.
const LARGE_BLOCK: usize = 75;

/// `a = u * t * u'`. A real `t` has a 2-by-2 block, with equal diagonal entries, for each pair of
/// complex eigenvalues.
#[derive(Clone)]
pub struct Schur<T> {
    pub t: Matrix<T>,
    /// With no rows if only eigenvalues are wanted; then only the diagonal blocks of `t` are kept.
    pub u: Matrix<T>,
}

impl<T: Double> Schur<T> {
    /// Decompose a finite square matrix.
    #[inline(never)]
    pub fn new(mut a: Matrix<T>) -> Result<Self, NoConvergence> {
        let unit = a.normalise_range();
        let balance = Balance::new(&mut a, true, false);
        let mut schur = Self::of_balanced(a, balance.active.clone(), true)?;
        balance.restore(&mut schur.u, true);
        schur.t.data_mut().iter_mut().for_each(|x| *x = x.times(unit));
        Ok(schur)
    }

    /// Decompose a matrix that is upper triangular outside `active`.
    #[inline(never)]
    pub fn of_balanced(
        mut t: Matrix<T>,
        active: Range<usize>,
        want_basis: bool,
    ) -> Result<Self, NoConvergence> {
        let u = hessenberg::reduce(&mut t, active.clone(), want_basis);
        let mut schur = Self { t, u };
        in_pool(10 * active.len().pow(3), || schur.iterate(active))?;
        Ok(schur)
    }

    /// The eigenvalues along the diagonal; of a pair, the one above the real axis comes first.
    pub fn eigenvalues(&self) -> Vec<C64> {
        let mut values: Vec<C64> = self.t.diagonal().iter().map(|x| x.cast()).collect();
        for k in 1..values.len() {
            let (below, above) = (self.t[(k, k - 1)], self.t[(k - 1, k)]);
            if below != T::ZERO {
                values[k - 1].im = above.modulus().sqrt() * below.modulus().sqrt();
                values[k].im = -values[k - 1].im;
            }
        }
        values
    }

    fn iterate(&mut self, active: Range<usize>) -> Result<(), NoConvergence> {
        let (mut end, mut sweeps) = (active.end, 0);
        while end > active.start + 1 {
            let top = (active.start + 1..end)
                .rev()
                .find(|&k| self.splits_above(k))
                .unwrap_or(active.start);
            if top > active.start {
                self.t[(top, top - 1)] = T::ZERO;
            }
            let is_pair = !T::COMPLEX && top + 2 == end;
            if is_pair {
                self.standardise_pair(top);
            }
            if is_pair || top + 1 == end {
                (end, sweeps) = (top, 0);
                continue;
            }
            sweeps += 1;
            if sweeps > 30 * active.len().max(10) {
                return Err(NoConvergence);
            }
            let shift = self.shift(top..end, sweeps);
            if end - top > LARGE_BLOCK && sweeps < 10 {
                self.multishift_step(top..end)?;
            } else if T::COMPLEX {
                self.single_sweep(top..end, shift.cast());
            } else {
                self.double_sweep(top..end, shift);
            }
        }
        Ok(())
    }

    /// Whether the subdiagonal entry of row `k` is negligible, by the test of Ahues and Tisseur.
    fn splits_above(&self, k: usize) -> bool {
        let t = &self.t;
        let tiny = f64::MIN_POSITIVE * t.rows() as f64 / f64::EPSILON;
        let below = t[(k, k - 1)].size();
        if below <= tiny {
            return true;
        }
        let mut nearby = t[(k - 1, k - 1)].size() + t[(k, k)].size();
        if nearby == 0.0 {
            let neighbours = [k - 1, k + 1].into_iter().filter(|&i| i > 0 && i < t.rows());
            nearby = neighbours.map(|i| t[(i, i - 1)].size()).sum();
        }
        if below > f64::EPSILON * nearby {
            return false;
        }
        let (above, own) = (t[(k - 1, k)].size(), t[(k, k)].size());
        let gap = (t[(k - 1, k - 1)] - t[(k, k)]).size();
        let total = above.max(below) + own.max(gap);
        let relative_product = |a: f64, b: f64| a.min(b) * (a.max(b) / total);
        relative_product(above, below) <= tiny.max(f64::EPSILON * relative_product(own, gap))
    }

    /// The eigenvalue of the last 2-by-2 block nearer its corner. Every tenth sweep takes an
    /// arbitrary shift instead, to break cycles.
    fn shift(&self, block: Range<usize>, sweeps: usize) -> C64 {
        let at = |i: usize, j: usize| self.t[(i, j)].cast::<C64>();
        let last = block.end - 1;
        if !sweeps.is_multiple_of(10) {
            return nearer_eigenvalue([
                at(last - 1, last - 1),
                at(last - 1, last),
                at(last, last - 1),
                at(last, last),
            ]);
        }
        let count = if T::COMPLEX { 1 } else { 2 };
        let (corner, rows) = match sweeps.is_multiple_of(20) {
            true => (last, block.end - count..block.end),
            false => (block.start, block.start + 1..block.start + 1 + count),
        };
        let size: f64 = rows.map(|i| at(i, i - 1).size()).sum();
        at(corner, corner) + C64::new(0.75, if T::COMPLEX { 0.0 } else { 0.4375f64.sqrt() }) * size
    }

    /// The rows and columns that a transformation of `block` has to reach.
    pub(crate) fn reach(&self, block: &Range<usize>) -> Range<usize> {
        if self.u.rows() > 0 { 0..self.t.rows() } else { block.clone() }
    }

    fn single_sweep(&mut self, block: Range<usize>, shift: T) {
        let (reach, top) = (self.reach(&block), block.start);
        for k in top..block.end - 1 {
            let turn;
            if k == top {
                turn = Rotation::zeroing(self.t[(k, k)] - shift, self.t[(k + 1, k)]).0;
            } else {
                (turn, self.t[(k, k - 1)]) =
                    Rotation::zeroing(self.t[(k, k - 1)], self.t[(k + 1, k - 1)]);
                self.t[(k + 1, k - 1)] = T::ZERO;
            }
            self.rotate(k, turn, reach.start..(k + 3).min(block.end), k..reach.end);
        }
    }

    /// A similarity in the plane of `k` and `k + 1`, within some rows and columns of `t`.
    pub fn rotate(
        &mut self,
        k: usize,
        turn: Rotation<T>,
        rows: Range<usize>,
        columns: Range<usize>,
    ) {
        turn.rotate_rows(&mut self.t, k, k + 1, columns);
        turn.rotate_columns(&mut self.t, k, k + 1, rows);
        let basis_rows = 0..self.u.rows();
        turn.rotate_columns(&mut self.u, k, k + 1, basis_rows);
    }

    /// Francis's step, with `shift` and its conjugate.
    fn double_sweep(&mut self, block: Range<usize>, shift: C64) {
        let (reach, end) = (self.reach(&block), block.end);
        let column = |k| self.shift_column(k, [shift, shift.conj()]);
        let start = (block.start + 1..end - 2)
            .rev()
            .find(|&k| self.may_start_at(k, column(k)))
            .unwrap_or(block.start);
        let mut fresh = Some(column(start));
        for k in start..end - 1 {
            let reflector = self.next_reflector(k, end, fresh.take());
            if k == start && k > block.start {
                self.t[(k, k - 1)] *= T::ONE - reflector.tau;
            }
            let basis_rows = 0..self.u.rows();
            reflect_rows(&mut self.t, k, reflector, k..reach.end);
            reflect_columns(&mut self.t, k, reflector, reach.start..(k + 4).min(end));
            reflect_columns(&mut self.u, k, reflector, basis_rows);
        }
    }

    /// A multiple of the first column of `(t - first) * (t - second)`, in the block that starts at `k`.
    pub(crate) fn shift_column(&self, k: usize, [first, second]: [C64; 2]) -> [T; 3] {
        let at = |i: usize, j: usize| self.t[(k + i, k + j)].cast::<C64>();
        let unit = ((at(0, 0) - second).size() + at(1, 0).size()).max(f64::MIN_POSITIVE);
        let below = at(1, 0) / unit;
        let column = [
            below * at(0, 1) + (at(0, 0) - first) * ((at(0, 0) - second) / unit),
            below * (at(0, 0) + at(1, 1) - first - second),
            below * at(2, 1),
        ];
        column.map(C64::cast)
    }

    /// Whether a sweep can start inside its block, at row `k`, without a fill that matters.
    fn may_start_at(&self, k: usize, column: [T; 3]) -> bool {
        let fill = self.t[(k, k - 1)].size() * (column[1].size() + column[2].size());
        let nearby: f64 = (k - 1..k + 2).map(|i| self.t[(i, i)].size()).sum();
        fill <= f64::EPSILON * column[0].size() * nearby
    }

    /// The reflector that starts a bulge from a `fresh` column, or else clears column `k - 1` of it.
    pub(crate) fn next_reflector(
        &mut self,
        k: usize,
        end: usize,
        fresh: Option<[T; 3]>,
    ) -> Reflector<T> {
        let count = 3.min(end - k);
        let mut v = fresh.unwrap_or([T::ZERO; 3]);
        if fresh.is_none() {
            v[..count].swap_with_slice(&mut self.t.column_mut(k - 1)[k..k + count]);
        }
        let tau = householder::make(&mut v[..count]);
        if fresh.is_none() {
            self.t[(k, k - 1)] = v[0];
        }
        Reflector { tail: [v[1], v[2]], tau, is_short: count == 2 }
    }

    /// Make the real 2-by-2 block at `k` triangular, or else give it equal diagonal entries.
    pub fn standardise_pair(&mut self, k: usize) {
        let places = [(k, k), (k, k + 1), (k + 1, k), (k + 1, k + 1)];
        let (entries, turn) = standard_pair(places.map(|place| self.t[place].re()));
        let reach = self.reach(&(k..k + 2));
        let turn = Rotation { c: turn.c, s: T::from_real(turn.s) };
        self.rotate(k, turn, reach.start..k, k + 2..reach.end);
        places.into_iter().zip(entries).for_each(|(place, x)| self.t[place] = T::from_real(x));
    }
}

/// The eigenvalue of `[a, b; c, d]` that is nearer to `d`.
pub fn nearer_eigenvalue([a, b, c, d]: [C64; 4]) -> C64 {
    let half_gap = (a - d) * 0.5;
    let unit = half_gap.size().max(b.size().sqrt() * c.size().sqrt());
    if unit == 0.0 {
        return d;
    }
    let (half_gap, coupling) = (half_gap / unit, (b / unit) * (c / unit));
    let root = (half_gap * half_gap + coupling).sqrt();
    let root = if (half_gap.conj() * root).re < 0.0 { -root } else { root };
    d - coupling.divide(half_gap + root) * unit
}

fn standard_pair([a, b, c, d]: [f64; 4]) -> ([f64; 4], Rotation<f64>) {
    if c == 0.0 || (a == d && b != 0.0 && (b < 0.0) != (c < 0.0)) {
        return ([a, b, c, d], Rotation::IDENTITY);
    }
    if b == 0.0 {
        return ([d, -c, 0.0, a], Rotation { c: 0.0, s: 1.0 });
    }
    let half_gap = 0.5 * (a - d);
    let (major, minor) = if b.abs() > c.abs() { (b, c) } else { (c, b) };
    let unit = half_gap.abs().max(major.abs());
    let discriminant = half_gap / unit * half_gap + major / unit * minor;
    if discriminant >= 4.0 * f64::EPSILON * unit {
        let offset = half_gap + (unit * (discriminant / unit).sqrt()).copysign(half_gap);
        let length = hypotenuse(offset, c);
        let turn = Rotation { c: offset / length, s: c / length };
        return ([d + offset, b - c, 0.0, d - major / offset * minor], turn);
    }
    // The eigenvalues are complex or nearly equal: level the diagonal, then look again.
    let (sum, mut level) = (b + c, Rotation::IDENTITY);
    let length = hypotenuse(sum, a - d);
    if length > 0.0 {
        level.c = (0.5 * (1.0 + sum.abs() / length)).sqrt();
        level.s = -(half_gap / (length * level.c)) * sum.signum();
    }
    let ((a, b), (c, d)) = (level.apply(a, b), level.apply(c, d));
    let ((a, c), (b, d)) = (level.apply(a, c), level.apply(b, d));
    let mean = 0.5 * (a + d);
    let (entries, split) = if c == 0.0 || (b != 0.0 && (b < 0.0) != (c < 0.0)) {
        ([mean, b, c, mean], Rotation::IDENTITY)
    } else {
        let (root_b, root_c, length) = (b.abs().sqrt(), c.abs().sqrt(), (b + c).abs().sqrt());
        let offset = (root_b * root_c).copysign(c);
        (
            [mean + offset, b - c, 0.0, mean - offset],
            Rotation { c: root_b / length, s: root_c / length },
        )
    };
    let (c, s) = (level.c * split.c - level.s * split.s, level.c * split.s + level.s * split.c);
    (entries, Rotation { c, s })
}

/// A Householder reflector of three neighbouring places, or of two if `is_short`.
#[derive(Clone, Copy)]
pub(crate) struct Reflector<T> {
    tail: [T; 2],
    tau: T,
    is_short: bool,
}

impl<T: Double> Reflector<T> {
    #[inline(always)]
    fn apply(self, [x, y, z]: [&mut T; 3]) {
        let amount = self.tau * (*x + self.tail[0].conj() * *y + self.tail[1].conj() * *z);
        *x -= amount;
        *y -= amount * self.tail[0];
        *z -= amount * self.tail[1];
    }
}

/// Multiply the rows from `k` on by the reflector's adjoint, within `columns`.
pub(crate) fn reflect_rows<T: Double>(
    a: &mut Matrix<T>,
    k: usize,
    reflector: Reflector<T>,
    columns: Range<usize>,
) {
    let (adjoint, rows) = (Reflector { tau: reflector.tau.conj(), ..reflector }, a.rows());
    if reflector.is_short {
        return householder::reflect_rows(
            &adjoint.tail[..1],
            adjoint.tau,
            a.block_mut(k..k + 2, columns),
        );
    }
    for column in a.data_mut()[columns.start * rows..columns.end * rows].chunks_exact_mut(rows) {
        if let [x, y, z] = &mut column[k..k + 3] {
            adjoint.apply([x, y, z]);
        }
    }
}

/// Multiply the columns from `k` on by the reflector, within `rows`.
pub(crate) fn reflect_columns<T: Double>(
    a: &mut Matrix<T>,
    k: usize,
    reflector: Reflector<T>,
    rows: Range<usize>,
) {
    let (transposed, height) =
        (Reflector { tail: reflector.tail.map(T::conj), ..reflector }, a.rows());
    if reflector.is_short {
        return householder::reflect_columns(
            &reflector.tail[..1],
            reflector.tau,
            a.block_mut(rows, k..k + 2),
        );
    }
    let (x, rest) = a.data_mut()[k * height..].split_at_mut(height);
    let (y, z) = rest.split_at_mut(height);
    let triples = x[rows.clone()].iter_mut().zip(&mut y[rows.clone()]).zip(&mut z[rows]);
    vectorised(
        #[inline(always)]
        move || triples.for_each(|((x, y), z)| transposed.apply([x, y, z])),
    );
}
