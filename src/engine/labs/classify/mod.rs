//! Two inputs and two classes: a decision boundary, from too stiff to wild.

mod bootstrap;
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
mod sweep;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

use super::{Lab, Part};
use crate::data_settings::labelled::{COUNT, DATA, SCATTER};
use settings::{ALPHA, BOOTSTRAPS, DEGREE, DEPTH, K, MODEL, STEPS, WIDTH};

pub static LAB: Lab = Lab {
    id: "classify",
    title: "Decision boundaries",
    summary: "Part two classes in the plane, with a boundary that goes from too stiff to wild.",
    part: Part::Modern,
    settings: &[
        &K,
        &DEGREE,
        &WIDTH,
        &ALPHA,
        &BOOTSTRAPS,
        &MODEL,
        &DATA,
        &COUNT,
        &SCATTER,
        &DEPTH,
        &STEPS,
    ],
    reseed: settings::reseed,
    start: state::start,
};
