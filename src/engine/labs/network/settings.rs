//! The network lab's own settings.

use crate::data_settings::is_synthetic;
use crate::labs::common::{BOOTSTRAPS, networks};
use crate::settings::{Choice, Kind, Place, Setting};
use overfit_math::network::Activation;

pub const DEPTH: Setting<usize> = networks::depth(4).default(3);

pub const WIDTH: Setting<usize> = networks::width(1, 128)
    .default(32)
    .presets(&[2.0, 8.0, 32.0, 128.0]);

pub const STEPS: Setting<usize> = networks::steps(20_000)
    .default(2000)
    .presets(&[30.0, 200.0, 2000.0]);

impl Choice for Activation {
    const OPTIONS: &[(Self, &str, &str)] =
        &[(Self::Relu, "relu", "ReLU"), (Self::Tanh, "tanh", "tanh")];
}

pub const ACTIVATION: Setting<Activation> = Setting::choice("activation", "Activation")
    .help("The non-linear function that each unit applies. ReLU has a corner, and tanh is smooth.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stepping {
    Adam,
    FullBatch,
    Stochastic,
}

impl Choice for Stepping {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Adam, "adam", "Adam"),
        (Self::FullBatch, "gd", "Gradient descent"),
        (Self::Stochastic, "sgd", "SGD"),
    ];
}

pub const OPTIMISER: Setting<Stepping> = Setting::choice("optimiser", "Optimiser")
    .place(Place::More)
    .help("Adam and gradient descent use every point at each step. SGD draws a small batch.");

pub const BATCH: Setting<usize> = Setting::count("batch", "Batch size", 1, 128)
    .default(8)
    .place(Place::More)
    .when(|settings| settings.get(&OPTIMISER) == Stepping::Stochastic)
    .help("How many points SGD draws, with replacement, for each step.");

pub const DROPOUT: Setting<f64> = Setting::real("dropout", "Dropout", 0.0, 0.8, 0.01)
    .place(Place::More)
    .help("The probability that a hidden unit is set to 0, for each point at each step.");

pub const JITTER: Setting<f64> = Setting::real("jitter", "Input noise", 0.0, 0.5, 0.01)
    .place(Place::More)
    .help("The standard deviation of the new noise that is added to z at each step.");

pub const TWIN: Setting<bool> = Setting::switch("twin", "Twin on new data")
    .when(is_synthetic)
    .help(
        "Trains a second network from the same initial weights, on new points at every step. This is the deep bootstrap.",
    );

pub const HOLDOUT: Setting<bool> = Setting::switch("holdout", "Hold out 20%")
    .default(true)
    .when(|settings| !is_synthetic(settings))
    .help("Uses a random 20% of the rows as a test set, and not for training.");

pub const RESAMPLES: Setting<usize> = BOOTSTRAPS.default(0).view_only().kind(Kind::Whole {
    min: 0,
    max: 20,
    logarithmic: false,
});
