//! Tick positions and labels that stay distinct and short at any offset and scale.

use super::axis::{Axis, Scale, Ticks};
use super::ladders::{PLAIN, magnitude, multiples, powers, signed};
use super::number::significant;
use super::text::{LINE_HEIGHT, text_width};
use overfit_math::sorting::sorted_by;

/// The share of an axis that is not linear that may lie between two ticks.
const LONGEST_STRETCH: f64 = 0.4;

#[derive(Clone)]
pub struct Tick {
    pub fraction: f64,
    pub label: String,
}

pub struct Marking {
    pub ticks: Vec<Tick>,
    /// What the title must add for the ticks to be read: the scale, or an offset taken out of them.
    pub note: Option<String>,
}

/// For an x axis that is `width` pixels long.
pub fn across(axis: &Axis, width: f64) -> Marking {
    mark(axis, width, &|label| text_width(label) + 24.0)
}

/// For a y axis that is `height` pixels long.
pub fn upwards(axis: &Axis, height: f64) -> Marking {
    let lines = match (&axis.ticks, axis.scale) {
        (Ticks::Named(_), _) => 0.8,
        (_, Scale::Linear) => 2.2,
        // The eye cannot interpolate on these, so they need more.
        _ => 1.4,
    };
    mark(axis, height, &|_| lines * LINE_HEIGHT)
}

/// The note of any marking of `axis`, whatever its length.
pub fn note(axis: &Axis) -> Option<String> {
    with_about(axis, 2).note
}

/// `room` says how many pixels along the axis a label needs.
fn mark(axis: &Axis, length: f64, room: &dyn Fn(&str) -> f64) -> Marking {
    let is_clear = |a: &Tick, b: &Tick| {
        (b.fraction - a.fraction).abs() * length >= (room(&a.label) + room(&b.label)) / 2.0
    };
    let most = (length / room("00")).clamp(2.0, 10.0) as usize;
    // One tick alone gives no sense of scale.
    let has_scale = |marking: &Marking| marking.ticks.len() >= 2;
    let fits = |marking: &Marking| {
        marking
            .ticks
            .windows(2)
            .all(|pair| is_clear(&pair[0], &pair[1]))
    };
    let densest_that_fits = (2..=most)
        .rev()
        .map(|wanted| with_about(axis, wanted))
        .filter(has_scale)
        .find(fits);
    let mut marking = densest_that_fits
        .or_else(|| {
            (2..8)
                .map(|wanted| with_about(axis, wanted))
                .find(has_scale)
        })
        .unwrap_or_else(|| with_about(axis, most));
    marking
        .ticks
        .dedup_by(|later, earlier| !is_clear(earlier, later));
    if axis.scale == Scale::LogWithZero && !matches!(axis.ticks, Ticks::Named(_)) {
        let zero = Tick {
            fraction: axis.fractions()(0.0),
            label: "0".into(),
        };
        marking
            .ticks
            .retain(|tick| (tick.fraction - zero.fraction) * length >= 0.55 * room(&tick.label));
        marking.ticks.insert(0, zero);
    }
    if axis.scale != Scale::Linear {
        fill_stretches(
            &mut marking.ticks,
            with_about(axis, 5 * most).ticks,
            is_clear,
        );
    }
    marking
}

/// Halves each stretch that is too long, with the nearest of the `spare` ticks that has room.
fn fill_stretches(
    ticks: &mut Vec<Tick>,
    mut spare: Vec<Tick>,
    is_clear: impl Fn(&Tick, &Tick) -> bool,
) {
    let places = ticks.iter().map(|tick| tick.fraction);
    let places: Vec<f64> = [0.0].into_iter().chain(places).chain([1.0]).collect();
    for ends in places
        .windows(2)
        .filter(|ends| ends[1] - ends[0] > LONGEST_STRETCH)
    {
        let off_centre = |tick: &Tick| (tick.fraction - ends[0].midpoint(ends[1])).abs();
        spare = sorted_by(&spare, off_centre);
        let has_room = |new: &Tick| ticks.iter().all(|old| is_clear(old, new));
        if let Some(nearest) = spare.iter().position(has_room) {
            ticks.push(spare.remove(nearest));
        }
    }
    *ticks = sorted_by(ticks, |tick| tick.fraction);
}

fn with_about(axis: &Axis, wanted: usize) -> Marking {
    let (low, high) = axis.range;
    let labelled = match (&axis.ticks, axis.scale) {
        (Ticks::Named(named), _) => named.clone(),
        (_, Scale::Linear) => return linear(axis, wanted),
        (_, Scale::SignedLog(within)) => signed(low, high, within, wanted),
        _ if high < 4.0 * low => multiples(low, high, wanted, axis.ticks == Ticks::Whole),
        _ => powers(low, high, wanted as f64 / (high.log10() - low.log10())),
    };
    let fraction = axis.fractions();
    let is_shown = |value: f64| {
        let is_zero_row = axis.scale == Scale::LogWithZero && value == 0.0;
        let in_range = value >= low - 1e-9 * low.abs() && value <= high + 1e-9 * high.abs();
        (in_range || is_zero_row) && (axis.ticks != Ticks::Whole || value.fract() == 0.0)
    };
    let ticks = labelled.into_iter().filter(|(value, _)| is_shown(*value));
    let ticks = ticks
        .map(|(value, label)| Tick {
            fraction: fraction(value),
            label,
        })
        .collect();
    Marking {
        ticks,
        note: scale_note(axis),
    }
}

fn scale_note(axis: &Axis) -> Option<String> {
    match axis.scale {
        Scale::Linear => None,
        Scale::Log | Scale::LogWithZero => Some("(log scale)".into()),
        Scale::SignedLog(_) => Some("(signed log scale)".into()),
    }
}

fn linear(axis: &Axis, wanted: usize) -> Marking {
    let (low, high) = axis.range;
    let mut offset = 0.0;
    let mut note = None;
    let size = magnitude(low.abs().max(high.abs()));
    let digits = size.saturating_sub(magnitude((high - low) / 10.0)) + 1;
    // Labels that would be longer are written as differences from an offset.
    if digits > if PLAIN.contains(&size) { 6 } else { 4 } {
        let unit = 10f64.powi(magnitude(high - low) + 1);
        offset = (low / unit).round() * unit;
        let sign = if offset < 0.0 { '+' } else { '−' };
        let amount = significant(offset.abs(), (digits - 2).min(17) as usize);
        note = Some(format!("{sign} {amount}"));
    }
    let tick = |(value, label)| Tick {
        fraction: (value - (low - offset)) / (high - low),
        label,
    };
    let ticks = multiples(
        low - offset,
        high - offset,
        wanted,
        axis.ticks == Ticks::Whole,
    );
    Marking {
        ticks: ticks.into_iter().map(tick).collect(),
        note,
    }
}
