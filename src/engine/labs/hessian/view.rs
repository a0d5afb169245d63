//! The Hessian lab's figures, readouts and formula.

use super::curvatures::Curvatures;
use super::descent::{Descent, Move};
use super::settings::{DISTANCE, EIGENVECTOR, FURTHEST};
use super::verdict::judge;
use crate::figure::number::{brief, counted, latex};
use crate::figure::{Axis, Figure, Ink, Mark, Metric, Symbol, Ticks, Values};
use crate::labs::common::Diverged;
use crate::labs::common::networks::name_blow_up;
use crate::labs::{Button, Readout, Scene, Term};
use overfit_math::network::Network;
use overfit_math::vector::linspace;

/// The eigenvalue axis is linear within this distance of zero, which hides only rounding error.
const LINEAR_WITHIN: f64 = 1e-10;
const POINTS_PER_SLICE: usize = 81;
/// With a training error below this, in the network's units, the curve is seen to meet the points.
const MEETS_POINTS_BELOW: f64 = 0.01;
/// And this is what rounding leaves of 0.
const ROUNDING: f64 = 1e-13;

pub fn scene(descent: &Descent, chosen: Move) -> Scene {
    let problem = &descent.problem;
    let weights = descent.network().weights.len();
    let curvatures = Curvatures::of(match descent.eigenpairs() {
        Some(eigenpairs) => eigenpairs.values.clone(),
        None => vec![f64::NAN; weights],
    });
    let moved = descent.moved(chosen);
    let moved_error = problem.rmse(&moved);
    let has_moved = chosen.distance != 0.0;
    let stiff = curvatures.stiff.map_or(f64::NAN, |count| count as f64);
    let error = problem.rmse(descent.network());
    // Until the curve meets the points their number explains nothing, and would give the lesson away.
    let points_met = (error < MEETS_POINTS_BELOW * problem.y_unit).then_some(problem.z.len());
    let beyond_rounding = |error: f64| {
        if error < ROUNDING * problem.y_unit {
            0.0
        } else {
            error
        }
    };
    let verdict = || {
        judge(
            descent,
            &curvatures,
            has_moved.then_some((chosen, moved_error)),
        )
    };
    problem.complete(Scene {
        figures: vec![
            spectrum_figure(chosen.eigenvector, &curvatures.values, points_met),
            fit_figure(descent, has_moved.then_some(&moved)),
            slice_figure(descent, chosen, curvatures.flattest, moved_error),
        ],
        readouts: vec![
            Readout::new("parameters", "Weights", weights as f64),
            Readout::new("points", "Points", problem.z.len() as f64),
            Readout::new("stiff", "Stiff directions", stiff),
            Readout::new("train_rmse", "Training RMSE", beyond_rounding(error)).ink(Ink::Train),
            Readout::new("moved_rmse", "After the move", beyond_rounding(moved_error))
                .ink(Ink::Highlight),
        ],
        formula: formula(descent.plan.decay, chosen.eigenvector, &curvatures.values),
        buttons: vec![
            Button::new("Stiffest direction", [EIGENVECTOR.to(1)]),
            Button::new(
                "Flattest direction",
                [EIGENVECTOR.to(curvatures.flattest + 1)],
            ),
        ],
        ..name_blow_up(
            Diverged::scene_or(descent.divergence(), verdict),
            &descent.trainer,
        )
    })
}

