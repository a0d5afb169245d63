//! Numbers that sum up a sample of points.

use crate::stats::{mean, quantile};

/// The first three are of y alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statistic {
    Mean,
    Median,
    Max,
    /// Of the least-squares line.
    Slope,
    /// Pearson's.
    Correlation,
}

impl Statistic {
    /// NaN for the slope if x is constant, and for the correlation if x or y is.
    pub fn of(self, x: &[f64], y: &[f64]) -> f64 {
        match self {
            Self::Mean => mean(y),
            Self::Median => quantile(y, 0.5),
            Self::Max => y.iter().copied().fold(f64::NAN, f64::max),
            Self::Slope => covariance(x, y) / covariance(x, x),
            Self::Correlation => correlation(x, y, 0.0),
        }
    }
}

/// Once independent noise of this standard deviation is added to y.
pub(super) fn correlation(x: &[f64], y: &[f64], noise: f64) -> f64 {
    let spread_of_y = covariance(y, y).sqrt().hypot(noise);
    (covariance(x, y) / covariance(x, x).sqrt() / spread_of_y).clamp(-1.0, 1.0)
}

/// Exactly 0 if either is constant.
fn covariance(a: &[f64], b: &[f64]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    let products = a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b));
    products.sum::<f64>() / a.len() as f64
}
