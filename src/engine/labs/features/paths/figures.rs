//! The weights against alpha, and the errors against alpha.

use super::study::{HeldOut, Whole};
use super::{Now, Paths};
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Metric, Symbol, Values};
use crate::labs::features::settings::Penalty;
use crate::labs::instruments::error_plot::{self, TRAIN, best_mark};
use crate::text::shorten;
use overfit_math::stats::{ascending_order, extent};

/// More names would cover the curves.
const MOST_NAMED: usize = 12;
/// As a share of the largest path. Smaller ones lie on top of each other.
const SMALLEST_NAMED: f64 = 0.03;
const LONGEST_NAME: usize = 20;
const COLOURS: usize = 8;
/// In standard deviations of the target. Larger weights cancel each other, and may leave the frame.
const LARGEST_WEIGHT: f64 = 1.5;

pub fn weights(paths: &Paths, now: &Now) -> Figure {
    let Paths { study, sweep, .. } = paths;
    let real = study.problem.data.input_count();
    let shown = study.whole().map_or(&[][..], |whole| &whole.paths[..real]);
    let reach = LARGEST_WEIGHT * study.flat;
    let heights = shown
        .iter()
        .flat_map(|path| path.iter().map(|weight| weight.clamp(-reach, reach)));
    let y = Axis::around(
        "Weight of the standardised input",
        heights.chain([0.0]),
        0.1,
    );
    let title = match study.problem.penalty {
        Penalty::Ridge => "Ridge weights",
        Penalty::Lasso => "Lasso weights",
    };
    let rows: Values = (0..study.fold_numbers.len())
        .map(|row| row as f64)
        .collect();
    let folds = Mark::hidden("folds", rows, study.fold_numbers.clone()).switched_off();
    let figure = sweep.figure("weights", title, y);
    let Some((whole, fit)) = study.whole().zip(now.fit.as_ref()) else {
        return figure;
    };
    let numbers: Values = (1..=fit.weights.len())
        .map(|number| number as f64)
        .collect();
    figure.with(curves(paths, whole, &fit.weights)).with([
        Mark::hidden("weights", numbers, &fit.weights[..]).headed("Input", "Weight"),
        folds,
    ])
}

/// The inputs that get a name and a colour: all of a few, or else those with the largest weights.
fn named_inputs(paths: &[Values]) -> Vec<usize> {
    let sizes = Vec::from_iter(
        paths
            .iter()
            .map(|path| path.iter().map(|weight| weight.abs()).sum::<f64>()),
    );
    let mut named = ascending_order(&sizes);
    named.reverse();
    let least = SMALLEST_NAMED * sizes[named[0]];
    named.retain(|&input| paths.len() <= MOST_NAMED || sizes[input] >= least);
    named.truncate(MOST_NAMED);
    named
}

fn curves(paths: &Paths, whole: &Whole, weights: &[f64]) -> Vec<Mark> {
    let Paths { study, sweep, .. } = paths;
    let (real, junk) = whole.paths.split_at(study.problem.data.input_count());
    let named = named_inputs(real);
    // A name goes near the end of its curve, and it is on the left that the curves are apart.
    let backwards = |values: &Values| -> Values { values.iter().rev().copied().collect() };
    let alphas = backwards(&sweep.places);

    let (mut faint, mut strong, mut dots) = (Vec::new(), Vec::new(), Vec::new());
    for (input, (name, _)) in study.problem.data.inputs().enumerate() {
        let line = |ink| {
            Mark::line(
                &format!("path-{name}"),
                alphas.clone(),
                backwards(&real[input]),
                ink,
            )
        };
        if !named.contains(&input) {
            faint.push(line(Ink::Muted).weight(0.4).opacity(0.6));
            continue;
        }
        let ink = Ink::Term(strong.len() as u8);
        let dash = if strong.len() < COLOURS {
            Dash::Solid
        } else {
            Dash::Dashed
        };
        strong.push(
            line(ink)
                .dash(dash)
                .weight(0.8)
                .label(shorten(name, LONGEST_NAME)),
        );
        let weight = Some(weights[input]).filter(|&weight| weight != 0.0);
        dots.push(sweep.dot(weight, ink).weight(0.9));
    }
    let cloud = (!junk.is_empty()).then(|| {
        Mark::cloud("junk", sweep.places.clone(), junk.to_vec(), Ink::Muted).label("junk inputs")
    });
    [Vec::from_iter(cloud), faint, strong, dots].concat()
}

pub fn errors(paths: &Paths, now: &Now) -> Figure {
    let Paths { study, sweep, .. } = paths;
    let train = study.whole().map_or(&[][..], |whole| &whole.train);
    let curve = study
        .validation()
        .map_or(&[][..], |validation| &validation.curve);
    let shifted = |by: f64| {
        let rmse = move |at: &HeldOut| (at.mse + by * at.standard_error).max(0.0).sqrt();
        sweep.padded(curve.iter().filter(|at| at.mse.is_finite()).map(rmse))
    };
    let [lower, held_out, upper] = [-1.0, 0.0, 1.0].map(shifted);
    let one_se = study
        .validation()
        .and_then(|validation| validation.choices());
    let (x, y): (Vec<f64>, Vec<f64>) = one_se
        .map(|[_, place]| (sweep.places[place], held_out[place]))
        .into_iter()
        .unzip();

    let flat = study.flat;
    let (low, high) =
        extent(train.iter().chain(&*lower).chain(&*upper).copied()).unwrap_or((0.0, flat));
    let high = high.clamp(flat, 2.0 * flat);
    let margin = 0.08 * (high - low);
    let axis = Axis::linear("RMSE", (low - margin).max(0.0), high + margin);
    let line = sweep
        .line("cv", held_out.iter().copied(), Ink::Test)
        .label("cross-validation (CV)");
    error_plot::figure(sweep, axis, Some(Metric::Rmse), flat)
        .with([Mark::band(
            "cv-",
            sweep.places.clone(),
            lower,
            upper,
            Ink::Test,
        )])
        .with(sweep.with_dot(
            TRAIN.line(sweep, train.iter().copied()),
            now.fit.as_ref().map(|fit| fit.train),
        ))
        .with(sweep.with_dot(line, now.cross_validated))
        .with([
            best_mark(sweep, &held_out),
            Mark::points("one-se", x, y, Ink::Highlight)
                .symbol(Symbol::Triangle)
                .weight(1.2)
                .label("one standard error (1-SE)"),
        ])
}
