//! Running totals of one model's fits, and the parts of its error after each of them.

use crate::labs::common::known_truth::TrueRisk;
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::polynomial::Polynomial;

/// Averages over x, each NaN where it is unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub bias2: f64,
    pub variance: f64,
    pub noise: f64,
    /// Measured apart from the other three.
    pub test: f64,
}

impl Parts {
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

#[derive(Clone)]
pub struct Tally {
    fits: Moments,
    /// A fit is linear in y, so its mean over the noise is the fit to noiseless y. Using that keeps
    /// the sampling error of the mean from passing as bias.
    noiseless: Moments,
    bias2: f64,
    noise: f64,
    test_total: Option<f64>,
    /// After 0, 1, 2, ... fits, since running totals cannot be wound back to a lower count.
    history: Vec<Parts>,
    /// What the residual bootstrap starts from.
    pub fitted: Vec<f64>,
    pub residuals: Vec<f64>,
}

impl Tally {
    /// `noise` is its variance.
    pub fn new(noise: f64) -> Self {
        let unknown = Parts {
            bias2: f64::NAN,
            variance: f64::NAN,
            noise,
            test: f64::NAN,
        };
        Self {
            fits: Moments::default(),
            noiseless: Moments::default(),
            bias2: f64::NAN,
            noise,
            test_total: None,
            history: vec![unknown],
            fitted: Vec::new(),
            residuals: Vec::new(),
        }
    }

    pub fn add_noiseless(&mut self, fit: &Polynomial, risk: &TrueRisk) {
        self.noiseless.add(&fit.values(&risk.average.x));
        self.bias2 = risk.miss(&self.noiseless.mean, 2);
    }

    pub fn add_test_error(&mut self, error: f64) {
        *self.test_total.get_or_insert(0.0) += error;
    }

    /// Completes a data set, so it comes after the other two.
    pub fn add_fit(&mut self, fit: &Polynomial, average: &UniformAverage) {
        self.fits.add(&fit.values(&average.x));
        let count = self.fits.count;
        self.history.push(Parts {
            bias2: self.bias2,
            // One fit gives 0 / 0.
            variance: average.of(self.fits.squares.iter().copied()) / (count - 1.0),
            noise: self.noise,
            test: self.test_total.map_or(f64::NAN, |total| total / count),
        });
    }

    /// From the first `count` data sets, or from all so far if those are fewer.
    pub fn parts(&self, count: usize) -> Parts {
        self.history[count.min(self.history.len() - 1)]
    }
}
