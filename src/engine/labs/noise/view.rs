//! The noise lab's figures and readouts.

use super::formula::{self, APPROXIMATION_INK};
use super::settings::{OPTIMISER, Optimiser, USUAL_RATE};
use super::training::{Distances, NoisyTraining};
use super::verdict::{Advice, judge};
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Symbol, Values};
use crate::labs::common::Diverged;
use crate::labs::{Button, Readout, Scene, Warning};
use overfit_math::noisy::{Noise, dropout_mask};
use overfit_math::random::Stream;
use overfit_math::vector::add_scaled;

const MASKS_AVERAGED: usize = 1000;
const MASKS_DRAWN: usize = 40;

pub fn scene(run: &NoisyTraining) -> Scene {
    let weights = run.learner.weights();
    let now = run.distances();
    let diverged = run.divergence();
    let verdict = judge(run, now.to_exact);
    let mut scene = Diverged::scene_or(diverged, || verdict);
    if diverged.is_none() && verdict.advice() == Some(Advice::SolveOnCopies) {
        let solve = OPTIMISER.to(Optimiser::Copies);
        scene
            .buttons
            .push(Button::new("Solve on all copies", [solve]));
    }
    scene.warnings.extend(run.subsampled.clone());
    if let Some(rate) = run.rate.filter(|rate| rate.used < rate.asked) {
        scene.warnings.push(Warning::RateCut {
            asked: rate.asked,
            used: rate.used,
            uncut_above: USUAL_RATE,
        });
    }
    let mut figures = vec![fit_figure(run, &weights), distance_figure(run, &now)];
    if let Noise::Dropout(rate) = run.problem.noise {
        figures.push(ensemble_figure(run, &weights, rate));
    }
    Scene {
        figures,
        readouts: readouts(run, &weights, now.to_exact),
        formula: formula::terms(run),
        data: Some(run.plot.data.clone()),
        ..scene
    }
}

fn readouts(run: &NoisyTraining, weights: &[f64], distance: f64) -> Vec<Readout> {
    let rows = run.problem.z.len() as f64;
    let rmse = |weights| run.spread * (run.problem.expected_loss(weights) / rows).sqrt();
    let mut readouts = vec![
        Readout::new("distance", "Distance to theory", distance).ink(Ink::Reference),
        Readout::new("expected_rmse", "Expected noisy RMSE", rmse(weights)).ink(Ink::Train),
        Readout::new("least_rmse", "Minimum possible", rmse(&run.exact)),
    ];
    if let Some(alpha) = run.ridge_alpha() {
        readouts.push(Readout::new("ridge_alpha", "Equivalent alpha", alpha));
    } else if let Noise::Jitter(_) = run.problem.noise {
        let error = run.approximation_error();
        let readout = Readout::new("approximation_error", "Slope penalty’s error", error);
        readouts.push(readout.ink(APPROXIMATION_INK));
    }
    readouts
}

/// For a constant or a line it is the exact curve again.
fn distinct_approximation(run: &NoisyTraining) -> Option<&Vec<f64>> {
    run.approximation
        .as_ref()
        .filter(|_| run.problem.degree > 1)
}

fn curve(run: &NoisyTraining, id: &str, weights: &[f64], ink: Ink) -> Mark {
    run.plot.curve(id, run.values(weights, &run.plot.grid), ink)
}

fn fit_figure(run: &NoisyTraining, weights: &[f64]) -> Figure {
    let plot = &run.plot;
    let mut marks = latest_copy(run);
    let plain = plot.curve("plain", run.plain.values(&plot.grid), Ink::Muted);
    marks.push(plain.weight(0.7).label("least squares"));
    if let Some(weights) = distinct_approximation(run) {
        let line = curve(run, "approximation", weights, APPROXIMATION_INK);
        marks.push(line.dash(Dash::Dashed).weight(0.7).label("slope penalty"));
    }
    marks.push(curve(run, "fit", weights, Ink::Fit).label("trained"));
    // On top and heavy, so that its dots still show once the trained curve has arrived.
    let exact = curve(run, "exact", &run.exact, Ink::Reference);
    marks.push(exact.weight(2.2).label("theory"));
    // The truth would be a fifth curve, and plays no part in the comparison.
    marks.push(plot.points());
    // Adding or deleting a point would redraw a subsample.
    plot.axes("fit", "The fit")
        .with(marks)
        .editable(run.subsampled.is_none())
}

/// Where jitter last moved the points.
fn latest_copy(run: &NoisyTraining) -> Vec<Mark> {
    let data = &run.plot.data;
    let first_power = run.copy.chunks(data.len()).nth(1);
    let Some(z) = first_power.filter(|_| matches!(run.problem.noise, Noise::Jitter(_))) else {
        return Vec::new();
    };
    let moved: Values = z.iter().map(|&z| run.scale.x(z)).collect();
    let shifts = (0..data.len()).map(|i| [(data.x[i], data.y[i]), (moved[i], data.y[i])]);
    vec![
        Mark::segments(shifts, Ink::Spread).opacity(0.4),
        Mark::points("copy", moved, data.y.clone(), Ink::Spread)
            .symbol(Symbol::Ring)
            .weight(0.8)
            .label("latest noisy copy"),
    ]
}

fn distance_figure(run: &NoisyTraining, now: &Distances) -> Figure {
    let history = run.trace.history(now);
    let line = |id, distances: Values, ink| Mark::line(id, history.steps.clone(), distances, ink);
    let to_exact = line("exact", history.of(|then| then.to_exact), Ink::Reference);
    let mut marks = vec![to_exact.dash(Dash::Solid).label("to theory")];
    if distinct_approximation(run).is_some() {
        let distances = history.of(|then| then.to_approximation);
        let line = line("approximation", distances, APPROXIMATION_INK);
        marks.push(
            line.dash(Dash::Dashed)
                .weight(0.7)
                .label("to slope penalty"),
        );
    }
    let x = Axis::log("Step", 1.0, run.trace.training().limit.max(10) as f64);
    let y = Axis::log(
        "RMS distance between curves",
        2e-4 * run.spread,
        2.0 * run.spread,
    );
    Figure::new("distance", "Distance against step", x, y).with(marks)
}

/// The trained model under fresh masks, each held for the whole curve.
fn ensemble_figure(run: &NoisyTraining, weights: &[f64], rate: f64) -> Figure {
    let plot = &run.plot;
    let mut stream = Stream::new(run.seed, "ensemble", 0);
    let mut curves = Vec::new();
    let mut mean = vec![0.0; weights.len()];
    for k in 0..MASKS_AVERAGED {
        let mut masked = weights.to_vec();
        for weight in &mut masked[1..] {
            *weight *= dropout_mask(rate, &mut stream);
        }
        add_scaled(&mut mean, 1.0 / MASKS_AVERAGED as f64, &masked);
        if k < MASKS_DRAWN {
            curves.push(run.values(&masked, &plot.grid).into());
        }
    }
    let marks = [
        Mark::cloud("masked", plot.grid.clone(), curves, Ink::Spread).label("sub-models"),
        curve(run, "fit", weights, Ink::Fit)
            .weight(1.25)
            .label("trained"),
        curve(run, "mean", &mean, Ink::Data)
            .dash(Dash::Dashed)
            .weight(0.7)
            .label("their mean"),
    ];
    // It shows no points to edit.
    plot.axes("ensemble", "The ensemble")
        .with(marks)
        .editable(false)
}
