//! The declarations.

use crate::figure::Metric;
use crate::settings::{AnySetting, Choice, Place, Setting};

impl Choice for Metric {
    const OPTIONS: &[(Self, &str, &str)] =
        &[(Self::Rmse, "rmse", "RMSE"), (Self::Mse, "mse", "MSE")];
}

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

pub const METRIC: Setting<Metric> = on_axes(Setting::choice("metric", "Error"))
    .help("What an error axis shows: the root mean squared error, or its square.");

pub const ERROR_SCALE: Setting<ErrorScale> = on_axes(Setting::choice("error-scale", "Scale"))
    .help("The scale of an error axis. Automatic chooses it from the errors.");

pub const ERROR_MIN: Setting<Option<f64>> =
    limit("error-min", "Minimum error").help("The bottom of an error axis.");
pub const ERROR_MAX: Setting<Option<f64>> =
    limit("error-max", "Maximum error").help("The top of an error axis.");
pub const X_MIN: Setting<Option<f64>> =
    limit("x-min", "Minimum x").help("The left end of the data’s x axis.");
pub const X_MAX: Setting<Option<f64>> =
    limit("x-max", "Maximum x").help("The right end of the data’s x axis.");
pub const Y_MIN: Setting<Option<f64>> =
    limit("y-min", "Minimum y").help("The bottom of the data’s y axis.");
pub const Y_MAX: Setting<Option<f64>> =
    limit("y-max", "Maximum y").help("The top of the data’s y axis.");

pub const DATA_SETTINGS: [&dyn AnySetting; 4] = [&X_MIN, &X_MAX, &Y_MIN, &Y_MAX];

pub fn error_settings(metric: Option<Metric>) -> impl Iterator<Item = &'static dyn AnySetting> {
    const SCALE_AND_LIMITS: [&dyn AnySetting; 3] = [&ERROR_SCALE, &ERROR_MIN, &ERROR_MAX];
    let metric = metric.map(|metric| -> &'static dyn AnySetting {
        match metric {
            Metric::Rmse => &METRIC,
            Metric::Mse => &const { METRIC.default(Metric::Mse) },
        }
    });
    metric.into_iter().chain(SCALE_AND_LIMITS)
}

pub const fn on_axes<T>(setting: Setting<T>) -> Setting<T> {
    setting.place(Place::Axes).presentation().view_only()
}

const fn limit(key: &'static str, label: &'static str) -> Setting<Option<f64>> {
    on_axes(Setting::auto_or_typed(key, label))
}
