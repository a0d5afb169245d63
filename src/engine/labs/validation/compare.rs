//! The second view: is one model's leave-one-out error really lower than another's?

use super::coverage::Coverage;
use super::score_plot::score_axis;
use super::state::{Rival, Validation};
use super::verdict::{WorstPoint, judge};
use crate::figure::{Axis, Figure, Ink, Mark, Symbol, Values};
use crate::labs::instruments::Score;
use crate::labs::instruments::error_plot::ErrorRange;
use crate::labs::{Readout, Scene, Term};
use overfit_math::folds::LossDifference;
use overfit_math::stats::{mean, variance};
use overfit_math::vector::linspace;
use std::f64::consts::TAU;

/// The histogram's bins, in standard errors. The outermost also take everything beyond them.
const BIN: f64 = 0.5;
const BINS_EACH_SIDE: i32 = 12;

pub fn scene(lab: &Validation, rival: &Rival) -> Scene {
    let [losses, rival_losses] = [&lab.own, &rival.score]
        .map(|score| score.get().map(|score| score.held_out_losses().clone()));
    let (losses, rival_losses) = (losses.as_deref(), rival_losses.as_deref());
    let difference = losses
        .zip(rival_losses)
        .map(|(own, rivals)| LossDifference::between(own, rivals));
    let mean = difference.map(|difference| difference.mean);
    let standard_error = difference.map(|difference| difference.standard_error);
    let worst_share = losses
        .zip(rival_losses)
        .map(|(own, rivals)| WorstPoint::of(lab, own, rivals).share);
    let mut readouts = vec![
        Readout::awaiting("difference", "Difference in MSE", mean).ink(Ink::Test),
        Readout::awaiting("standard_error", "Standard error", standard_error),
        Readout::awaiting("worst_share", "Fraction from worst point", worst_share),
    ];
    let mut figures = vec![
        difference_figure(lab, rival_losses, mean),
        losses_figure(
            lab,
            losses.unwrap_or_default(),
            rival_losses.unwrap_or_default(),
        ),
    ];
    if let Some(coverage) = &rival.coverage {
        let covered = coverage.covered();
        readouts.push(Readout::awaiting("coverage", "Coverage of ±2 SE", covered));
        figures.push(coverage_figure(coverage));
    }
    Scene {
        figures,
        readouts,
        formula: vec![
            Term::new(r"d_i = e_i^2 - e_{i, \text{rival}}^2"),
            Term::new(format!(
                r"\quad \text{{SE}} = \text{{sd}}(d) / \sqrt{{{}}}",
                lab.x_of_losses().len()
            )),
        ],
        ..Scene::new(judge(lab))
    }
}

/// Linear among the close contests, and logarithmic out to the hopeless ones, over few enough
/// decades to label them. No model beats the rival by more than the rival's own error.
fn difference_axis(range: ErrorRange, rival_losses: &[f64]) -> Axis {
    let (low, high) = score_axis(range).range;
    let top = high * high;
    let with_band = Some(3.0 * mean(rival_losses)).filter(|depth| depth.is_finite());
    let reach = with_band.unwrap_or(0.0);
    let depth = reach.max(top / 10.0);
    let linear_within = (low * low).max(1e-4 * top.max(depth));
    Axis::signed_log(
        "Leave-one-out MSE minus rival’s",
        -depth,
        top.max(reach),
        linear_within,
    )
}

fn difference_figure(
    lab: &Validation,
    rival_losses: Option<&[f64]>,
    current: Option<f64>,
) -> Figure {
    let sweep = &lab.sweep;
    let between = |score: &Score| {
        Some(LossDifference::between(
            score.held_out_losses(),
            rival_losses?,
        ))
    };
    let all = Vec::from_iter(lab.swept.so_far().iter().map_while(between));
    let shifted = |by: f64| sweep.padded(all.iter().map(|d| d.mean + by * d.standard_error));
    let lower = shifted(-2.0);
    let middle = shifted(0.0);
    let upper = shifted(2.0);
    let y = difference_axis(
        ErrorRange::of(&lab.main.points),
        rival_losses.unwrap_or(&[0.0]),
    );
    sweep.figure("difference", "The difference", y).with([
        Mark::band("", sweep.places.clone(), lower, upper, Ink::Test).label("±2 standard errors"),
        Mark::horizontal_rule(0.0, Ink::Reference).label("rival"),
        Mark::points("difference", sweep.places.clone(), middle, Ink::Test),
        sweep.dot(current, Ink::Fit),
    ])
}

fn losses_figure(lab: &Validation, losses: &[f64], rival_losses: &[f64]) -> Figure {
    let (data, x) = (&lab.main.plot.data, lab.x_of_losses());
    let pairs = x
        .iter()
        .zip(losses)
        .zip(rival_losses)
        .map(|((&x, &own), &rival)| [(x, own), (x, rival)]);
    let top = data
        .source
        .as_ref()
        .map_or(4.0 * variance(&data.y), |source| {
            8.0 * source.noise.powi(2) + 0.05 * source.y_scale().half_span.powi(2)
        });
    let y = Axis::around("Squared error when left out", [0.0, top], 0.03);
    Figure::new("losses", "Point by point", lab.main.plot.x.clone(), y).with([
        Mark::segments(pairs, Ink::Muted),
        Mark::points(
            "rival",
            &x[..rival_losses.len()],
            rival_losses,
            Ink::Reference,
        )
        .symbol(Symbol::Ring)
        .label("rival"),
        Mark::points("model", &x[..losses.len()], losses, Ink::Fit)
            .weight(0.85)
            .label("your model"),
    ])
}

fn coverage_figure(coverage: &Coverage) -> Figure {
    let bin_of =
        |miss: f64| ((miss / BIN).floor() as i32).clamp(-BINS_EACH_SIDE, BINS_EACH_SIDE - 1);
    let bar = |bin: i32| {
        (
            (f64::from(bin) + 0.5) * BIN,
            coverage.share(|miss| bin_of(miss) == bin),
        )
    };
    let (centres, shares): (Vec<f64>, Vec<f64>) =
        (-BINS_EACH_SIDE..BINS_EACH_SIDE).map(bar).unzip();
    let reach = BIN * f64::from(BINS_EACH_SIDE);
    let grid = linspace(-reach, reach, 121);
    let normal: Values = grid
        .iter()
        .map(|t| BIN * (-t * t / 2.0).exp() / TAU.sqrt())
        .collect();
    let x = Axis::linear("Estimate minus truth, in SE", -reach, reach);
    Figure::new(
        "coverage",
        "Coverage",
        x,
        Axis::linear("Fraction of data sets", 0.0, 0.4),
    )
    .with([
        Mark::span(-2.0, 2.0, Ink::Muted).label("covered"),
        Mark::bars("misses", centres, shares, 0.9 * BIN, Ink::Spread),
        Mark::line("normal", grid, normal, Ink::Reference).label("ideal"),
    ])
}
