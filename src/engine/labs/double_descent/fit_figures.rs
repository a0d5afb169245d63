//! What the model on show makes of its task.

use super::model::Model;
use crate::data::Digit;
use crate::figure::{Axis, Figure, Heatmap, Ink, Mark, Ramp};
use crate::labs::common::DataPlot;

const GALLERY_COLUMNS: usize = 5;
const GALLERY_ROWS: usize = 4;
const ROW_HEIGHT: f64 = 1.4;

pub fn curve(model: &Model, plot: &DataPlot) -> Figure {
    let title = "The fit";
    let draw = &model.draw;
    let fit = model
        .curve()
        .map(|values| plot.curve("fit", values, Ink::Fit).label("fit"));
    if draw.rows.is_empty() {
        return plot.figure("fit", title, fit);
    }
    let (trained, tested) = draw.rows.split_at(draw.points);
    let unused = (draw.rows.len() < plot.data.len()).then(|| {
        Mark::points("", plot.data.x.clone(), plot.data.y.clone(), Ink::Muted)
            .weight(0.5)
            .label("unused")
    });
    let split = [
        plot.rows("held-out", tested, Ink::Test).label("held out"),
        plot.rows("data", trained, Ink::Data).label("data"),
    ];
    plot.axes("fit", title).with(unused).with(fit).with(split)
}

/// The first test images, each over what the model read in it.
pub fn digits(model: &Model) -> Figure {
    let tested = &model.draw.rows[model.draw.points..];
    let mut marks = Vec::new();
    let mut labels = Vec::new();
    let mut readings = Vec::new();
    for (k, &row) in tested
        .iter()
        .take(GALLERY_COLUMNS * GALLERY_ROWS)
        .enumerate()
    {
        let digit = &Digit::all()[row];
        let left = (k % GALLERY_COLUMNS) as f64;
        let top = (GALLERY_ROWS - k / GALLERY_COLUMNS) as f64 * ROW_HEIGHT;
        marks.push(image(digit, left, top));
        if let Some(read) = model.outcome().map(|outcome| outcome.readings[k]) {
            marks.push(reading(digit, read, left, top));
            labels.push(digit.label as f64);
            readings.push(read as f64);
        }
    }
    marks.push(Mark::hidden("readings", labels, readings).headed("Digit", "Predicted"));
    let x = Axis::bare(0.0, GALLERY_COLUMNS as f64);
    let y = Axis::bare(0.0, GALLERY_ROWS as f64 * ROW_HEIGHT);
    Figure::new("digits", "Test digits", x, y)
        .with(marks)
        .equal_units()
}

fn image(digit: &Digit, left: f64, top: f64) -> Mark {
    let heatmap = Heatmap {
        columns: Digit::SIDE,
        cells: digit.pixels[..].into(),
        range: (0.0, 1.0),
        ramp: Ramp::Sequential,
    };
    Mark::heatmap("", (left + 0.06, left + 0.94), (top - 0.88, top), heatmap)
}

fn reading(digit: &Digit, read: usize, left: f64, top: f64) -> Mark {
    let below = |text: String, ink| Mark::text(left + 0.5, top - 1.1, text, ink);
    if read == digit.label {
        below(read.to_string(), Ink::Data)
    } else {
        below(format!("{read} ≠ {}", digit.label), Ink::Test)
    }
}
