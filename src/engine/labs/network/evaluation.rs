//! A network's errors on the points that it saw and on new ones.

use crate::labs::common::networks::Problem;
use overfit_math::network::{Network, Trainer};
use overfit_math::stats::{mean_squared_error, variance};
use overfit_math::vector::linspace;

/// The midpoint rule's points for the expected error on synthetic data.
const TEST_POINTS: usize = 200;

/// Points in the network's own units.
#[derive(Default)]
pub struct Rows {
    pub z: Vec<f64>,
    pub y: Vec<f64>,
}

impl Rows {
    pub fn of(problem: &Problem, rows: &[usize]) -> Self {
        Self {
            z: rows.iter().map(|&row| problem.z[row]).collect(),
            y: rows.iter().map(|&row| problem.targets[row]).collect(),
        }
    }
}

/// RMSE in the units of y. The test error is NaN with nothing to test on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errors {
    pub step: usize,
    pub train: f64,
    pub test: f64,
}

pub struct Evaluation {
    pub train: Rows,
    pub test: Rows,
    /// The variance that noise would add to `test`, where that holds the truth itself.
    noise_variance: f64,
    y_unit: f64,
}

impl Evaluation {
    pub fn new(problem: &Problem, seen: &[usize], held_out: &[usize]) -> Self {
        let source = problem.data().source.as_ref();
        let test = match source {
            Some(source) => {
                let end = 1.0 - 1.0 / TEST_POINTS as f64;
                let z = linspace(-end, end, TEST_POINTS);
                let x: Vec<f64> = z.iter().map(|&z| source.truth.scale().x(z)).collect();
                let y = source.y_scale().all_z(&source.truth.values(&x));
                Rows { z, y }
            }
            None => Rows::of(problem, held_out),
        };
        Self {
            train: Rows::of(problem, seen),
            test,
            noise_variance: source.map_or(0.0, |source| (source.noise / problem.y_unit).powi(2)),
            y_unit: problem.y_unit,
        }
    }

    pub fn errors(&self, trainer: &Trainer) -> Errors {
        let squared_miss = squared_error(&trainer.network, &self.test);
        Errors {
            step: trainer.steps,
            train: self.rmse(&trainer.network, &self.train),
            test: self.y_unit * (squared_miss + self.noise_variance).sqrt(),
        }
    }

    pub fn rmse(&self, network: &Network, rows: &Rows) -> f64 {
        self.y_unit * squared_error(network, rows).sqrt()
    }

    /// The training error of the best flat line.
    pub fn flat_error(&self) -> f64 {
        self.y_unit * variance(&self.train.y).sqrt()
    }
}

fn squared_error(network: &Network, rows: &Rows) -> f64 {
    mean_squared_error(&network.values(&rows.z), &rows.y)
}
