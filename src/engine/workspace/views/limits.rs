//! The limits of axes, which belong to the data that they were set for.

use super::{DataOnShow, Views};
use crate::settings::{Change, Kind, Place, SettingType};
use crate::workspace::action::By;

impl Views {
    /// Keeps those `named` in this change. A page's own limits wait for the first table that it loads.
    pub(in crate::workspace) fn drop_limits_of(
        &mut self,
        earlier: &DataOnShow,
        by: By,
        named: &[&str],
    ) {
        let is_pages_first =
            by == By::Script && earlier.1.is_none() && self.has_points_within_limits();
        if *earlier != self.data_on_show() && !is_pages_first {
            for limit in self
                .limits()
                .iter()
                .filter(|limit| !named.contains(&limit.key))
            {
                self.shown.settings.reset(limit.key);
            }
        }
    }

    pub(super) fn limits(&self) -> Vec<Change> {
        let settings = self.shown.settings.iter();
        settings
            .filter(|(setting, _)| {
                setting.place == Place::Axes && matches!(setting.kind, Kind::Typed { .. })
            })
            .map(|(setting, value)| setting.change(value.clone()))
            .collect()
    }

    fn has_points_within_limits(&self) -> bool {
        let limit = |key: &str| self.shown.settings.value(key).and_then(f64::from_value);
        let is_within = |value: f64, [low, high]: [&str; 2]| {
            limit(low).is_none_or(|low| low <= value)
                && limit(high).is_none_or(|high| value <= high)
        };
        self.shown.own_in_use().is_some_and(|data| {
            let mut points = data.x.iter().zip(&*data.y);
            points.any(|(&x, &y)| {
                is_within(x, ["x-min", "x-max"]) && is_within(y, ["y-min", "y-max"])
            })
        })
    }
}
