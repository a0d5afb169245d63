//! Reads tables as people save them: text becomes a grid, its rows are parted into header and data,
//! and the chosen columns become numbers.

mod across;
mod arff;
mod axis;
mod cell;
mod class_column;
mod classes;
mod column;
mod detect;
mod doubts;
mod error;
mod export;
mod grid;
mod groups;
mod header;
mod hints;
mod inputs;
mod json;
mod layout;
mod limits;
mod lists;
mod missing;
mod note;
mod profile;
mod purpose;
mod request;
mod row;
mod select;
mod selection;
mod separator;
mod sheet;
mod split;
mod suggest;
#[cfg(test)]
mod tests;
mod text;
mod units;
mod wording;

pub use error::TableError;
pub use grid::Grid;
pub use groups::{Group, Grouping};
pub use hints::{DateOrder, DecimalMark, Direction, HeaderLine, Hints};
pub use limits::{MAX_BYTES, MAX_MAGNITUDE, MAX_ROWS};
pub use note::{Expected, Interpretation, Note, Omission, Unusable};
pub use purpose::Purpose;
pub use request::Request;
pub use select::Columns;
pub use selection::Selection;
pub use separator::Separator;
pub use sheet::Sheet;
pub use suggest::{COUNTER_NAMES, ROW_NUMBER_NAMES};
pub use wording::Excerpt;

use crate::job::Task;
use crate::text::composed;
use grid::Form;
use layout::Layout;
use std::sync::Arc;

/// A table of at least two columns and one row, with its cells still as written.
#[derive(Clone, Debug)]
pub struct Table {
    layout: Layout,
    hints: Hints,
    /// As chosen or found. In a table that runs across, the header is the line that holds x.
    pub header: HeaderLine,
    pub direction: Direction,
    /// About the whole file.
    notes: Vec<Note>,
    /// What the rows' line numbers count, if not lines.
    numbering: Option<&'static str>,
    has_unreadable_characters: bool,
}

impl Table {
    fn read(sheet: &Sheet, hints: Hints) -> Result<Table, TableError> {
        Table::new(
            &Grid::read(sheet, hints.separator, hints.reads_hidden)?,
            hints,
        )
    }

    pub fn new(grid: &Grid, hints: Hints) -> Result<Table, TableError> {
        let (layout, header, direction) = across::upright(grid, &hints)
            .map_err(|error| error.blame_encoding_if(grid.has_unreadable_characters))?;
        if layout.rows.len() > MAX_ROWS {
            return Err(TableError::TooManyRows);
        }
        let is_across = direction == Direction::Across;
        let notes = [
            grid.has_unreadable_characters.then_some(Note::NotUtf8),
            (is_across && hints.direction.is_none()).then_some(Note::ReadAcross),
        ];
        Ok(Table {
            layout,
            hints,
            header,
            direction,
            notes: notes
                .into_iter()
                .flatten()
                .chain(grid.notes.clone())
                .collect(),
            numbering: match grid.form {
                _ if is_across => Some("columns"),
                Form::Separated(_) => None,
                Form::Lists | Form::Records => Some("records"),
            },
            has_unreadable_characters: grid.has_unreadable_characters,
        })
    }

    pub fn column_names(&self) -> Vec<String> {
        let indices = 0..self.layout.columns.len();
        indices.map(|index| self.layout.title(index)).collect()
    }

    /// The index of the one column in `column_names` that has this name.
    fn column_named(&self, name: &str) -> Result<usize, TableError> {
        let name = header::tidy_name(&composed(name.into()));
        let names = self.column_names();
        let matches: Vec<usize> = (0..names.len()).filter(|&i| names[i] == name).collect();
        let error = match matches[..] {
            [index] => return Ok(index),
            [] => TableError::NoColumnNamed { name, names },
            _ => TableError::RepeatedColumnName { name },
        };
        Err(error.blame_encoding_if(self.has_unreadable_characters))
    }

    /// The first data rows, each with its line and a cell for each column.
    pub fn preview(&self, rows: usize) -> Vec<(usize, Vec<String>)> {
        let positions = || self.layout.columns.iter().map(|column| column.position);
        let shown = self.layout.rows.iter().take(rows);
        shown.map(|row| row.shown(positions())).collect()
    }

