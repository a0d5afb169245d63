//! Why gradient descent has not arrived. Steps that are too short and too long need opposite cures.

use crate::labs::Training;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    StillTraining,
    TooSlow,
    Overshooting,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::StillTraining => "Training has not finished.",
            Self::TooSlow => "Use more steps, or a slightly higher learning rate.",
            Self::Overshooting => "The steps overshoot the minimum. Lower the learning rate.",
        })
    }
}

/// The weights after each of a run's last three steps.
#[derive(Default)]
pub struct LastSteps(Vec<Vec<f64>>);

impl LastSteps {
    pub fn note(&mut self, training: Training, weights: &[f64]) {
        if training.step + 3 > training.limit {
            self.0.push(weights.to_vec());
        }
    }

    pub fn shortfall(&self, training: Training) -> Shortfall {
        if !training.stopped {
            Shortfall::StillTraining
        } else if self.turned_back() {
            Shortfall::Overshooting
        } else {
            Shortfall::TooSlow
        }
    }

    fn turned_back(&self) -> bool {
        let [first, second, third] = &self.0[..] else {
            return false;
        };
        let agreement = |k: usize| (second[k] - first[k]) * (third[k] - second[k]);
        (0..first.len()).map(agreement).sum::<f64>() < 0.0
    }
}
