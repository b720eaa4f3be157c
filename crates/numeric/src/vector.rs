//! Loops over contiguous vectors. Their results do not depend on the instruction set.

use crate::Scalar;

/// How many partial sums a dot product keeps, so that it can be vectorised.
const LANES: usize = 16;

/// Run `body`, which must be marked `#[inline(always)]`, with wide vectors where there are any.
#[inline(always)]
pub fn vectorised<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(all(target_arch = "x86_64", not(debug_assertions)))]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
        #[target_feature(enable = "avx2,fma")]
        fn wide<R>(body: impl FnOnce() -> R) -> R {
            body()
        }
        // SAFETY: the processor has both features.
        return unsafe { wide(body) };
    }
    body()
}

/// `y += factor * x`.
pub fn add_multiple<T: Scalar>(y: &mut [T], factor: T, x: &[T]) {
    vectorised(
        #[inline(always)]
        || y.iter_mut().zip(x).for_each(|(y, &x)| *y = y.plus_product(factor, x)),
    );
}

/// `x' * y`.
pub fn dot<T: Scalar>(x: &[T], y: &[T]) -> T {
    vectorised(
        #[inline(always)]
        || {
            let (x_groups, x_rest) = x.as_chunks::<LANES>();
            let (y_groups, y_rest) = y[..x.len()].as_chunks::<LANES>();
            let mut total = T::ZERO;
            if !x_groups.is_empty() {
                let mut sums = [T::ZERO; LANES];
                for (x, y) in x_groups.iter().zip(y_groups) {
                    for lane in 0..LANES {
                        sums[lane] = sums[lane].plus_product(x[lane].conj(), y[lane]);
                    }
                }
                total = fold_lanes(sums);
            }
            x_rest.iter().zip(y_rest).fold(total, |sum, (x, &y)| sum.plus_product(x.conj(), y))
        },
    )
}

/// `x' * y` for each of four `x`. Several streams keep more of memory's requests under way.
pub fn four_dots<T: Scalar>(xs: [&[T]; 4], y: &[T]) -> [T; 4] {
    const WIDTH: usize = 8;
    let (groups, rest) = y.as_chunks::<WIDTH>();
    let xs = xs.map(|x| x[..y.len()].as_chunks::<WIDTH>());
    let sums = vectorised(
        #[inline(always)]
        || {
            let mut sums = [[T::ZERO; WIDTH]; 4];
            for (at, y) in groups.iter().enumerate() {
                for (sums, (x, _)) in sums.iter_mut().zip(&xs) {
                    let x = x[at];
                    (0..WIDTH).for_each(|k| sums[k] = sums[k].plus_product(x[k].conj(), y[k]));
                }
            }
            sums
        },
    );
    std::array::from_fn(|i| fold_lanes(sums[i]) + dot(xs[i].1, rest))
}

/// Add a multiple of each of four `xs` to `sums`, and give `x' * y` for each, in one pass.
pub fn add_and_dot_four<T: Scalar>(
    sums: &mut [T],
    factors: [T; 4],
    xs: [&[T]; 4],
    y: &[T],
) -> [T; 4] {
    const WIDTH: usize = 4;
    let (groups, rest) = y.as_chunks::<WIDTH>();
    let (sums, last_sums) = sums[..y.len()].as_chunks_mut::<WIDTH>();
    let xs = xs.map(|x| x[..y.len()].as_chunks::<WIDTH>());
    let lanes = vectorised(
        #[inline(always)]
        move || {
            let mut lanes = [[T::ZERO; WIDTH]; 4];
            assert!(xs.iter().all(|x| x.0.len() == groups.len()));
            for (at, (&y, sums)) in groups.iter().zip(sums).enumerate() {
                let mut sum = *sums;
                for i in 0..4 {
                    let x = xs[i].0[at];
                    for k in 0..WIDTH {
                        sum[k] = sum[k].plus_product(factors[i], x[k]);
                        lanes[i][k] = lanes[i][k].plus_product(x[k].conj(), y[k]);
                    }
                }
                *sums = sum;
            }
            lanes
        },
    );
    std::array::from_fn(|i| {
        let mut total = fold_lanes(lanes[i]);
        for ((sum, &x), &y) in last_sums.iter_mut().zip(xs[i].1).zip(rest) {
            *sum += factors[i] * x;
            total += x.conj() * y;
        }
        total
    })
}

