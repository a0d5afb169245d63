//! The training rows, with each input scaled by its own mean and standard deviation in them.

use super::summary::Summary;
use crate::vector::{add_scaled, dot, norm};

/// An input that varies by no more than this share of its mean, as a sum of shares does, varies by rounding.
const CONSTANT: f64 = 1e-14;

/// These columns have the same products with each other as those of the rows themselves.
pub struct Standardised {
    /// One that is constant in these rows is all zeros.
    pub(super) inputs: Vec<Vec<f64>>,
    /// Centred.
    pub(super) target: Vec<f64>,
    pub(super) count: usize,
}

/// What turns weights of standardised inputs into predictions.
pub struct Scaling {
    /// Of each input, and then of the target.
    pub means: Vec<f64>,
    /// Of each input, with divisor n. It is 1 for a constant.
    pub deviations: Vec<f64>,
}

impl Standardised {
    /// All the rows of `parts`, of which there is at least one.
    pub fn of(parts: &[&Summary]) -> (Self, Scaling) {
        let count: usize = parts.iter().map(|part| part.count).sum();
        let pooled = |j: usize| {
            // As offsets, so that the mean of a constant is exact.
            let origin = parts[0].means[j];
            let offset = |part: &&Summary| part.count as f64 * (part.means[j] - origin);
            let mean = origin + parts.iter().map(offset).sum::<f64>() / count as f64;
            let mut column = Vec::new();
            for part in parts {
                column.extend_from_slice(&part.columns[j]);
                column.push((part.count as f64).sqrt() * (part.means[j] - mean));
            }
            (mean, column)
        };
        let (means, mut inputs): (Vec<_>, Vec<_>) = (0..parts[0].means.len()).map(pooled).unzip();
        let target = inputs.pop().expect("the target is the last column");
        let standardise = |(input, mean): (&mut Vec<f64>, &f64)| {
            let deviation = norm(input) / (count as f64).sqrt();
            if deviation <= CONSTANT * mean.abs() {
                input.fill(0.0);
                return 1.0;
            }
            input.iter_mut().for_each(|value| *value /= deviation);
            deviation
        };
        let deviations = inputs.iter_mut().zip(&means).map(standardise).collect();
        let rows = Self {
            inputs,
            target,
            count,
        };
        (rows, Scaling { means, deviations })
    }

    /// The length of every input that is not constant.
    pub(super) fn input_length(&self) -> f64 {
        (self.count as f64).sqrt()
    }

    /// No more inputs than this can be independent.
    pub(super) fn greatest_rank(&self) -> usize {
        self.inputs.len().min(self.count - 1)
    }
}

impl Scaling {
    /// The sum of the squared errors that these weights make on `rows`.
    pub fn squared_error(&self, weights: &[f64], rows: &Summary) -> f64 {
        let last = weights.len();
        let mut residuals = rows.columns[last].clone();
        let mut mean_residual = rows.means[last] - self.means[last];
        for (j, weight) in weights.iter().enumerate().filter(|(_, w)| **w != 0.0) {
            let slope = weight / self.deviations[j];
            add_scaled(&mut residuals, -slope, &rows.columns[j]);
            mean_residual -= slope * (rows.means[j] - self.means[j]);
        }
        dot(&residuals, &residuals) + rows.count as f64 * mean_residual * mean_residual
    }
}
