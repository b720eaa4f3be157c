//! Singular values of a real upper bidiagonal matrix, to high relative accuracy, by the implicit
//! QR iteration of Demmel and Kahan (SIAM J. Sci. Stat. Comput. 11, 1990).

use crate::rotation::Rotation;
use crate::symmetric::Recorder;
use crate::{NoConvergence, UNIT_ROUNDOFF};

/// The relative size below which an off-diagonal entry is dropped.
const TOLERANCE: f64 = 98.7 * UNIT_ROUNDOFF;

/// Turn the diagonal `d` into the singular values, unsorted and of either sign.
pub fn diagonalise<'a>(
    d: &mut [f64],
    e: &mut [f64],
    left: Recorder<'a>,
    right: Recorder<'a>,
) -> Result<(), NoConvergence> {
    let order = d.len();
    if order < 2 {
        return Ok(());
    }
    let least = lower_bounds(d, e).fold(f64::INFINITY, f64::min) / (order as f64).sqrt();
    let threshold = (TOLERANCE * least).max((6 * order * order) as f64 * f64::MIN_POSITIVE);
    let mut steps = 0..60 * order;
    let (mut bottom, mut previous_top, mut upward) = (order - 1, order, false);
    while bottom > 0 {
        let top = e[..bottom].iter().rposition(|x| x.abs() <= threshold).map_or(0, |k| k + 1);
        if top > 0 {
            e[top - 1] = 0.0;
        }
        if bottom <= top + 1 {
            if bottom > top {
                let pair = Pair::new(d[top], e[top], d[bottom]);
                (d[top], d[bottom]) = (pair.larger, pair.smaller);
                left(top, bottom, pair.left);
                right(top, bottom, pair.right);
            }
            bottom = top.saturating_sub(1);
            continue;
        }
        steps.next().ok_or(NoConvergence)?;
        if bottom < previous_top {
            upward = d[top].abs() < d[bottom].abs();
        }
        previous_top = top;
        let (d, e) = (&mut d[top..=bottom], &mut e[top..bottom]);
        if upward {
            // Chasing upwards is chasing downwards in the reversed transpose.
            d.reverse();
            e.reverse();
            step(d, e, order, &mut |k, on_left, on_right| {
                left(bottom - k, bottom - k - 1, on_right);
                right(bottom - k, bottom - k - 1, on_left);
            });
            d.reverse();
            e.reverse();
        } else {
            step(d, e, order, &mut |k, on_left, on_right| {
                left(top + k, top + k + 1, on_left);
                right(top + k, top + k + 1, on_right);
            });
        }
    }
    Ok(())
}

/// For each leading block, an estimate of its least singular value.
fn lower_bounds(d: &[f64], e: &[f64]) -> impl Iterator<Item = f64> {
    let later = d[1..].iter().zip(e).scan(d[0].abs(), |bound, (d, e)| {
        *bound = if *bound == 0.0 { 0.0 } else { d.abs() * (*bound / (*bound + e.abs())) };
        Some(*bound)
    });
    [d[0].abs()].into_iter().chain(later)
}

/// Receives the left and right rotations of places `k` and `k + 1`.
type PairRecorder<'a> = &'a mut dyn FnMut(usize, Rotation<f64>, Rotation<f64>);

/// Drop a negligible entry of an unreduced block, or else sweep it once.
fn step(d: &mut [f64], e: &mut [f64], order: usize, record: PairRecorder) {
    let last = e.len();
    let negligible = if e[last - 1].abs() <= TOLERANCE * d[last].abs() {
        Some(last - 1)
    } else {
        lower_bounds(d, e).zip(e.iter()).position(|(bound, e)| e.abs() <= TOLERANCE * bound)
    };
    if let Some(k) = negligible {
        e[k] = 0.0;
        return;
    }
    let least = lower_bounds(d, e).fold(f64::INFINITY, f64::min);
    let largest = d.iter().chain(e.iter()).fold(0.0, |largest: f64, x| largest.max(x.abs()));
    let shift = Pair::new(d[last - 1], e[last - 1], d[last]).smaller.abs();
    let shift_would_harm = order as f64 * TOLERANCE * (least / largest) <= UNIT_ROUNDOFF;
    if shift_would_harm || (shift / d[0]).powi(2) < UNIT_ROUNDOFF {
        sweep_unshifted(d, e, record);
    } else {
        sweep_shifted(d, e, shift, record);
    }
}

