//! A column's cells before and after they become numbers.

use crate::data::table::cell::number::Readings;
use crate::data::table::cell::{Kind, UNCALCULATED};
use crate::data::table::error::TableError;
use crate::data::table::layout::Layout;
use crate::data::table::note::Interpretation;
use crate::data::table::wording::Excerpt;

pub struct Values {
    /// One for each data row, with `None` where the cell is not of the column's kind.
    pub numbers: Vec<Option<f64>>,
    pub unit: Option<&'static str>,
    pub interpretations: Vec<Interpretation>,
}

pub struct ColumnCells<'a> {
    pub layout: &'a Layout,
    pub name: String,
    position: usize,
    /// The commonest kind of value in the column.
    pub kind: Kind,
    /// One for each data row, with `None` where the cell is of another kind or out of line.
    pub texts: Vec<Option<&'a str>>,
}

impl<'a> ColumnCells<'a> {
    pub fn new(layout: &'a Layout, index: usize) -> Result<ColumnCells<'a>, TableError> {
        let kinds: Vec<Kind> = layout.cells(index).map(Kind::of).collect();
        let kind = commonest_value(&kinds).ok_or_else(|| without_values(layout, index))?;
        let position = layout.columns[index].position;
        let texts = layout.rows.iter().zip(kinds).map(|(row, found)| {
            let is_usable = found == kind && !layout.is_misaligned(row);
            is_usable.then(|| row.cell(position))
        });
        Ok(ColumnCells {
            layout,
            name: layout.title(index),
            position,
            kind,
            texts: texts.collect(),
        })
    }

    pub fn parse<T>(&self, parse: impl Fn(&str) -> Option<T>) -> Vec<Option<T>> {
        convert(&self.texts, parse)
    }

    pub fn readings(&self) -> Vec<Option<Readings>> {
        let rows = self.layout.rows.iter().zip(&self.texts);
        rows.map(|(row, text)| text.and_then(|_| row.readings(self.position)))
            .collect()
    }

    pub fn text(&self, row: usize) -> &str {
        self.texts[row].unwrap_or("")
    }

    pub fn excerpt(&self, row: usize) -> Excerpt {
        Excerpt::new(self.layout.rows[row].line, self.text(row))
    }
}

/// The first in `Kind::VALUES` wins a tie.
fn commonest_value(kinds: &[Kind]) -> Option<Kind> {
    let count = |kind: &Kind| kinds.iter().filter(|found| *found == kind).count();
    let commonest = Kind::VALUES.into_iter().rev().max_by_key(count);
    commonest.filter(|kind| count(kind) > 0)
}

fn without_values(layout: &Layout, index: usize) -> TableError {
    let column = layout.title(index);
    let position = layout.columns[index].position;
    let mut excerpts = layout.rows.iter().map(|row| row.excerpt(position));
    match excerpts.find(|excerpt| !excerpt.text.is_empty()) {
        Some(Excerpt { line, text }) if text == UNCALCULATED => TableError::Uncalculated { line },
        Some(example) => TableError::TextColumn { column, example },
        None => TableError::EmptyColumn { column },
    }
}

pub fn first_row<T: Copy>(cells: &[Option<T>], test: impl Fn(T) -> bool) -> Option<usize> {
    cells.iter().position(|cell| cell.is_some_and(&test))
}

pub fn convert<T: Copy, U>(cells: &[Option<T>], value: impl Fn(T) -> Option<U>) -> Vec<Option<U>> {
    cells.iter().map(|&cell| value(cell?)).collect()
}
