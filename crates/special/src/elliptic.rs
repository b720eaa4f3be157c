//! Jacobi's elliptic functions.

use num_complex::Complex64;

/// `[sn, cn, dn]` of a complex argument, from those of its two parts. NaN unless `0 <= m <= 1`.
pub fn jacobi(u: Complex64, m: f64) -> [Complex64; 3] {
    let [s, c, d] = real_jacobi(u.re, m, 1.0 - m);
    if u.im == 0.0 {
        return [s, c, d].map(Complex64::from);
    }
    let [s1, c1, d1] = real_jacobi(u.im, 1.0 - m, m);
    let divisor = c1 * c1 + m * (s * s1).powi(2);
    [(s * d1, c * d * s1 * c1), (c * c1, -s * d * s1 * d1), (d * c1 * d1, -m * s * c * s1)]
        .map(|(re, im)| Complex64::new(re, im) / divisor)
}

/// By the arithmetic-geometric mean. `complement` is `1 - m`, without its rounding error.
fn real_jacobi(u: f64, m: f64, complement: f64) -> [f64; 3] {
    if !(0.0..=1.0).contains(&m) {
        return [f64::NAN; 3];
    } else if complement == 0.0 {
        return [u.tanh(), 1.0 / u.cosh(), 1.0 / u.cosh()];
    }
    let (mut mean, mut geometric, mut half_gap) = (1.0, complement.sqrt(), m.sqrt());
    let mut ratios = Vec::new();
    while half_gap > f64::EPSILON * mean {
        (mean, geometric, half_gap) =
            ((mean + geometric) / 2.0, (mean * geometric).sqrt(), (mean - geometric) / 2.0);
        ratios.push(half_gap / mean);
    }
    let start = (ratios.len() as f64).exp2() * mean * u;
    let amplitude = ratios
        .iter()
        .rev()
        .fold(start, |angle, ratio| ((ratio * angle.sin()).asin() + angle) / 2.0);
    let (sn, cn) = amplitude.sin_cos();
    [sn, cn, (cn * cn + complement * sn * sn).sqrt()]
}
