//! A network of finite width in training, whose output at the start is subtracted.

use crate::data::Dataset;
use crate::labs::Training;
use crate::labs::axes::Limits;
use crate::labs::common::networks::{self, Problem};
use crate::labs::common::{Course, Diverged};
use nalgebra::DMatrix;
use overfit_math::network::{Activation, Architecture, Network, Optimiser, Pass, Recipe, Trainer};
use overfit_math::random::Stream;
use overfit_math::stats::mean_squared_error;
use overfit_math::vector::{add_scaled, dot};
use std::rc::Rc;

const MOST_ROWS: usize = 40;

/// How networks of every width are trained.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub data: Rc<Dataset>,
    pub seed: u32,
    pub limits: Limits,
    pub rate: f64,
    pub steps: usize,
}

impl Plan {
    pub fn problem(&self) -> Rc<Problem> {
        Rc::new(Problem::new(&self.data, MOST_ROWS, self.seed, self.limits))
    }
}

pub struct Finite {
    pub problem: Rc<Problem>,
    pub plan: Plan,
    pub trainer: Trainer,
    /// The data plus the output at the start, which amounts to subtracting that output.
    targets: Vec<f64>,
    first_kernel: DMatrix<f64>,
    pass: Pass,
}

impl Finite {
    pub fn new(problem: Rc<Problem>, plan: &Plan, width: usize, replicate: usize) -> Self {
        let architecture = Architecture {
            depth: 1,
            width,
            activation: Activation::Relu,
        };
        let mut stream = Stream::new(plan.seed, "weights", replicate);
        let network = Network::tangent(architecture, &mut stream);
        let mut targets = network.values(&problem.z);
        add_scaled(&mut targets, 1.0, &problem.targets);
        let recipe = Recipe {
            optimiser: Optimiser::Descent,
            rate: plan.rate,
            decay: 0.0,
            dropout: 0.0,
        };
        Self {
            first_kernel: network.kernel(&problem.z),
            trainer: Trainer::new(network, recipe, stream),
            plan: plan.clone(),
            problem,
            targets,
            pass: Pass::default(),
        }
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }

    pub fn width(&self) -> usize {
        self.network().architecture.width
    }

    pub fn training(&self) -> Training {
        networks::training(&self.trainer, self.plan.steps)
    }

    pub fn step(&mut self) {
        self.trainer
            .step(&mut self.pass, &self.problem.z, &self.targets);
    }

    /// The training RMSE, in the units of y.
    pub fn course(&self) -> Course {
        let Problem {
            z, targets, y_unit, ..
        } = &*self.problem;
        Course {
            first: y_unit * (dot(targets, targets) / z.len() as f64).sqrt(),
            now: y_unit * mean_squared_error(&self.network().values(z), &self.targets).sqrt(),
        }
    }

    pub fn divergence(&self) -> Option<Diverged> {
        self.problem.divergence(self.training(), self.course())
    }

    /// The relative change of the kernel on the training points, in the Frobenius norm.
    pub fn drift(&self) -> f64 {
        let change = self.network().kernel(&self.problem.z) - &self.first_kernel;
        change.norm() / self.first_kernel.norm()
    }
}
