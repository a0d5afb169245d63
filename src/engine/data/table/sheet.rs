//! A file's text, and what a workbook knows about its cells besides.

use serde::Deserialize;

use super::Table;
use super::cell::UNCALCULATED;
use super::error::TableError;
use super::hints::Hints;
use super::note::Note;
use super::row::Row;
use super::separator::Separator;
use super::split;

/// A text file is one sheet with no name. A workbook's sheets have tabs between their cells, a line
/// for each row, and quotation marks round text and nothing else.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Sheet {
    pub name: String,
    pub text: String,
    /// In order and counted from 0, like the next.
    pub hidden_rows: Vec<usize>,
    pub hidden_columns: Vec<usize>,
}

impl Sheet {
    pub fn plain(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// The index of the first that holds a table, since a workbook may open with notes.
    pub fn likeliest(sheets: &[Sheet]) -> usize {
        let has_table = |sheet: &Sheet| {
            let table = Table::read(sheet, Hints::default());
            table.is_ok_and(|table| table.select_named(None, None).is_ok())
        };
        match sheets {
            [_] => 0,
            _ => sheets.iter().position(has_table).unwrap_or(0),
        }
    }

    pub fn is_in_workbook(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn hides_cells(&self) -> bool {
        !self.hidden_rows.is_empty() || !self.hidden_columns.is_empty()
    }

    /// The rows of a workbook's sheet, from its prepared `text`, and the notes on them.
    pub(super) fn rows(
        &self,
        text: &str,
        reads_hidden: bool,
    ) -> Result<(Vec<Row>, Vec<Note>), TableError> {
        let (hidden_rows, hidden_columns) = match reads_hidden {
            true => (&[][..], &[][..]),
            false => (&self.hidden_rows[..], &self.hidden_columns[..]),
        };
        let lines: Vec<&str> = text.lines().collect();
        let typed = |row: &Row| {
            let written = lines[row.line - 1].split('\t').enumerate();
            let cells = written.map(|(position, written)| {
                let is_hidden = hidden_columns.binary_search(&position).is_ok();
                let text = if is_hidden { "" } else { row.cell(position) };
                (text, !written.starts_with('"'))
            });
            Row::of_typed_cells(row.line, cells)
        };
        let rows: Vec<Row> = split::all_rows(text, Separator::Tab)?
            .iter()
            .filter(|row| hidden_rows.binary_search(&(row.line - 1)).is_err())
            .map(typed)
            .filter(|row| !row.cells.is_empty())
            .collect();
        let lacks_result = |row: &&Row| row.cells.iter().any(|text| text == UNCALCULATED);
        let uncalculated = rows.iter().find(lacks_result);
        let notes = [
            (!hidden_rows.is_empty())
                .then(|| Note::HiddenRows(hidden_rows.iter().map(|row| row + 1).collect())),
            (!hidden_columns.is_empty()).then(|| {
                Note::HiddenColumns(hidden_columns.iter().copied().map(letters).collect())
            }),
            uncalculated.map(|row| Note::Uncalculated { line: row.line }),
        ];
        Ok((rows, notes.into_iter().flatten().collect()))
    }
}

/// A column's name in a spreadsheet: A to Z, and then AA.
fn letters(position: usize) -> String {
    let last = char::from(b'A' + (position % 26) as u8);
    match position / 26 {
        0 => last.into(),
        rounds => format!("{}{last}", letters(rounds - 1)),
    }
}
