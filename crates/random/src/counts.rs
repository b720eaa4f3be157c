//! The gamma and Poisson distributions, which take a parameter.

use ottava_special::gamma::log_gamma;

use crate::Source;

impl Source<'_> {
    /// NaN unless `shape` is positive and finite.
    pub fn fill_gamma(&mut self, shape: f64, numbers: &mut [f64]) {
        if !(shape > 0.0 && shape.is_finite()) {
            numbers.fill(f64::NAN);
        } else if shape < 1.0 {
            numbers.fill_with(|| self.gamma(shape + 1.0));
            numbers.iter_mut().for_each(|x| *x *= (-self.exponential() / shape).exp());
        } else {
            numbers.fill_with(|| self.gamma(shape));
        }
    }

    /// By the method of Marsaglia and Tsang (2000), for a shape of at least 1.
    fn gamma(&mut self, shape: f64) -> f64 {
        let centre = shape - 1.0 / 3.0;
        let spread = 1.0 / (9.0 * centre).sqrt();
        loop {
            let x = self.normal();
            let (cube, square) = ((1.0 + spread * x).powi(3), x * x);
            if cube > 0.0 {
                let test = self.uniform();
                if test < 1.0 - 0.0331 * square * square
                    || test.ln() < 0.5 * square + centre * (1.0 - cube + cube.ln())
                {
                    return centre * cube;
                }
            }
        }
    }

    /// NaN if `mean` is negative or not finite.
    pub fn poisson(&mut self, mean: f64) -> f64 {
        if !(mean >= 0.0 && mean.is_finite()) {
            f64::NAN
        } else if mean <= 12.0 {
            let (limit, mut product, mut count) = ((-mean).exp(), self.uniform(), 0.0);
            while product > limit {
                product *= self.uniform();
                count += 1.0;
            }
            count
        } else if mean <= 1e10 {
            self.poisson_by_rejection(mean)
        } else {
            (mean + mean.sqrt() * self.normal()).round()
        }
    }

    /// Hörmann's transformed rejection with a squeeze (1993).
    fn poisson_by_rejection(&mut self, mean: f64) -> f64 {
        let width = 0.931 + 2.53 * mean.sqrt();
        let tails = -0.059 + 0.02483 * width;
        let (hat, squeeze) = (1.1239 + 1.1328 / (width - 3.4), 0.9277 - 3.6224 / (width - 2.0));
        loop {
            let (position, test) = (self.uniform() - 0.5, self.uniform());
            let margin = 0.5 - position.abs();
            let count = ((2.0 * tails / margin + width) * position + mean + 0.43).floor();
            let is_under = || {
                (test * hat / (tails / (margin * margin) + width)).ln()
                    <= count * mean.ln() - mean - log_gamma(count + 1.0).re
            };
            if (margin >= 0.07 && test <= squeeze) || (count >= 0.0 && is_under()) {
                return count;
            }
        }
    }
}
