//! The loss averaged over all possible noise, and its minimiser.

use super::problem::{Noise, NoisyProblem, powers};
use crate::polynomial::{Penalty, Points, Sample};
use crate::scaling::UnitScale;
use crate::sorting::sorted_by;
use crate::streaming_qr::StreamingQr;
use crate::vector::{dot, horner};
use nalgebra::DMatrix;

/// Nodes and weights that average polynomials of degree below 2 `count` exactly over a standard
/// normal: the eigenvalues of the Hermite recurrence, and its eigenvectors' squared first entries.
pub(super) fn gauss_hermite(count: usize) -> Vec<(f64, f64)> {
    let entry = |i: usize, j: usize| {
        if i.abs_diff(j) == 1 {
            (i.max(j) as f64).sqrt()
        } else {
            0.0
        }
    };
    let eigen = DMatrix::from_fn(count, count, entry).symmetric_eigen();
    (0..count)
        .map(|k| (eigen.eigenvalues[k], eigen.eigenvectors[(0, k)].powi(2)))
        .collect()
}

impl NoisyProblem {
    /// Each row spread over the quadrature nodes: z, weight and y.
    fn spread_rows(&self, size: f64) -> Vec<(f64, f64, f64)> {
        let rule = gauss_hermite(self.degree + 1);
        let rows = self.z.iter().zip(&self.y);
        rows.flat_map(|(z, &y)| {
            rule.iter()
                .map(move |&(node, weight)| (z + size * node, weight, y))
        })
        .collect()
    }

    /// What dropout charges for each squared weight: p / (1 - p) |Phi_j|^2, and 0 for the constant.
    fn dropout_penalties(&self, rate: f64) -> Vec<f64> {
        let design = powers(&self.z, self.degree);
        let charged = design
            .chunks(self.z.len())
            .skip(1)
            .map(|column| rate / (1.0 - rate) * dot(column, column));
        std::iter::once(0.0).chain(charged).collect()
    }

    /// The exact expectation of the sum of squared errors on a noisy copy.
    pub fn expected_loss(&self, weights: &[f64]) -> f64 {
        let square = |z: f64, y: f64| (y - horner(weights, z)).powi(2);
        match self.noise {
            Noise::Jitter(size) => self
                .spread_rows(size)
                .iter()
                .map(|&(z, share, y)| share * square(z, y))
                .sum(),
            Noise::Dropout(rate) => {
                let plain: f64 = self
                    .z
                    .iter()
                    .zip(&self.y)
                    .map(|(&z, &y)| square(z, y))
                    .sum();
                plain
                    + self
                        .dropout_penalties(rate)
                        .iter()
                        .zip(weights)
                        .map(|(c, w)| c * w * w)
                        .sum::<f64>()
            }
        }
    }

    /// The weights of least expected loss.
    pub fn minimiser(&self) -> Vec<f64> {
        match self.noise {
            Noise::Jitter(size) => {
                let rows = sorted_by(&self.spread_rows(size), |&(z, ..)| z);
                let (x, count, mean) = rows.into_iter().collect();
                let sample = Sample {
                    scale: UnitScale::IDENTITY,
                    x,
                    count,
                    mean,
                };
                sample.fit(self.degree, Penalty::NONE).weights()
            }
            Noise::Dropout(rate) => {
                let mut penalties = self.dropout_penalties(rate);
                // A feature that is zero on every row has no say, and keeps a weight of zero.
                penalties[1..]
                    .iter_mut()
                    .filter(|penalty| **penalty == 0.0)
                    .for_each(|penalty| *penalty = 1.0);
                self.with_rows(StreamingQr::new(&penalties))
                    .solve(self.degree + 1)
            }
        }
    }

    /// The minimiser of |y - f|^2 + s^2 * sum of f'(z_i)^2, which small jitter roughly is. `None`
    /// for dropout, and where the values and slopes at the points are too few to fix the weights.
    pub fn small_noise_minimiser(&self) -> Option<Vec<f64>> {
        let Noise::Jitter(size) = self.noise else {
            return None;
        };
        let rows = self.z.len();
        let count = self.degree + 1;
        if 2 * Points::new(&self.z, &self.y).distinct_x().len() < count {
            return None;
        }
        let design = powers(&self.z, self.degree);
        let mut slopes = vec![0.0; rows * (count + 1)];
        for at in rows..rows * count {
            slopes[at] = size * (at / rows) as f64 * design[at - rows];
        }
        let mut qr = StreamingQr::new(&vec![0.0; count]);
        qr.absorb(&slopes);
        Some(self.with_rows(qr).solve(count))
    }

    fn with_rows(&self, mut qr: StreamingQr) -> StreamingQr {
        qr.absorb(&[&powers(&self.z, self.degree)[..], &self.y].concat());
        qr
    }
}
