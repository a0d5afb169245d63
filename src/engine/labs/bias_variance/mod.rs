//! Bias and variance: refit on many data sets, and split the test error into its parts.

mod bootstrap;
mod decomposition;
mod refits;
mod settings;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod verdict;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::figure::Metric;
use crate::job::{Job, Jobs};
use crate::labs::common::{ALPHA, BOOTSTRAPS, INTERCEPT, MODEST_DEGREE};
use crate::labs::models::{AGAINST, MODEL, Role};
use crate::labs::{Download, Group, Lab, Part, Run, Scene};
use crate::settings::Place;
use settings::{REPEATS, VIEW, View};
use state::BiasVariance;

pub static LAB: Lab = Lab {
    id: "bias-variance",
    title: "Bias and variance",
    summary: "Split the test error into bias, variance and noise.",
    part: Part::Classical,
    settings: &[
        &MODEST_DEGREE.presets(&[1.0, 3.0, 9.0, 15.0]),
        &ALPHA,
        &N.place(Place::Main),
        &VIEW,
        &AGAINST,
        &MODEL,
        &DATA.default(Data::SINE),
        &NOISE,
        &SPACING,
        &REPEATS,
        &BOOTSTRAPS
            .default(200)
            .place(Place::More)
            .when(|settings| View::read(settings) == View::Bootstrap),
        &INTERCEPT,
    ],
    groups: &[
        Group::Model(Role::Main),
        Group::ErrorAxis(Some(Metric::Mse)),
        Group::DataAxes,
    ],
    reseed: |_| Some("New random draw"),
    start: |context| Box::new(BiasVariance::new(context)),
};

impl Run for BiasVariance {
    fn jobs(&self) -> Jobs<'_> {
        // A first rough sweep comes early, so that the plot is never empty for long.
        let jobs = match self.current.progress() <= 10.0 * self.swept.progress() {
            true => Jobs::in_turn().and(4, &self.current).and(12, &self.swept),
            false => Jobs::in_turn().and(12, &self.swept).and(4, &self.current),
        };
        jobs.and(1, &self.main.careful)
    }

    fn scene(&self) -> Scene {
        self.main.complete(match self.view {
            View::Decomposition => decomposition::scene(self),
            View::Bootstrap => bootstrap::scene(self),
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.main.predict(x)
    }

    fn downloads(&self) -> Vec<Download> {
        self.main.files()
    }
}
