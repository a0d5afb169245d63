//! Models' settings that mean the same in every lab. A lab changes a default or a place with, for
//! example, `DEGREE.default(9)`, and still reads the value through `DEGREE`.

use crate::data_settings::is_synthetic;
use crate::settings::{Choice, Kind, Place, Setting, Settings};
use overfit_math::polynomial::Penalty;

pub const MAX_DEGREE: usize = 40;

pub const DEGREE: Setting<usize> =
    Setting::whole("degree", "Polynomial degree", 0, MAX_DEGREE as u32)
        .default(3)
        .help("The highest power of z in the model.");

/// `DEGREE`, stopping where the differences between good models can still be seen on a plot.
pub const MODEST_DEGREE: Setting<usize> = DEGREE.kind(Kind::Whole {
    min: 0,
    max: 20,
    logarithmic: false,
});

pub const ALPHA: Setting<f64> =
    Setting::zero_or_logarithmic("alpha", "Alpha (penalty, λ in books)", 1e-12, 1e6)
        .help("The strength of the penalty, which is added to the sum of squared errors. Most books call it λ.");

pub const BOOTSTRAPS: Setting<usize> = Setting::count("bootstraps", "Bootstrap resamples", 0, 2000)
    .default(20)
    .help("How many times the rows are resampled with replacement and the model is refitted.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intercept {
    Free,
    Penalised,
}

impl Choice for Intercept {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Free, "free", "Not penalised"),
        (Self::Penalised, "penalised", "Penalised"),
    ];
}

pub const INTERCEPT: Setting<Intercept> = Setting::choice("intercept", "Intercept")
    .place(Place::More)
    .help("Whether the penalty includes the intercept, which is the constant term.");

/// For a lab that lists it.
pub const SIDE_BY_SIDE: Setting<bool> = Setting::switch("side-by-side", "Side by side")
    .place(Place::Nowhere)
    .presentation()
    .help("Shows each pin and the current fit in a separate panel, with the same axes.");

/// The `reseed` of a lab whose only randomness is its data and their resamples.
pub fn resampling_label(settings: &Settings) -> Option<&'static str> {
    match (is_synthetic(settings), settings.get(&BOOTSTRAPS) > 0) {
        (true, true) => Some("New data and resamples"),
        (true, false) => Some("New data"),
        (false, true) => Some("New resamples"),
        (false, false) => None,
    }
}

pub fn penalty(settings: &Settings) -> Penalty {
    Penalty {
        alpha: settings.get(&ALPHA),
        free_intercept: settings.get(&INTERCEPT) == Intercept::Free,
    }
}
