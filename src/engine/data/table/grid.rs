//! A file's cells, before it is known which of them are data.

use super::error::TableError;
use super::note::Note;
use super::row::Row;
use super::separator::Separator;
use super::sheet::Sheet;
use super::{arff, detect, export, json, lists, split, text};

#[derive(Debug)]
pub struct Grid {
    pub(super) rows: Vec<Row>,
    pub(super) form: Form,
    pub(super) notes: Vec<Note>,
    /// Whether the text was decoded with the wrong encoding, as U+FFFD shows.
    pub(super) has_unreadable_characters: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Separated(Separator),
    /// Lists with no names, one for each row.
    Lists,
    /// Named values, with the names as line 0 and each record as a line.
    Records,
}

impl Grid {
    /// Without a `separator`, finds the likeliest.
    pub fn read(
        sheet: &Sheet,
        separator: Option<Separator>,
        reads_hidden: bool,
    ) -> Result<Grid, TableError> {
        let text = text::prepare(&sheet.text)?;
        let data_only = export::data_only(&text);
        let mut notes = Vec::from_iter(data_only.is_some().then_some(Note::CurvesLeftOut));
        let text = data_only.unwrap_or(text);
        let text = arff::as_csv(&text).unwrap_or(Ok(text))?;
        let (rows, form) = if sheet.is_in_workbook() {
            let (rows, on_sheet) = sheet.rows(&text, reads_hidden)?;
            notes.extend(on_sheet);
            (rows, Form::Separated(Separator::Tab))
        } else if let Some(read) = json::rows(&text).or_else(|| lists::rows(&text)) {
            read?
        } else {
            let separator = separator.unwrap_or_else(|| detect::separator(&text));
            let rows = split::all_rows(&text, separator)?;
            (rows, Form::Separated(separator))
        };
        Ok(Grid {
            rows,
            form,
            notes,
            has_unreadable_characters: text.contains(char::REPLACEMENT_CHARACTER),
        })
    }

    /// `None` for JSON and lists, whose cells need none.
    pub fn separator(&self) -> Option<Separator> {
        match self.form {
            Form::Separated(separator) => Some(separator),
            Form::Lists | Form::Records => None,
        }
    }

    /// The first rows, each with its line.
    pub fn preview(&self, rows: usize) -> Vec<(usize, Vec<String>)> {
        let shown = self.rows.iter().take(rows);
        shown.map(|row| row.shown(0..row.cells.len())).collect()
    }

    /// Whether the format leaves no doubt about the header.
    pub fn names_its_columns(&self) -> bool {
        self.form == Form::Records
    }
}
