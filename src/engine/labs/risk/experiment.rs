//! Many samples, each grown point by point, scored with a fixed curve and with a fitted one.

use crate::data::Source;
use crate::figure::Values;
use crate::labs::common::known_truth::TrueRisk;
use overfit_math::polynomial::{Penalty, Points, Polynomial, Sample};
use overfit_math::stats::mean_squared_error;

pub const SAMPLES: usize = 200;

#[derive(Clone, Copy)]
pub struct Losses {
    pub fixed_mean: f64,
    pub fitted_mean: f64,
    pub fitted_risk: f64,
}

impl Losses {
    /// How far the fitted curve's sample mean lies below its true risk.
    pub fn shortfall(&self) -> f64 {
        self.fitted_risk - self.fitted_mean
    }
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub source: Source,
    pub degree: usize,
    /// Increasing.
    pub sizes: Values,
    pub seed: u32,
}

pub struct Experiment {
    pub risk: TrueRisk,
    /// The polynomial of least true risk, which owes nothing to any sample.
    pub fixed: Polynomial,
    pub fixed_risk: f64,
    /// The standard deviation of the fixed curve's loss on one point.
    pub loss_deviation: f64,
    /// For each size, the losses of the samples so far. The first is the sample on show.
    by_size: Vec<Vec<Losses>>,
    plan: Plan,
}

impl Experiment {
    pub fn new(plan: &Plan) -> Self {
        let risk = TrueRisk::new(plan.source.clone());
        let population = Sample {
            scale: plan.source.truth.scale(),
            x: risk.average.x.clone(),
            count: risk.average.weights.clone(),
            mean: risk.truth.clone(),
        };
        let fixed = population.fit(plan.degree, Penalty::NONE);

        // The variance of (miss + Gaussian noise)^2.
        let curve = fixed.values(&population.x);
        let noise = plan.source.noise.powi(2);
        let second_moment = risk.miss(&curve, 2);
        let fourth_moment = risk.miss(&curve, 4);
        let variance = (fourth_moment - second_moment * second_moment).max(0.0)
            + 4.0 * second_moment * noise
            + 2.0 * noise * noise;

        Self {
            fixed_risk: risk.of(&fixed),
            risk,
            fixed,
            loss_deviation: variance.sqrt(),
            by_size: vec![Vec::new(); plan.sizes.len()],
            plan: plan.clone(),
        }
    }

    pub fn measure(&self, x: &[f64], y: &[f64]) -> (Polynomial, Losses) {
        let sample = Points::new(x, y).all();
        let fitted = sample.fit(self.plan.degree, Penalty::NONE);
        let interpolates = sample.x.len() == x.len() && x.len() <= self.plan.degree + 1;
        let losses = Losses {
            fixed_mean: mean_squared_error(&self.fixed.values(x), y),
            fitted_mean: if interpolates {
                0.0
            } else {
                mean_squared_error(&fitted.values(x), y)
            },
            fitted_risk: self.risk.of(&fitted),
        };
        (fitted, losses)
    }

    pub fn progress(&self) -> f64 {
        self.samples() as f64 / SAMPLES as f64
    }

    /// Adds one sample. A smaller draw is the start of a larger one, so one draw serves every size.
    pub fn advance(&mut self) {
        let sizes = self.sizes();
        let largest = sizes[sizes.len() - 1] as usize;
        let data = self
            .plan
            .source
            .draw(largest, self.plan.seed, self.samples());
        for (index, &size) in sizes.iter().enumerate() {
            let size = size as usize;
            let (_, losses) = self.measure(&data.x[..size], &data.y[..size]);
            self.by_size[index].push(losses);
        }
    }

    pub fn sizes(&self) -> Values {
        self.plan.sizes.clone()
    }

    /// The standard deviation of the fixed curve's sample mean.
    pub fn scatter(&self, size: f64) -> f64 {
        self.loss_deviation / size.sqrt()
    }

    /// Empty for a size that is not in the plan.
    pub fn losses_at(&self, size: usize) -> &[Losses] {
        let index = self.plan.sizes.iter().position(|&n| n == size as f64);
        index.map_or(&[], |index| &self.by_size[index])
    }

    /// For each size, a summary of one measure of its samples.
    pub fn summarise(
        &self,
        measure: impl Fn(&Losses) -> f64,
        summary: impl Fn(&[f64]) -> f64,
    ) -> Values {
        let of_size = |all: &Vec<Losses>| summary(&Vec::from_iter(all.iter().map(&measure)));
        self.by_size.iter().map(of_size).collect()
    }

    fn samples(&self) -> usize {
        self.by_size[0].len()
    }
}
