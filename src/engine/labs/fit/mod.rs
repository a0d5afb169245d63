//! Overfitting and the bootstrap: the home page.

mod axes;
mod balance;
mod bootstrap;
mod error_figure;
mod errors;
mod export;
mod figures;
mod search;
mod settings;
mod state;
mod sweep;
mod test_error;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::{DATA, N, NOISE, SPACING};
use crate::labs::common::{ALPHA, BOOTSTRAPS, DEGREE, INTERCEPT, SIDE_BY_SIDE, resampling_label};
use crate::labs::{Download, Lab, Part, Run, Scene};
use settings::{
    AGAINST, ERROR_MAX, ERROR_MIN, ERROR_SCALE, METRIC, POWERS, RESAMPLE, RESIDUALS, SHOW_LOO,
    SHOW_TEST, SHOW_TRAIN, TOP_DEGREE, UNSEEN, WEIGHTS, X_MAX, X_MIN, Y_MAX, Y_MIN, knows_truth,
};
use state::Fit;

pub static LAB: Lab = Lab {
    id: "fit",
    title: "Overfitting and the bootstrap",
    summary: "Raise the degree until the fit goes wild, see its spread, and calm it with a penalty.",
    part: Part::Classical,
    settings: &[
        &DEGREE.presets(&[1.0, 3.0, 9.0, 16.0, 26.0]),
        &ALPHA.presets(&[0.0, 1e-6, 1e-3, 1.0]),
        &BOOTSTRAPS.presets(&[0.0, 20.0, 200.0, 2000.0]),
        &DATA,
        &N,
        &NOISE.when(knows_truth).help("The standard deviation of the Gaussian noise on synthetic y, and on the new points of the test error."),
        &SPACING,
        &RESIDUALS,
        &UNSEEN,
        &INTERCEPT,
        &RESAMPLE,
        &WEIGHTS,
        &POWERS,
        &AGAINST,
        &SIDE_BY_SIDE,
        &METRIC,
        &ERROR_SCALE,
        &ERROR_MIN,
        &ERROR_MAX,
        &TOP_DEGREE,
        &SHOW_TRAIN,
        &SHOW_LOO,
        &SHOW_TEST,
        &X_MIN,
        &X_MAX,
        &Y_MIN,
        &Y_MAX,
    ],
    reseed: resampling_label,
    start: |context| Box::new(Fit::new(context)),
};

impl Run for Fit {
    fn progress(&self) -> f64 {
        let errors = self.errors.borrow().progress();
        let resamples = self.bootstrap.borrow().progress();
        let search = self.search.borrow().progress();
        let check = f64::from(self.is_checked());
        let usual = (4.0 * errors + 12.0 * resamples + 3.0 * search + check) / 20.0;
        let sweep = self.sweep.as_ref();
        sweep.map_or(usual, |sweep| (usual + sweep.borrow().progress()) / 2.0)
    }

    /// What is drawn comes before what only the words need.
    fn advance(&mut self) {
        let mut errors = self.errors.borrow_mut();
        let mut bootstrap = self.bootstrap.borrow_mut();
        let mut search = self.search.borrow_mut();
        let sweep = self.sweep.as_ref().map(|sweep| sweep.borrow_mut());
        if errors.progress() < 1.0 {
            errors.advance();
        } else if search.unpenalised().is_none() {
            search.advance(&errors);
        } else if bootstrap.progress() < 1.0 {
            bootstrap.advance();
        } else if let Some(mut sweep) = sweep.filter(|sweep| sweep.progress() < 1.0) {
            sweep.advance();
        } else if !self.is_checked() {
            self.checked();
        } else {
            search.advance(&errors);
        }
    }

    fn scene(&self) -> Scene {
        view::scene(self)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.checked().polynomial.values(x))
    }

    fn downloads(&self) -> Vec<Download> {
        export::downloads(self)
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        let bootstrap = self.bootstrap.borrow();
        Some((0..bootstrap.count()).map(|k| bootstrap.rows(k)).collect())
    }
}
