//! The tangent kernel lab's figures, readouts and formula.

use super::kernel_map;
use super::settings::{Shown, WIDTH};
use super::subject::Subject;
use super::sweep::{Drift, Drifts};
use super::verdict::{Comparison, judge};
use crate::figure::{Axis, Figure, Ink, Mark, Values};
use crate::labs::common::Diverged;
use crate::labs::common::networks::{Problem, name_blow_up};
use crate::labs::{Readout, Scene, Term};
use overfit_math::stats::mean_squared_error;

pub fn scene(subject: &Subject, sweep: &Drifts, shown: Shown) -> Scene {
    let finite = &subject.finite;
    let (grid, usual) = (&finite.problem.plot.grid, &finite.problem.plot.usual_grid);
    let fitted = subject.curve_on_grid();
    let predicted = subject.prediction_at(grid);
    let squared_gap = match grid == usual {
        true => mean_squared_error(&fitted, &predicted),
        false => mean_squared_error(&subject.curve_at(usual), &subject.prediction_at(usual)),
    };
    let comparison = Comparison {
        width: finite.width(),
        drift: finite.drift(),
        gap: squared_gap.sqrt(),
    };
    finite.problem.complete(Scene {
        figures: vec![
            fit_figure(&finite.problem, fitted, predicted),
            drift_figure(sweep, comparison),
            kernel_map::figure(subject, shown),
        ],
        readouts: vec![
            Readout::new("gap", "Distance to prediction", comparison.gap).ink(Ink::Reference),
            Readout::new("drift", "Kernel change", comparison.drift).ink(Ink::Highlight),
            Readout::new("train_rmse", "Training RMSE", finite.course().now).ink(Ink::Train),
        ],
        formula: vec![
            Term::new(r"K(x, x') = \nabla_\theta f(x)^\top \nabla_\theta f(x'), \;"),
            Term::new(r"f_t(x) = K(x, X) K^{-1} (I - (I - \tfrac{\eta}{n} K)^t) \, y")
                .ink(Ink::Reference),
        ],
        ..name_blow_up(
            Diverged::scene_or(finite.divergence(), || judge(subject, comparison)),
            &finite.trainer,
        )
    })
}

fn fit_figure(problem: &Problem, fitted: Vec<f64>, predicted: Vec<f64>) -> Figure {
    let plot = &problem.plot;
    let mut figure = problem.figure([
        plot.fit(fitted, "network"),
        plot.curve("prediction", predicted, Ink::Reference)
            .weight(1.25)
            .label("prediction"),
    ]);
    // The truth would crowd the two curves that are being compared.
    figure.marks.retain(|mark| mark.ink != Ink::Truth);
    figure
}

fn drift_figure(sweep: &Drifts, comparison: Comparison) -> Figure {
    let widths =
        |drifts: &[Drift]| -> Values { drifts.iter().map(|drift| drift.width as f64).collect() };
    let changes =
        |drifts: &[Drift]| -> Values { drifts.iter().map(|drift| drift.change).collect() };
    let each = &sweep.finished();
    let means = sweep.means();
    let width = comparison.width as f64;
    let marks = [
        Mark::vertical_rule(width, Ink::Highlight),
        Mark::points("networks", widths(each), changes(each), Ink::Spread)
            .weight(0.7)
            .label("other networks"),
        Mark::line("drift", widths(&means), changes(&means), Ink::Fit).label("mean"),
        Mark::points("current", [width], [comparison.drift], Ink::Highlight)
            .weight(1.3)
            .label("this network"),
    ];
    let x = Axis::log("Width (units)", 3.0, 7000.0);
    let y = Axis::log_with_zero("Relative change of the kernel", 1e-3, 10.0);
    Figure::new("drift", "Kernel change against width", x, y)
        .with(marks)
        .pick_x(WIDTH.key)
}
