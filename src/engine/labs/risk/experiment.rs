//! Many samples, each grown point by point, scored with a fixed curve and with a fitted one.

use crate::data::Source;
use crate::figure::Values;
use crate::job::{Each, Task};
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::models::{Fitted, Model};
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::polynomial::Points;
use overfit_math::stats::mean_squared_error;
use std::rc::Rc;

pub const SAMPLES: usize = 200;
/// Where the curve of least risk cannot be solved for, the fixed one is fitted to so many points of the truth.
const TRUTH_POINTS: usize = 100;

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
    pub model: Model,
    /// Increasing.
    pub sizes: Values,
    pub seed: u32,
}

/// The two curves that are compared.
pub struct Curves {
    pub risk: TrueRisk,
    /// It owes nothing to any sample.
    pub fixed: Box<dyn Fitted>,
    pub fixed_risk: f64,
    /// The standard deviation of the fixed curve's loss on one point.
    pub loss_deviation: f64,
    model: Model,
}

impl Curves {
    fn new(source: &Source, model: &Model) -> Self {
        let risk = TrueRisk::new(source.clone(), model.kind.is_smooth);
        let fixed = model.estimator().fit_to_truth(&risk).unwrap_or_else(|| {
            let (from, to) = source.truth.range();
            let x = UniformAverage::midpoints(from, to, TRUTH_POINTS).x;
            model.fit_all(&Points::new(&x, &source.truth.values(&x)))
        });

        // The variance of (miss + Gaussian noise)^2.
        let curve = fixed.values(risk.nodes());
        let noise = source.noise.powi(2);
        let (second_moment, fourth_moment) = (risk.miss(&curve, 2), risk.miss(&curve, 4));
        let variance = (fourth_moment - second_moment * second_moment).max(0.0)
            + 4.0 * second_moment * noise
            + 2.0 * noise * noise;
        Self {
            fixed_risk: risk.of(&curve),
            risk,
            fixed,
            loss_deviation: variance.sqrt(),
            model: model.clone(),
        }
    }

    pub fn measure(&self, x: &[f64], y: &[f64]) -> Losses {
        let points = Points::new(x, y);
        let fitted = self.model.fit_all(&points);
        // Known exactly, so that no error reads as none.
        let interpolates = points.distinct_x().len() == x.len()
            && x.len() <= self.model.estimator().free_weights();
        Losses {
            fixed_mean: mean_squared_error(&self.fixed.values(x), y),
            fitted_mean: if interpolates {
                0.0
            } else {
                mean_squared_error(&fitted.values(x), y)
            },
            fitted_risk: self.risk.of(&fitted.values(self.risk.nodes())),
        }
    }
}

pub struct Experiment {
    pub curves: Rc<Curves>,
    pub sizes: Values,
    /// The losses of each at every size. The first is the sample on show.
    pub samples: Each<Vec<Losses>>,
}

impl Experiment {
    pub fn new(plan: &Plan) -> Self {
        let curves = Rc::new(Curves::new(&plan.source, &plan.model));
        let (shared, plan) = (curves.clone(), plan.clone());
        Self {
            curves,
            sizes: plan.sizes.clone(),
            // A smaller draw is the start of a larger one, so one draw serves every size.
            samples: Each::new(SAMPLES, move |sample| {
                let (curves, sizes) = (shared.clone(), plan.sizes.clone());
                let data = plan
                    .source
                    .draw(sizes[sizes.len() - 1] as usize, plan.seed, sample);
                Task::each(sizes.len(), move |index| {
                    let size = sizes[index] as usize;
                    Task::ready(curves.measure(&data.x[..size], &data.y[..size]))
                })
            }),
        }
    }

    /// The standard deviation of the fixed curve's sample mean.
    pub fn scatter(&self, size: f64) -> f64 {
        self.curves.loss_deviation / size.sqrt()
    }

    /// Those of the samples so far. Empty for a size that is not in the plan.
    pub fn losses_at(&self, size: f64) -> Vec<Losses> {
        let index = self.sizes.iter().position(|&n| n == size);
        self.samples
            .results()
            .iter()
            .filter_map(|sample| Some(sample[index?]))
            .collect()
    }

    /// For each size, a summary of one measure of its samples.
    pub fn summarise(
        &self,
        measure: impl Fn(&Losses) -> f64,
        summary: impl Fn(&[f64]) -> f64,
    ) -> Values {
        let of_size =
            |&size: &f64| summary(&Vec::from_iter(self.losses_at(size).iter().map(&measure)));
        self.sizes.iter().map(of_size).collect()
    }
}
