//! A figure's numbers as tables: its bars written out, one series at a time, and all of them as CSV.

use super::axis::Axis;
use super::mark::{Geometry, Ink, Series};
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

/// One series, written out as far as it was asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeriesTable {
    pub id: String,
    pub headings: [String; 2],
    pub rows: Vec<[String; 2]>,
    pub has_more: bool,
}

/// Numbered ones, such as those of pins and resamples, come last.
pub fn series_ids(figure: &Figure) -> Vec<String> {
    let is_numbered = |id: &String| {
        let mut later_parts = id.split('-').skip(1);
        later_parts.any(|part| part.starts_with(|c: char| c.is_ascii_digit()))
    };
    let ids = figure.series().into_iter().map(|series| series.id);
    let (numbered, named): (Vec<_>, Vec<_>) = ids.partition(is_numbered);
    [named, numbered].concat()
}

/// The series `wanted`, or failing that the figure's main one.
pub fn series_table(figure: &Figure, wanted: &str, most_rows: usize) -> Option<SeriesTable> {
    let find = |id: &str| {
        figure.marks.iter().find_map(|mark| {
            let series = mark.series().into_iter().find(|series| series.id == id)?;
            Some((mark.headings, series))
        })
    };
    let (own_headings, Series { id, x, y }) = [wanted, figure.id, "fit"]
        .into_iter()
        .find_map(find)
        .or_else(|| find(series_ids(figure).first()?))?;
    let row = |(&x, &y): (&f64, &f64)| match own_headings {
        Some(_) => [significant(x, 12), significant(y, 6)],
        None => [figure.x.written(x, 12), figure.y.written(y, 6)],
    };
    Some(SeriesTable {
        id,
        headings: own_headings.map_or_else(|| headings(figure), |own| own.map(String::from)),
        rows: x.iter().zip(&*y).take(most_rows).map(row).collect(),
        has_more: y.len() > most_rows,
    })
}

fn headings(figure: &Figure) -> [String; 2] {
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

pub fn text_cell(text: &str) -> String {
    format!("\"{}\"", never_a_formula(text).replace('"', "\"\""))
}

/// At full precision. An undefined value is an empty cell.
pub fn number_cell(value: f64) -> String {
    if value.is_finite() {
        shortest(value)
    } else {
        String::new()
    }
}

/// One row per point.
pub fn csv(figure: &Figure) -> String {
    let [x, y] = headings(figure).map(|heading| text_cell(&heading));
    // The byte-order mark tells Excel that this is UTF-8.
    let mut csv = format!("\u{feff}series,{x},{y}\r\n");
    for series in figure.series() {
        // A pin's name has commas in it, and may have a person's formula.
        let is_plain = series.id.chars().all(|c| c.is_alphanumeric() || c == '-');
        let name = if is_plain {
            series.id
        } else {
            text_cell(&series.id)
        };
        for (&x, &y) in series.x.iter().zip(&*series.y) {
            csv.extend([&name, ",", &number_cell(x), ",", &number_cell(y), "\r\n"]);
        }
    }
    csv
}
