//! Finds the table among the rows: where its data start, and which columns it has.

use super::cell::{self, UNCALCULATED};
use super::error::TableError;
use super::header::{self, Header};
use super::hints::HeaderLine;
use super::note::Note;
use super::profile::RowProfile;
use super::row::Row;
use super::separator::Separator;
use super::units;
use super::wording::Excerpt;

#[derive(Clone, Debug)]
pub struct Layout {
    pub separator: Separator,
    /// The data rows, bad ones included.
    pub rows: Vec<Row>,
    /// Without those that are empty throughout.
    pub columns: Vec<Column>,
    /// `None` also if the names are from a comment.
    pub header_row: Option<Row>,
    pub header_note: Option<Note>,
    width: usize,
    usual_value_count: usize,
}

#[derive(Clone, Debug)]
pub struct Column {
    /// Where the column is among a row's cells.
    pub position: usize,
    pub name: Option<String>,
    pub holds_values: bool,
    /// What every cell had after its number.
    pub unit: Option<String>,
}

impl Column {
    pub fn is_named(&self, names: &[&str]) -> bool {
        let name = self.name.as_deref();
        name.is_some_and(|name| cell::is_one_of(name, names))
    }
}

impl Layout {
    /// Without a `header`, finds the likeliest.
    pub fn new(
        mut rows: Vec<Row>,
        separator: Separator,
        header: Option<HeaderLine>,
    ) -> Result<Layout, TableError> {
        let header_line = match header {
            Some(HeaderLine::At(line)) => Some(line),
            _ => None,
        };
        rows.retain(|row| Some(row.line) >= header_line);
        let below = usize::from(header_line.is_some()).min(rows.len());
        let units = units::strip(&mut rows[below..]);
        let profile = RowProfile::of(&rows[below..]).ok_or_else(|| no_values(&rows))?;
        let header = match header {
            None => header::find(&rows, &profile, separator)?,
            Some(HeaderLine::At(_)) => header::first_of(&rows, &profile, separator),
            Some(HeaderLine::Absent) => Header::default(),
        };
        let header_row = header.index.map(|index| rows[index].clone());
        let names = header.names;
        rows.drain(..header.data_start);
        let width = profile.width.max(names.len());
        let columns: Vec<Column> = (0..width)
            .map(|position| Column {
                position,
                name: names.get(position).filter(|n| !n.is_empty()).cloned(),
                holds_values: profile.holds_values.get(position) == Some(&true),
                unit: units.get(position).cloned().flatten(),
            })
            .filter(|column| {
                column.name.is_some() || rows.iter().any(|r| !r.cell(column.position).is_empty())
            })
            .collect();
        if columns.len() < 2 {
            return Err(TableError::OneColumn);
        }
        Ok(Layout {
            separator,
            rows,
            columns,
            header_row,
            header_note: header.note,
            width,
            usual_value_count: profile.usual_value_count,
        })
    }

    pub fn has_header(&self) -> bool {
        self.columns.iter().any(|column| column.name.is_some())
    }

    /// The column's name, or else its number.
    pub fn title(&self, index: usize) -> String {
        let name = self.columns[index].name.clone();
        name.unwrap_or_else(|| format!("Column {}", index + 1))
    }

    /// One for each data row.
    pub fn cells(&self, index: usize) -> impl Iterator<Item = &str> {
        let position = self.columns[index].position;
        self.rows.iter().map(move |row| row.cell(position))
    }

    /// Whether a stray or lost separator may have moved the row's values into other columns.
    pub fn is_misaligned(&self, row: &Row) -> bool {
        let collapses = self.separator.collapses();
        let spills = || (self.width..row.cells.len()).any(|at| cell::is_value(row.cell(at)));
        let slides =
            || row.written_width < self.width && row.value_count() < self.usual_value_count;
        ((collapses || self.separator == Separator::Comma) && spills()) || (collapses && slides())
    }
}

fn no_values(rows: &[Row]) -> TableError {
    // The first row is likely to be a header, and the first cell a label.
    let example = rows
        .get(1)
        .map(|row| row.excerpt(row.cells.len().saturating_sub(1)));
    match example {
        Some(Excerpt { line, text }) if text == UNCALCULATED => TableError::Uncalculated { line },
        _ => TableError::NoValues { example },
    }
}