/// A sweep with no subtraction in it, which keeps even tiny singular values accurate.
fn sweep_unshifted(d: &mut [f64], e: &mut [f64], record: PairRecorder) {
    let last = e.len();
    let (mut left, mut right) = (Rotation::IDENTITY, Rotation::IDENTITY);
    for k in 0..last {
        let length;
        (right, length) = Rotation::zeroing(d[k] * right.c, e[k]);
        if k > 0 {
            e[k - 1] = left.s * length;
        }
        (left, d[k]) = Rotation::zeroing(left.c * length, d[k + 1] * right.s);
        record(k, left, right);
    }
    let corner = d[last] * right.c;
    (d[last], e[last - 1]) = (corner * left.c, corner * left.s);
}

fn sweep_shifted(d: &mut [f64], e: &mut [f64], shift: f64, record: PairRecorder) {
    let last = e.len();
    let (mut lead, mut bulge) = ((d[0].abs() - shift) * (d[0].signum() + shift / d[0]), e[0]);
    for k in 0..last {
        let (right, length) = Rotation::zeroing(lead, bulge);
        if k > 0 {
            e[k - 1] = length;
        }
        (lead, e[k]) = right.apply(d[k], e[k]);
        (bulge, d[k + 1]) = right.apply(0.0, d[k + 1]);
        let left;
        (left, d[k]) = Rotation::zeroing(lead, bulge);
        (lead, d[k + 1]) = left.apply(e[k], d[k + 1]);
        if k + 1 < last {
            (bulge, e[k + 1]) = left.apply(0.0, e[k + 1]);
        }
        record(k, left, right);
    }
    e[last - 1] = lead;
}

/// The decomposition `left * [f, g; 0, h] * right' = diag ([larger, smaller])`.
pub struct Pair {
    pub larger: f64,
    pub smaller: f64,
    pub left: Rotation<f64>,
    pub right: Rotation<f64>,
}

impl Pair {
    pub fn new(f: f64, g: f64, h: f64) -> Self {
        if h.abs() > f.abs() {
            let mirror = Self::new(h, g, f);
            let flip = |turn: Rotation<f64>| Rotation { c: turn.s, s: turn.c };
            return Self { left: flip(mirror.right), right: flip(mirror.left), ..mirror };
        }
        if g == 0.0 {
            return Self {
                larger: f,
                smaller: h,
                left: Rotation::IDENTITY,
                right: Rotation::IDENTITY,
            };
        }
        if f.abs() < UNIT_ROUNDOFF * g.abs() {
            let (left, right) = (Rotation { c: 1.0, s: h / g }, Rotation { c: f / g, s: 1.0 });
            return Self { larger: g, smaller: f / g * h, left, right };
        }
        // In units of f, the singular values are half the sum and difference of two lengths.
        let (gap, slope) = ((f.abs() - h.abs()) / f.abs(), g / f);
        let (outer, inner) = (slope.hypot(2.0 - gap), slope.hypot(gap));
        let stretch = 0.5 * (outer + inner);
        let near = if inner == 0.0 { slope.signum() } else { slope / (inner + gap) };
        let tangent = 0.5 * (slope / (outer + 2.0 - gap) + near) * (1.0 + stretch);
        let length = tangent.hypot(1.0);
        let right = Rotation { c: 1.0 / length, s: tangent / length };
        let left =
            Rotation { c: (right.c + right.s * slope) / stretch, s: h / f * right.s / stretch };
        Self { larger: f * stretch, smaller: h / stretch, left, right }
    }
}
