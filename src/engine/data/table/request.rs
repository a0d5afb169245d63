//! Reads a file with no preview, as a script or an address asks.

use serde::Deserialize;

use super::Table;
use super::error::TableError;
use super::hints::{Direction, Hints};
use super::note::Note;
use super::purpose::Purpose;
use super::selection::Selection;
use super::sheet::Sheet;
use crate::job::Task;

/// Columns, classes and the sheet go by their names.
#[derive(Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Request {
    pub x: Option<String>,
    pub y: Option<String>,
    pub label: Option<String>,
    /// Two to keep, or one to set against the rest.
    pub classes: Vec<String>,
    pub sheet: Option<String>,
    pub missing: Option<String>,
    /// Whether numbers such as -999 are kept.
    pub keep: bool,
    /// Whether a workbook's hidden rows and columns are read.
    pub hidden: bool,
}

impl Request {
    /// Splits the text into cells at once. The task does what is left.
    pub fn select(
        &self,
        sheets: &[Sheet],
        purpose: Purpose,
    ) -> Task<Result<Selection, TableError>> {
        self.start(sheets, purpose)
            .unwrap_or_else(|error| Task::ready(Err(error)))
    }

    fn start(
        &self,
        sheets: &[Sheet],
        purpose: Purpose,
    ) -> Result<Task<Result<Selection, TableError>>, TableError> {
        let sheet = self.sheet_among(sheets)?;
        purpose.check_text(sheet)?;
        let start = |direction| {
            let hints = Hints {
                direction,
                missing: self.missing.clone().unwrap_or_default(),
                keeps_markers: self.keep,
                reads_hidden: self.hidden,
                ..Hints::default()
            };
            let table = Table::read(sheet, hints)?;
            let [x, y, label] = [&self.x, &self.y, &self.label].map(Option::as_deref);
            let names_classes = label.is_some() || !self.classes.is_empty();
            let selection = match purpose {
                Purpose::ManyInputs if !names_classes => return table.select_inputs_named(y),
                Purpose::Curve if !names_classes => table.select_named(x, y)?,
                _ => table.select_labelled_named(x, y, label, &self.classes)?,
            };
            Ok(Task::ready(Ok(selection)))
        };
        let task = start(purpose.direction()).or_else(|error| match error {
            // Years that run across may be just the columns that were asked for.
            TableError::NoColumnNamed { .. } => start(Some(Direction::Down)).or(Err(error)),
            _ => Err(error),
        })?;
        let is_guess = sheets.len() > 1 && self.sheet.is_none();
        let note = is_guess.then(|| Note::SheetChosen(sheet.name.clone()));
        Ok(task.map(|selection| Ok(selection?.noting_first(note))))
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
