//! Normal and exponential numbers by the ziggurat method of Marsaglia and Tsang.

use std::sync::LazyLock;

use crate::Twister;

const LAYERS: usize = 256;
const NORMAL_EDGE: f64 = 3.654_152_885_361_009;
const EXPONENTIAL_EDGE: f64 = 7.697_117_470_131_05;

static NORMAL: LazyLock<Ziggurat> = LazyLock::new(|| {
    Ziggurat::new(NORMAL_EDGE, 0.004_928_673_233_99, bell, |y| (-2.0 * y.ln()).sqrt())
});

static EXPONENTIAL: LazyLock<Ziggurat> = LazyLock::new(|| {
    Ziggurat::new(EXPONENTIAL_EDGE, 0.003_949_659_822_581_557, decay, |y| -y.ln())
});

fn bell(x: f64) -> f64 {
    (-0.5 * x * x).exp()
}

fn decay(x: f64) -> f64 {
    (-x).exp()
}

/// Layers of equal area that cover a falling density. Layer 0 is the base, with the tail.
struct Ziggurat {
    /// Each layer's width over 2^53.
    widths: [f64; LAYERS],
    heights: [f64; LAYERS],
    /// A 53-bit integer below this lands under the density whatever its height.
    certain: [i64; LAYERS],
}

impl Ziggurat {
    fn new(edge: f64, area: f64, density: fn(f64) -> f64, inverse: fn(f64) -> f64) -> Self {
        const SCALE: f64 = (1u64 << 53) as f64;
        let mut edges = [edge; LAYERS];
        edges[0] = 0.0;
        for i in (1..LAYERS - 1).rev() {
            edges[i] = inverse(area / edges[i + 1] + density(edges[i + 1]));
        }
        let mut widths = edges.map(|x| x / SCALE);
        widths[0] = area / density(edge) / SCALE;
        let share =
            |i: usize| if i == 0 { edge * density(edge) / area } else { edges[i - 1] / edges[i] };
        Self {
            widths,
            heights: edges.map(density),
            certain: std::array::from_fn(|i| (share(i) * SCALE) as i64),
        }
    }

    fn is_under(&self, layer: usize, density: f64, twister: &mut Twister) -> bool {
        let (top, bottom) = (self.heights[layer - 1], self.heights[layer]);
        (top - bottom) * twister.uniform() + bottom < density
    }
}

#[inline]
fn bits(twister: &mut Twister, count: u32) -> i64 {
    i64::from(twister.word()) | (i64::from(twister.word() % (1 << (count - 32))) << 32)
}

#[inline]
pub fn normal(twister: &mut Twister) -> f64 {
    let table = &*NORMAL;
    loop {
        let signed = bits(twister, 54);
        let magnitude = signed >> 1;
        let layer = magnitude as usize % LAYERS;
        let unsigned = magnitude as f64 * table.widths[layer];
        let x = f64::from_bits(unsigned.to_bits() | ((signed as u64) << 63));
        if magnitude < table.certain[layer] {
            return x;
        } else if layer == 0 {
            return if magnitude & 256 == 0 { normal_tail(twister) } else { -normal_tail(twister) };
        } else if table.is_under(layer, bell(x), twister) {
            return x;
        }
    }
}

#[cold]
fn normal_tail(twister: &mut Twister) -> f64 {
    loop {
        let beyond = -0.273_661_237_329_758_3 * twister.uniform().ln();
        if -2.0 * twister.uniform().ln() > beyond * beyond {
            return NORMAL_EDGE + beyond;
        }
    }
}

#[inline]
pub fn exponential(twister: &mut Twister) -> f64 {
    let table = &*EXPONENTIAL;
    loop {
        let magnitude = bits(twister, 53);
        let layer = magnitude as usize % LAYERS;
        let x = magnitude as f64 * table.widths[layer];
        if magnitude < table.certain[layer] {
            return x;
        } else if layer == 0 {
            return EXPONENTIAL_EDGE - twister.uniform().ln();
        } else if table.is_under(layer, decay(x), twister) {
            return x;
        }
    }
}
