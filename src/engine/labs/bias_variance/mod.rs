//! Bias and variance: refit on many data sets, and split the test error into its parts.

mod bootstrap;
mod decomposition;
mod refits;
mod settings;
mod state;
mod study;
mod tally;
#[cfg(test)]
mod tests;
mod verdict;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::labs::common::model_sweep::{AGAINST, MODEST_DEGREE};
use crate::labs::common::{ALPHA, BOOTSTRAPS, INTERCEPT};
use crate::labs::{Lab, Part, Run, Scene};
use crate::settings::Place;
use settings::{REPEATS, VIEW, View};
use state::BiasVariance;

pub static LAB: Lab = Lab {
    id: "bias-variance",
    title: "Bias and variance",
    summary: "Refit on many fresh data sets, and split the test error into bias, variance and noise.",
    part: Part::Classical,
    settings: &[
        &MODEST_DEGREE.presets(&[1.0, 3.0, 9.0, 15.0]),
        &ALPHA,
        &N.place(Place::Main),
        &VIEW,
        &AGAINST,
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
    reseed: |_| Some("New random draw"),
    start: |context| Box::new(BiasVariance::new(context)),
};

impl Run for BiasVariance {
    fn progress(&self) -> f64 {
        (self.current.borrow().progress() + 3.0 * self.swept.borrow().progress()) / 4.0
    }

    fn advance(&mut self) {
        // A first rough sweep comes early, so that the plot is never empty for long.
        let mut swept = self.swept.borrow_mut();
        let mut current = self.current.borrow_mut();
        if current.progress() < 1.0 && current.progress() <= 10.0 * swept.progress() {
            current.advance();
        } else {
            swept.advance();
        }
    }

    fn scene(&self) -> Scene {
        let scene = match self.view {
            View::Decomposition => decomposition::scene(self),
            View::Bootstrap => bootstrap::scene(self),
        };
        Scene {
            warnings: self.warnings.clone(),
            data: Some(self.plot.data.clone()),
            ..scene
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.polynomial.values(x))
    }
}
