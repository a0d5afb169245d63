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
    let Surface { heatmap, boundary } = surface;
    let name = problem.classes.name(true);
    let cells_given = heatmap
        .cells
        .iter()
        .filter(|&&probability| probability > 0.5)
        .count();
    let percentage = 100.0 * cells_given as f64 / heatmap.cells.len() as f64;
    let shading = Mark::surface("probability", x.range, y.range, heatmap)
        .label(format!("chance of {name}"))
        .described(format!(
            "The model gives {percentage:.0}% of the plot to {name}."
        ));
    let line = Mark::line("boundary", boundary.x, boundary.y, Ink::Fit)
        .label("boundary")
        .described(match boundary.pieces {
            0 => "No boundary crosses the plot.".into(),
            pieces => format!("The boundary is in {}.", counted(pieces, "piece")),
        });
    let mut figure = Figure::new("fit", "The boundary", x.clone(), y.clone())
        .with(resamples(resampled))
        .with([line])
        .with([false, true].map(|class| points(problem, class)))
        .with([shading]);
    figure.equal_units = *has_equal_units;
    figure
}

/// The more there are, the fainter each is. An empty mark stands for them all in the key.
fn resamples(boundaries: &[Boundary]) -> Vec<Mark> {
    let opacity = (1.5 / (boundaries.len() as f64).sqrt()).min(0.6);
    let line = |(index, boundary): (usize, &Boundary)| {
        Mark::line(
            &format!("bootstrap-{index}"),
            boundary.x.clone(),
            boundary.y.clone(),
            Ink::Spread,
        )
        .weight(0.4)
        .opacity(opacity)
        .described("")
    };
    let mut marks: Vec<Mark> = boundaries.iter().enumerate().map(line).collect();
    if !marks.is_empty() {
        let words = format!(
            "Faint lines are the boundaries of {}.",
            counted(marks.len(), "resample")
        );
        marks.push(
            Mark::segments([], Ink::Spread)
                .label("resamples")
                .described(words),
        );
    }
    marks
}

fn points(problem: &Problem, class: bool) -> Mark {
    let classes = &problem.classes;
    let rows: Vec<usize> = (0..problem.rows())
        .filter(|&row| classes.of_rows[row] == class)
        .collect();
    let chosen = problem.sample.data.rows(&rows);
    let name = classes.name(class);
    let words = match rows.len() {
        0 => format!("{name}: no points."),
        count => format!(
            "{name}: {}, centred on ({}, {}).",
            counted(count, "point"),
            brief(mean(&chosen.x)),
            brief(mean(&chosen.y))
        ),
    };
    let id = format!("class{}", u8::from(class));
    Mark::points(&id, chosen.x, chosen.y, Ink::Class(class))
        .label(name)
        .described(words)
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
