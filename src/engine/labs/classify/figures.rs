//! The plane with its boundary, the errors against flexibility, and the network.

use super::errors::Score;
use super::places::Sheet;
use super::plane::{Boundary, Plane};
use super::problem::Problem;
use super::state::Classify;
use crate::figure::number::counted;
use crate::figure::{Axis, Dash, Figure, Heatmap, Ink, Mark, Ramp};
use crate::labs::common::network_diagram::{Domain, diagram};
use crate::labs::instruments::error_plot::{self, TRAIN, best_mark};
use overfit_math::network::Network;
use overfit_math::stats::mean;

/// A little worse than tossing a coin.
const USUAL_TOP_ERROR: f64 = 0.55;

/// The probability of class 1 over the plane.
#[derive(Clone)]
pub struct Surface {
    heatmap: Heatmap,
    boundary: Boundary,
}

impl Surface {
    pub fn new(plane: &Plane, sheet: &Sheet, probabilities: Vec<f64>) -> Self {
        Self {
            boundary: plane.boundary(sheet.grid, &probabilities),
            heatmap: Heatmap {
                columns: sheet.grid.columns,
                cells: probabilities.into(),
                range: (0.0, 1.0),
                ramp: Ramp::Classes,
            },
        }
    }
}

pub fn fit(
    problem: &Problem,
    surface: Surface,
    resampled: &[Boundary],
    bayes: Option<&Boundary>,
) -> Figure {
    let Plane {
        x,
        y,
        has_equal_units,
        ..
    } = &problem.plane;
    let classes = [false, true].map(|class| points(problem, class));
    let summary = summary(problem, &surface, resampled.len(), &classes);
    let Surface { heatmap, boundary } = surface;
    let shading = Mark::surface("probability", x.range, y.range, heatmap).label(format!(
        "probability of {class}",
        class = problem.classes.name(true)
    ));
    let line = Mark::line("boundary", boundary.x, boundary.y, Ink::Fit).label("boundary");
    let mut figure = Figure::new("fit", "The boundary", x.clone(), y.clone())
        .with(resamples(resampled))
        .of_data()
        .with(bayes.map(|best| {
            Mark::line("bayes", best.x.clone(), best.y.clone(), Ink::Truth)
                .weight(0.8)
                .label("Bayes boundary")
        }))
        .with([line])
        .with(classes)
        .with([shading])
        .summary(summary);
    figure.equal_units = *has_equal_units;
    figure
}

fn summary(problem: &Problem, surface: &Surface, resamples: usize, classes: &[Mark]) -> String {
    let Plane { x, y, .. } = &problem.plane;
    let mut sentences = vec![format!(
        "The plot shows {y} against {x}.",
        y = y.label,
        x = x.label
    )];
    if resamples > 0 {
        let resamples = counted(resamples, "resample", "resamples");
        sentences.push(format!("Faint lines are the boundaries of {resamples}."));
    }
    sentences.push(match surface.boundary.pieces {
        0 => "No boundary crosses the plot.".into(),
        pieces => format!(
            "The boundary is in {pieces}.",
            pieces = counted(pieces, "piece", "pieces")
        ),
    });
    sentences.extend(classes.iter().map(|points| match points.x.len() {
        0 => format!("{class}: no points.", class = points.label),
        count => format!(
            "{class}: {points}, centred on ({x}, {y}).",
            class = points.label,
            points = counted(count, "point", "points"),
            x = x.reading(mean(&points.x)),
            y = y.reading(mean(&points.y))
        ),
    }));
    let cells = &surface.heatmap.cells;
    let given = cells.iter().filter(|&&probability| probability > 0.5);
    sentences.push(format!(
        "The model predicts {class} on {area:.0}% of the plot.",
        area = 100.0 * given.count() as f64 / cells.len() as f64,
        class = problem.classes.name(true)
    ));
    sentences.join(" ")
}

/// The more there are, the fainter each is. An empty mark stands for them all in the key.
fn resamples(boundaries: &[Boundary]) -> Vec<Mark> {
    let opacity = (1.5 / (boundaries.len() as f64).sqrt()).min(0.6);
    let line = |(index, boundary): (usize, &Boundary)| {
        let id = format!("bootstrap-{index}");
        Mark::line(&id, boundary.x.clone(), boundary.y.clone(), Ink::Spread)
            .weight(0.4)
            .opacity(opacity)
    };
    let mut marks: Vec<Mark> = boundaries.iter().enumerate().map(line).collect();
    if !marks.is_empty() {
        marks.push(Mark::segments([], Ink::Spread).label("resamples"));
    }
    marks
}

fn points(problem: &Problem, class: bool) -> Mark {
    let classes = &problem.classes;
    let rows: Vec<usize> = (0..problem.rows())
        .filter(|&row| classes.of_rows[row] == class)
        .collect();
    let chosen = problem.sample.data.rows(&rows);
    let id = format!("class{}", u8::from(class));
    Mark::points(&id, chosen.x, chosen.y, Ink::Class(class)).label(classes.name(class))
}

/// `score` is that of the model on show, once it is final.
pub fn error(lab: &Classify, score: Option<Score>, bayes: Option<f64>) -> Figure {
    let (sweep, scores) = (&lab.sweep, lab.swept.results());
    let test = Vec::from_iter(scores.iter().map(|score| score.held_out));
    let top = test.iter().copied().fold(USUAL_TOP_ERROR, f64::max);
    let test_label = if lab.problem.test.is_some() {
        "test"
    } else {
        "cross-validated"
    };
    let train = TRAIN.line(sweep, scores.iter().map(|score| score.train));
    let held_out = sweep
        .line("test", test.iter().copied(), Ink::Test)
        .label(test_label);
    error_plot::figure(sweep, Axis::linear("Error rate", 0.0, top), None, top)
        .with(bayes.map(|error| {
            Mark::horizontal_rule(error, Ink::Truth)
                .dash(Dash::Dashed)
                .label("Bayes error")
        }))
        .with(sweep.with_dot(train, score.map(|score| score.train)))
        .with(sweep.with_dot(held_out, score.map(|score| score.held_out)))
        .with([best_mark(sweep, &test)])
}

pub fn layers(network: &Network) -> Figure {
    let span = [-1.0, 1.0];
    diagram(
        network,
        Domain::Plane {
            across: span,
            up: span,
        },
    )
}
