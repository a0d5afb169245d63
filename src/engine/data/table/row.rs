//! One row of cells, with its place in the file.

use csv::StringRecord;

use super::cell;
use super::cell::number::Readings;
use super::hints::DecimalMark;
use super::limits::MAX_SHOWN_CHARS;
use super::wording::Excerpt;
use crate::text::shorten;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty cells at the end.
    pub cells: StringRecord,
    /// By position: whether the file holds a number there, and not text. Empty if it cannot say.
    typed: Vec<bool>,
    /// The number of cells as written, empty ones included.
    pub written_width: usize,
    /// Whether a quoted cell holds a line break.
    pub spans_lines: bool,
    /// A comment directly above this row, where programs such as NumPy put the header.
    pub comment_above: Option<String>,
}

impl Row {
    pub fn new(line: usize, record: &StringRecord, comment_above: Option<String>) -> Row {
        let cells = || record.iter().map(str::trim);
        let empty_at_end = cells().rev().take_while(|text| text.is_empty()).count();
        Row {
            line,
            cells: cells().take(record.len() - empty_at_end).collect(),
            typed: Vec::new(),
            written_width: record.len(),
            spans_lines: record.as_slice().contains('\n'),
            comment_above,
        }
    }

    pub fn of_cells(line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Row {
        Row::new(line, &cells.into_iter().collect(), None)
    }

    /// Each cell comes with whether it is typed.
    pub fn of_typed_cells(
        line: usize,
        cells: impl Iterator<Item = (impl AsRef<str>, bool)>,
    ) -> Row {
        let (texts, typed): (Vec<_>, _) = cells.unzip();
        Row {
            typed,
            ..Row::of_cells(line, texts)
        }
    }

    pub fn is_typed(&self, position: usize) -> bool {
        self.typed.get(position) == Some(&true)
    }

    /// A typed number has one reading, and says nothing of the decimal mark in text.
    pub fn readings(&self, position: usize) -> Option<Readings> {
        let readings = Readings::of(self.cell(position))?;
        Some(match self.is_typed(position) {
            true => Readings::Plain(readings.value(DecimalMark::Point)),
            false => readings,
        })
    }

    /// The line, and the cells at these positions, cut to fit a preview.
    pub fn shown(&self, positions: impl Iterator<Item = usize>) -> (usize, Vec<String>) {
        let cells = positions.map(|position| shorten(self.cell(position), MAX_SHOWN_CHARS));
        (self.line, cells.collect())
    }

    /// Empty beyond the last.
    pub fn cell(&self, position: usize) -> &str {
        self.cells.get(position).unwrap_or("")
    }

    pub fn excerpt(&self, position: usize) -> Excerpt {
        Excerpt::new(self.line, self.cell(position))
    }

    pub fn value_count(&self) -> usize {
        let values = self.cells.iter().filter(|text| cell::is_value(text));
        values.count()
    }
}
