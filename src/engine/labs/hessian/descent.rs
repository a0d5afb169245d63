//! The training run, which stands while the eigenvector and the distance change.

use crate::data::Dataset;
use crate::labs::Training;
use crate::labs::axes::Limits;
use crate::labs::common::networks::{self, Problem};
use crate::labs::common::{Course, Diverged};
use overfit_math::network::{Architecture, Eigenpairs, Network, Optimiser, Pass, Recipe, Trainer};
use overfit_math::random::Stream;
use overfit_math::vector::add_scaled;
use std::cell::OnceCell;
use std::rc::Rc;

const MOST_ROWS: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub data: Rc<Dataset>,
    pub seed: u32,
    pub limits: Limits,
    pub architecture: Architecture,
    pub rate: f64,
    pub decay: f64,
    pub steps: usize,
}

/// A straight move away from the trained weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    /// Counts from 0.
    pub eigenvector: usize,
    pub distance: f64,
}

pub struct Descent {
    pub plan: Plan,
    pub problem: Problem,
    pub trainer: Trainer,
    first_error: f64,
    pass: Pass,
    /// Of the weights as they are now. Found only when a picture needs them.
    eigenpairs: OnceCell<Option<Eigenpairs>>,
}

impl Descent {
    pub fn new(plan: &Plan) -> Self {
        let problem = Problem::new(&plan.data, MOST_ROWS, plan.seed, plan.limits);
        let mut stream = Stream::new(plan.seed, "weights", 0);
        let network = Network::standard(plan.architecture, &mut stream);
        // Plain descent takes too long to reach a perfect fit, and Adam never settles on one.
        let recipe = Recipe {
            optimiser: Optimiser::Momentum,
            rate: plan.rate,
            decay: plan.decay,
            dropout: 0.0,
        };
        Self {
            plan: plan.clone(),
            first_error: problem.rmse(&network),
            problem,
            trainer: Trainer::new(network, recipe, stream),
            pass: Pass::default(),
            eigenpairs: OnceCell::new(),
        }
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }

    pub fn training(&self) -> Training {
        networks::training(&self.trainer, self.plan.steps)
    }

    pub fn divergence(&self) -> Option<Diverged> {
        let course = Course {
            first: self.first_error,
            now: self.problem.rmse(self.network()),
        };
        self.problem.divergence(self.training(), course)
    }

    pub fn step(&mut self) {
        let Problem { z, targets, .. } = &self.problem;
        self.trainer.step(&mut self.pass, z, targets);
        self.eigenpairs.take();
    }

    pub fn eigenpairs(&self) -> Option<&Eigenpairs> {
        let Problem { z, targets, .. } = &self.problem;
        let find = || Eigenpairs::of(self.network().hessian(z, targets, self.plan.decay)).ok();
        self.eigenpairs.get_or_init(find).as_ref()
    }

    pub fn moved(&self, by: Move) -> Network {
        let mut network = self.network().clone();
        if let Some(eigenpairs) = self.eigenpairs() {
            let direction = &eigenpairs.vectors[by.eigenvector];
            add_scaled(&mut network.weights, by.distance, direction);
        }
        network
    }
}
