//! Averages over a uniformly distributed x, by Gauss-Legendre quadrature.

use crate::vector::linspace;
use std::f64::consts::PI;

/// Exact for polynomials up to degree 127 on each half of the interval.
const NODES_PER_HALF: usize = 64;

/// Each half has its own rule, so that a jump in the middle costs no accuracy.
#[derive(Clone, PartialEq)]
pub struct UniformAverage {
    /// Increasing.
    pub x: Vec<f64>,
    /// They sum to 1.
    pub weights: Vec<f64>,
}

impl UniformAverage {
    pub fn over(low: f64, high: f64) -> Self {
        let rule: Vec<(f64, f64)> = (0..NODES_PER_HALF).map(node_and_weight).collect();
        let half = |centre: f64| {
            rule.iter().map(move |(node, weight)| {
                (low + (high - low) * (centre + node / 4.0), weight / 4.0)
            })
        };
        let (x, weights) = half(0.25).chain(half(0.75)).unzip();
        Self { x, weights }
    }

    /// With a rule for each of `count` equal pieces, for a function that may bend sharply anywhere.
    pub fn in_pieces(low: f64, high: f64, count: usize) -> Self {
        let ends = linspace(low, high, count + 1);
        let pieces = ends.windows(2).map(|ends| Self::over(ends[0], ends[1]));
        let (x, weights) = pieces
            .flat_map(|piece| piece.x.into_iter().zip(piece.weights))
            .map(|(x, weight)| (x, weight / count as f64))
            .unzip();
        Self { x, weights }
    }

    /// The midpoint rule, for a function that may jump anywhere.
    pub fn midpoints(low: f64, high: f64, count: usize) -> Self {
        let half_step = (high - low) / (2 * count) as f64;
        Self {
            x: linspace(low + half_step, high - half_step, count),
            weights: vec![1.0 / count as f64; count],
        }
    }

    /// The average of a function, given its values at `x`.
    pub fn of(&self, values: impl IntoIterator<Item = f64>) -> f64 {
        self.weights
            .iter()
            .zip(values)
            .map(|(weight, value)| weight * value)
            .sum()
    }
}

/// Root `k` of the Legendre polynomial, by Newton's method, and its weight on [-1, 1].
fn node_and_weight(k: usize) -> (f64, f64) {
    let order = NODES_PER_HALF as f64;
    let mut node = -(PI * (k as f64 + 0.75) / (order + 0.5)).cos();
    let mut slope = 0.0;
    for _ in 0..4 {
        let (lower, value) =
            (1..NODES_PER_HALF)
                .map(|j| j as f64)
                .fold((1.0, node), |(lower, value), j| {
                    (
                        value,
                        ((2.0 * j + 1.0) * node * value - j * lower) / (j + 1.0),
                    )
                });
        slope = order * (lower - node * value) / (1.0 - node * node);
        node -= value / slope;
    }
    (node, 2.0 / ((1.0 - node * node) * slope * slope))
}

#[cfg(test)]
mod tests {
    use super::*;
    use overfit_testing::{Tolerance, assert_close};

    #[test]
    fn powers_a_bump_and_a_jump_match_their_integrals() {
        let average = UniformAverage::over(-1.0, 1.0);
        let of = |f: &dyn Fn(f64) -> f64| average.of(average.x.iter().map(|&x| f(x)));
        for power in (0..=126).step_by(2) {
            assert_close(
                &[of(&|x| x.powi(power))],
                &[1.0 / f64::from(power + 1)],
                Tolerance::Absolute(1e-14),
            );
        }
        let found = [
            of(&|x| 1.0 / (1.0 + 25.0 * x * x)),
            of(&|x| x.signum() * x.exp()),
        ];
        assert_close(
            &found,
            &[5f64.atan() / 5.0, 1f64.cosh() - 1.0],
            Tolerance::Relative(1e-14),
        );
    }
}
