//! The noise lab's own settings.

use crate::labs::common::DEGREE;
use crate::settings::{Choice, Kind, Place, Setting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Jitter,
    Dropout,
}

impl Choice for Method {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Jitter, "jitter", "Jitter"),
        (Self::Dropout, "dropout", "Dropout"),
    ];
}

pub const METHOD: Setting<Method> = Setting::choice("method", "Method")
    .help("Whether noise is added to the inputs (jitter), or sets features to 0 (dropout).");

pub const JITTER: Setting<f64> = Setting::real("jitter", "Jitter (input noise)", 0.01, 0.6, 0.01)
    .default(0.2)
    .presets(&[0.05, 0.2, 0.4])
    .when(|settings| settings.get(&METHOD) == Method::Jitter)
    .help("The standard deviation of the noise added to z. The data run from z = −1 to z = 1.");

pub const DROPOUT: Setting<f64> = Setting::real("dropout", "Dropout rate", 0.01, 0.9, 0.01)
    .default(0.3)
    .presets(&[0.05, 0.3, 0.8])
    .when(|settings| settings.get(&METHOD) == Method::Dropout)
    .help("The probability that a feature is set to 0, for each point at each step.");

pub const STEPS: Setting<usize> = Setting::count("steps", "Steps", 1, 100_000)
    .default(2000)
    .help("Each step draws one new noisy copy of the data.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optimiser {
    Gradient,
    Copies,
}

impl Choice for Optimiser {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Gradient, "sgd", "Gradient descent"),
        (Self::Copies, "copies", "Solve on all copies"),
    ];
}

pub const OPTIMISER: Setting<Optimiser> = Setting::choice("optimiser", "Optimiser")
    .help("One gradient step on each copy, or least squares on all the copies so far.");

/// A rate up to this is cut to one that is stable. Whoever asks for more gets it, and may diverge.
pub const USUAL_RATE: f64 = 0.1;

pub const RATE: Setting<f64> = Setting::logarithmic("rate", "Learning rate", 1e-3, 2.0)
    .default(USUAL_RATE)
    .place(Place::More)
    .when(|settings| settings.get(&OPTIMISER) == Optimiser::Gradient)
    .help(
        "The size of a gradient step on the mean squared error. Up to 0.1 it is reduced until it is \
         stable. A higher rate is used as it is, and may diverge.",
    );

pub const LOW_DEGREE: Setting<usize> = DEGREE.presets(&[1.0, 3.0, 5.0]).kind(Kind::Whole {
    min: 0,
    max: 12,
    logarithmic: false,
});
