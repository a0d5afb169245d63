//! The settings that only this lab has, or that it gives another range.

use crate::data_settings::many_inputs::{self, WideData};
use crate::labs::common;
use crate::settings::{Choice, Kind, Place, Setting, Settings};
use overfit_math::stats::variance;

pub const MOST_KEPT: usize = 100;
const ALPHA_RANGE: [f64; 2] = [1e-12, 1e15];
/// The ratio of the ends of the lasso's slider.
const LASSO_SPAN: f64 = 1e5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Penalty {
    Ridge,
    Lasso,
}

impl Choice for Penalty {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Ridge, "ridge", "Ridge"),
        (Self::Lasso, "lasso", "Lasso"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Paths,
    Leak,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Paths, "paths", "Paths"),
        (Self::Leak, "leak", "Data leakage"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .help("The weights and errors against alpha, or cross-validation done wrongly.");

pub const DATA: Setting<WideData> = many_inputs::DATA.when(shows_paths);

pub const PENALTY: Setting<Penalty> = Setting::choice("penalty", "Penalty")
    .default(Penalty::Lasso)
    .when(shows_paths)
    .help("Ridge penalises the squares of the weights, and the lasso their absolute values.");

pub const ALPHA: Setting<f64> = common::ALPHA
.kind(Kind::Logarithmic { min: ALPHA_RANGE[0], max: ALPHA_RANGE[1], or_zero: true })
.spanning(alpha_span)
.default(1000.0)
.when(shows_paths)
.help("The weight of the penalty, against a sum of squared errors. The slider covers the range that matters for the data.");

pub const JUNK: Setting<usize> = Setting::count("junk", "Junk inputs", 0, 1000)
    .default(0)
    .when(shows_paths)
    .help("How many inputs of pure noise are added to the table.");

pub const FOLDS: Setting<usize> = Setting::whole("folds", "Number of folds", 2, 20)
    .default(5)
    .place(Place::More)
    .help("The rows are shuffled and cut into this many folds, each held out in turn.");

pub const CANDIDATES: Setting<usize> = Setting::count(
    "candidates",
    "Inputs to choose from",
    MOST_KEPT as u32,
    5000,
)
.default(1000)
.when(|settings| !shows_paths(settings))
.help("How many inputs of pure noise each data set has, in the leak view.");

pub const KEPT: Setting<usize> = Setting::whole("kept", "Inputs kept", 1, MOST_KEPT as u32)
    .default(20)
    .when(|settings| !shows_paths(settings))
    .help("How many of them are kept: those most correlated with the label.");

pub fn shows_paths(settings: &Settings) -> bool {
    settings.get(&VIEW) == View::Paths
}

/// An alpha beyond which the weights are zero, or under ridge all but zero.
fn ample_alpha(settings: &Settings) -> f64 {
    let built_in =
        many_inputs::named_data(settings).filter(|_| settings.get(&DATA) != WideData::Own);
    let (rows, spread) = match built_in {
        Some(data) => (data.len(), variance(&data.y).sqrt()),
        None => (settings.own_data_rows, settings.own_data_spread),
    };
    match settings.get(&PENALTY) {
        Penalty::Lasso if spread > 0.0 => 2.0 * rows as f64 * spread,
        _ => 100.0 * rows as f64,
    }
}

fn alpha_span(settings: &Settings) -> [f64; 2] {
    let [least, greatest] = ALPHA_RANGE;
    let ample = ample_alpha(settings).clamp(LASSO_SPAN * least, greatest);
    let last = 10f64.powf(ample.log10().ceil());
    let first = match settings.get(&PENALTY) {
        Penalty::Ridge => 0.1,
        Penalty::Lasso => last / LASSO_SPAN,
    };
    // With room for rounding, so that both ends are stops.
    [0.99 * first, (1.01 * last).min(greatest)]
}

/// Whether the slider reaches the alphas that matter.
pub fn alpha_suits_data(settings: &Settings) -> bool {
    (1e3 * ALPHA_RANGE[0]..=ALPHA_RANGE[1]).contains(&ample_alpha(settings))
}
