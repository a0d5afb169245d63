//! The deep linear lab's own settings.

use crate::labs::common::networks;
use crate::settings::{Place, Setting};

pub const DEPTH: Setting<usize> = Setting::whole("depth", "Depth", 1, 4)
    .default(4)
    .presets(&[1.0, 2.0, 3.0, 4.0])
    .help("How many matrices are multiplied to make W.");

pub const INIT: Setting<f64> = Setting::logarithmic("init", "Initial scale of W", 1e-5, 1.0)
    .default(1e-3)
    .presets(&[1e-3, 0.03, 1.0])
    .help("The typical singular value of the product before training, at any depth.");

pub const SEEN: Setting<f64> = Setting::real("seen", "Fraction of entries observed", 0.05, 0.95, 0.05)
    .default(0.5)
    .help("The fraction of each row and each column that is used in training, to the nearest whole entry.");

pub const RANK: Setting<usize> = Setting::whole("rank", "True rank", 1, 6)
    .default(2)
    .place(Place::More)
    .help("How many singular values of the true matrix are not zero.");

pub const STEPS: Setting<usize> = networks::steps(50_000).default(10_000).place(Place::More);

pub const RATE: Setting<f64> = Setting::logarithmic("rate", "Learning rate", 1e-3, 10.0)
    .default(0.1)
    .place(Place::More)
    .help("The size of each gradient step. The loss is half the sum of squared errors on the observed entries.");