fn spectrum_figure(chosen: usize, values: &[f64], points_met: Option<usize>) -> Figure {
    let numbers: Values = (1..=values.len()).map(|number| number as f64).collect();
    let size = if values.len() > 40 { 0.55 } else { 1.0 };
    let stems = numbers
        .iter()
        .zip(values)
        .map(|(&number, &value)| [(number, 0.0), (number, value)]);
    let mut marks = vec![Mark::horizontal_rule(0.0, Ink::Muted)];
    if let Some(points) = points_met.filter(|&points| points < values.len()) {
        marks.push(
            Mark::vertical_rule(points as f64 + 0.5, Ink::Muted)
                .label(counted(points, "point", "points")),
        );
    }
    marks.extend([
        Mark::segments(stems, Ink::Fit).opacity(0.4),
        Mark::points("eigenvalues", numbers.clone(), values, Ink::Fit).weight(size),
        Mark::points("", [numbers[chosen]], [values[chosen]], Ink::Highlight)
            .symbol(Symbol::Ring)
            .weight(2.0)
            .label("chosen direction"),
    ]);
    let x = Axis::linear(
        "Eigenvector, largest eigenvalue first",
        0.0,
        values.len() as f64 + 1.0,
    )
    .ticks(Ticks::Whole);
    let ticks = [-1.0, -1e-4, -1e-8, 0.0, 1e-8, 1e-4, 1.0].map(|value| (value, brief(value)));
    let y = Axis::signed_log("Eigenvalue (curvature)", -10.0, 300.0, LINEAR_WITHIN)
        .ticks(Ticks::Named(ticks.into()));
    Figure::new("spectrum", "Eigenvalues", x, y)
        .with(marks)
        .pick_x(EIGENVECTOR.key)
}

fn fit_figure(descent: &Descent, moved: Option<&Network>) -> Figure {
    let problem = &descent.problem;
    let plot = &problem.plot;
    let curve = |id, network, ink| plot.curve(id, problem.predict(network, &plot.grid), ink);
    let trained = curve("fit", descent.network(), Ink::Fit);
    let mut curves = vec![trained.weight(1.5).label("trained")];
    curves.extend(moved.map(|moved| curve("moved", moved, Ink::Highlight).label("moved")));
    problem.figure(curves)
}

fn slice_figure(descent: &Descent, chosen: Move, flattest: usize, moved_error: f64) -> Figure {
    let distances: Values = linspace(-FURTHEST, FURTHEST, POINTS_PER_SLICE).into();
    let slice = |id, eigenvector, ink| {
        let error = |&distance: &f64| {
            let network = descent.moved(Move {
                eigenvector,
                distance,
            });
            descent.problem.rmse(&network)
        };
        let errors: Values = distances.iter().map(error).collect();
        Mark::line(id, distances.clone(), errors, ink)
    };
    let marks = [
        slice("stiffest", 0, Ink::Muted)
            .weight(0.7)
            .label("stiffest"),
        slice("flattest", flattest, Ink::Muted)
            .weight(0.7)
            .label("flattest"),
        slice("chosen", chosen.eigenvector, Ink::Highlight),
        Mark::points("moved", [chosen.distance], [moved_error], Ink::Highlight).weight(1.3),
    ];
    let unit = descent.problem.y_unit;
    let x = Axis::around("Distance moved", [-FURTHEST, FURTHEST], 0.02);
    let y = Axis::linear("Training RMSE", -0.1 * unit, 3.0 * unit);
    Figure::new("slice", "Error as weights move", x, y)
        .of_errors(Some(Metric::Rmse))
        .with(marks)
        .pick_x(DISTANCE.key)
}

fn formula(decay: f64, chosen: usize, eigenvalues: &[f64]) -> Vec<Term> {
    let k = chosen + 1;
    let loss = match decay {
        0.0 => r"\text{MSE}".into(),
        decay => format!(r"(\text{{MSE}} + {} \|\theta\|^2)", latex(decay)),
    };
    vec![
        Term::new(format!(r"L = \tfrac{{1}}{{2}} {loss}, \;")),
        Term::new(format!(
            r"L(\theta + t v_{{{k}}}) \approx L(\theta) + t \, v_{{{k}}}^\top \nabla L + \tfrac{{1}}{{2}} \lambda_{{{k}}} t^2, \;"
        )),
        Term::new(format!(r"\lambda_{{{k}}} = {}", latex(eigenvalues[chosen]))).ink(Ink::Highlight),
    ]
}
