//! Regression on many inputs: the paths of ridge and the lasso, junk inputs, and cross-validation done wrongly.

mod leak;
mod paths;
mod script;
mod settings;
#[cfg(test)]
mod tests;

use super::{Context, Group, Lab, Part, Run};
use crate::figure::Metric;
use crate::settings::Settings;
use overfit_math::folds::{Folds, k_fold};
use overfit_math::random::Stream;
use settings::{ALPHA, CANDIDATES, DATA, FOLDS, JUNK, KEPT, PENALTY, VIEW, shows_paths};

pub static LAB: Lab = Lab {
    id: "features",
    title: "Many inputs and the lasso",
    summary: "Choose among many inputs, add junk, and see cross-validation done wrongly.",
    part: Part::Classical,
    settings: &[
        &ALPHA,
        &JUNK,
        &KEPT,
        &CANDIDATES,
        &PENALTY,
        &VIEW,
        &DATA,
        &FOLDS,
    ],
    groups: &[Group::ErrorAxis(Some(Metric::Rmse))],
    reseed,
    start,
};

fn reseed(settings: &Settings) -> Option<&'static str> {
    Some(match (shows_paths(settings), settings.get(&JUNK)) {
        (false, _) => "New data",
        (true, 0) => "New folds",
        (true, _) => "New junk and folds",
    })
}

fn start(context: &Context) -> Box<dyn Run> {
    match shows_paths(&context.settings) {
        true => Box::new(paths::Paths::new(context)),
        false => Box::new(leak::Leak::new(context)),
    }
}

fn shuffled_folds(seed: u32, replicate: usize, rows: usize, folds: usize) -> Folds {
    k_fold(
        &Stream::new(seed, "folds", replicate).permutation(rows),
        folds,
    )
}

/// The fold that holds out each row, from 0.
fn fold_numbers(folds: &Folds) -> Vec<f64> {
    let mut numbers = vec![0.0; folds.iter().map(Vec::len).sum()];
    for (number, fold) in folds.iter().enumerate() {
        fold.iter().for_each(|&row| numbers[row] = number as f64);
    }
    numbers
}

/// One input of pure noise.
fn noise(stream: &mut Stream, rows: usize) -> Vec<f64> {
    (0..rows).map(|_| stream.normal()).collect()
}
