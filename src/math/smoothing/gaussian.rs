//! Interpolation by wide RBF bumps, whose kernel matrix is singular even in 106 bits.
//!
//! With l the length, k(z, t) = e(z) e(t) * sum of s_j^2 z^j t^j, where e(z) = exp(-z^2 / 2l^2) and
//! s_j = 1 / (l^j sqrt(j!)). So f / e is the power series of least sum of (w_j / s_j)^2 that fits
//! y / e. Matching divided differences instead of values, and dividing the kth by s_k, leaves a
//! well-conditioned system.

use super::inverse_cholesky::InverseCholesky;
use crate::design::monomial_values;
use crate::double_double::{DoubleDouble, less_offset, precise_dot};
use crate::polynomial::{Penalty, Sample};
use crate::scaling::UnitScale;

/// Beyond these, the series is long and its terms cancel by more than 106 bits can bear.
const MOST_POINTS: usize = 64;
const LEAST_LENGTH: f64 = 0.1;

pub struct GaussianInterpolant {
    scale: UnitScale,
    length: f64,
    pub offset: f64,
    /// The sample's x in Leja order, as z.
    nodes: Vec<f64>,
    /// Each node's place in the sample.
    places: Vec<usize>,
    /// s_0, s_1, ...
    sizes: Vec<DoubleDouble>,
    inverse: InverseCholesky,
    weights: Vec<DoubleDouble>,
}

impl GaussianInterpolant {
    /// Interpolates y - `offset`. `None` where this method cannot be trusted either.
    pub fn new(sample: &Sample, length: f64, offset: f64) -> Option<Self> {
        let count = sample.x.len();
        let scale = sample.scale;
        if count > MOST_POINTS || length < LEAST_LENGTH {
            return None;
        }
        let leja = sample.fit(count - 1, Penalty::NONE).factors;
        let places: Vec<usize> = leja
            .iter()
            .map(|factor| sample.x.partition_point(|&x| x < factor.node))
            .collect();
        let nodes: Vec<f64> = leja.iter().map(|factor| scale.z(factor.node)).collect();
        let terms = count + 40 + (6.0 / (length * length)) as usize;
        let ratio = |j: usize| {
            DoubleDouble::from(1.0) / (DoubleDouble::from(j as f64).sqrt() * length.into())
        };
        let ratios: Vec<DoubleDouble> = std::iter::once(1.0.into())
            .chain((1..terms).map(ratio))
            .collect();
        let grow = |size: &mut DoubleDouble, &ratio: &DoubleDouble| {
            *size = *size * ratio;
            Some(*size)
        };
        let sizes: Vec<DoubleDouble> = ratios.iter().scan(1.0.into(), grow).collect();

        // Row k holds the kth divided difference of each s_j z^j, over s_k.
        let mut rows = vec![vec![DoubleDouble::default(); terms]; count];
        for k in 0..count {
            rows[k][k] = 1.0.into();
            for j in k + 1..terms {
                let carried = if k > 0 {
                    rows[k - 1][j - 1] / ratios[k]
                } else {
                    DoubleDouble::default()
                };
                rows[k][j] = ratios[j] * (carried + rows[k][j - 1] * nodes[k].into());
            }
        }
        let norms: Vec<f64> = rows
            .iter()
            .map(|row| precise_dot(row, row).rounded())
            .collect();
        let inverse = InverseCholesky::new(count, |k, m| precise_dot(&rows[k][k..], &rows[m][k..]));
        if !inverse.is_accurate(|k| norms[k]) {
            return None;
        }

        let mut fit = Self {
            scale,
            length,
            offset,
            nodes,
            places,
            sizes,
            inverse,
            weights: Vec::new(),
        };
        let targets = less_offset(&sample.mean, offset);
        let shares = fit.inverse.solve(&fit.differences(&targets));
        let total = |j: usize| {
            rows.iter()
                .zip(&shares)
                .fold(DoubleDouble::default(), |sum, (row, &share)| {
                    sum + row[j] * share
                })
        };
        fit.weights = (0..terms).map(|j| fit.sizes[j] * total(j)).collect();

        let size = targets
            .iter()
            .fold(0.0, |size: f64, target| size.max(target.rounded().abs()));
        let mut pairs = fit.centred_values(&sample.x).into_iter().zip(&targets);
        let interpolates = pairs.all(|(f, y)| (f - y.rounded()).abs() <= 1e-6 * size);
        interpolates.then_some(fit)
    }

    /// e(z), as an eighth power so that it keeps its relative accuracy.
    fn envelope(&self, z: f64) -> DoubleDouble {
        let scaled = DoubleDouble::from(z) / (4.0 * self.length).into();
        (scaled * scaled).exp_negative().pow(8)
    }

    /// The divided differences of `values` / e, each over its s_k.
    fn differences(&self, values: &[DoubleDouble]) -> Vec<DoubleDouble> {
        let mut table: Vec<DoubleDouble> = self
            .places
            .iter()
            .zip(&self.nodes)
            .map(|(&i, &z)| values[i] / self.envelope(z))
            .collect();
        for k in 1..table.len() {
            for i in k..table.len() {
                table[i] = (table[i] - table[k - 1])
                    / DoubleDouble::sum(self.nodes[i], -self.nodes[k - 1]);
            }
        }
        table
            .iter()
            .zip(&self.sizes)
            .map(|(&difference, &size)| difference / size)
            .collect()
    }

    fn centred_values(&self, x: &[f64]) -> Vec<f64> {
        // The series stops too soon to be trusted further out than this, which is at least 1.5.
        let reach = self.weights.len() as f64 * self.length * self.length / 4.0;
        let z = self.scale.all_z(x);
        let series = monomial_values(&self.weights, UnitScale::IDENTITY, &z);
        let value = |(&z, series): (&f64, f64)| {
            if z.abs() <= reach {
                series * (-0.5 * (z / self.length).powi(2)).exp()
            } else {
                f64::NAN
            }
        };
        z.iter().zip(series).map(value).collect()
    }

    pub fn values(&self, x: &[f64]) -> Vec<f64> {
        self.centred_values(x)
            .into_iter()
            .map(|value| self.offset + value)
            .collect()
    }

    /// For each of two lists of values at the sample's x: by how much the interpolant of the
    /// others misses each one. That is (K^-1 v)_i / (K^-1)_ii.
    pub fn held_out(&self, values: [Vec<DoubleDouble>; 2]) -> Vec<[f64; 2]> {
        // The last size is by far the least; scaling by it keeps the squares from overflowing.
        let least = self.sizes[self.nodes.len() - 1];
        let whiten = |values: &[DoubleDouble]| -> Vec<DoubleDouble> {
            self.inverse
                .whiten(&self.differences(values))
                .into_iter()
                .map(|entry| entry * least)
                .collect()
        };
        let whitened = values.map(|values| whiten(&values));
        let misses = |i: usize| {
            let unit = whiten(
                &(0..self.nodes.len())
                    .map(|j| f64::from(i == j).into())
                    .collect::<Vec<_>>(),
            );
            whitened
                .each_ref()
                .map(|values| (precise_dot(&unit, values) / precise_dot(&unit, &unit)).rounded())
        };
        (0..self.nodes.len()).map(misses).collect()
    }
}
