//! An axis: its name, range and scale. Ranges should come from the data and not from a slider,
//! so that axes hold still during a drag.

use super::number::{significant, with_minus};
use overfit_math::stats::extent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    Linear,
    /// Zero and negative values lie off the low end.
    Log,
    /// Logarithmic, with a labelled place of its own for exactly 0 at the low end.
    LogWithZero,
    /// Logarithmic in both directions, and linear within this distance of 0.
    SignedLog(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ticks {
    Round,
    Whole,
    /// Exactly these. An empty list gives a bare axis for diagrams and heat maps.
    Named(Vec<(f64, String)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: String,
    /// What it measures, if its label also says things that change with the settings.
    pub quantity: Option<&'static str>,
    pub scale: Scale,
    /// Finite and increasing, whatever the constructor was given.
    pub range: (f64, f64),
    pub ticks: Ticks,
}

impl Axis {
    pub fn linear(label: impl Into<String>, low: f64, high: f64) -> Self {
        let (low, high) = extent([low, high]).unwrap_or((0.0, 1.0));
        let room = if low == 0.0 { 1.0 } else { low.abs() / 10.0 };
        let range = if high > low {
            (low, high)
        } else {
            (low - room, high + room)
        };
        Self {
            label: label.into(),
            quantity: None,
            scale: Scale::Linear,
            range,
            ticks: Ticks::Round,
        }
    }

    /// A linear axis over `values`, with `margin` times their span added at each end.
    pub fn around(
        label: impl Into<String>,
        values: impl IntoIterator<Item = f64>,
        margin: f64,
    ) -> Self {
        let (low, high) = extent(values).unwrap_or((0.0, 1.0));
        Self::linear(
            label,
            low - margin * (high - low),
            high + margin * (high - low),
        )
    }

    pub fn log(label: impl Into<String>, low: f64, high: f64) -> Self {
        let (low, high) =
            extent([low, high].into_iter().filter(|&end| end > 0.0)).unwrap_or((1.0, 1.0));
        let range = if high > low * 1.01 {
            (low, high)
        } else {
            (low / 10.0, high * 10.0)
        };
        Self {
            label: label.into(),
            quantity: None,
            scale: Scale::Log,
            range,
            ticks: Ticks::Round,
        }
    }

    pub fn log_with_zero(label: impl Into<String>, low: f64, high: f64) -> Self {
        Self {
            scale: Scale::LogWithZero,
            ..Self::log(label, low, high)
        }
    }

    pub fn signed_log(label: impl Into<String>, low: f64, high: f64, linear_within: f64) -> Self {
        Self {
            scale: Scale::SignedLog(linear_within.max(1e-150)),
            ..Self::linear(label, low, high)
        }
    }

    /// No name, ticks or grid.
    pub fn bare(low: f64, high: f64) -> Self {
        Self::linear("", low, high).ticks(Ticks::Named(Vec::new()))
    }

    pub(super) fn is_bare(&self) -> bool {
        matches!(&self.ticks, Ticks::Named(named) if named.is_empty())
    }

    pub fn ticks(self, ticks: Ticks) -> Self {
        Self { ticks, ..self }
    }

    /// Lets pins share the axis although their labels for it differ.
    pub fn measuring(self, quantity: &'static str) -> Self {
        Self {
            quantity: Some(quantity),
            ..self
        }
    }

    /// `value` to `digits` digits, not counting those that the whole axis has in common.
    pub(super) fn written(&self, value: f64, digits: usize) -> String {
        let (low, high) = self.range;
        let common = (low.abs().max(high.abs()) / (high - low)).log10() as usize;
        significant(value, (digits + common).min(16))
    }

    /// `value` in enough digits to tell it from its neighbours on this axis.
    pub fn reading(&self, value: f64) -> String {
        let extra = (value.abs() / (self.range.1 - self.range.0))
            .log10()
            .clamp(0.0, 13.0)
            .ceil();
        match value.abs() {
            // 1.7×10⁹ would hide that its last digits are meant too.
            1e5..1e16 if extra >= 3.0 => with_minus(&format!("{value:.*}", decimals(self.range))),
            _ => significant(value, 3 + extra as usize),
        }
    }

    /// The share of a `LogWithZero` axis that lies before its least positive value.
    pub const ZERO_ROOM: f64 = 0.1;

    /// Where on such an axis values go that are below its range, yet not zero.
    const TOO_SMALL: f64 = 0.85 * Self::ZERO_ROOM;

    pub(super) fn is_below_range(&self, value: f64) -> bool {
        self.scale == Scale::LogWithZero && value != 0.0 && value < self.range.0
    }

    fn warp(&self, value: f64) -> f64 {
        match self.scale {
            Scale::Linear => value,
            Scale::Log | Scale::LogWithZero if value <= 0.0 => -1e6,
            Scale::Log | Scale::LogWithZero => value.ln(),
            Scale::SignedLog(within) => (value / within).asinh(),
        }
    }

    /// A function giving how far along the axis a value lies: 0 to 1 if it is in range.
    pub fn fractions(&self) -> impl Fn(f64) -> f64 {
        let low = self.warp(self.range.0);
        let high = self.warp(self.range.1);
        move |value| {
            if self.scale == Scale::Linear {
                return (value - low) / (high - low);
            }
            let fraction = (self.warp(value) - low) / (high - low);
            match self.scale {
                Scale::LogWithZero if value == 0.0 => Self::ZERO_ROOM * 0.35,
                Scale::LogWithZero if fraction < 0.0 => Self::TOO_SMALL,
                Scale::LogWithZero => Self::ZERO_ROOM + (1.0 - Self::ZERO_ROOM) * fraction,
                _ => fraction,
            }
        }
    }

    /// The inverse of `fractions`.
    pub fn value_at(&self, fraction: f64) -> f64 {
        let low = self.warp(self.range.0);
        let high = self.warp(self.range.1);
        let warped = |fraction: f64| low + fraction * (high - low);
        match self.scale {
            Scale::Linear => warped(fraction),
            Scale::Log => warped(fraction).exp(),
            Scale::LogWithZero if fraction < Self::ZERO_ROOM * 0.7 => 0.0,
            Scale::LogWithZero => {
                warped((fraction - Self::ZERO_ROOM) / (1.0 - Self::ZERO_ROOM)).exp()
            }
            Scale::SignedLog(within) => warped(fraction).sinh() * within,
        }
    }
}

/// As many as tell apart the hundredths of a range.
fn decimals((low, high): (f64, f64)) -> usize {
    (2.0 - (high - low).log10().floor()).max(0.0) as usize
}
