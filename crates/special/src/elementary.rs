//! Elementary functions of many numbers at once, with the very bits that the C library gives.
//!
//! Each value is estimated in vector lanes, to well beyond double precision. The GNU C library errs by
//! a known, small margin over half a unit in the last place, so it rounds the same way unless the value
//! is nearly half way between two doubles. For those few, and for rare arguments, it is asked.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_2_PI, FRAC_PI_2, LN_2, LOG2_E};
use std::mem::MaybeUninit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elementary {
    Exp,
    Log,
    Sin,
    Cos,
}

/// Adding it rounds a number to a whole one, and leaves that in the low bits of the sum.
const ROUNDING_BIAS: f64 = (3u64 << 51) as f64;
/// What the nearest doubles leave of these constants.
const LN_2_REST: f64 = 2.319_046_813_846_299_6e-17;
const FRAC_PI_2_REST: f64 = 6.123_233_995_736_766e-17;
/// Bounds the relative error of a few roundings.
const ROUNDINGS: f64 = 3.0 * f64::EPSILON;
/// Bounds the relative error from cutting a series short, and from the small parts.
const TRUNCATION: f64 = f64::EPSILON / 512.0;

impl Elementary {
    pub fn of(self, x: f64) -> f64 {
        match self {
            Self::Exp => x.exp(),
            Self::Log => x.ln(),
            Self::Sin => x.sin(),
            Self::Cos => x.cos(),
        }
    }

