//! A figure of every weight against alpha.

use super::fit::Fit;
use crate::figure::number::{brief, subscripted};
use crate::figure::{Axis, Figure, Ink, Mark, Ticks, Values};
use crate::labs::instruments::Sweep;
use overfit_math::stats::variance;

/// Beyond these the colours repeat, and a key would mislead.
pub const NAMED_WEIGHTS: usize = 8;

/// `line` gives one weight at each of the sweep's alphas, and `now` all of them at the fit's alpha.
pub fn path_figure(
    id: &'static str,
    title: &str,
    fit: &Fit,
    sweep: &Sweep,
    line: &dyn Fn(usize) -> Values,
    now: Option<&[f64]>,
) -> Figure {
    let degree = fit.features.degree;
    let is_few = degree < NAMED_WEIGHTS;
    let lines = (0..=degree).map(|j| {
        let mark = |ink| Mark::line(&format!("w{j}"), sweep.places.clone(), line(j), ink);
        if is_few {
            mark(Ink::Term(j as u8)).weight(0.9)
        } else {
            mark(Ink::Muted).weight(0.4).opacity(0.45)
        }
    });
    let weights = now.into_iter().flatten().zip(0..);
    let dots = weights
        .filter(|(weight, _)| **weight != 0.0)
        .map(|(&weight, j)| {
            let ink = if is_few { Ink::Term(j) } else { Ink::Data };
            Mark::points("", [fit.alpha], [weight], ink)
        });
    let powers: Values = (0..=degree).map(|j| j as f64).collect();
    sweep
        .figure(id, title, weight_axis(&fit.main.plot.data.y))
        .with(lines)
        .with(dots)
        .with(is_few.then(|| key(degree)).into_iter().flatten())
        .with(now.map(|weights| Mark::hidden("weights", powers, weights).headed("Power", "Weight")))
}

/// Wild weights leave the frame, so that the last ones standing can be told apart.
fn weight_axis(y: &[f64]) -> Axis {
    let size = [variance(y).sqrt(), y[0].abs()]
        .into_iter()
        .find(|&size| size > 0.0)
        .unwrap_or(1.0);
    let decades = (0..3).map(|k| 10f64.powf(size.log10().ceil() + f64::from(k)));
    let ticks = decades
        .flat_map(|tick| [-tick, tick])
        .chain([0.0])
        .map(|tick| (tick, brief(tick)))
        .collect();
    Axis::signed_log("Weight", -1e3 * size, 1e3 * size, 0.1 * size).ticks(Ticks::Named(ticks))
}

/// Every weight has an entry, in use or not, so that the key never resizes the plot.
fn key(degree: usize) -> impl Iterator<Item = Mark> {
    let entry = |j| Mark::points("", [], [], Ink::Term(j as u8)).label(subscripted('w', j));
    (0..=degree).map(entry)
}
