//! Notes on tables that read without error, but perhaps not as their author meant.

use super::cell::is_value;
use super::layout::Layout;
use super::note::Note;
use super::row::Row;
use super::separator::Separator;
use crate::digits::all_digits;

pub fn notes(layout: &Layout) -> Vec<Note> {
    let doubts = [swallowed_rows(layout), one_column(layout)];
    doubts.into_iter().flatten().collect()
}

/// Two ditto marks are valid CSV for one cell that holds all the rows between them.
fn swallowed_rows(layout: &Layout) -> Option<Note> {
    let delimiter = char::from(layout.separator.byte());
    let is_data = |line: &str| line.split(delimiter).filter(|text| is_value(text)).count() > 1;
    let swallows =
        |row: &&Row| row.spans_lines && row.cells.iter().flat_map(str::lines).any(is_data);
    let row = layout.rows.iter().find(swallows)?;
    Some(Note::RowsInsideQuotes { line: row.line })
}

/// `4,47` under a single name may be one number with a decimal comma.
fn one_column(layout: &Layout) -> Option<Note> {
    let is_pair = |row: &Row| row.written_width == 2 && row.cells.iter().all(all_digits);
    let has_line_above = layout.rows.first()?.line == 2 && !layout.has_header();
    let is_in_doubt = layout.separator == Separator::Comma && has_line_above;
    (is_in_doubt && layout.rows.iter().all(is_pair)).then_some(Note::MaybeOneColumn)
}
