//! One model, refitted to resamples of the rows.

use crate::figure::{Mark, Values};
use crate::labs::common::{Model, Spread};
use overfit_math::polynomial::{Points, Refitter};
use overfit_math::random::resample;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct BootstrapPlan {
    pub points: Rc<Points>,
    pub grid: Values,
    pub model: Model,
    pub seed: u32,
}

pub struct Bootstrap {
    plan: BootstrapPlan,
    refitter: Refitter,
    spread: Spread,
    /// The resamples, in order, that had fewer distinct x than weights.
    underdetermined: Vec<usize>,
}

impl Bootstrap {
    pub fn new(plan: &BootstrapPlan) -> Self {
        let Model { degree, penalty } = plan.model;
        Self {
            plan: plan.clone(),
            refitter: Refitter::new(&plan.points, degree, penalty, &plan.grid),
            spread: Spread::new(plan.grid.clone()),
            underdetermined: Vec::new(),
        }
    }

    pub fn want(&mut self, count: usize) {
        self.spread.want(count);
    }

    pub fn count(&self) -> usize {
        self.spread.wanted()
    }

    pub fn progress(&self) -> f64 {
        self.spread.progress()
    }

    pub fn advance(&mut self) {
        let Some(k) = self.spread.next() else { return };
        let model = self.plan.model;
        let sample = self.plan.points.sample(&self.rows(k));
        if !model.is_penalised() && sample.x.len() <= model.degree {
            self.underdetermined.push(k);
        }
        self.spread.push(self.refitter.curve(&sample));
    }

    /// How many resamples had fewer distinct x than weights, once all are in.
    pub fn underdetermined(&self) -> Option<usize> {
        let shown = self.underdetermined.partition_point(|&k| k < self.count());
        (self.progress() >= 1.0).then_some(shown)
    }

    /// The curve of resample `k`, whether or not it is in the cloud.
    pub fn curve(&self, k: usize) -> Vec<f64> {
        self.refitter.curve(&self.plan.points.sample(&self.rows(k)))
    }

    /// The rows that resample `k` draws.
    pub fn rows(&self, k: usize) -> Vec<usize> {
        resample(self.plan.seed, k, self.plan.points.len())
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.spread.marks()
    }
}
