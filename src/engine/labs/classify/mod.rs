//! Two inputs and two classes: a decision boundary, from too stiff to wild.

mod bayes;
mod descent;
mod errors;
mod figures;
mod formula;
mod learner;
mod model;
mod places;
mod plane;
mod problem;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use super::{Group, Lab, Part};
use crate::data_settings::labelled::{COUNT, DATA, SCATTER};
use settings::{ALPHA, BOOTSTRAPS, DEGREE, DEPTH, K, MODEL, STEPS, TREES, WIDTH};

pub static LAB: Lab = Lab {
    id: "classify",
    title: "Decision boundaries",
    summary: "Separate two classes with neighbours, logistic regression, trees or a network.",
    part: Part::Modern,
    settings: &[
        &K,
        &DEGREE,
        &WIDTH,
        &TREES,
        &DEPTH,
        &ALPHA,
        &BOOTSTRAPS,
        &MODEL,
        &DATA,
        &COUNT,
        &SCATTER,
        &STEPS,
    ],
    groups: &[Group::ErrorAxis(None), Group::DataAxes],
    reseed: settings::reseed,
    start: state::start,
};
