//! The ends that a person has given an axis.

use super::settings::{ERROR_MAX, ERROR_MIN, X_MAX, X_MIN, Y_MAX, Y_MIN};
use crate::figure::{Axis, Scale};
use crate::labs::Warning;
use crate::settings::{Setting, Settings};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Limits {
    /// Of the lower limit's setting.
    key: &'static str,
    low: Option<f64>,
    high: Option<f64>,
}

impl Limits {
    pub fn of_x(settings: &Settings) -> Self {
        Self::read(settings, &X_MIN, &X_MAX)
    }

    pub fn of_y(settings: &Settings) -> Self {
        Self::read(settings, &Y_MIN, &Y_MAX)
    }

    pub(super) fn of_errors(settings: &Settings) -> Self {
        Self::read(settings, &ERROR_MIN, &ERROR_MAX)
    }

    fn read(settings: &Settings, low: &Setting<Option<f64>>, high: &Setting<Option<f64>>) -> Self {
        Self {
            key: low.key,
            low: settings.get(low),
            high: settings.get(high),
        }
    }

    /// Gives `axis` those that are set, or says why they make no axis.
    pub fn apply(self, axis: &mut Axis) -> Option<Warning> {
        // A logarithmic axis has its place for 0 already.
        let set_low = self
            .low
            .filter(|&low| axis.scale == Scale::Linear || low > 0.0 || axis.range.0 < 0.0);
        set_low.or(self.high)?;
        let low = set_low.unwrap_or(axis.range.0);
        let high = self.high.unwrap_or(axis.range.1);
        if high - low <= 1e-12 * high.abs().max(1e-100) {
            return Some(Warning::EmptyAxis {
                key: self.key,
                low,
                high,
            });
        }
        axis.range = (low, high);
        None
    }
}
