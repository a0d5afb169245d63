//! Tikhonov regularisation: what a penalty does to the eigenvalues, the weights and the loss.

mod bowl;
mod fit;
mod path_figures;
mod paths;
mod settings;
mod spectrum;
#[cfg(test)]
mod tests;
mod valley;
mod verdict;

use super::common::{ALPHA, BOOTSTRAPS, DEGREE, resampling_label};
use super::{Context, Group, Lab, Part, Run};
use crate::data_settings::{DATA, N, NOISE, SPACING};
use bowl::BowlView;
use fit::Fit;
use paths::PathsView;
use settings::{INTERCEPT, NAIVE, POWER, VIEW, View, has_polynomial};
use spectrum::SpectrumView;

const MOST_ROWS: usize = 2000;

pub static LAB: Lab = Lab {
    id: "ridge",
    title: "Ridge regression (Tikhonov regularisation)",
    summary: "See how a penalty changes the eigenvalues. Compare ridge and lasso.",
    part: Part::Classical,
    settings: &[
        &DEGREE
            .default(26)
            .presets(&[3.0, 9.0, 16.0, 26.0])
            .when(has_polynomial),
        &POWER,
        &ALPHA.default(0.001).presets(&[0.0, 1e-6, 1e-3, 1.0]),
        &BOOTSTRAPS.presets(&[0.0, 20.0, 200.0]),
        &VIEW,
        &DATA,
        &N,
        &NOISE,
        &SPACING,
        &NAIVE,
        &INTERCEPT,
    ],
    groups: &[Group::DataAxes],
    reseed: resampling_label,
    start,
};

fn start(context: &Context) -> Box<dyn Run> {
    match context.settings.get(&VIEW) {
        View::Spectrum => Box::new(SpectrumView::new(context, Fit::new(context))),
        View::Paths => Box::new(PathsView::new(context, Fit::new(context))),
        View::Bowl => Box::new(BowlView::new(context)),
    }
}
