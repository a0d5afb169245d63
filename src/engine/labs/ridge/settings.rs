//! The ridge lab's own settings.

use crate::data_settings::{DATA, Data};
use crate::labs::common::{self, Intercept};
use crate::settings::{Choice, Setting, SettingType, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Spectrum,
    Bowl,
    Paths,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Spectrum, "spectrum", "Eigenvalues"),
        (Self::Bowl, "bowl", "Two weights"),
        (Self::Paths, "paths", "Ridge and lasso"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .help("The eigenvalues, the loss of a model with two weights, or every weight against alpha.");

pub const NAIVE: Setting<bool> = Setting::switch("naive", "Naive solver")
    .when(|settings| settings.get(&VIEW) == View::Spectrum)
    .help("Also solves the normal equations directly, in ordinary 16-digit arithmetic.");

pub const POWER: Setting<usize> = Setting::whole("power", "Lower power", 1, 15)
    .default(3)
    .when(|settings| !has_polynomial(settings))
    .help("The two features are z to this power, and z to this power plus 2. Higher powers are more highly correlated.");

/// A person's own y may lie anywhere, so the penalty must not pull it towards zero.
pub const INTERCEPT: Setting<Intercept> = common::INTERCEPT
    .default(Intercept::Penalised)
    .usually(|settings, _| (settings.get(&DATA) == Data::Own).then(|| Intercept::Free.into_value()))
    .when(has_polynomial)
    .help("Whether the penalty includes the intercept. On your own data, by default it does not.");

pub fn has_polynomial(settings: &Settings) -> bool {
    settings.get(&VIEW) != View::Bowl
}
