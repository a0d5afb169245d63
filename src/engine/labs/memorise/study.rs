//! A network in training on either task, and the record of its errors.

use super::settings::{DECAY, SEEN, SHUFFLED, STEPS, VIEW, View};
use super::task::{Answers, Task};
use crate::labs::Context;
use crate::labs::common::Trace;
use overfit_math::error::Diverged;
use overfit_math::network::{
    Activation, Architecture, Loss, Network, Optimiser, Pass, Recipe, Shape, Trainer,
};
use overfit_math::random::Stream;
use overfit_math::vector::norm;
use std::cell::OnceCell;

const WIDTH: usize = 64;
const RATE: f64 = 0.01;

pub struct Study {
    pub view: View,
    pub task: Task,
    pub trace: Trace<Measures>,
    trainer: Trainer,
    targets: Vec<f64>,
    pass: Pass,
    /// At the current step. Both the trace and the scene need it, and it costs as much as a step.
    evaluation: OnceCell<Evaluation>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measures {
    /// Against the labels that training was given, true or not.
    pub train: f64,
    pub test: f64,
    pub norm: f64,
}

/// The network's answers at one step.
pub struct Evaluation {
    pub train: Answers,
    pub test: Answers,
    pub measures: Measures,
}

impl Study {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let seed = context.seed();
        let view = settings.get(&VIEW);
        let task = match view {
            View::Labels => Task::digits(settings.get(&SHUFFLED), seed),
            View::Grokking => Task::sums(settings.get(&SEEN), seed),
        };
        let adam = Recipe {
            optimiser: Optimiser::Adam,
            rate: RATE,
            decay: 0.0,
            dropout: 0.0,
        };
        let recipe = match view {
            View::Labels => adam,
            View::Grokking => Recipe {
                optimiser: Optimiser::AdamW,
                decay: settings.get(&DECAY),
                ..adam
            },
        };
        let network = untrained(view, &task, seed);
        Self {
            view,
            trace: Trace::new(settings.get(&STEPS)),
            trainer: Trainer::new(network, recipe, Stream::new(seed, "masks", 0)),
            targets: task.targets(),
            task,
            pass: Pass::default(),
            evaluation: OnceCell::new(),
        }
    }

    pub fn network(&self) -> &Network {
        &self.trainer.network
    }

    pub fn step(&mut self) {
        self.trainer
            .step(&mut self.pass, &self.task.train.inputs, &self.targets);
        self.evaluation.take();
        self.trace.count(if self.trainer.diverged {
            Err(Diverged)
        } else {
            Ok(())
        });
        if self.trace.is_due() {
            self.trace.record(self.evaluation().measures);
        }
    }

    pub fn evaluation(&self) -> &Evaluation {
        self.evaluation.get_or_init(|| self.sit_exam())
    }

    fn sit_exam(&self) -> Evaluation {
        let train = self.task.train.sit(self.network());
        let test = self.task.test.sit(self.network());
        let measures = Measures {
            train: train.error,
            test: test.error,
            norm: norm(&self.network().weights),
        };
        Evaluation {
            train,
            test,
            measures,
        }
    }
}

fn untrained(view: View, task: &Task, seed: u32) -> Network {
    let (activation, first_variance) = match view {
        View::Labels => (Activation::Relu, 2.0 / task.inputs as f64),
        // Two inputs are on at a time, so each unit's sum starts with a variance of 1.
        View::Grokking => (Activation::Square, 0.5),
    };
    let architecture = Architecture {
        depth: 1,
        width: WIDTH,
        activation,
    };
    let shape = Shape {
        inputs: task.inputs,
        outputs: task.classes,
        has_biases: view == View::Labels,
        loss: Loss::CrossEntropy,
    };
    Network::random(
        architecture,
        shape,
        first_variance,
        &mut Stream::new(seed, "weights", 0),
    )
}
