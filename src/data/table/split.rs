//! Splits text into rows of cells, each with its line number in the file.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::separator::Separator;
use super::{MAX_COLUMNS, MAX_ROWS, cell, wording};

/// Room for titles and headers on top of the data rows.
pub const MAX_PREAMBLE_ROWS: usize = 1_000;

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty cells at the end.
    pub cells: StringRecord,
    /// The number of cells as written, empty ones included.
    pub written: usize,
    /// Whether a quoted cell holds a line break.
    pub spans_lines: bool,
    /// A comment directly above this row, where programs such as NumPy put the header.
    pub comment_above: Option<String>,
}

impl Row {
    pub fn cell(&self, position: usize) -> &str {
        self.cells.get(position).unwrap_or("")
    }

    pub fn value_count(&self) -> usize {
        self.cells.iter().filter(|text| cell::is_value(text)).count()
    }
}

pub fn all_rows(text: &str, separator: Separator) -> Result<Vec<Row>, String> {
    let limit = MAX_ROWS + MAX_PREAMBLE_ROWS;
    let rows = Rows::new(text, separator).take(limit + 1);
    let rows = rows.collect::<Result<Vec<Row>, String>>()?;
    if rows.len() > limit {
        return Err(wording::too_many_rows());
    }
    Ok(rows)
}

/// The rows that hold something: not comments, rules or empty rows.
pub struct Rows {
    reader: Reader<Cursor<String>>,
    record: StringRecord,
    offset: usize,
    line: usize,
    delimiter: char,
}

impl Rows {
    pub fn new(text: &str, separator: Separator) -> Rows {
        let reader = ReaderBuilder::new()
            .delimiter(separator.byte())
            .has_headers(false)
            .flexible(true)
            // Every row starts with a seek, which refills the buffer.
            .buffer_capacity(256)
            .from_reader(Cursor::new(separator.tidy(text)));
        Rows {
            reader,
            record: StringRecord::new(),
            offset: 0,
            line: 1,
            delimiter: char::from(separator.byte()),
        }
    }

    fn rest(&self) -> &str {
        &self.reader.get_ref().get_ref()[self.offset..]
    }

    /// Skips lines here, not in the CSV reader, so that a quotation mark in a comment opens nothing.
    /// Returns the last comment passed.
    fn skip_to_content(&mut self) -> Option<String> {
        let mut comment = None;
        while let Some(line) = self.rest().split_inclusive('\n').next() {
            if is_comment(line.trim_start_matches(' '), self.delimiter) {
                comment = Some(line.trim().to_owned());
            } else if !is_decoration(line, self.delimiter) {
                break;
            }
            self.offset += line.len();
            self.line += 1;
        }
        comment
    }

    fn read_record(&mut self) -> Result<(), String> {
        let line = self.line;
        let start = SeekFrom::Start(self.offset as u64);
        self.reader
            .seek_raw(start, Position::new())
            .and_then(|()| self.reader.read_record(&mut self.record))
            .map_err(|_| format!("Line {line} cannot be read. Save the table as CSV again."))?;
        let length = self.reader.position().byte() as usize;
        let raw = &self.rest()[..length];
        if self.record.as_slice().contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(format!(
                "Line {line} opens a quotation mark that is never closed. Close or remove it, and \
                 try again."
            ));
        }
        self.line += raw.matches('\n').count();
        self.offset += length;
        Ok(())
    }
}

impl Iterator for Rows {
    type Item = Result<Row, String>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let comment_above = self.skip_to_content();
            if self.rest().is_empty() {
                return None;
            }
            let line = self.line;
            if let Err(message) = self.read_record() {
                return Some(Err(message));
            }
            let cells = self.record.iter().map(str::trim);
            let written = self.record.len();
            let filled = written - cells.clone().rev().take_while(|c| c.is_empty()).count();
            if filled > MAX_COLUMNS {
                return Some(Err(format!(
                    "Line {line} has more columns than the limit of {}. Keep only the columns that \
                     you need, with one row for each point.",
                    wording::grouped(MAX_COLUMNS)
                )));
            }
            if filled > 0 {
                return Some(Ok(Row {
                    line,
                    cells: cells.take(filled).collect(),
                    written,
                    spans_lines: self.record.as_slice().contains('\n'),
                    comment_above,
                }));
            }
        }
    }
}

fn is_comment(line: &str, delimiter: char) -> bool {
    match line.strip_prefix('#') {
        // Rows can start with a spreadsheet error such as #N/A, or a rank such as #1.
        Some(rest) => {
            let first_cell = line.split(delimiter).next().unwrap_or(line).trim();
            let is_rank = rest.starts_with(|c: char| c.is_ascii_digit())
                && first_cell[1..].bytes().all(|byte| byte.is_ascii_digit());
            !is_rank && !cell::is_spreadsheet_error(first_cell)
        }
        None => line.starts_with("//") || line.starts_with('%'),
    }
}

/// Empty lines, Markdown fences, and the rules drawn under headers.
fn is_decoration(line: &str, delimiter: char) -> bool {
    let is_blank = |c: char| c.is_whitespace() || c == delimiter;
    let is_rule = line.chars().all(|c| is_blank(c) || "-=+:".contains(c))
        && (line.contains("--") || line.contains("=="));
    line.chars().all(is_blank) || is_rule || line.starts_with("```")
}
