//! Error and weight norm against the number of features.

use super::model::Model;
use super::settings::{FEATURES, MAX_FEATURES, MAX_POINTS};
use super::sweep::{DIGITS_REACH, Sweep};
use super::trial::Score;
use crate::figure::number::counted;
use crate::figure::{Axis, Figure, Ink, Mark, Metric, Values};

pub fn error(model: &Model, sweep: &Sweep) -> Figure {
    let curve = model.problem.curve.as_ref();
    let y = match curve {
        // The peak can be 10^16 high. An axis that took it in would flatten both descents.
        Some(curve) => {
            let variance = curve.spread.powi(2);
            Axis::log_with_zero("Mean squared error", 1e-3 * variance, 1e2 * variance)
        }
        None => Axis::linear("Error rate", -0.03, 1.0),
    };
    let line = |id, values, ink| Mark::line(id, widths(sweep), values, ink);
    let first_draw = sweep.quantiles(|score| score.test, 0.5, 1);
    let train = sweep.medians(|score| score.train);
    let test = sweep.medians(|score| score.test);
    Figure::new("error", "Median error", features_axis(model), y)
        .of_errors_up_to(
            curve.map(|_| Metric::Mse),
            curve.map_or(1.0, |curve| 2.0 * curve.spread.powi(2)),
        )
        .with(backdrop(sweep, |score| score.test))
        .with([
            line("draw", first_draw, Ink::Test)
                .weight(0.4)
                .opacity(0.55),
            line("train", train, Ink::Train).label("training"),
            line("test", test, Ink::Test)
                .weight(1.25)
                .label("test")
                .peak_labelled(),
        ])
        .with(
            model
                .score()
                .map(|score| dot(model, score.test).label("current fit")),
        )
        .pick_x(FEATURES.key)
}

pub fn norm(model: &Model, sweep: &Sweep) -> Figure {
    let label = "Weight norm, |w|";
    let y = match &model.problem.curve {
        Some(curve) => Axis::log(label, 0.03 * curve.spread, 1e4 * curve.spread),
        None => Axis::log(label, 0.3, 1e4),
    };
    let medians = sweep.medians(|score| score.norm);
    Figure::new("norm", "Weight norm", features_axis(model), y)
        .with(backdrop(sweep, |score| score.norm))
        .with([Mark::line("norm", widths(sweep), medians, Ink::Fit).peak_labelled()])
        .with(model.score().map(|score| dot(model, score.norm)))
        .pick_x(FEATURES.key)
}

fn widths(sweep: &Sweep) -> Values {
    sweep.widths.iter().map(|&width| width as f64).collect()
}

fn features_axis(model: &Model) -> Axis {
    let reach = match model.problem.curve {
        Some(_) => MAX_FEATURES,
        None => MAX_POINTS * DIGITS_REACH,
    };
    Axis::log(
        "Number of features, p",
        0.9,
        1.1 * reach.max(model.features) as f64,
    )
}

/// The middle half of the draws, and the threshold.
fn backdrop(sweep: &Sweep, part: fn(&Score) -> f64) -> [Mark; 2] {
    let draws = sweep.draws();
    let [lower, upper] = [0.25, 0.75].map(|fraction| sweep.quantiles(part, fraction, draws));
    let key = if sweep.repeats() > 1 {
        format!(
            "middle half of {sets}",
            sets = counted(draws, "data set", "data sets")
        )
    } else {
        String::new()
    };
    [
        Mark::band("", widths(sweep), lower, upper, Ink::Spread).label(key),
        Mark::vertical_rule(sweep.plan.threshold as f64, Ink::Muted).label("p = n"),
    ]
}

fn dot(model: &Model, value: f64) -> Mark {
    Mark::points("", [model.features as f64], [value], Ink::Fit).weight(1.3)
}
