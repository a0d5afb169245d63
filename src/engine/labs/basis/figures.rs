//! The terms and their sum, the basis alone, and the loss.

use super::problem::{Problem, WEIGHT_LIMIT};
use crate::figure::number::subscripted;
use crate::figure::{Axis, Figure, Ink, Mark, Metric, Values};
use nalgebra::DVector;
use overfit_math::linear_basis::{Basis, BasisKind};
use overfit_math::sorting::ascending;
use overfit_math::vector::linspace;

pub fn sum(problem: &Problem, weights: &DVector<f64>, show_residuals: bool) -> Figure {
    let plot = &problem.plot;
    let data = &plot.data;
    let term = |(j, weight): (usize, &f64)| {
        let at = |&x: &f64| {
            problem.level + problem.unit * weight * problem.basis.at(j, problem.scale.z(x))
        };
        let values: Values = plot.grid.iter().map(at).collect();
        plot.curve(&format!("term-{j}"), values, Ink::Term(j as u8))
            .weight(0.6)
    };
    let mut marks: Vec<Mark> = weights.iter().enumerate().map(term).collect();
    if show_residuals {
        let misses = problem.values(weights, &data.x).into_iter().enumerate();
        let ends = misses.map(|(row, f)| [(data.x[row], data.y[row]), (data.x[row], f)]);
        marks.push(Mark::segments(ends, Ink::Train).label("residuals"));
    }
    marks.push(
        plot.curve("fit", problem.values(weights, &plot.grid), Ink::Fit)
            .weight(1.5)
            .label("sum"),
    );
    plot.figure("fit", "Terms and sum", marks)
}

pub fn basis(basis: Basis) -> Figure {
    let z: Values = linspace(-1.0, 1.0, 201).into();
    let curve = |j: usize| {
        let values: Values = z.iter().map(|&z| basis.at(j, z)).collect();
        Mark::line(&format!("phi-{j}"), z.clone(), values, Ink::Term(j as u8))
            .weight(0.8)
            .label(subscripted('φ', j))
    };
    let (low, high) = match basis.kind {
        BasisKind::Polynomial | BasisKind::Fourier => (-1.15, 1.25),
        BasisKind::Radial => (-0.1, 1.15),
        BasisKind::Relu => (-0.15, 2.15),
    };
    let x = Axis::linear("z, the rescaled x", -1.05, 1.05);
    let y = Axis::linear("Value at weight 1", low, high);
    Figure::new("basis", "Basis functions", x, y).with((0..basis.size).map(curve))
}

pub fn loss(problem: &Problem, weights: &DVector<f64>) -> Figure {
    let loss = problem.loss(weights);
    let mut marks = vec![Mark::horizontal_rule(problem.least.loss, Ink::Muted).label("minimum")];
    for (j, valley) in problem.valleys(weights).iter().enumerate() {
        // On a logarithmic axis a valley is narrow, so the curve must take in its bottom and the dot.
        let mut tried = linspace(-WEIGHT_LIMIT, WEIGHT_LIMIT, 401);
        tried.extend([valley.lowest_in_reach(), weights[j]]);
        tried = ascending(&tried);
        tried.dedup();
        let losses: Values = tried.iter().map(|&weight| valley.at(weight)).collect();
        marks.push(Mark::line(&format!("w{j}"), tried, losses, Ink::Term(j as u8)).weight(0.6));
    }
    marks.extend(
        (0..weights.len())
            .map(|j| Mark::points("", [weights[j]], [loss], Ink::Term(j as u8)).weight(1.2)),
    );
    let top = 5.0 * problem.unit * problem.unit;
    let x = Axis::linear(
        "One weight, with the others fixed",
        -1.04 * WEIGHT_LIMIT,
        1.04 * WEIGHT_LIMIT,
    );
    let y = Axis::log_with_zero(
        "Loss (mean squared error)",
        (problem.least.loss / 2.0).max(1e-6 * top),
        top,
    );
    Figure::new("loss", "The loss", x, y)
        .of_errors(Some(Metric::Mse))
        .with(marks)
}
