//! The implicit bias lab's own settings.

use crate::labs::common::networks;
use crate::settings::{Choice, Place, Setting};

pub const WEIGHTS: usize = 100;
pub const LEAST_INIT: f64 = 1e-5;
pub const GREATEST_INIT: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Plane,
    Sparse,
    Stopping,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Plane, "plane", "Two weights"),
        (Self::Sparse, "sparse", "Sparse recovery"),
        (Self::Stopping, "stopping", "Early stopping"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "Problem")
    .default(View::Sparse)
    .help("One equation in two weights, many equations with a sparse solution, or a curve with noise.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Model {
    Squares,
    Plain,
}

impl Choice for Model {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Squares, "squares", "w = u² − v²"),
        (Self::Plain, "plain", "w itself"),
    ];
}

pub const MODEL: Setting<Model> = Setting::choice("model", "Train")
    .when(|settings| settings.get(&VIEW) != View::Stopping)
    .help("Whether gradient descent moves u and v, or moves w directly from zero.");

pub const INIT: Setting<f64> = Setting::logarithmic(
    "init",
    "Initial value of u and v",
    LEAST_INIT,
    GREATEST_INIT,
)
.default(1e-4)
.presets(&[1e-4, 0.1, 10.0])
.when(|settings| settings.applies(MODEL.key) && settings.get(&MODEL) == Model::Squares)
.help("Every u and v starts at this value, so w always starts at zero.");

pub const EQUATIONS: Setting<usize> = Setting::whole("n", "Equations, n", 5, 80)
    .default(40)
    .when(|settings| settings.get(&VIEW) != View::Plane)
    .help("How many equations, or data points, constrain the 100 weights.");

pub const STEPS: Setting<usize> = networks::steps(50_000).default(10_000);

pub const NONZERO: Setting<usize> = Setting::whole("nonzero", "Non-zero true weights", 1, 30)
    .default(5)
    .place(Place::More)
    .when(|settings| settings.get(&VIEW) == View::Sparse)
    .help("How many of the 100 true weights are not zero.");

pub const RATE: Setting<f64> = Setting::logarithmic("rate", "Learning rate", 0.01, 100.0)
    .default(0.3)
    .place(Place::More)
    .help(
        "The step size times the largest curvature of the loss. For u and v, the step is also divided by 2 + 8 init².",
    );
