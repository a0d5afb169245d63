//! The double descent lab's own settings.

use crate::settings::{Choice, Place, Setting, Settings};
use overfit_math::feature_series::Family;

pub const MAX_POINTS: usize = 200;
pub const MAX_FEATURES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Curve,
    Digits,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Curve, "curve", "Curve"),
        (Self::Digits, "digits", "Digits"),
    ];
}

impl Choice for Family {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Legendre, "legendre", "Legendre"),
        (Self::Fourier, "fourier", "Fourier"),
        (Self::Monomial, "monomial", "Monomials"),
    ];
}

pub const VIEW: Setting<View> =
    Setting::choice("view", "Task").help("Fit a curve to points, or classify handwritten digits.");

pub const FEATURES: Setting<usize> =
    Setting::count("features", "Number of features, p", 1, MAX_FEATURES as u32)
        .default(200)
        .presets(&[6.0, 20.0, 200.0, 1000.0])
        .help("The number of features in the current model. Each has its own weight.");

/// Takes the place of the common `N`, so it is also the size of the synthetic data on show.
pub const POINTS: Setting<usize> = Setting::count("n", "Training points, n", 2, MAX_POINTS as u32)
    .default(20)
    .presets(&[10.0, 20.0, 50.0, 200.0])
    .help(
        "The number of points or images in each training set. For real data, the rest are the test set.",
    );

pub const BASIS: Setting<Family> = Setting::choice("basis", "Features").when(is_curve).help(
    "Legendre polynomials, sinusoids that get smaller as their frequency rises, or powers of z.",
);

pub const REPEATS: Setting<usize> = Setting::count("repeats", "Number of data sets", 1, 100)
    .default(15)
    .place(Place::More)
    .help("How many training sets are drawn. The curves show the median over them.");

pub fn is_curve(settings: &Settings) -> bool {
    settings.get(&VIEW) == View::Curve
}
