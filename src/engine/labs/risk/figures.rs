//! The losses against the size of the sample, and the sample itself.

use super::experiment::{Experiment, Losses, SAMPLES};
use super::state::Risk;
use crate::data_settings::N;
use crate::figure::{Axis, Figure, Ink, Mark, Metric};
use crate::labs::common::known_truth::read_only;
use overfit_math::stats::{mean, quantile};

pub fn fixed_figure(lab: &Risk, experiment: &Experiment) -> Figure {
    let level = vec![experiment.curves.fixed_risk; experiment.sizes.len()];
    against_size(lab, "fixed", "A fixed curve", loss_axis(experiment))
        .with([Mark::line("risk", experiment.sizes.clone(), level, Ink::Test).label("true risk")])
        .with(sample_mean(lab, experiment, |losses| losses.fixed_mean))
}

pub fn fitted_figure(lab: &Risk, experiment: &Experiment) -> Figure {
    let risk = |losses: &Losses| losses.fitted_risk;
    let [band, line, dot] = path(lab, experiment, "risk", risk, Ink::Test);
    against_size(lab, "fitted", "A fitted curve", loss_axis(experiment))
        .with([band, line.label("true risk"), dot])
        .with(sample_mean(lab, experiment, |losses| losses.fitted_mean))
}

pub fn gap_figure(lab: &Risk, experiment: &Experiment) -> Figure {
    let squared_gap = |losses: &Losses| (losses.fixed_mean - experiment.curves.fixed_risk).powi(2);
    let fixed = experiment.summarise(squared_gap, |all| mean(all).sqrt());
    // A few wild fits would rule a mean.
    let fitted = experiment.summarise(Losses::shortfall, |all| quantile(all, 0.5));
    let sizes = experiment.sizes.clone();
    let theory: Vec<f64> = sizes.iter().map(|&n| experiment.scatter(n)).collect();
    let (low, high) = loss_axis(experiment).range;
    let y = Axis::log("Gap between empirical and true risk", low / 40.0, high);
    against_size(lab, "gap", "The gap", y)
        .of_errors(None)
        .with([
            Mark::line("theory", sizes.clone(), theory, Ink::Muted)
                .weight(0.6)
                .label("σ/√n"),
            Mark::line("fixed", sizes.clone(), fixed, Ink::Reference)
                .weight(1.25)
                .label("fixed: standard deviation"),
            Mark::line("fitted", sizes, fitted, Ink::Fit).label("fitted: median gap"),
        ])
}

pub fn sample_figure(lab: &Risk, experiment: &Experiment) -> Figure {
    let plot = &lab.main.plot;
    let opacity = (200.0 / lab.size() as f64).clamp(0.45, 1.0);
    // The points go underneath, because a large sample would bury the curves.
    read_only(plot.axes("fit", "The sample"))
        .with([
            plot.points().opacity(opacity),
            plot.curve(
                "fixed",
                experiment.curves.fixed.values(&plot.grid),
                Ink::Reference,
            )
            .label("fixed"),
            plot.fit(lab.main.curve(), "fitted"),
        ])
        .with(plot.truth())
}

fn against_size(lab: &Risk, id: &'static str, title: &str, y: Axis) -> Figure {
    Figure::new(id, title, Axis::log("Number of points, n", 0.9, 2300.0), y)
        .with([Mark::vertical_rule(lab.size() as f64, Ink::Muted)])
        .pick_x(N.key)
        .of_errors(Some(Metric::Mse))
}

/// The same for both curves and every degree, so that they can be compared.
fn loss_axis(experiment: &Experiment) -> Axis {
    let noise = experiment.curves.risk.source.noise.powi(2);
    let flat = experiment.curves.risk.of_constant();
    Axis::log_with_zero("Squared error", (noise / 8.0).max(1e-4 * flat), 2.5 * flat)
}

fn sample_mean(lab: &Risk, experiment: &Experiment, measure: fn(&Losses) -> f64) -> [Mark; 3] {
    let [band, line, dot] = path(lab, experiment, "mean", measure, Ink::Train);
    let band = band.label(format!("middle 95% of {SAMPLES} samples"));
    [band, line.label("empirical risk"), dot]
}

/// The band of all samples, the path of the one on show, and its place now.
fn path(
    lab: &Risk,
    experiment: &Experiment,
    id: &str,
    measure: fn(&Losses) -> f64,
    ink: Ink,
) -> [Mark; 3] {
    let lower = experiment.summarise(measure, |all| quantile(all, 0.025));
    let upper = experiment.summarise(measure, |all| quantile(all, 0.975));
    let shown = experiment.summarise(measure, |all| all.first().copied().unwrap_or(f64::NAN));
    [
        Mark::band(
            &format!("{id}-"),
            experiment.sizes.clone(),
            lower,
            upper,
            ink,
        ),
        Mark::line(id, experiment.sizes.clone(), shown, ink),
        Mark::points("", [lab.size() as f64], [measure(&lab.losses)], ink).weight(1.2),
    ]
}
