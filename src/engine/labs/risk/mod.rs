//! Expected and empirical loss: when a sample mean can be trusted, and when it flatters.

mod experiment;
mod figures;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::{N, NOISE, SYNTHETIC_DATA};
use crate::labs::common::model_sweep::MODEST_DEGREE;
use crate::labs::{Lab, Part, Run, Scene};
use crate::settings::Place;
use experiment::Experiment;
use settings::VIEW;
use state::Risk;

pub static LAB: Lab = Lab {
    id: "risk",
    title: "Expected and empirical loss",
    summary: "A sample mean closes in on the true risk, unless the curve was fitted to that same sample.",
    part: Part::Classical,
    settings: &[
        &N.default(20)
            .place(Place::Main)
            .presets(&[10.0, 20.0, 200.0, 2000.0]),
        &MODEST_DEGREE.default(5),
        &VIEW,
        &SYNTHETIC_DATA,
        &NOISE,
    ],
    reseed: |_| Some("New sample"),
    start: |context| Box::new(Risk::new(context)),
};

impl Run for Risk {
    fn progress(&self) -> f64 {
        let between = self
            .between_stops
            .as_ref()
            .map_or(1.0, Experiment::progress);
        self.at_stops.borrow().progress().min(between)
    }

    fn advance(&mut self) {
        let mut at_stops = self.at_stops.borrow_mut();
        match &mut self.between_stops {
            Some(between) if between.progress() < at_stops.progress() => between.advance(),
            _ => at_stops.advance(),
        }
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.fitted.values(x))
    }
}
