//! The data settings of a lab whose points have classes.

use super::{N, NOISE, SEED};
use crate::data::{Dataset, Pattern, Population};
use crate::settings::{Choice, Kind, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelledData {
    Synthetic(Pattern),
    Own,
}

impl Choice for LabelledData {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Synthetic(Pattern::Moons), "moons", "Two moons"),
        (Self::Synthetic(Pattern::Circles), "circles", "Circles"),
        (Self::Synthetic(Pattern::Spiral), "spiral", "Spiral"),
        (Self::Synthetic(Pattern::Xor), "xor", "Opposite corners"),
        (Self::Own, "own", "Your own data"),
    ];
}

/// With more, ranking every point from every place in the plane takes too long.
pub const MOST_LABELLED_ROWS: usize = 500;

pub const DATA: Setting<LabelledData> =
    Setting::choice("data", "Data").help("The points, each of one of two classes.");

pub const COUNT: Setting<usize> = N
    .kind(Kind::Whole {
        min: 1,
        max: MOST_LABELLED_ROWS as u32,
        logarithmic: true,
    })
    .default(100)
    .when(is_synthetic);

pub const SCATTER: Setting<f64> = NOISE
    .kind(Kind::Real {
        min: 0.0,
        max: 1.0,
        step: 0.01,
    })
    .when(is_synthetic)
    .help("The standard deviation of the Gaussian noise on both coordinates.");

/// Whether these are the settings of such a lab.
pub fn is_declared(settings: &Settings) -> bool {
    let usual = DATA.to(LabelledData::Synthetic(Pattern::Moons));
    settings.accepts(&usual)
}

pub fn is_synthetic(settings: &Settings) -> bool {
    population(settings).is_some()
}

/// `None` for a person's own data.
pub fn population(settings: &Settings) -> Option<Population> {
    let noise = settings.get(&SCATTER);
    match settings.get(&DATA) {
        LabelledData::Synthetic(pattern) => Some(Population { pattern, noise }),
        LabelledData::Own => None,
    }
}

/// The built-in points that the settings name, if they are those of such a lab.
pub fn named_data(settings: &Settings) -> Option<Dataset> {
    let population = population(settings).filter(|_| is_declared(settings))?;
    Some(population.draw(settings.get(&COUNT), settings.get(&SEED) as u32, 0))
}
