//! Reads a file with no preview, as a script or an address asks.

use serde::Deserialize;

use super::Table;
use super::error::TableError;
use super::hints::{Direction, Hints};
use super::note::Note;
use super::selection::Selection;

/// One sheet of a workbook as text. A text file is one sheet with no name.
#[derive(Clone, Debug, Deserialize, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub text: String,
}

impl Sheet {
    pub fn plain(text: String) -> Self {
        let name = String::new();
        Self { name, text }
    }

    /// The index of the first that holds a table, since a workbook may open with notes.
    pub fn likeliest(sheets: &[Sheet]) -> usize {
        let has_table = |sheet: &Sheet| {
            let table = Table::read(&sheet.text, Hints::default());
            table.is_ok_and(|table| table.select_named(None, None).is_ok())
        };
        match sheets {
            [_] => 0,
            _ => sheets.iter().position(has_table).unwrap_or(0),
        }
    }
}

/// Columns and the sheet go by their names.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
pub struct Request {
    pub x: Option<String>,
    pub y: Option<String>,
    pub label: Option<String>,
    pub sheet: Option<String>,
    pub missing: Option<String>,
}

impl Request {
    pub fn select(&self, sheets: &[Sheet], needs_classes: bool) -> Result<Selection, TableError> {
        let sheet = self.sheet_among(sheets)?;
        let select = |direction| {
            let hints = Hints {
                direction,
                missing: self.missing.clone().unwrap_or_default(),
                ..Hints::default()
            };
            let table = Table::read(&sheet.text, hints)?;
            let [x, y, label] = [&self.x, &self.y, &self.label].map(Option::as_deref);
            match needs_classes || label.is_some() {
                true => table.select_labelled_named(x, y, label),
                false => table.select_named(x, y),
            }
        };
        let mut selection = select(None).or_else(|error| match error {
            // Years that run across may be just the columns that were asked for.
            TableError::NoColumnNamed { .. } => select(Some(Direction::Down)).or(Err(error)),
            _ => Err(error),
        })?;
        if sheets.len() > 1 && self.sheet.is_none() {
            selection
                .notes
                .insert(0, Note::SheetChosen(sheet.name.clone()));
        }
        Ok(selection)
    }

    fn sheet_among<'a>(&self, sheets: &'a [Sheet]) -> Result<&'a Sheet, TableError> {
        let Some(name) = &self.sheet else {
            return sheets
                .get(Sheet::likeliest(sheets))
                .ok_or(TableError::Empty);
        };
        let found = sheets.iter().find(|sheet| sheet.name == *name);
        found.ok_or_else(|| TableError::NoSheetNamed(name.clone()))
    }
}