    /// The likeliest x and y, as two different indices into `column_names`.
    pub fn suggested_columns(&self) -> (usize, usize) {
        suggest::columns(&self.layout, None)
    }

    /// `classes` names two to keep, or one to set against the rest. It may be empty if there are only two.
    pub fn select(&self, columns: Columns, classes: &[String]) -> Result<Selection, TableError> {
        self.explained(select::points(&self.layout, &self.hints, columns, classes))
    }

    /// The likeliest target for `select_inputs`.
    pub fn suggested_target(&self) -> usize {
        suggest::target(&self.layout)
    }

    /// The target, with every other column of numbers as an input.
    pub fn select_inputs(self: Arc<Self>, target: usize) -> Task<Result<Selection, TableError>> {
        inputs::select(self.clone(), target).map(move |outcome| self.explained(outcome))
    }

    /// Adds what is known about the whole file.
    fn explained(&self, outcome: Result<Selection, TableError>) -> Result<Selection, TableError> {
        let mut selection =
            outcome.map_err(|error| error.blame_encoding_if(self.has_unreadable_characters))?;
        let is_left_out =
            |note: &Note| matches!(note, Note::RowLeftOut { .. } | Note::MarkerLeftOut { .. });
        let numbering = self
            .numbering
            .filter(|_| selection.notes.iter().any(is_left_out));
        selection.notes.splice(..0, self.notes.iter().cloned());
        selection.notes.extend(numbering.map(Note::LinesCount));
        Ok(selection)
    }

    /// Selects by name. An axis without one takes a suggested column that the other has left free.
    fn select_named(&self, x: Option<&str>, y: Option<&str>) -> Result<Selection, TableError> {
        let (x, y) = self.axes(self.index_of(x)?, self.index_of(y)?, None);
        self.select(Columns::axes(x, y), &[])
    }

    /// As `select_named`, with a third column for the classes.
    fn select_labelled_named(
        &self,
        x: Option<&str>,
        y: Option<&str>,
        label: Option<&str>,
        classes: &[String],
    ) -> Result<Selection, TableError> {
        let (x, y, label) = (self.index_of(x)?, self.index_of(y)?, self.index_of(label)?);
        self.select(self.labelled_columns(x, y, label, classes)?, classes)
    }

    fn select_inputs_named(
        self,
        target: Option<&str>,
    ) -> Result<Task<Result<Selection, TableError>>, TableError> {
        let named = self.index_of(target)?;
        let target = named.unwrap_or_else(|| self.suggested_target());
        let guess = named
            .is_none()
            .then(|| Note::TargetGuessed(self.layout.title(target)));
        Ok(Arc::new(self)
            .select_inputs(target)
            .map(|selection| Ok(selection?.noting_first(guess))))
    }

    fn index_of(&self, name: Option<&str>) -> Result<Option<usize>, TableError> {
        name.map(|name| self.column_named(name)).transpose()
    }

    fn axes(&self, x: Option<usize>, y: Option<usize>, label: Option<usize>) -> (usize, usize) {
        let (first, second) = suggest::columns(&self.layout, label);
        let x = x.unwrap_or(if y == Some(first) { second } else { first });
        let y = y.unwrap_or(if x == second { first } else { second });
        (x, y)
    }

    /// The columns of x, y and the classes: those given, and the likeliest for the rest.
    pub fn labelled_columns(
        &self,
        x: Option<usize>,
        y: Option<usize>,
        label: Option<usize>,
        classes: &[String],
    ) -> Result<Columns, TableError> {
        let taken: Vec<usize> = x.into_iter().chain(y).collect();
        let guess = || suggest::class_column(&self.layout, &self.hints, &taken, classes);
        let (label, is_class_guessed) = label
            .map(|label| (label, false))
            .or_else(guess)
            .filter(|_| self.layout.columns.len() > 2)
            .ok_or(TableError::NoClassColumn)?;
        let (x, y) = self.axes(x, y, Some(label));
        Ok(Columns {
            x,
            y,
            class: Some(label),
            is_class_guessed,
        })
    }
}
