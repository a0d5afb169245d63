//! The statistic of every resample so far, under its real sampling distribution if that is known.

use super::state::{Bootstrap, ENOUGH_RESAMPLES, LEAST_FOR_INTERVAL};
use super::statistic_axis::statistic_axis;
use crate::figure::{Axis, Figure, Ink, Mark, Ticks, Values};
use overfit_math::bootstrap::Summary;
use overfit_math::stats::extent;

const BINS: usize = 36;
/// Roughly the share of all resamples that ends up in the tallest bar.
const TALLEST_SHARE: f64 = 0.1;

/// Each takes in its upper edge. One of the edges is the estimate, so no bar seems to pass a maximum.
struct Bins {
    estimate: f64,
    width: f64,
    /// The number of the first, where bin 0 ends at the estimate.
    first: f64,
    centres: Values,
}

impl Bins {
    fn along(axis: &Axis, estimate: f64) -> Self {
        let (low, high) = axis.range;
        let estimate = if estimate.is_finite() { estimate } else { low };
        let width = (high - low) / BINS as f64;
        let first = ((low - estimate) / width + 0.5).ceil();
        let centre = |k: usize| estimate + (first + k as f64 - 0.5) * width;
        let centres = (0..BINS).map(centre).collect();
        Self {
            estimate,
            width,
            first,
            centres,
        }
    }

    fn count(&self, values: &[f64]) -> Vec<f64> {
        let mut counts = vec![0.0; BINS];
        for value in values {
            // Rounding must not split equal values between two bins.
            let place = ((value - self.estimate) / self.width - 1e-9).ceil() - self.first;
            if (0.0..BINS as f64).contains(&place) {
                counts[place as usize] += 1.0;
            }
        }
        counts
    }
}

pub fn figure(lab: &Bootstrap, summary: &Summary) -> Figure {
    let values = lab.values();
    let fresh = lab.fresh_values.as_ref().map(|fresh| fresh.results());
    let fresh = fresh.as_deref().unwrap_or_default();
    let true_value = lab.true_value.filter(|value| value.is_finite());
    let x = statistic_axis(
        lab,
        &[&lab.resamples.values.results(), fresh],
        &[lab.estimate, true_value.unwrap_or(lab.estimate)],
    );
    let bins = Bins::along(&x, lab.estimate);
    let counts = bins.count(&values);
    let defined = (values.len() - summary.undefined) as f64;
    let scaled = |count: &f64| count * defined / fresh.len() as f64;
    let real = Vec::from_iter(bins.count(fresh).iter().map(scaled));

    // The axis grows more slowly than the bars, so the first are easy to see and the rest build up.
    let least_top = (TALLEST_SHARE * (defined * lab.count as f64).sqrt()).max(4.0);
    let tallest = extent(counts.iter().chain(&real).copied())
        .unwrap_or_default()
        .1;
    let y = Axis::linear("Resamples", 0.0, 1.2 * tallest.max(least_top)).ticks(Ticks::Whole);
    let figure = Figure::new("histogram", "Histogram", x, y);
    if !lab.estimate.is_finite() {
        let middle = |axis: &Axis| axis.range.0.midpoint(axis.range.1);
        let note = Mark::text(
            middle(&figure.x),
            middle(&figure.y),
            "undefined for these points",
            Ink::Muted,
        );
        return figure.with([note]);
    }

    let interval = (summary.is_defined() && values.len() >= LEAST_FOR_INTERVAL).then(|| {
        Mark::span(summary.lower, summary.upper, Ink::Spread).label(
            match lab.count < ENOUGH_RESAMPLES {
                true => "95% interval (rough)",
                false => "95% interval",
            },
        )
    });
    let key = match defined - counts.iter().sum::<f64>() {
        0.0 => "resamples".into(),
        beyond => format!("resamples ({beyond} beyond the axis)"),
    };
    let real = (defined > 0.0 && !fresh.is_empty()).then(|| {
        Mark::line("sampling", bins.centres.clone(), real, Ink::Truth).label("fresh data sets")
    });
    let latest = values.last().filter(|_| {
        lab.coverage.is_none() && (values.len() < lab.count || lab.count < ENOUGH_RESAMPLES)
    });
    let latest = latest
        .filter(|value| value.is_finite())
        .map(|&value| Mark::vertical_rule(value, Ink::Highlight).weight(1.0));
    let numbers = Values::from_iter((1..=values.len()).map(|number| number as f64));
    figure
        .with(interval)
        .with([
            Mark::bars(
                "histogram",
                bins.centres,
                counts,
                0.9 * bins.width,
                Ink::Spread,
            )
            .opacity(0.75)
            .label(key),
            Mark::hidden("values", numbers, &values[..]).headed("Resample", "Value"),
        ])
        .with(real)
        .with(true_value.map(|value| Mark::vertical_rule(value, Ink::Truth).label("truth")))
        .with([Mark::vertical_rule(lab.estimate, Ink::Fit)
            .weight(1.0)
            .label("estimate")])
        .with(latest)
}
