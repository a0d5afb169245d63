//! Leaving rows out of a kernel ridge fit. That also moves its offset, and the fit to a constant says
//! what the move does.

use super::gaussian::GaussianInterpolant;
use super::kernel_ridge::{Dual, KernelFit, KernelRidge};
use super::score::Score;
use crate::double_double::{DoubleDouble, less_offset};
use crate::polynomial::{LeaveOneOut, Penalty, Sample};

impl KernelRidge {
    /// `fit` is a fit to all the rows.
    pub fn score(&self, fit: &KernelFit) -> Score {
        let sample = self.points.all();
        match fit {
            KernelFit::Dual(dual) => self.dual_score(&sample, dual),
            KernelFit::Gaussian(interpolant) => self.gaussian_score(&sample, interpolant),
            KernelFit::LeastSquares(polynomial) => {
                let degree = polynomial.coefficients.len() - 1;
                let errors = LeaveOneOut::new(self.points.clone(), degree, Penalty::NONE);
                let rows = (0..self.points.len()).map(|row| errors.residuals(row));
                Score {
                    residuals: rows
                        .map(|row| (row.train[degree], row.held_out[degree]))
                        .collect(),
                    without_x: (0..sample.x.len())
                        .map(|i| errors.without_x(i)[degree])
                        .collect(),
                    degrees_of_freedom: (degree + 1) as f64,
                }
            }
        }
    }

    /// How far the mean of y falls when `count` rows with this mean are left out.
    fn fall_of_offset(&self, offset: f64, count: f64, mean: f64) -> f64 {
        count * (mean - offset) / (self.points.len() as f64 - count)
    }

    fn gaussian_score(&self, sample: &Sample, interpolant: &GaussianInterpolant) -> Score {
        let offset = interpolant.offset;
        let held_out = interpolant.held_out([
            less_offset(&sample.mean, offset),
            vec![f64::from(self.centred).into(); sample.x.len()],
        ]);
        let without_x = |(i, [miss, unit_miss]): (usize, [f64; 2])| {
            miss + unit_miss * self.fall_of_offset(offset, sample.count[i], sample.mean[i])
        };
        let without_x: Vec<f64> = held_out.into_iter().enumerate().map(without_x).collect();
        let residuals = |row| {
            let (i, y) = self.points.row(row);
            let (count, residual) = (sample.count[i], y - sample.mean[i]);
            match count > 1.0 {
                true => (residual, residual * count / (count - 1.0)),
                false => (residual, without_x[i]),
            }
        };
        Score {
            residuals: (0..self.points.len()).map(residuals).collect(),
            degrees_of_freedom: sample.x.len() as f64,
            without_x,
        }
    }

    fn dual_score(&self, sample: &Sample, dual: &Dual) -> Score {
        let alpha = dual.alpha;
        let diagonal = dual.inverse.diagonal();
        let leverage = |i: usize| 1.0 - alpha * diagonal[i] / sample.count[i];
        let unit = dual
            .inverse
            .solve(&vec![f64::from(self.centred).into(); diagonal.len()]);
        let unit_sum = unit.iter().fold(DoubleDouble::default(), |sum, &a| sum + a);
        let offset_freedom = alpha * unit_sum.rounded() / self.points.len() as f64;
        let shifted = |i: usize, count: f64, mean: f64| {
            let fall = self.fall_of_offset(dual.offset, count, mean);
            dual.coefficients[i].rounded() + unit[i].rounded() * fall
        };
        let without_x = |i: usize| shifted(i, sample.count[i], sample.mean[i]) / diagonal[i];
        let residuals = |row| {
            let (i, y) = self.points.row(row);
            let count = sample.count[i];
            let residual = |coefficient: f64| (y - sample.mean[i]) + alpha * coefficient / count;
            let held_out = match count > 1.0 {
                true => residual(shifted(i, 1.0, y)) / (1.0 - leverage(i) / count),
                false => without_x(i),
            };
            (residual(dual.coefficients[i].rounded()), held_out)
        };
        Score {
            residuals: (0..self.points.len()).map(residuals).collect(),
            without_x: (0..diagonal.len()).map(without_x).collect(),
            degrees_of_freedom: (0..diagonal.len()).map(leverage).sum::<f64>() + offset_freedom,
        }
    }
}
