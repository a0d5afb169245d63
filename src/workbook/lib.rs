//! Writes the sheets of an `.xlsx` workbook as tab-separated text, for the table reader. It is a WASM
//! file of its own, which the app loads when it first meets a workbook.

#[cfg(test)]
mod tests;

use calamine::{DataRef, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use wasm_bindgen::prelude::*;
use zip::ZipArchive;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// By row and then by column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

#[derive(Debug, PartialEq)]
#[wasm_bindgen(getter_with_clone)]
pub struct Sheet {
    pub name: String,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(
        "The workbook unpacks to more than the limit of {} MB. Keep only the sheet, rows and columns \
         that you need, or save them as CSV.",
        .0 >> 20
    )]
    TooLarge(usize),
    #[error(
        "This file is damaged, or is not an .xlsx workbook ({0}). Save the sheet as CSV, or copy its \
         cells and paste them here."
    )]
    Unreadable(#[from] XlsxError),
}

/// The visible sheets that hold something. `limit` is in bytes, after unpacking.
#[wasm_bindgen(js_name = readSheets)]
pub fn read_sheets(file: &[u8], limit: usize) -> Result<Vec<Sheet>, JsError> {
    Ok(sheets(file, limit)?)
}

fn sheets(file: &[u8], limit: usize) -> Result<Vec<Sheet>, Error> {
    if unpacked_size(file, limit)? > limit {
        return Err(Error::TooLarge(limit));
    }
    let mut workbook: Workbook = Xlsx::new(Cursor::new(file))?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    });
    // One shared string can fill every cell, so the text needs a limit of its own.
    let mut room = Room { left: limit, limit };
    let mut sheets = Vec::new();
    for calamine::Sheet { name, .. } in listed {
        let cells = cells(&mut workbook, &name, &mut room)?;
        if !cells.is_empty() {
            let text = as_text(&cells, &mut room)?;
            sheets.push(Sheet { name, text });
        }
    }
    Ok(sheets)
}

struct Room {
    left: usize,
    limit: usize,
}

impl Room {
    fn take(&mut self, bytes: usize) -> Result<(), Error> {
        self.left = self
            .left
            .checked_sub(bytes)
            .ok_or(Error::TooLarge(self.limit))?;
        Ok(())
    }
}

/// Counts by unpacking, as the sizes that a file states may be wrong. Stops once past `limit`.
fn unpacked_size(file: &[u8], limit: usize) -> Result<usize, XlsxError> {
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    let mut allowance = limit as u64 + 1;
    for index in 0..archive.len() {
        allowance -= io::copy(
            &mut archive.by_index(index)?.take(allowance),
            &mut io::sink(),
        )?;
    }
    Ok(limit + 1 - allowance as usize)
}

/// Cell by cell, because calamine's `Range` is dense and one far cell would make it huge.
fn cells(workbook: &mut Workbook, sheet: &str, room: &mut Room) -> Result<Cells, Error> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let mut cells = Cells::new();
    while let Some(cell) = reader.next_cell()? {
        let text = written(cell.get_value());
        room.take(text.len())?;
        if !text.is_empty() {
            let (row, column) = cell.get_position();
            cells.entry(row).or_default().insert(column, text);
        }
    }
    Ok(cells)
}

/// Each row is on the line of its own number, so that the reader's notes point at the right one.
fn as_text(cells: &Cells, room: &mut Room) -> Result<String, Error> {
    let last_row = cells.keys().last().copied().unwrap_or(0);
    let last_column = cells
        .values()
        .flat_map(BTreeMap::keys)
        .max()
        .copied()
        .unwrap_or(0);
    room.take(last_row as usize)?;
    room.take(cells.len().saturating_mul(last_column as usize))?;
    let line = |row| {
        let Some(cells) = cells.get(&row) else {
            return String::new();
        };
        let cell = |column| cells.get(&column).map_or("", String::as_str);
        Vec::from_iter((0..=last_column).map(cell)).join("\t")
    };
    Ok(Vec::from_iter((0..=last_row).map(line)).join("\n"))
}

fn written(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            number.to_string()
        }
        DataRef::Float(number) => format!("{number:?}"),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::SharedString(text) => quoted(text),
        DataRef::Bool(is_true) => is_true.to_string(),
        DataRef::DateTime(moment) => date_or_time(moment),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// As one cell on one line.
fn quoted(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    match words.is_empty() {
        true => words,
        false => format!("\"{}\"", words.replace('"', "\"\"")),
    }
}

fn date_or_time(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let sign = if days < 0.0 { "-" } else { "" };
        let milliseconds = (days.abs() * 86_400_000.0).round() as u64;
        let (minutes, seconds) = (
            milliseconds / 60_000,
            (milliseconds % 60_000) as f64 / 1000.0,
        );
        return format!("{sign}{}:{:02}:{seconds:06.3}", minutes / 60, minutes % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, milli) => {
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}.{milli:03}")
        }
    }
}
