//! Reads a column of two values as classes, and guesses which column that is.

use super::cell::{distinct, is_one_of};
use super::error::TableError;
use super::layout::Layout;
use crate::data::Classes;
use crate::text::{shorten, shortest};
use overfit_math::stats::ascending_order;

const USUAL_HEADERS: [&str; 6] = ["label", "class", "target", "group", "category", "outcome"];
const MISSING: [&str; 6] = ["", "na", "n/a", "nan", "null", "?"];
const LONGEST_NAME: usize = 30;

pub fn is_missing(text: &str) -> bool {
    is_one_of(text, &MISSING)
}

/// So that `1` and `1.0` are one class.
fn tidy(text: &str) -> String {
    match text.parse::<f64>() {
        Ok(number) if number.is_finite() => shortest(number + 0.0),
        _ => text.into(),
    }
}

/// Each value once: numbers by size, and then words by their letters.
fn values_in_order(cells: &[String]) -> Vec<String> {
    let values = Vec::from_iter(distinct(cells.iter().map(String::as_str)));
    let size = |text: &&str| text.parse().unwrap_or(f64::INFINITY);
    let order = ascending_order(&Vec::from_iter(values.iter().map(size)));
    order.iter().map(|&index| values[index].into()).collect()
}

/// The lesser value is class 0, except that 0 and 1 always stand for themselves.
pub fn read(column: &str, cells: &[&str]) -> Result<Classes, TableError> {
    let cells: Vec<String> = cells.iter().copied().map(tidy).collect();
    let values = values_in_order(&cells);
    if values.len() > 2 {
        let column = column.into();
        return Err(TableError::TooManyClasses { column, values });
    }
    let rows_equal_to =
        |value: &str| -> Vec<bool> { cells.iter().map(|cell| cell == value).collect() };
    if values.iter().all(|value| value == "0" || value == "1") {
        return Ok(Classes::new(rows_equal_to("1")));
    }
    let second = values.get(1).map_or("", String::as_str);
    let name = |value: &str| match value {
        "" => "other".into(),
        _ if value.parse::<f64>().is_ok() => shorten(&format!("{column} {value}"), LONGEST_NAME),
        _ => shorten(value, LONGEST_NAME),
    };
    Ok(Classes {
        of_rows: rows_equal_to(second),
        names: [name(&values[0]), name(second)],
    })
}

/// Of the columns that are not `taken`: one named as classes are, or else the last with two values,
/// or else the last with the fewest.
pub fn suggest(layout: &Layout, taken: &[usize]) -> Option<usize> {
    let unlikeliness = |&index: &usize| {
        let is_named = layout.columns[index].is_named(&USUAL_HEADERS);
        let count = distinct(layout.cells(index).filter(|cell| !is_missing(cell))).len();
        // In two rows, any column may have two values.
        let has_two_classes = count == 2 && layout.rows.len() > 2;
        (!is_named, !has_two_classes, count)
    };
    let free = (0..layout.columns.len()).filter(|index| !taken.contains(index));
    free.rev().min_by_key(unlikeliness)
}
