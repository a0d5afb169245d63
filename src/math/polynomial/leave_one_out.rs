//! Training and leave-one-out errors of every degree at once.

use super::fits::Fits;
use super::penalty::Penalty;
use super::points::{Points, Sample};
use crate::folds::kept_rows;

/// Above this leverage the shortcut's 1 - h has lost digits, so the row is really refitted.
/// Leverages sum to at most the number of weights, which bounds the number of refits.
const REFIT_LEVERAGE: f64 = 0.95;

pub struct LeaveOneOut {
    points: Points,
    sample: Sample,
    fits: Fits,
    max_degree: usize,
    penalty: Penalty,
}

/// One row's y minus its prediction, for each degree.
pub struct Residuals {
    pub train: Vec<f64>,
    /// NaN if this is the only row.
    pub held_out: Vec<f64>,
    pub refitted: bool,
}

impl LeaveOneOut {
    pub fn new(points: Points, max_degree: usize, penalty: Penalty) -> Self {
        let sample = points.all();
        let fits = Fits::new(&sample, max_degree, penalty);
        Self {
            points,
            sample,
            fits,
            max_degree,
            penalty,
        }
    }

    pub fn residuals(&self, row: usize) -> Residuals {
        let (group, y) = self.points.row(row);
        let x = self.sample.x[group];
        let mut fitted = self.fits.by_degree(x);
        if self.penalty.alpha == 0.0 {
            // Known exactly from interpolation on, so that zero error reads as zero.
            for (value, _) in fitted.iter_mut().skip(self.sample.x.len() - 1) {
                *value = self.sample.mean[group];
            }
        }
        let train = fitted.iter().map(|(value, _)| y - value).collect();
        let refitted = fitted[self.max_degree].1 > REFIT_LEVERAGE || self.points.len() == 1;
        let held_out = if refitted {
            let others = self.points.sample(&kept_rows(&[row], self.points.len()));
            let refit = Fits::new(&others, self.max_degree, self.penalty).by_degree(x);
            refit.iter().map(|(value, _)| y - value).collect()
        } else {
            fitted
                .iter()
                .map(|(value, leverage)| (y - value) / (1.0 - leverage))
                .collect()
        };
        Residuals {
            train,
            held_out,
            refitted,
        }
    }

    /// For each degree, the mean y at one distinct x less its prediction from all the other x.
    pub fn without_x(&self, group: usize) -> Vec<f64> {
        let Sample { x, count, mean, .. } = &self.sample;
        let (x, count, mean) = (x[group], count[group], mean[group]);
        let fitted = self.fits.by_degree(x);
        if count * fitted[self.max_degree].1 > REFIT_LEVERAGE {
            let refit = Fits::new(&self.sample.without(group), self.max_degree, self.penalty);
            return refit
                .by_degree(x)
                .iter()
                .map(|(value, _)| mean - value)
                .collect();
        }
        let miss = |(value, leverage): &(f64, f64)| (mean - value) / (1.0 - count * leverage);
        fitted.iter().map(miss).collect()
    }
}
