//! Shallow and deep networks, their bootstrap and their deep bootstrap.

mod evaluation;
mod learner;
mod learners;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::labs::common::networks::{DECAY, RATE};
use crate::labs::{Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use learners::Learners;
use settings::{
    ACTIVATION, BATCH, DEPTH, DROPOUT, HOLDOUT, JITTER, OPTIMISER, RESAMPLES, STEPS, TWIN, WIDTH,
};

pub static LAB: Lab = Lab {
    id: "network",
    title: "Shallow and deep networks",
    summary: "Train a network live, look inside its layers, and watch it turn from learning to memorising.",
    part: Part::Modern,
    settings: &[
        &DEPTH,
        &WIDTH,
        &STEPS,
        &RESAMPLES,
        &DATA.default(Data::SINE),
        &ACTIVATION,
        &TWIN,
        &HOLDOUT,
        &OPTIMISER,
        &RATE.default(0.005),
        &BATCH,
        &DECAY.place(Place::More),
        &DROPOUT,
        &JITTER,
        &N,
        &NOISE.default(0.4),
        &SPACING,
    ],
    reseed: |_| Some("New random draw"),
    start: |context| Box::new(Learners::new(context)),
};

impl Run for Learners {
    fn training(&self) -> Option<Training> {
        Some(self.training_of(&self.main))
    }

    fn train(&mut self) {
        self.take_turn();
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.problem.predict(&self.main.trainer.network, x))
    }
}
