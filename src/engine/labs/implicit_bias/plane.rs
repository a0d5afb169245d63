//! The path of two weights towards their line of solutions.

use super::problem::{Measures, Problem};
use crate::figure::{Axis, Figure, Ink, Mark, Symbol, Values};
use crate::labs::common::History;
use overfit_math::vector::{linspace, norm};
use std::f64::consts::TAU;

pub const L1_INK: Ink = Ink::Term(1);
pub const L2_INK: Ink = Ink::Term(0);

pub fn figure(problem: &Problem, history: &History<Measures>, weights: &[f64]) -> Figure {
    let x = Axis::linear("First weight, w₁", -1.25, 1.45);
    let y = Axis::linear("Second weight, w₂", -1.1, 1.25);
    let slope = problem.system.y[0];
    let ends = [slope * (1.0 - 0.99 * y.range.1), x.range.1];
    let heights = ends.map(|first| 1.0 - first / slope);
    let path = |k: usize| [&[0.0][..], &history.of(|then| then.first_weights[k])].concat();
    let point = |id, weights: &[f64], ink| Mark::points(id, [weights[0]], [weights[1]], ink);
    let marks = [
        Mark::line("solutions", ends, heights, Ink::Data)
            .weight(0.7)
            .label("solutions"),
        Mark::line("path", path(0), path(1), Ink::Fit).weight(1.25),
        point("l1", &problem.least_l1, L1_INK)
            .symbol(Symbol::Ring)
            .weight(2.0)
            .label("minimum L1"),
        point("l2", &problem.least_l2, L2_INK)
            .symbol(Symbol::Diamond)
            .weight(2.0)
            .label("minimum L2"),
        point("weights", weights, Ink::Fit).label("trained"),
    ];
    Figure::new("plane", "The path", x, y)
        .with(diamond(&problem.least_l1))
        .with(circle(&problem.least_l2))
        .with(marks)
        .equal_units()
}

/// The weights whose L1 norm is no more than that of `edge`.
fn diamond(edge: &[f64]) -> [Mark; 2] {
    let reach = edge[0].abs() + edge[1].abs();
    let x = [reach, 0.0, -reach, 0.0, reach];
    let y = [0.0, reach, 0.0, -reach, 0.0];
    outlined(x.into(), y.into(), L1_INK)
}

/// The same for the L2 norm.
fn circle(edge: &[f64]) -> [Mark; 2] {
    let radius = norm(edge);
    let angles = linspace(0.0, TAU, 121);
    let x = angles.iter().map(|angle| radius * angle.cos()).collect();
    let y = angles.iter().map(|angle| radius * angle.sin()).collect();
    outlined(x, y, L2_INK)
}

fn outlined(x: Values, y: Values, ink: Ink) -> [Mark; 2] {
    [
        Mark::polygon(x.clone(), y.clone(), ink).opacity(0.07),
        Mark::line("", x, y, ink).weight(0.5),
    ]
}
