//! The posterior, the evidence, and the posterior's band beside the bootstrap's.

use super::state::Bayes;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Symbol, Values};
use overfit_math::stats::{extent, quantile};

/// The evidence axis reaches at least this far below the best, and ends on multiples of the step.
const LEAST_DEPTH: f64 = 15.0;
const AXIS_STEP: f64 = 5.0;
/// Bands overlap, and thin curves must show through them.
const BAND_OPACITY: f64 = 0.09;

pub fn posterior(lab: &Bayes) -> Figure {
    let curves = &lab.curves;
    let (title, mean_label) = match lab.seen {
        0 => ("The prior", "prior mean"),
        _ => ("The posterior", "mean"),
    };
    let draws = Mark::cloud(
        "sample",
        curves.draws_x.clone(),
        curves.draws.clone(),
        Ink::Spread,
    );
    lab.plot
        .axes("fit", title)
        .with([
            band(lab, "", &curves.predictive_band, Ink::Muted).label("95% for a new point"),
            band(lab, "curve-", &curves.curve_band, Ink::Fit)
                .opacity(1.5 * BAND_OPACITY)
                .label("95% for the curve"),
            draws.weight(2.5).label("sampled curves"),
            lab.plot.fit(curves.mean.clone(), mean_label),
        ])
        .with(lab.plot.truth())
        .with(points(lab))
}

/// `None` if no resamples are wanted.
pub fn bands(lab: &Bayes) -> Option<Figure> {
    let resampled = lab.bootstrap.as_ref()?.band();
    let resampled = resampled.iter().flat_map(|edges| {
        let outline = edges.iter().map(|edge| {
            let line = lab.plot.curve("", edge.clone(), Ink::Spread);
            line.dash(Dash::Dashed).weight(0.65)
        });
        let fill = band(lab, "", edges, Ink::Spread).label("bootstrap");
        std::iter::once(fill).chain(outline)
    });
    let figure = lab
        .plot
        .axes("bootstrap", "Two 95% bands for the curve")
        .editable(false)
        .with([band(lab, "curve-", &lab.curves.curve_band, Ink::Fit).label("posterior")])
        .with(resampled)
        .with(points(lab).map(|mark| mark.label("").weight(0.7)));
    Some(figure)
}

fn band(lab: &Bayes, prefix: &str, [lower, upper]: &[Values; 2], ink: Ink) -> Mark {
    let grid = lab.plot.grid.clone();
    Mark::band(prefix, grid, lower.clone(), upper.clone(), ink).opacity(BAND_OPACITY)
}

fn points(lab: &Bayes) -> impl Iterator<Item = Mark> {
    let rows = Vec::from_iter(0..lab.plot.data.len());
    let (seen, waiting) = rows.split_at(lab.seen);
    let seen = lab.plot.rows("data", seen, Ink::Data).label("data");
    let waiting = (!waiting.is_empty()).then(|| {
        let mark = lab.plot.rows("waiting", waiting, Ink::Muted);
        mark.symbol(Symbol::Ring).label("not yet seen")
    });
    waiting.into_iter().chain([seen])
}

pub fn evidence(lab: &Bayes) -> Figure {
    let sweep = &lab.by_shape.sweep;
    let logs = lab.by_shape.log_evidence(lab.noise.sigma);
    let now = lab.log_evidence();
    let y = evidence_axis(logs.as_deref().unwrap_or(&[now]));
    let line = sweep.line("evidence", logs.into_iter().flatten(), Ink::Fit);
    let title = format!(
        "Evidence against {setting}",
        setting = lab.model.shape().name()
    );
    sweep
        .figure("evidence", title, y)
        .with(sweep.with_dot(line, Some(now)))
}

/// Shows the better half of the models. A hopeless one would flatten the peak, so it is cut off.
fn evidence_axis(logs: &[f64]) -> Axis {
    let (_, best) = extent(logs.iter().copied()).unwrap_or_default();
    let depth = LEAST_DEPTH.max(1.5 * (best - quantile(logs, 0.5)));
    let low = ((best - depth) / AXIS_STEP).floor() * AXIS_STEP;
    let high = ((best + 0.1 * depth) / AXIS_STEP).ceil() * AXIS_STEP;
    Axis::linear("Log evidence", low, high)
}
