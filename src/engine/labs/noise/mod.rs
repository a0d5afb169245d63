//! Noise as a regulariser: training on jittered inputs, or with dropout.

mod formula;
mod settings;
#[cfg(test)]
mod tests;
mod training;
mod verdict;
mod view;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::labs::{Group, Lab, Part, Run, Scene, Training};
use settings::{DROPOUT, JITTER, LOW_DEGREE, METHOD, OPTIMISER, RATE, STEPS};
use training::NoisyTraining;

pub static LAB: Lab = Lab {
    id: "noise",
    title: "Training with noise",
    summary: "Train with input noise or dropout, and compare with a penalty.",
    part: Part::Classical,
    settings: &[
        &JITTER,
        &DROPOUT,
        &LOW_DEGREE,
        &STEPS,
        &METHOD,
        &OPTIMISER,
        &DATA.default(Data::SINE),
        &N,
        &NOISE,
        &SPACING,
        &RATE,
    ],
    groups: &[Group::DataAxes],
    reseed: |_| Some("New noise"),
    start: |context| Box::new(NoisyTraining::new(context)),
};

impl Run for NoisyTraining {
    fn training(&self) -> Option<Training> {
        Some(self.trace.training())
    }

    fn train(&mut self) {
        self.step();
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.values(&self.learner.weights(), x))
    }
}
