//! A figure's numbers as tables: its bars written out, and all its series as CSV.

use super::axis::Axis;
use super::mark::{Geometry, Ink};
use super::number::{significant, with_minus};
use super::plot::Figure;
use crate::text::shortest;

/// One set of a figure's bars, written out.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Empty if there is no other column to tell it from.
    pub heading: String,
    pub ink: Ink,
    pub cells: Vec<String>,
}

pub fn columns(figure: &Figure) -> Vec<Column> {
    let bars = figure
        .marks
        .iter()
        .filter(|mark| matches!(mark.geometry, Geometry::Bars(_)));
    bars.map(|mark| Column {
        heading: mark.label.clone(),
        ink: mark.ink,
        cells: mark.y.iter().map(|&value| table_cell(value)).collect(),
    })
    .collect()
}

/// Two decimals let a column's sizes be compared by eye, as far as they fit.
fn table_cell(value: f64) -> String {
    if (0.1..1e7).contains(&value.abs()) {
        with_minus(&format!("{value:.2}"))
    } else {
        significant(value, 3)
    }
}

/// The column headings of a figure's table.
pub fn headings(figure: &Figure) -> [String; 2] {
    let name = |axis: &Axis, fallback: &str| {
        if axis.label.is_empty() {
            fallback.into()
        } else {
            axis.label.clone()
        }
    };
    [name(&figure.x, "x"), name(&figure.y, "y")]
}

/// Text that a spreadsheet shows and never runs as a formula, even one that splits the line at
/// semicolons or tabs.
pub fn never_a_formula(text: &str) -> String {
    let mut cell = String::new();
    let mut may_start_cell = true;
    for c in text.chars() {
        if may_start_cell && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        may_start_cell = matches!(c, ';' | '\t' | '\r' | '\n')
            || (may_start_cell && (c.is_whitespace() || c == '"'));
        cell.push(c);
    }
    cell
}

fn text_cell(text: &str) -> String {
    format!("\"{}\"", never_a_formula(text).replace('"', "\"\""))
}

/// One row per point at full precision. An undefined value is an empty cell.
pub fn csv(figure: &Figure) -> String {
    let [x, y] = headings(figure).map(|heading| text_cell(&heading));
    let number = |value: f64| {
        if value.is_finite() {
            shortest(value)
        } else {
            String::new()
        }
    };
    // The byte-order mark tells Excel that this is UTF-8.
    let mut csv = format!("\u{feff}series,{x},{y}\r\n");
    for series in figure.series() {
        for (&x, &y) in series.x.iter().zip(&*series.y) {
            csv.extend([&series.id, ",", &number(x), ",", &number(y), "\r\n"]);
        }
    }
    csv
}
