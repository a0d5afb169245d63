//! The spread that a prior gives: Bayesian polynomials and Gaussian processes.

mod bootstrap;
mod figures;
mod formula;
mod model;
mod settings;
mod state;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod words;

use super::common::BOOTSTRAPS;
use super::{Group, Lab, Part};
use crate::data_settings::{DATA, N, NOISE, SPACING, is_synthetic};
use crate::settings::Place;
use settings::{ALPHA, DEGREE, KERNEL, LENGTH, MODEL, NU, SEEN, SIGMA};
use state::Bayes;

pub static LAB: Lab = Lab {
    id: "bayes",
    title: "Priors and evidence",
    summary: "Add points one by one, and see the prior become the posterior.",
    part: Part::Classical,
    settings: &[
        &SEEN,
        &DEGREE,
        &LENGTH,
        &ALPHA,
        &MODEL,
        &KERNEL,
        &NU,
        &SIGMA,
        &BOOTSTRAPS.default(200).place(Place::More),
        &DATA,
        &N,
        &NOISE,
        &SPACING,
    ],
    groups: &[Group::DataAxes],
    reseed: |settings| match is_synthetic(settings) {
        true => Some("New data and curves"),
        false => Some("New curves"),
    },
    start: |context| Box::new(Bayes::new(context)),
};
