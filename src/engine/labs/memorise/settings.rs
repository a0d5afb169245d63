//! The memorising lab's own settings.

use crate::labs::common::networks;
use crate::settings::{Choice, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Labels,
    Grokking,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Labels, "labels", "Random labels"),
        (Self::Grokking, "grokking", "Table of sums"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "Task")
    .help("Classify digits whose labels may be random, or complete a table of sums. The table shows grokking: generalising long after fitting.");

pub const SHUFFLED: Setting<f64> =
    Setting::real("shuffled", "Fraction of random labels", 0.0, 1.0, 0.05)
        .presets(&[0.0, 0.3, 1.0])
        .when(|settings| !is_grokking(settings))
        .help("The fraction of the training labels that are replaced by a random digit.");

pub const DECAY: Setting<f64> = Setting::zero_or_logarithmic("decay", "Weight decay", 0.01, 3.0)
    .default(1.0)
    .presets(&[0.0, 0.3, 1.0])
    .when(is_grokking)
    .help("Each step shrinks every weight by this percentage.");

pub const SEEN: Setting<f64> = Setting::real("seen", "Fraction for training", 0.1, 0.9, 0.05)
    .default(0.7)
    .when(is_grokking)
    .help("The fraction of the table that is the training set. The rest is the test set.");

pub const STEPS: Setting<usize> = networks::steps(3000)
    .default(600)
    .presets(&[20.0, 80.0, 600.0]);

fn is_grokking(settings: &Settings) -> bool {
    settings.get(&VIEW) == View::Grokking
}
