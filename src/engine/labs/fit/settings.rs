//! The settings that only this lab has.

use crate::data_settings::{has_typed_truth, has_unseen_races, is_synthetic};
use crate::labs::axes::on_axes;
use crate::labs::common::{DEGREE, MAX_DEGREE};
use crate::labs::models::AGAINST_OR_N;
use crate::settings::{Id, Kind, Place, Setting, Settings};

pub const RESIDUALS: Setting<bool> = Setting::switch("residuals", "Residuals")
    .place(Place::More)
    .help("Draws a line from each point to the fit.");

pub const UNSEEN: Setting<bool> = Setting::switch("unseen", "Unseen races")
    .place(Place::More)
    .when(has_unseen_races)
    .help("Shows the races of 2016, 2020 and 2024, which are not used in the fit.");

pub const RESAMPLE: Setting<usize> = Setting::whole("resample", "Show one resample", 0, 2000)
    .place(Place::Nowhere)
    .help("Shows the fit to this resample, and how often each point was drawn. Resamples are numbered from 1, and 0 shows none.");

pub fn knows_truth(settings: &Settings) -> bool {
    is_synthetic(settings) || has_typed_truth(settings)
}

pub const AGAINST: Setting<Id> = AGAINST_OR_N
    .renamed("against", "Error against")
    .place(Place::Nowhere)
    .presentation()
    .help("The x axis of the error figure: one of the model’s settings, by default its main one. Against n, it is a learning curve.");

pub const TOP_DEGREE: Setting<Option<f64>> =
    on_axes(Setting::auto_or_typed("max-degree", "Largest degree"))
        .kind(Kind::Typed {
            min: 1.0,
            max: MAX_DEGREE as f64,
            or_auto: true,
        })
        .when(|settings| settings.get(&AGAINST) == Id(DEGREE.key))
        .help("Where the degree axis ends. Auto ends it where a small data set is fitted exactly.");

pub const SHOW_TRAIN: Setting<bool> =
    series("show-train", "Training").help("Draws the training error.");
pub const SHOW_LOO: Setting<bool> =
    series("show-loo", "Leave-one-out").help("Draws the leave-one-out error.");
pub const SHOW_TEST: Setting<bool> = series("show-test", "Test")
    .when(knows_truth)
    .help("Draws the expected error on a new noisy point, where the truth is known.");

const fn series(key: &'static str, label: &'static str) -> Setting<bool> {
    on_axes(Setting::switch(key, label)).default(true)
}
