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
use crate::figure::Metric;
use crate::job::Jobs;
use crate::labs::common::networks::{DECAY, RATE};
use crate::labs::{Context, Group, Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use learners::{Learners, Plan};
use settings::{
    ACTIVATION, BATCH, DEPTH, DROPOUT, HOLDOUT, JITTER, OPTIMISER, RESAMPLES, STEPS, TWIN, WIDTH,
};
use std::cell::RefCell;
use std::rc::Rc;

pub static LAB: Lab = Lab {
    id: "network",
    title: "Shallow and deep networks",
    summary: "Train a neural network, and look at each of its hidden units.",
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
    groups: &[Group::ErrorAxis(Some(Metric::Rmse)), Group::DataAxes],
    reseed: |_| Some("New random draw"),
    start,
};

struct Networks(Rc<RefCell<Learners>>);

fn start(context: &Context) -> Box<dyn Run> {
    let learners = context
        .cache
        .reuse(Plan::of(context), |plan| RefCell::new(Learners::new(plan)));
    learners
        .borrow_mut()
        .want_resamples(context.settings.get(&RESAMPLES));
    Box::new(Networks(learners))
}

impl Run for Networks {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn().and(1, &self.0)
    }

    fn training(&self) -> Option<Training> {
        let learners = self.0.borrow();
        Some(learners.training_of(&learners.main))
    }

    fn train(&mut self) {
        self.0.borrow_mut().take_turn();
    }

    fn scene(&self) -> Scene {
        view::scene(&self.0.borrow())
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        let learners = self.0.borrow();
        Some(learners.problem.predict(&learners.main.trainer.network, x))
    }
}
