//! Running totals of one model's fits, and the parts of its error after each of them.

use crate::labs::common::known_truth::TrueRisk;
use overfit_math::gauss_legendre::UniformAverage;

/// Mean squared errors, each NaN where it is unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub bias2: f64,
    pub variance: f64,
    pub noise: f64,
    /// These two are measured apart from the parts.
    pub test: f64,
    pub train: f64,
}

impl Parts {
    pub const UNKNOWN: Self = Self {
        bias2: f64::NAN,
        variance: f64::NAN,
        noise: f64::NAN,
        test: f64::NAN,
        train: f64::NAN,
    };

    pub fn sum(&self) -> f64 {
        self.bias2 + self.variance + self.noise
    }
}

/// Pointwise mean and sum of squared deviations, by Welford's update.
#[derive(Clone, Default)]
struct Moments {
    mean: Vec<f64>,
    count: f64,
    squares: Vec<f64>,
}

impl Moments {
    fn add(&mut self, values: &[f64]) {
        self.count += 1.0;
        self.mean.resize(values.len(), 0.0);
        self.squares.resize(values.len(), 0.0);
        for ((mean, squares), value) in self.mean.iter_mut().zip(&mut self.squares).zip(values) {
            let surprise = value - *mean;
            *mean += surprise / self.count;
            *squares += surprise * (value - *mean);
        }
    }
}

/// Curves are given at the nodes of an average over x.
#[derive(Clone, Default)]
pub struct Tally {
    fits: Moments,
    noiseless: Moments,
    test_total: f64,
    train_total: f64,
}

impl Tally {
    /// For a fit that is linear in y, the mean over the noise is the fit to noiseless y. Using that
    /// keeps the sampling error of the mean from passing as bias.
    pub fn add_noiseless(&mut self, curve: &[f64]) {
        self.noiseless.add(curve);
    }

    /// Gives the variance alone.
    pub fn add_fit(&mut self, curve: &[f64], average: &UniformAverage) -> Parts {
        self.fits.add(curve);
        // One fit gives 0 / 0.
        let variance = average.of(self.fits.squares.iter().copied()) / (self.fits.count - 1.0);
        Parts {
            variance,
            ..Parts::UNKNOWN
        }
    }

    pub fn add_fresh_fit(
        &mut self,
        curve: &[f64],
        train: f64,
        test: f64,
        risk: &TrueRisk,
    ) -> Parts {
        let variance = self.add_fit(curve, &risk.average).variance;
        let count = self.fits.count;
        self.train_total += train;
        self.test_total += test;
        let bias2 = match self.noiseless.count > 0.0 {
            true => risk.miss(&self.noiseless.mean, 2),
            // The mean of so few fits still has this much of their variance in it.
            false => (risk.miss(&self.fits.mean, 2) - variance / count).max(0.0),
        };
        Parts {
            bias2,
            variance,
            noise: risk.source.noise.powi(2),
            test: self.test_total / count,
            train: self.train_total / count,
        }
    }
}
