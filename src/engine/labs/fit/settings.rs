//! The settings that only this lab has.

use crate::data_settings::{has_typed_truth, has_unseen_races, is_synthetic};
use crate::labs::common::MAX_DEGREE;
use crate::settings::{Choice, Kind, Place, Setting, Settings};

pub const RESIDUALS: Setting<bool> =
    Setting::switch("residuals", "Residuals").help("Joins each point to the fit.");

pub const UNSEEN: Setting<bool> = Setting::switch("unseen", "Unseen races")
    .when(has_unseen_races)
    .help("Shows the races of 2016, 2020 and 2024, which the fit never sees.");

pub const RESAMPLE: Setting<usize> = Setting::whole("resample", "Single out a resample", 0, 2000)
    .place(Place::Nowhere)
    .help("Shows this resample’s curve and how often it drew each point. They count from 1; 0 shows none.");

pub fn knows_truth(settings: &Settings) -> bool {
    is_synthetic(settings) || has_typed_truth(settings)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Powers {
    Z,
    X,
}

impl Choice for Powers {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Z, "z", "z, from −1 to 1"),
        (Self::X, "x", "x, as it is"),
    ];
}

pub const POWERS: Setting<Powers> = Setting::choice("powers", "Powers of")
    .place(Place::More)
    .seldom_set()
    .help("What the weights multiply: powers of x rescaled to z, or of x itself. The penalty is on those weights.");

pub const WEIGHTS: Setting<bool> = Setting::switch("weights", "Weights")
    .place(Place::More)
    .presentation()
    .help("Shows the weights as bars and as a table, with a column for each pin.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Against {
    Degree,
    Alpha,
    N,
}

impl Choice for Against {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Degree, "degree", "degree"),
        (Self::Alpha, "alpha", "alpha"),
        (Self::N, "n", "n"),
    ];
}

pub const AGAINST: Setting<Against> = Setting::choice("against", "Error against")
    .place(Place::Nowhere)
    .presentation()
    .help("The x axis of the error figure. Against n, it is a learning curve.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Metric {
    Rmse,
    Mse,
}

impl Choice for Metric {
    const OPTIONS: &[(Self, &str, &str)] =
        &[(Self::Rmse, "rmse", "RMSE"), (Self::Mse, "mse", "MSE")];
}

impl Metric {
    pub fn of(self, rmse: f64) -> f64 {
        match self {
            Self::Rmse => rmse,
            Self::Mse => rmse * rmse,
        }
    }
}

pub const METRIC: Setting<Metric> = on_axes(Setting::choice("metric", "Error"))
    .help("What the error figure plots: the root mean squared error, or its square.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ErrorScale {
    Auto,
    Linear,
    Log,
}

impl Choice for ErrorScale {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Auto, "auto", "Automatic"),
        (Self::Linear, "linear", "Linear"),
        (Self::Log, "log", "Logarithmic"),
    ];
}

pub const ERROR_SCALE: Setting<ErrorScale> = on_axes(Setting::choice("error-scale", "Scale"))
    .help("The scale of the error axis. Auto is linear where the errors lie close together.");

pub const ERROR_MIN: Setting<Option<f64>> =
    limit("error-min", "Least error").help("The foot of the error axis.");
pub const ERROR_MAX: Setting<Option<f64>> =
    limit("error-max", "Greatest error").help("The top of the error axis.");
pub const X_MIN: Setting<Option<f64>> =
    limit("x-min", "Least x").help("The left end of the fit’s x axis.");
pub const X_MAX: Setting<Option<f64>> =
    limit("x-max", "Greatest x").help("The right end of the fit’s x axis.");
pub const Y_MIN: Setting<Option<f64>> =
    limit("y-min", "Least y").help("The foot of the fit’s y axis.");
pub const Y_MAX: Setting<Option<f64>> =
    limit("y-max", "Greatest y").help("The top of the fit’s y axis.");

pub const TOP_DEGREE: Setting<Option<f64>> = limit("max-degree", "Largest degree")
    .kind(Kind::Typed {
        min: 1.0,
        max: MAX_DEGREE as f64,
        or_auto: true,
    })
    .when(|settings| settings.get(&AGAINST) == Against::Degree)
    .help("Where the degree axis ends. Auto ends it where a small data set is fitted exactly.");

pub const SHOW_TRAIN: Setting<bool> =
    series("show-train", "Training").help("Draws the training error.");
pub const SHOW_LOO: Setting<bool> =
    series("show-loo", "Leave-one-out").help("Draws the leave-one-out error.");
pub const SHOW_TEST: Setting<bool> = series("show-test", "Test")
    .when(knows_truth)
    .help("Draws the expected error on a new noisy point, where the truth is known.");

const fn on_axes<T>(setting: Setting<T>) -> Setting<T> {
    setting.place(Place::Axes).presentation()
}

const fn limit(key: &'static str, label: &'static str) -> Setting<Option<f64>> {
    on_axes(Setting::auto_or_typed(key, label))
}

const fn series(key: &'static str, label: &'static str) -> Setting<bool> {
    on_axes(Setting::switch(key, label)).default(true)
}
