//! The settings that only this lab has.

use crate::data_settings::is_synthetic;
use crate::settings::{Choice, Place, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Decomposition,
    Bootstrap,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Decomposition, "decomposition", "Bias and variance"),
        (Self::Bootstrap, "bootstrap", "Bootstrap"),
    ];
}

impl View {
    /// Real data have no known truth, so the bootstrap is all there is.
    pub fn read(settings: &Settings) -> Self {
        if is_synthetic(settings) {
            settings.get(&VIEW)
        } else {
            Self::Bootstrap
        }
    }
}

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .when(is_synthetic)
    .help("The parts of the test error, or the bootstrap’s estimates of the variance.");

pub const REPEATS: Setting<usize> = Setting::count("repeats", "Number of data sets", 2, 2000)
    .default(200)
    .place(Place::More)
    .when(is_synthetic)
    .help("How many new data sets are drawn and fitted.");
