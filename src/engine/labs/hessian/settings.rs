//! The Hessian lab's own settings.

use crate::labs::common::networks;
use crate::settings::{Place, Setting, Settings};
use overfit_math::network::{Activation, Architecture};

pub const FURTHEST: f64 = 1.0;

// Every frame of training decomposes the Hessian, so the largest network has only 141 weights.
pub const WIDTH: Setting<usize> = networks::width(1, 10).default(8).place(Place::More);
pub const DEPTH: Setting<usize> = networks::depth(2).default(1).place(Place::More);

pub const EIGENVECTOR: Setting<usize> = Setting::whole("eigenvector", "Eigenvector", 1, 141)
    .stops_at(|settings| architecture(settings).weight_count())
    .view_only()
    .help("The direction to move in. Number 1 has the largest eigenvalue. A number that is too large means the last one.");

pub const DISTANCE: Setting<f64> =
    Setting::real("distance", "Distance moved", -FURTHEST, FURTHEST, 0.01)
        .default(0.3)
        .view_only()
        .help("How far the weights move from their trained values along that eigenvector.");

pub const STEPS: Setting<usize> = networks::steps(50_000)
    .default(10_000)
    .presets(&[10.0, 200.0, 10_000.0]);

pub fn architecture(settings: &Settings) -> Architecture {
    Architecture {
        depth: settings.get(&DEPTH),
        width: settings.get(&WIDTH),
        activation: Activation::Tanh,
    }
}