    /// Writes a result for each argument.
    pub fn of_each(self, arguments: &[f64], results: &mut [MaybeUninit<f64>]) {
        assert_eq!(arguments.len(), results.len());
        #[cfg(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"))]
        if is_x86_feature_detected!("avx512dq") {
            // SAFETY: the processor has these instructions.
            return unsafe { self.with_avx512(arguments, results) };
        } else if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            // SAFETY: as above.
            return unsafe { self.with_avx2(arguments, results) };
        }
        results.iter_mut().zip(arguments).for_each(|(result, &x)| _ = result.write(self.of(x)));
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512dq")]
    fn with_avx512(self, arguments: &[f64], results: &mut [MaybeUninit<f64>]) {
        self.in_lanes(arguments, results);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,fma")]
    fn with_avx2(self, arguments: &[f64], results: &mut [MaybeUninit<f64>]) {
        self.in_lanes(arguments, results);
    }

    #[inline(always)]
    fn in_lanes(self, arguments: &[f64], results: &mut [MaybeUninit<f64>]) {
        const BLOCK: usize = u64::BITS as usize;
        const LANES: usize = 8;
        for (arguments, results) in arguments.chunks(BLOCK).zip(results.chunks_mut(BLOCK)) {
            // Padding spares the last few arguments a scalar loop.
            let (mut block, count) = ([1.0; BLOCK], arguments.len());
            block[..count].copy_from_slice(arguments);
            let lanes = &mut block[..count.next_multiple_of(LANES)];
            let mut unclear = match self {
                Self::Exp => estimate(lanes, exp),
                Self::Log => estimate(lanes, log),
                Self::Sin => estimate(lanes, sin),
                Self::Cos => estimate(lanes, cos),
            };
            results.write_copy_of_slice(&block[..count]);
            unclear &= u64::MAX >> (BLOCK - count);
            while unclear != 0 {
                let index = unclear.trailing_zeros() as usize;
                results[index].write(self.of(arguments[index]));
                unclear &= unclear - 1;
            }
        }
    }
}

/// Replaces each number, and gives a bit for each that has become NaN.
#[inline(always)]
fn estimate(lanes: &mut [f64], function: impl Fn(f64) -> f64) -> u64 {
    let mut unclear = 0;
    for (lane, x) in lanes.iter_mut().enumerate() {
        *x = function(*x);
        unclear |= u64::from(x.is_nan()) << lane;
    }
    unclear
}

/// The sum and what its rounding has lost, if `a` is the larger or 0.
#[inline(always)]
fn ordered_sum(a: f64, b: f64) -> (f64, f64) {
    let sum = a + b;
    (sum, (a - sum) + b)
}

#[inline(always)]
fn product(a: f64, b: f64) -> (f64, f64) {
    let product = a * b;
    (product, a.mul_add(b, -product))
}

/// `x - count * (unit + rest)` in two parts, for the whole `count` that makes it least.
#[inline(always)]
fn reduced(x: f64, count: f64, unit: f64, rest: f64) -> (f64, f64) {
    let exact = count.mul_add(-unit, x);
    let high = count.mul_add(-rest, exact);
    (high, count.mul_add(-rest, exact - high))
}

/// After the first, which weighs most, the terms go in pairs, so that few wait for each other.
#[inline(always)]
fn polynomial<const N: usize>(coefficients: &[f64; N], x: f64) -> f64 {
    let (mut sums, mut count, mut power) = (*coefficients, N - 1, x);
    let rest = &mut sums[1..];
    for _ in 0..(N - 1).next_power_of_two().ilog2() {
        for pair in 0..count / 2 {
            rest[pair] = rest[2 * pair + 1].mul_add(power, rest[2 * pair]);
        }
        if count % 2 == 1 {
            rest[count / 2] = rest[count - 1];
        }
        (count, power) = (count.div_ceil(2), power * power);
    }
    rest[0].mul_add(x, coefficients[0])
}

/// `1 / first!`, `sign / (first + step)!`, and so on.
const fn taylor<const N: usize>(first: usize, step: usize, sign: f64) -> [f64; N] {
    let (mut coefficients, mut factorial, mut factor) = ([0.0; N], 1.0, 1);
    let (mut index, mut numerator) = (0, 1.0);
    while index < N {
        while factor <= first + index * step {
            (factorial, factor) = (factorial * factor as f64, factor + 1);
        }
        coefficients[index] = numerator / factorial;
        (index, numerator) = (index + 1, numerator * sign);
    }
    coefficients
}

/// What the library gives for a value within `error` of `high + low`, if it errs by at most `ulps`;
/// or NaN.
#[inline(always)]
fn rounded(high: f64, low: f64, error: f64, ulps: f64) -> f64 {
    let (sum, lost) = ordered_sum(high, low);
    let farthest = lost + sum.abs().mul_add(TRUNCATION, error).copysign(lost);
    if farthest.mul_add(0.5 / (1.0 - ulps), sum) == sum { sum } else { f64::NAN }
}

#[inline(always)]
fn exp(x: f64) -> f64 {
    let biased = x.mul_add(LOG2_E, ROUNDING_BIAS);
    let (r, r_low) = reduced(x, biased - ROUNDING_BIAS, LN_2, LN_2_REST);
    let (half_square, square_low) = product(0.5 * r, r);
    let tail = r * half_square * 2.0 * polynomial(&const { taylor::<12>(3, 1, 1.0) }, r);
    let (linear, first_low) = ordered_sum(1.0, r);
    let (high, second_low) = ordered_sum(linear, half_square);
    let low = r_low.mul_add(high, first_low + second_low + square_low) + tail;
    let mantissa = rounded(high, low, ROUNDINGS * tail.abs(), 0.515);
    let power = f64::from_bits(biased.to_bits().wrapping_add(1023) << 52);
    if x.abs() < 700.0 { mantissa * power } else { f64::NAN }
}

#[inline(always)]
fn log(x: f64) -> f64 {
    const ODD_RECIPROCALS: [f64; 11] = {
        let (mut all, mut index) = ([0.0; 11], 0);
        while index < all.len() {
            (all[index], index) = (2.0 / (2 * index + 3) as f64, index + 1);
        }
        all
    };
    let shifted = x.to_bits().wrapping_add(1f64.to_bits() - FRAC_1_SQRT_2.to_bits());
    let exponent =
        f64::from_bits(ROUNDING_BIAS.to_bits() + (shifted >> 52)) - (ROUNDING_BIAS + 1023.0);
    let f = f64::from_bits((shifted << 12 >> 12) + FRAC_1_SQRT_2.to_bits()) - 1.0;
    // log (1 + f) = 2 atanh (s)
    let (divisor, divisor_low) = ordered_sum(2.0, f);
    let reciprocal = 1.0 / divisor;
    let s = f * reciprocal;
    let s_low = s.mul_add(-divisor_low, s.mul_add(-divisor, f)) * reciprocal;
    let square = s * s;
    let tail = s * square * polynomial(&ODD_RECIPROCALS, square);
    let (whole, whole_low) = product(exponent, LN_2);
    let (high, sum_low) = ordered_sum(whole, 2.0 * s);
    let small = exponent.mul_add(LN_2_REST, whole_low + sum_low);
    let low = s_low.mul_add(square.mul_add(2.0, 2.0), small) + tail;
    let result = rounded(high, low, ROUNDINGS * tail.abs(), 0.525);
    if (f64::MIN_POSITIVE..f64::INFINITY).contains(&x) { result } else { f64::NAN }
}

#[inline(always)]
fn sin(x: f64) -> f64 {
    sine(x, 0)
}

#[inline(always)]
fn cos(x: f64) -> f64 {
    sine(x, 1)
}

/// Of an angle that is so many quarter turns past `x`.
#[inline(always)]
fn sine(x: f64, quarters: u64) -> f64 {
    const SIXTH_REST: f64 = 9.251_858_538_542_97e-18;
    let biased = x.mul_add(FRAC_2_PI, ROUNDING_BIAS);
    let (turns, quadrant) = (biased - ROUNDING_BIAS, biased.to_bits().wrapping_add(quarters));
    let (r, r_low) = reduced(x, turns, FRAC_PI_2, FRAC_PI_2_REST);
    let (z, z_low) = product(r, r);
    let z_low = (2.0 * r).mul_add(r_low, z_low);
    // Either is `a * (1 - c * z + z^2 * series)`.
    let is_cosine = quadrant & 1 == 1;
    let choose = |for_cosine: f64, for_sine: f64| if is_cosine { for_cosine } else { for_sine };
    let (a, a_low) = (choose(1.0, r), choose(0.0, r_low));
    let (c, c_low) = (choose(0.5, 1.0 / 6.0), choose(0.0, SIXTH_REST));
    let series = choose(
        polynomial(&const { taylor::<8>(4, 2, -1.0) }, z),
        polynomial(&const { taylor::<7>(5, 2, -1.0) }, z),
    );
    let tail = z.mul_add(z, 2.0 * z * z_low) * series;
    let (drop, drop_low) = product(c, z);
    let (factor, factor_low) = ordered_sum(1.0, -drop);
    let factor_low = factor_low - c.mul_add(z_low, c_low.mul_add(z, drop_low)) + tail;
    let (high, low) = product(a, factor);
    let low = a.mul_add(factor_low, a_low.mul_add(factor + tail, low));
    let magnitude = rounded(high, low, ROUNDINGS * (a * tail).abs(), 0.55);
    // Near a multiple of a quarter turn, too few digits of `r` are right.
    let is_usual = x.abs() < 1e6 && r.abs() > 1e-9 * x.abs() && x.abs() > 1e-100;
    if is_usual { f64::from_bits(magnitude.to_bits() ^ quadrant >> 1 << 63) } else { f64::NAN }
}