/// Add multiples of some vectors to `y`, and then, in the same pass over memory, add a multiple of
/// `y` to each of `targets` and sum `probe' * y`. There is at most one probe.
#[inline]
pub fn update_and_use<T: Scalar, const TERMS: usize, const TARGETS: usize, const PROBES: usize>(
    y: &mut [T],
    terms: [(T, &[T]); TERMS],
    targets: [(T, &mut [T]); TARGETS],
    probes: [&[T]; PROBES],
) -> T {
    const WIDTH: usize = 8;
    vectorised(
        #[inline(always)]
        move || {
            let length = y.len();
            let terms = terms.map(|(factor, x)| (factor, x[..length].as_chunks::<WIDTH>()));
            let mut targets =
                targets.map(|(factor, sums)| (factor, sums[..length].as_chunks_mut::<WIDTH>()));
            let probes = probes.map(|probe| probe[..length].as_chunks::<WIDTH>());
            let (groups, rest) = y.as_chunks_mut::<WIDTH>();
            let mut lanes = [T::ZERO; WIDTH];
            for (at, group) in groups.iter_mut().enumerate() {
                let mut y = *group;
                for (factor, (x, _)) in &terms {
                    let x = x[at];
                    (0..WIDTH).for_each(|k| y[k] = y[k].plus_product(*factor, x[k]));
                }
                if TERMS > 0 {
                    *group = y;
                }
                for (factor, (sums, _)) in &mut targets {
                    let sums = &mut sums[at];
                    (0..WIDTH).for_each(|k| sums[k] = sums[k].plus_product(*factor, y[k]));
                }
                for (probe, _) in &probes {
                    let probe = probe[at];
                    (0..WIDTH)
                        .for_each(|k| lanes[k] = lanes[k].plus_product(probe[k].conj(), y[k]));
                }
            }
            let mut total = T::ZERO;
            for (at, y) in rest.iter_mut().enumerate() {
                terms.iter().for_each(|(factor, (_, x))| *y = y.plus_product(*factor, x[at]));
                for (factor, (_, sums)) in &mut targets {
                    sums[at] = sums[at].plus_product(*factor, *y);
                }
                probes.iter().for_each(|(_, x)| total = total.plus_product(x[at].conj(), *y));
            }
            if PROBES == 0 || groups.is_empty() { total } else { total + fold_lanes(lanes) }
        },
    )
}

/// Out of line, or the optimiser narrows the caller's vectors to suit this sum.
#[inline(never)]
fn fold_lanes<T: Scalar, const COUNT: usize>(mut sums: [T; COUNT]) -> T {
    for level in (0..COUNT.ilog2()).rev() {
        (0..1 << level).for_each(|i| sums[i] += sums[i + (1 << level)]);
    }
    sums[0]
}

/// `x *= factor`.
pub fn scale<T: Scalar>(x: &mut [T], factor: T) {
    x.iter_mut().for_each(|x| *x *= factor);
}

/// The Euclidean length. Up to 16 elements are summed in order with no fused multiplication,
/// which compiled code repeats inline.
pub fn norm<T: Scalar>(x: &[T]) -> f64 {
    let squares = if x.len() <= LANES || T::EPSILON > f64::EPSILON {
        x.iter().fold(0.0, |sum, x| sum + x.modulus_squared())
    } else {
        dot(x, x).re()
    };
    if squares > 1e-280 && squares < 1e280 {
        return squares.sqrt();
    }
    let largest = largest(x.iter().map(|x| x.modulus()));
    if largest == 0.0 || !largest.is_finite() {
        return largest;
    }
    largest
        * x.iter().map(|x| x.cast::<T::Wide>().over(largest).modulus_squared()).sum::<f64>().sqrt()
}

/// The sum of the moduli.
pub fn norm_one<T: Scalar>(x: &[T]) -> f64 {
    let (groups, rest) = x.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    groups.iter().for_each(|group| (0..LANES).for_each(|k| sums[k] += group[k].modulus()));
    let total = if groups.is_empty() { 0.0 } else { fold_lanes(sums) };
    rest.iter().fold(total, |sum, x| sum + x.modulus())
}

/// The largest of some magnitudes: 0 if there are none, and NaN if any is.
pub fn largest(magnitudes: impl Iterator<Item = f64>) -> f64 {
    magnitudes.fold(0.0, |largest, x| if x > largest || x.is_nan() { x } else { largest })
}

/// The position of the first of the largest magnitudes.
pub fn position_of_largest(magnitudes: impl Iterator<Item = f64>) -> usize {
    let keep_larger =
        |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
    magnitudes.enumerate().reduce(keep_larger).map_or(0, |best| best.0)
}
