//! The standard error and the percentile interval.

use crate::scaling::UnitScale;
use crate::stats::{quantile, variance};

/// Numbers that agree to this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-12;

/// Of a statistic's values on many samples. Each number is NaN unless two of them are defined.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub standard_error: f64,
    /// The 2.5% point.
    pub lower: f64,
    /// The 97.5% point.
    pub upper: f64,
    /// How many values were undefined, and so left out.
    pub undefined: usize,
}

impl Summary {
    pub fn of(values: &[f64]) -> Self {
        let defined = Vec::from_iter(values.iter().copied().filter(|value| value.is_finite()));
        let point = |fraction| match defined.len() {
            0 | 1 => f64::NAN,
            _ => quantile(&defined, fraction),
        };
        Self {
            standard_error: standard_deviation(&defined),
            lower: point(0.025),
            upper: point(0.975),
            undefined: values.len() - defined.len(),
        }
    }

    pub fn is_defined(&self) -> bool {
        self.lower.is_finite()
    }

    /// Whether all values are the same, but for rounding.
    pub fn is_constant(&self) -> bool {
        self.standard_error <= self.rounding()
    }

    /// The ends belong to the interval.
    pub fn covers(&self, value: f64) -> bool {
        (self.lower - self.rounding()..=self.upper + self.rounding()).contains(&value)
    }

    fn rounding(&self) -> f64 {
        ROUNDING * self.lower.abs().max(self.upper.abs())
    }
}

/// Divides by n - 1.
pub fn standard_deviation(values: &[f64]) -> f64 {
    // The square of a slope could overflow.
    let scale = UnitScale::of(values);
    let count = values.len() as f64;
    scale.half_span * (variance(&scale.all_z(values)) * count / (count - 1.0)).sqrt()
}
