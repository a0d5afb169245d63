//! Implicit bias: of all the weights that fit, the optimiser chooses one.

mod endings;
mod plane;
mod problem;
mod settings;
mod solving;
mod stopping;
mod stopping_verdict;
mod stopping_view;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::NOISE;
use crate::figure::Metric;
use crate::job::Jobs;
use crate::labs::{Context, Group, Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use settings::{EQUATIONS, INIT, MODEL, NONZERO, RATE, STEPS, VIEW, View};
use solving::Solving;
use stopping::Stopping;

pub static LAB: Lab = Lab {
    id: "implicit-bias",
    title: "Implicit bias",
    summary: "Many solutions fit the data. See which one gradient descent finds.",
    part: Part::Modern,
    settings: &[
        &INIT,
        &EQUATIONS,
        &STEPS,
        &VIEW,
        &MODEL,
        &NONZERO,
        &NOISE
            .place(Place::Main)
            .when(|settings| settings.get(&VIEW) == View::Stopping),
        &RATE,
    ],
    groups: &[Group::ErrorAxis(Some(Metric::Mse)), Group::DataAxes],
    reseed: |_| Some("New problem"),
    start,
};

fn start(context: &Context) -> Box<dyn Run> {
    match context.settings.get(&VIEW) {
        View::Plane | View::Sparse => Box::new(Solving::new(context)),
        View::Stopping => Box::new(Stopping::new(context)),
    }
}

impl Run for Solving {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn().and_all(1, self.endings.as_ref().map(|endings| &endings.ends))
    }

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

impl Run for Stopping {
    fn training(&self) -> Option<Training> {
        Some(self.trace.training())
    }

    fn train(&mut self) {
        self.step();
    }

    fn scene(&self) -> Scene {
        stopping_view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.curve_at(x))
    }
}
