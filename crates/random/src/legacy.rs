//! The generators that `rand ("seed", s)` selects: L'Ecuyer's combined congruential one (1988),
//! and on it the normal method FL of Ahrens and Dieter (1973). All work in single precision.

use std::f32::consts::LN_2;
use std::f64::consts::SQRT_2;
use std::sync::LazyLock;

use ottava_special::error_function::erfc_inverse;

use crate::Twister;

const MODULI: [i64; 2] = [2_147_483_563, 2_147_483_399];
const MULTIPLIERS: [i64; 2] = [40_014, 40_692];

#[derive(Clone)]
pub struct Legacy([i64; 2]);

impl Default for Legacy {
    /// A stream that differs from run to run.
    fn default() -> Self {
        Self::from_seed(Twister::default().uniform())
    }
}

impl Legacy {
    /// The two halves of the seed's bits start the two congruences.
    pub fn from_seed(seed: f64) -> Self {
        Self([0, 1].map(|half| {
            let magnitude = i64::from((seed.to_bits() >> (32 * half)) as i32).abs();
            (if magnitude > MODULI[half] { magnitude - MODULI[half] } else { magnitude }).max(1)
        }))
    }

    /// The seed that continues this stream.
    pub fn seed(&self) -> f64 {
        f64::from_bits((self.0[0] | (self.0[1] << 32)) as u64)
    }

    pub fn uniform(&mut self) -> f32 {
        self.0 = [0, 1].map(|half| self.0[half] * MULTIPLIERS[half] % MODULI[half]);
        let difference = self.0[0] - self.0[1];
        (if difference < 1 { difference + MODULI[0] - 1 } else { difference }) as f32
            * 4.656_613e-10
    }

    /// Method SA of Ahrens and Dieter (1972): a whole number of halvings, and what is left over.
    pub fn exponential(&mut self) -> f32 {
        let (mut whole, mut fraction) = (0.0, 2.0 * self.uniform());
        while fraction < 1.0 {
            (whole, fraction) = (whole + LN_2, 2.0 * fraction);
        }
        fraction -= 1.0;
        if fraction <= LN_2 {
            return whole + fraction;
        }
        let (mut least, mut term, mut sum) = (self.uniform(), LN_2, LN_2);
        for count in 2..9u8 {
            least = least.min(self.uniform());
            term *= LN_2 / f32::from(count);
            sum += term;
            if fraction <= sum {
                break;
            }
        }
        whole + least * LN_2
    }

    pub fn normal(&mut self) -> f32 {
        let first = self.uniform();
        let negative = first > 0.5;
        let position = 32.0 * (first + first - f32::from(negative));
        let magnitude = match (position as usize).min(31) {
            0 => self.tail(position),
            strip => self.centre(&STRIPS[strip - 1], position - strip as f32),
        };
        if negative { -magnitude } else { magnitude }
    }

    fn centre(&mut self, strip: &Strip, mut test: f32) -> f32 {
        while test <= strip.threshold {
            let offset = self.uniform() * (strip.end - strip.start);
            if self.accepts(strip.start, offset, test) {
                return strip.start + offset;
            }
            test = self.uniform();
        }
        strip.start + (test - strip.threshold) * strip.slope
    }

    fn tail(&mut self, mut fraction: f32) -> f32 {
        let (mut start, mut halvings) = (STRIPS[30].end, 6);
        let width = |halvings: i32| {
            rounded(quantile(0.5f64.powi(halvings + 1)) - quantile(0.5f64.powi(halvings)))
        };
        while fraction < 0.5 && halvings < 31 {
            fraction += fraction;
            start += width(halvings);
            halvings += 1;
        }
        fraction = fraction + fraction - 1.0;
        loop {
            let (offset, test) = (fraction * width(halvings), self.uniform());
            if self.accepts(start, offset, test) {
                return start + offset;
            }
            fraction = self.uniform();
        }
    }

    /// Forsythe's test: accept if a falling run of uniforms has odd length.
    fn accepts(&mut self, start: f32, offset: f32, mut test: f32) -> bool {
        let mut bound = (0.5 * offset + start) * offset;
        while test <= bound {
            bound = self.uniform();
            if test < bound {
                return false;
            }
            test = self.uniform();
        }
        true
    }
}

/// An interval that holds 1/64 of the normal distribution.
struct Strip {
    start: f32,
    end: f32,
    threshold: f32,
    slope: f32,
}

static STRIPS: LazyLock<[Strip; 31]> = LazyLock::new(|| {
    std::array::from_fn(|i| {
        let [start, end] = [i, i + 1].map(|edge| quantile((32 - edge) as f64 / 64.0));
        let threshold = (end * end - start * start) / 2.0;
        let [start, end, threshold, slope] =
            [start, end, threshold, (end - start) / (1.0 - threshold)].map(rounded);
        Strip { start, end, threshold, slope }
    })
});

/// The point beyond which lies this share of the normal distribution.
fn quantile(share: f64) -> f64 {
    SQRT_2 * erfc_inverse(2.0 * share)
}

/// The method's published tables have seven digits.
fn rounded(x: f64) -> f32 {
    format!("{x:.6e}").parse().expect("a formatted number parses")
}
