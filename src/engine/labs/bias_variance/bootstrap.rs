//! The second view: what two bootstraps of one data set say about the variance.

use super::refits::Redraw;
use super::state::BiasVariance;
use super::verdict::judge;
use crate::figure::{Axis, Figure, Ink, Mark, Metric};
use crate::labs::{Readout, Scene, Term};
use overfit_math::stats::variance;

/// How the variance under one way of redrawing is shown.
struct Estimate {
    redraw: Redraw,
    series: &'static str,
    series_label: &'static str,
    readout: &'static str,
    readout_label: &'static str,
    ink: Ink,
}

const ESTIMATES: [Estimate; 3] = [
    Estimate {
        redraw: Redraw::Fresh,
        series: "variance",
        series_label: "true",
        readout: "variance",
        readout_label: "True variance",
        ink: Ink::Spread,
    },
    Estimate {
        redraw: Redraw::Rows,
        series: "rows",
        series_label: "rows",
        readout: "row_variance",
        readout_label: "Resampling rows",
        ink: Ink::Highlight,
    },
    Estimate {
        redraw: Redraw::Residuals,
        series: "residuals",
        series_label: "residuals",
        readout: "residual_variance",
        readout_label: "Resampling residuals",
        ink: Ink::Reference,
    },
];

pub fn scene(lab: &BiasVariance) -> Scene {
    let sweep = &lab.sweep;
    let mut figure = sweep
        .figure("variance", "Variance", variance_axis(lab))
        .of_errors_up_to(Some(Metric::Mse), variance(&lab.main.plot.data.y));
    let mut readouts = Vec::new();
    for estimate in ESTIMATES
        .iter()
        .filter(|estimate| lab.swept.of(estimate.redraw).next().is_some())
    {
        let ink = estimate.ink;
        let variances = lab
            .swept
            .parts(estimate.redraw)
            .into_iter()
            .map(|parts| parts.variance);
        let line = sweep
            .line(estimate.series, variances, ink)
            .label(estimate.series_label);
        let current = lab
            .current
            .finished(estimate.redraw)
            .map(|parts| parts.variance);
        figure = figure.with(sweep.with_dot(line, current));
        readouts
            .push(Readout::awaiting(estimate.readout, estimate.readout_label, current).ink(ink));
    }
    Scene {
        figures: vec![
            figure,
            cloud_figure(lab, Redraw::Rows, "rows", "Rows resampled"),
            cloud_figure(lab, Redraw::Residuals, "residuals", "Residuals resampled"),
        ],
        readouts,
        formula: vec![
            Term::new(r"\text{rows:} \; (x_i^*, y_i^*) = (x_j, y_j)").ink(Ink::Highlight),
            Term::new(r"\quad \text{residuals:} \; y_i^* = f(x_i) + r_j").ink(Ink::Reference),
            Term::new(r"\quad j \; \text{drawn at random}"),
        ],
        ..Scene::new(judge(lab))
    }
}

fn variance_axis(lab: &BiasVariance) -> Axis {
    let data = &lab.main.plot.data;
    let unit = match &data.source {
        Some(source) => source.y_scale().half_span.powi(2) + source.noise.powi(2),
        None => variance(&data.y),
    };
    Axis::log_with_zero("Variance of the fit", 1e-4 * unit, 1e4 * unit)
}

fn cloud_figure(lab: &BiasVariance, redraw: Redraw, id: &'static str, title: &str) -> Figure {
    let plot = &lab.main.plot;
    let curves = lab.current.curves(redraw, |refit| &refit.curve);
    let marks = [
        Mark::cloud("bootstrap", plot.grid.clone(), curves, Ink::Spread),
        plot.curve("fit", lab.main.curve(), Ink::Fit).label("fit"),
    ];
    // An edit would make synthetic data the person's own, and so lose the real variance.
    plot.figure(id, title, marks)
        .editable(plot.data.source.is_none())
}
