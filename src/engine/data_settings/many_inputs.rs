//! The data setting of a lab that uses all of a table's inputs.

use crate::data::Dataset;
use crate::settings::{Choice, Setting, Settings};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WideData {
    Diabetes,
    Own,
}

impl Choice for WideData {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Diabetes, "diabetes", "Diabetes (Efron et al.)"),
        (Self::Own, "own", "Your own data"),
    ];
}

pub const DATA: Setting<WideData> =
    Setting::choice("data", "Data").help("The table: a target, and the inputs that predict it.");

/// Whether these are the settings of such a lab.
pub fn is_declared(settings: &Settings) -> bool {
    settings.accepts(&DATA.to(WideData::Diabetes))
}

/// The built-in table, if these are the settings of such a lab.
pub fn named_data(settings: &Settings) -> Option<Dataset> {
    thread_local!(static DIABETES: Dataset = Dataset::diabetes());
    is_declared(settings).then(|| DIABETES.with(Dataset::clone))
}
