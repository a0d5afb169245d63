//! Training a network on some of the rows.

use super::problem::Problem;
use crate::labs::Training;
use crate::labs::common::networks;
use overfit_math::network::{
    Activation, Architecture, Loss, Network, Optimiser, Pass, Recipe, Shape, Trainer,
};
use overfit_math::random::Stream;

const LEARNING_RATE: f64 = 0.01;
/// For inputs between -1 and 1.
const FIRST_LAYER_VARIANCE: f64 = 1.0;
const SHAPE: Shape = Shape {
    inputs: 2,
    outputs: 1,
    has_biases: true,
    loss: Loss::CrossEntropy,
};
/// With more points, a step takes a batch, so that the time does not grow with them. A person's own
/// data take three times as many fits, for their folds.
const MOST_IN_FULL: usize = 100;
const MOST_OWN_IN_FULL: usize = 40;
const BATCH: usize = 24;

pub struct Descent {
    pub trainer: Trainer,
    pass: Pass,
    /// With their classes as 0 or 1.
    points: Vec<([f64; 2], f64)>,
    /// With batches: what shuffles the points, and those that this pass over them has not taken.
    batches: Option<(Stream, Vec<usize>)>,
    inputs: Vec<f64>,
    targets: Vec<f64>,
    limit: usize,
}

impl Descent {
    /// Resamples and folds start from the same weights as the main fit, so they differ only by their rows.
    pub fn new(
        problem: &Problem,
        rows: &[usize],
        [depth, width]: [usize; 2],
        alpha: f64,
        limit: usize,
    ) -> Self {
        let seed = problem.sample.seed;
        let mut stream = Stream::new(seed, "weights", 0);
        let architecture = Architecture {
            depth,
            width,
            activation: Activation::Relu,
        };
        let network = Network::random(architecture, SHAPE, FIRST_LAYER_VARIANCE, &mut stream);
        // The trainer's loss is a mean, and alpha stands against a sum.
        let decay = alpha / rows.len() as f64;
        let recipe = Recipe {
            optimiser: Optimiser::Adam,
            rate: LEARNING_RATE,
            decay,
            dropout: 0.0,
        };
        let point = |&row: &usize| {
            (
                problem.training.inputs[row],
                f64::from(problem.classes.of_rows[row]),
            )
        };
        let points = Vec::from_iter(rows.iter().map(point));
        let most = if problem.test.is_some() {
            MOST_IN_FULL
        } else {
            MOST_OWN_IN_FULL
        };
        Self {
            trainer: Trainer::new(network, recipe, stream),
            pass: Pass::default(),
            batches: (problem.rows() > most).then(|| (Stream::new(seed, "batches", 0), Vec::new())),
            inputs: points.iter().flat_map(|point| point.0).collect(),
            targets: points.iter().map(|point| point.1).collect(),
            points,
            limit,
        }
    }

    pub fn training(&self) -> Training {
        networks::training(&self.trainer, self.limit)
    }

    /// In multiplications.
    pub fn step_cost(&self) -> usize {
        3 * self.batches.as_ref().map_or(self.points.len(), |_| BATCH)
            * (self.trainer.network.weights.len() + 50)
    }

    pub fn step(&mut self) {
        // The rate falls to nothing, or the last few batches would decide the boundary.
        let rate = 2.0 * LEARNING_RATE * (1.0 - self.training().share_done());
        if let Some((stream, waiting)) = &mut self.batches {
            self.inputs.clear();
            self.targets.clear();
            for _ in 0..BATCH {
                if waiting.is_empty() {
                    *waiting = stream.permutation(self.points.len());
                }
                let (inputs, target) = self.points[waiting.pop().expect("there are points")];
                self.inputs.extend(inputs);
                self.targets.push(target);
            }
            self.trainer.set_rate(rate);
        }
        self.trainer
            .step(&mut self.pass, &self.inputs, &self.targets);
    }
}
