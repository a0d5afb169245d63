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
use crate::figure::Metric;
use crate::job::Jobs;
use crate::labs::common::MODEST_DEGREE;
use crate::labs::models::{MODEL, Role};
use crate::labs::{Download, Group, Lab, Part, Run, Scene};
use crate::settings::Place;
use settings::VIEW;
use state::Risk;

pub static LAB: Lab = Lab {
    id: "risk",
    title: "True and empirical risk",
    summary: "Compare the mean loss on a sample with the expected loss.",
    part: Part::Classical,
    settings: &[
        &N.default(20)
            .place(Place::Main)
            .presets(&[10.0, 20.0, 200.0, 2000.0]),
        &MODEST_DEGREE.default(5),
        &VIEW,
        &SYNTHETIC_DATA,
        &NOISE,
        &MODEL,
    ],
    groups: &[
        Group::Model(Role::Main),
        Group::ErrorAxis(Some(Metric::Mse)),
        Group::DataAxes,
    ],
    reseed: |_| Some("New sample"),
    start: |context| Box::new(Risk::new(context)),
};

impl Run for Risk {
    fn jobs(&self) -> Jobs<'_> {
        let between = self.between_stops.as_ref().map(|between| &between.samples);
        Jobs::together()
            .and(20, &self.at_stops.samples)
            .and_all(1, between)
            .and(1, &self.main.careful)
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.main.predict(x)
    }

    fn downloads(&self) -> Vec<Download> {
        self.main.files()
    }
}
