//! Deep linear models: depth alone draws gradient descent towards low rank.

mod completion;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::labs::{Group, Lab, Part, Run, Scene, Training};
use completion::Completion;
use settings::{DEPTH, INIT, RANK, RATE, SEEN, STEPS};

pub static LAB: Lab = Lab {
    id: "deep-linear",
    title: "Deep linear networks",
    summary: "Predict the missing entries of a matrix with a product of matrices.",
    part: Part::Modern,
    settings: &[&DEPTH, &INIT, &SEEN, &RANK, &STEPS, &RATE],
    groups: &[Group::ErrorAxis(None)],
    reseed: |_| Some("New matrix"),
    start: |context| Box::new(Completion::new(context)),
};

impl Run for Completion {
    fn training(&self) -> Option<Training> {
        Some(self.trace.training())
    }

    fn train(&mut self) {
        self.step();
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }
}
