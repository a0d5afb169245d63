//! The basis lab's own settings.

use super::problem::WEIGHT_LIMIT;
use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::linear_basis::{Basis, BasisKind};

const MOST_TERMS: usize = 8;

impl Choice for BasisKind {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Polynomial, "polynomial", "Polynomial"),
        (Self::Radial, "radial", "Radial"),
        (Self::Fourier, "fourier", "Fourier"),
        (Self::Relu, "relu", "ReLU"),
    ];
}

pub const BASIS: Setting<BasisKind> =
    Setting::choice("basis", "Basis").help("The fixed functions that the weights multiply.");

pub const TERMS: Setting<usize> = Setting::whole("terms", "Number of terms", 1, MOST_TERMS as u32)
    .default(5)
    .place(Place::More)
    .help("How many basis functions there are, counting the constant.");

pub const RESIDUALS: Setting<bool> =
    Setting::switch("residuals", "Residuals").help("Draws a line from each point to the curve.");

// The next two do not follow `TERMS`, or adding a term would change what the other weights mean.

pub const CELLS: Setting<usize> =
    Setting::whole("cells", "Number of cells", 1, MOST_TERMS as u32 - 1)
        .default(4)
        .place(Place::More)
        .when(|settings| basis(settings).has_cells())
        .help("How many radial or ReLU functions cover the range of the data. Any others are placed between them.");

pub const UNIT_FOR: Setting<usize> = TERMS
    .renamed("unit-for", "Unit chosen for")
    .place(Place::Nowhere)
    .help("The weights are scaled so that the sliders can reach the least-squares fit with this many terms.");

const fn weight<const J: u8>(key: &'static str, label: &'static str) -> Setting<f64> {
    Setting::real(key, label, -WEIGHT_LIMIT, WEIGHT_LIMIT, 0.01)
        .term(J)
        .when(|settings| settings.get(&TERMS) > usize::from(J))
        .help("The weight of this basis function, in the unit that the formula shows.")
}

pub const WEIGHTS: [Setting<f64>; MOST_TERMS] = [
    weight::<0>("w0", "Weight w₀").default(-0.3),
    weight::<1>("w1", "Weight w₁").default(-0.5),
    weight::<2>("w2", "Weight w₂").default(0.8),
    weight::<3>("w3", "Weight w₃").default(0.2),
    weight::<4>("w4", "Weight w₄").default(0.3),
    weight::<5>("w5", "Weight w₅"),
    weight::<6>("w6", "Weight w₆"),
    weight::<7>("w7", "Weight w₇"),
];

pub fn basis(settings: &Settings) -> Basis {
    Basis {
        kind: settings.get(&BASIS),
        size: settings.get(&TERMS),
        cells: settings.get(&CELLS),
    }
}
