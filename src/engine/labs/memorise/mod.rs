//! Memorising and generalising: one network on true and random labels, and another that groks.

mod digit_figure;
mod settings;
mod study;
mod table_figure;
mod task;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod waves;

use crate::labs::{Group, Lab, Part, Run, Scene, Training};
use settings::{DECAY, SEEN, SHUFFLED, STEPS, VIEW};
use study::Study;

pub static LAB: Lab = Lab {
    id: "memorise",
    title: "Memorising and generalising",
    summary: "Train networks on random labels, and on a table of sums.",
    part: Part::Modern,
    settings: &[&SHUFFLED, &DECAY, &SEEN, &STEPS, &VIEW],
    groups: &[Group::ErrorAxis(None)],
    reseed: |_| Some("New random draw"),
    start: |context| Box::new(Study::new(context)),
};

impl Run for Study {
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
