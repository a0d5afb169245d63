//! The number, and its four operations.

use std::ops::{Add, Div, Mul, Neg, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub struct DoubleDouble {
    high: f64,
    low: f64,
}

impl DoubleDouble {
    /// `a + b` without rounding.
    pub fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let b_part = high - a;
        let low = (a - (high - b_part)) + (b - b_part);
        Self { high, low }
    }

    pub fn rounded(self) -> f64 {
        self.high
    }

    fn renormalised(large: f64, small: f64) -> Self {
        let high = large + small;
        let low = small - (high - large);
        Self { high, low }
    }
}

fn halves(value: f64) -> (f64, f64) {
    let shifted = value * 134_217_729.0; // 2^27 + 1
    let high = shifted - (shifted - value);
    (high, value - high)
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Add for DoubleDouble {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let sum = Self::sum(self.high, other.high);
        Self::renormalised(sum.high, sum.low + (self.low + other.low))
    }
}

impl Neg for DoubleDouble {
    type Output = Self;
    fn neg(self) -> Self {
        Self {
            high: -self.high,
            low: -self.low,
        }
    }
}

impl Sub for DoubleDouble {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Mul for DoubleDouble {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        let product = self.high * other.high;
        let (a, b) = halves(self.high);
        let (c, d) = halves(other.high);
        let error = ((a * c - product) + a * d + b * c) + b * d;
        Self::renormalised(
            product,
            error + (self.high * other.low + self.low * other.high),
        )
    }
}

impl Div for DoubleDouble {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        let first = self.high / other.high;
        let remainder = self - other * first.into();
        Self::renormalised(first, remainder.high / other.high)
    }
}

/// Each value less `offset`, without rounding.
pub fn less_offset(values: &[f64], offset: f64) -> Vec<DoubleDouble> {
    values
        .iter()
        .map(|&value| DoubleDouble::sum(value, -offset))
        .collect()
}

pub fn precise_dot(a: &[DoubleDouble], b: &[DoubleDouble]) -> DoubleDouble {
    a.iter()
        .zip(b)
        .fold(DoubleDouble::default(), |sum, (&a, &b)| sum + a * b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_digits_that_f64_drops() {
        let tiny = 2f64.powi(-40);
        let product = DoubleDouble::sum(1.0, tiny) * DoubleDouble::sum(1.0, -tiny);
        assert_eq!((product - 1.0.into()).rounded(), -tiny * tiny);
        let third = DoubleDouble::from(1.0) / 3.0.into();
        assert!((third * 3.0.into() - 1.0.into()).rounded().abs() < 1e-31);
    }
}
