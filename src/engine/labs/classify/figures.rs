//! The plane with its boundary, the errors against flexibility, and the network.

use super::errors::Score;
use super::learner::Learner;
use super::model::{Family, Model};
use super::places::Sheet;
use super::plane::{Boundary, Plane};
use super::problem::Problem;
use super::settings::{MOST_DEGREE, MOST_NEIGHBOURS, MOST_WIDTH};
use super::sweep::Sweep;
use crate::figure::number::{brief, counted};
use crate::figure::{Axis, Figure, Heatmap, Ink, Mark, Ramp, Ticks, Values};
use crate::labs::common::network_diagram::{Domain, diagram};
use overfit_math::network::Network;
use overfit_math::sorting::sorted_by;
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
    pub fn new(plane: &Plane, sheet: &Sheet, learner: &Learner) -> Self {
        let probabilities = learner.probabilities(&sheet.places);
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

pub fn fit(problem: &Problem, surface: Surface, resampled: &[Boundary]) -> Figure {
    let Plane {
        x,
        y,
        has_equal_units,
        ..
    } = &problem.plane;
    let classes = [false, true].map(|class| points(problem, class));
    let summary = summary(problem, &surface, resampled.len(), &classes);
    let Surface { heatmap, boundary } = surface;
    let shading = Mark::surface("probability", x.range, y.range, heatmap)
        .label(format!("chance of {}", problem.classes.name(true)));
    let line = Mark::line("boundary", boundary.x, boundary.y, Ink::Fit).label("boundary");
    let mut figure = Figure::new("fit", "The boundary", x.clone(), y.clone())
        .with(resamples(resampled))
        .with([line])
        .with(classes)
        .with([shading])
        .summary(summary);
    figure.equal_units = *has_equal_units;
    figure
}

fn summary(problem: &Problem, surface: &Surface, resamples: usize, classes: &[Mark]) -> String {
    let Plane { x, y, .. } = &problem.plane;
    let mut sentences = vec![format!("{} against {}.", y.label, x.label)];
    if resamples > 0 {
        let resamples = counted(resamples, "resample");
        sentences.push(format!("Faint lines are the boundaries of {resamples}."));
    }
    sentences.push(match surface.boundary.pieces {
        0 => "No boundary crosses the plot.".into(),
        pieces => format!("The boundary is in {}.", counted(pieces, "piece")),
    });
    sentences.extend(classes.iter().map(|points| match points.x.len() {
        0 => format!("{}: no points.", points.label),
        count => format!(
            "{}: {}, centred on ({}, {}).",
            points.label,
            counted(count, "point"),
            brief(mean(&points.x)),
            brief(mean(&points.y))
        ),
    }));
    let cells = &surface.heatmap.cells;
    let given = cells.iter().filter(|&&probability| probability > 0.5);
    sentences.push(format!(
        "The model gives {:.0}% of the plot to {}.",
        100.0 * given.count() as f64 / cells.len() as f64,
        problem.classes.name(true)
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

/// `score` is that of `model`, once it is final.
pub fn error(problem: &Problem, sweep: &Sweep, model: Model, score: Option<Score>) -> Figure {
    let scores: Vec<Score> = sweep.scores(model.family).collect();
    let scores = sorted_by(&scores, |score| score.model.size as f64);
    let along = |value: fn(&Score) -> f64| -> Values { scores.iter().map(value).collect() };
    let sizes = along(|score| score.model.size as f64);
    let test = along(|score| score.test);
    let top = test.iter().copied().fold(USUAL_TOP_ERROR, f64::max);
    let (title, x) = match model.family {
        Family::Neighbours => {
            let most = problem.rows().clamp(2, MOST_NEIGHBOURS);
            (
                "Error against k",
                Axis::log("k: fewer is freer", 1.0, most as f64),
            )
        }
        Family::Logistic { .. } => (
            "Error against degree",
            Axis::linear("Degree", 0.0, MOST_DEGREE as f64).ticks(Ticks::Whole),
        ),
        Family::Network { .. } => (
            "Error against width",
            Axis::log("Width", 1.0, MOST_WIDTH as f64),
        ),
    };
    let size = model.size as f64;
    let test_label = if problem.test.is_some() {
        "test"
    } else {
        "left out"
    };
    let dots = |score: Score| {
        [
            Mark::points("", [size], [score.train], Ink::Train),
            Mark::points("", [size], [score.test], Ink::Test),
        ]
    };
    Figure::new("error", title, x, Axis::linear("Share wrong", 0.0, top))
        .with([
            Mark::vertical_rule(size, Ink::Muted),
            Mark::line(
                "train",
                sizes.clone(),
                along(|score| score.train),
                Ink::Train,
            )
            .label("training"),
            Mark::line("test", sizes, test, Ink::Test).label(test_label),
        ])
        .with(score.into_iter().flat_map(dots))
        .pick_x(model.family.slider().key)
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
