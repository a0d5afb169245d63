//! Choosing a model: hold-out, k-fold and leave-one-out, and how far to trust the choice.

mod challenge;
mod choose;
mod commitment;
mod compare;
mod coverage;
mod score_plot;
mod scores;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use crate::data_settings::{DATA, N, NOISE, SPACING, is_synthetic};
use crate::labs::common::model_sweep::{AGAINST, MODEST_DEGREE};
use crate::labs::common::{ALPHA, INTERCEPT};
use crate::labs::{Lab, Part, Run, Scene};
use settings::{
    COMMITTED_ALPHA, COMMITTED_DATA, COMMITTED_DEGREE, FOLD, FOLDS, HELD_OUT, METHOD, Method,
    REVEAL, RIVAL_ALPHA, RIVAL_DEGREE, VIEW,
};
use state::{Stage, Validation};

pub static LAB: Lab = Lab {
    id: "validation",
    title: "Choosing a model",
    summary: "Hold points out to score each model, see how close the contest is, then face unseen data.",
    part: Part::Classical,
    settings: &[
        &MODEST_DEGREE,
        &ALPHA,
        &FOLDS,
        &HELD_OUT,
        &RIVAL_DEGREE,
        &VIEW,
        &METHOD,
        &AGAINST,
        &DATA,
        &N,
        &NOISE,
        &SPACING,
        &RIVAL_ALPHA,
        &INTERCEPT,
        &FOLD,
        &REVEAL,
        &COMMITTED_DEGREE,
        &COMMITTED_ALPHA,
        &COMMITTED_DATA,
    ],
    reseed: |settings| {
        (Method::read(settings).shuffles() || is_synthetic(settings)).then_some("Redraw")
    },
    start: |context| Box::new(Validation::new(context)),
};

impl Run for Validation {
    fn progress(&self) -> f64 {
        let scored = (self.current.progress() + 3.0 * self.swept.borrow().progress()) / 4.0;
        if let Stage::Comparing(rival) = &self.stage
            && let Some(coverage) = &rival.coverage
        {
            (scored + 3.0 * coverage.progress()) / 4.0
        } else {
            scored
        }
    }

    fn advance(&mut self) {
        let mut swept = self.swept.borrow_mut();
        if self.current.progress() < 1.0 {
            self.current.advance();
        } else if swept.progress() < 1.0 {
            swept.advance();
        } else if let Stage::Comparing(rival) = &mut self.stage
            && let Some(coverage) = &mut rival.coverage
        {
            coverage.advance();
        }
    }

    fn scene(&self) -> Scene {
        let scene = match &self.stage {
            Stage::Choosing => choose::scene(self),
            Stage::Revealed(commitment) => challenge::scene(self, commitment),
            Stage::Comparing(rival) => compare::scene(self, rival),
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
