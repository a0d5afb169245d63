//! The settings that only this lab has.

use crate::settings::{Choice, Setting};
use overfit_math::bootstrap::Statistic;

impl Choice for Statistic {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Mean, "mean", "Mean"),
        (Self::Median, "median", "Median"),
        (Self::Max, "max", "Maximum"),
        (Self::Slope, "slope", "Slope"),
        (Self::Correlation, "correlation", "Correlation"),
    ];
}

pub const STATISTIC: Setting<Statistic> = Setting::choice("statistic", "Statistic").help(
    "The mean, median or maximum of y, the slope of the least-squares line, or the correlation of x and y.",
);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Histogram,
    Coverage,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Histogram, "histogram", "Histogram"),
        (Self::Coverage, "coverage", "Coverage"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "View").help(
    "The resamples of one data set, or how often the intervals of 100 data sets cover the truth.",
);
