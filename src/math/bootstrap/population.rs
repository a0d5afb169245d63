//! The true value of a statistic.

use super::statistic::{Statistic, correlation};
use crate::gauss_legendre::UniformAverage;
use crate::stats::{argmax, extent};
use crate::vector::linspace;
use std::f64::consts::SQRT_2;

/// The midpoint rule suits a curve that may jump anywhere.
const NODES: usize = 4096;
const BISECTIONS: usize = 40;
/// Each looks at a tenth of the range of the one before.
const ZOOMS: usize = 8;

/// x is uniform on the range, and y is the curve plus Gaussian noise.
pub struct Population<'a> {
    pub curve: &'a dyn Fn(f64) -> f64,
    pub range: (f64, f64),
    /// Its standard deviation.
    pub noise: f64,
}

impl Population<'_> {
    /// The maximum is infinite if there is any noise.
    pub fn value(&self, statistic: Statistic) -> f64 {
        let x = UniformAverage::midpoints(self.range.0, self.range.1, NODES).x;
        let y = self.curve_at(&x);
        match statistic {
            Statistic::Median if self.noise > 0.0 => self.noisy_median(&y),
            Statistic::Max if self.noise > 0.0 => f64::INFINITY,
            Statistic::Max => self.peak(),
            Statistic::Correlation => correlation(&x, &y, self.noise),
            Statistic::Mean | Statistic::Median | Statistic::Slope => statistic.of(&x, &y),
        }
    }

    fn curve_at(&self, x: &[f64]) -> Vec<f64> {
        x.iter().map(|&x| (self.curve)(x)).collect()
    }

    fn noisy_median(&self, curve: &[f64]) -> f64 {
        let (mut low, mut high) = extent(curve.iter().copied()).unwrap_or_default();
        for _ in 0..BISECTIONS {
            let middle = low.midpoint(high);
            let below_less_above = |y: &f64| libm::erf((middle - y) / (SQRT_2 * self.noise));
            match curve.iter().map(below_less_above).sum::<f64>() / NODES as f64 {
                excess if excess > 1e-12 => high = middle,
                excess if excess < -1e-12 => low = middle,
                _ => break,
            }
        }
        low.midpoint(high)
    }

    /// A grid alone would fall short of it, and a large sample could then pass the "true" maximum.
    fn peak(&self) -> f64 {
        let mut x = linspace(self.range.0, self.range.1, NODES + 1);
        for _ in 0..ZOOMS {
            let best = argmax(&self.curve_at(&x)).unwrap_or_default();
            let (before, after) = (best.saturating_sub(1), (best + 1).min(x.len() - 1));
            x = linspace(x[before], x[after], 21);
        }
        Statistic::Max.of(&x, &self.curve_at(&x))
    }
}
