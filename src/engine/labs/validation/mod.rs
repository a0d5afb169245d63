//! Choosing a model: hold-out, k-fold and leave-one-out, and how far to trust the choice.

mod challenge;
mod choose;
mod commitment;
mod compare;
mod coverage;
mod score_plot;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use crate::data_settings::{DATA, N, NOISE, SPACING, is_synthetic};
use crate::figure::Metric;
use crate::job::Jobs;
use crate::labs::common::{ALPHA, INTERCEPT, MODEST_DEGREE};
use crate::labs::models::{AGAINST, MODEL, Role};
use crate::labs::{Download, Group, Lab, Part, Run, Scene};
use settings::{
    COMMITTED_ALPHA, COMMITTED_DATA, COMMITTED_DEGREE, COMMITTED_MODEL, FOLD, FOLDS, HELD_OUT,
    METHOD, Method, REVEAL, RIVAL_ALPHA, RIVAL_DEGREE, RIVAL_MODEL, VIEW,
};
use state::{Stage, Validation};

pub static LAB: Lab = Lab {
    id: "validation",
    title: "Choosing a model",
    summary: "Use cross-validation to choose a model. Then test it on new data.",
    part: Part::Classical,
    settings: &[
        &MODEST_DEGREE,
        &ALPHA,
        &FOLDS,
        &HELD_OUT,
        &RIVAL_DEGREE,
        &MODEL,
        &RIVAL_MODEL,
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
        &COMMITTED_MODEL,
        &COMMITTED_DATA,
    ],
    groups: &[
        Group::Model(Role::Main),
        Group::Model(Role::Rival),
        Group::Model(Role::Committed),
        Group::ErrorAxis(Some(Metric::Rmse)),
        Group::DataAxes,
    ],
    reseed: |settings| {
        (Method::read(settings).shuffles() || is_synthetic(settings)).then_some("Redraw")
    },
    start: |context| Box::new(Validation::new(context)),
};

impl Run for Validation {
    fn jobs(&self) -> Jobs<'_> {
        let rival = match &self.stage {
            Stage::Comparing(rival) => Some(rival),
            Stage::Choosing | Stage::Revealed(_) => None,
        };
        Jobs::in_turn()
            .and(2, &self.own.scores)
            .and_all(1, rival.map(|rival| &rival.score.scores))
            .and(6, &self.swept)
            .and(1, &self.main.careful)
            .and_all(
                24,
                rival.and_then(|rival| Some(&rival.coverage.as_ref()?.misses)),
            )
    }

    fn scene(&self) -> Scene {
        let scene = match &self.stage {
            Stage::Choosing => choose::scene(self),
            Stage::Revealed(commitment) => challenge::scene(self, commitment),
            Stage::Comparing(rival) => compare::scene(self, rival),
        };
        self.main.complete(Scene {
            warnings: Vec::from_iter(self.warning.clone()),
            ..scene
        })
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.main.predict(x)
    }

    fn downloads(&self) -> Vec<Download> {
        self.main.files()
    }
}
