//! The equations themselves.

use super::widening::WideningFit;
use crate::feature_series::weighted_sum;
use crate::vector::{dot, norm};
use std::cell::OnceCell;

/// The equations Xw = y.
pub struct System {
    /// The rows of X.
    pub rows: Vec<Vec<f64>>,
    pub y: Vec<f64>,
    curvature: OnceCell<f64>,
}

impl System {
    pub fn new(rows: Vec<Vec<f64>>, y: Vec<f64>) -> Self {
        Self {
            rows,
            y,
            curvature: OnceCell::new(),
        }
    }

    /// The equations with these rows that `weights` solve.
    pub fn solved_by(rows: Vec<Vec<f64>>, weights: &[f64]) -> Self {
        let y = rows.iter().map(|row| dot(row, weights)).collect();
        Self::new(rows, y)
    }

    pub fn weight_count(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    /// Xw - y
    pub fn misses(&self, weights: &[f64]) -> Vec<f64> {
        self.rows
            .iter()
            .zip(&self.y)
            .map(|(row, y)| dot(row, weights) - y)
            .collect()
    }

    /// X' times `values`.
    pub(super) fn pull_back(&self, values: &[f64]) -> Vec<f64> {
        weighted_sum(values, &self.rows, self.weight_count())
    }

    /// Minimises |y - Xw|^2 + alpha |w|^2. At alpha = 0 this is the solution of least L2 norm.
    pub fn ridge(&self, alpha: f64) -> Vec<f64> {
        let mut fit = WideningFit::new(self.rows.len(), alpha);
        fit.extend(
            (0..self.weight_count())
                .map(|j| self.rows.iter().map(|row| row[j]).collect())
                .collect(),
        );
        fit.solve(&self.y).weights
    }

    /// The largest eigenvalue of X'X. It only sets a step size, so the few per cent by which it may
    /// fall short do no harm.
    pub fn curvature(&self) -> f64 {
        *self.curvature.get_or_init(|| self.power_iteration())
    }

    fn power_iteration(&self) -> f64 {
        let mut direction = vec![1.0; self.rows.len()];
        for _ in 0..60 {
            let pulled = self.pull_back(&direction);
            let length = norm(&direction);
            direction = self
                .rows
                .iter()
                .map(|row| dot(row, &pulled) / length)
                .collect();
        }
        norm(&direction)
    }
}
