//! Writes the sheets of an `.xlsx` workbook as tab-separated text, for the table reader. It is a WASM
//! file of its own, which the app loads when it first meets a workbook.

mod parts;
#[cfg(test)]
mod tests;
mod written;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx, XlsxError};
use parts::{Hidden, Parts};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use wasm_bindgen::prelude::*;
use written::{Format, UNCALCULATED};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
/// By row and then by column.
type Cells = BTreeMap<u32, BTreeMap<u32, String>>;

#[derive(Debug, PartialEq)]
#[wasm_bindgen(getter_with_clone)]
pub struct Sheet {
    pub name: String,
    pub text: String,
    /// Counted from 0, like the next.
    pub hidden_rows: Vec<u32>,
    pub hidden_columns: Vec<u32>,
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
    let mut parts = Parts::new(file)?;
    if parts.unpacked_size(limit)? > limit {
        return Err(Error::TooLarge(limit));
    }
    let mut workbook: Workbook = Xlsx::new(Cursor::new(file))?;
    let awaits_calculation = parts.awaits_calculation()?;
    let mut paths = parts.sheet_paths()?.into_iter();
    // One shared string can fill every cell, so the text needs a limit of its own.
    let mut room = Room { left: limit, limit };
    let mut sheets = Vec::new();
    for calamine::Sheet { name, typ, visible } in workbook.sheets_metadata().to_vec() {
        let path = paths.next().flatten();
        if typ != SheetType::WorkSheet || visible != SheetVisible::Visible {
            continue;
        }
        let mut cells = cells(&mut workbook, &name, &mut room)?;
        for (row, column) in uncalculated(&mut workbook, &name, awaits_calculation)? {
            let cells = cells.entry(row).or_default();
            cells.insert(column, UNCALCULATED.into());
        }
        fill_merged(&mut cells, &mut workbook, &name, &mut room)?;
        if !cells.is_empty() {
            let hidden = path.map(|path| parts.hidden(&path)).transpose()?;
            let (hidden_rows, hidden_columns) = in_use(hidden.unwrap_or_default(), &cells);
            sheets.push(Sheet {
                name,
                text: as_text(&cells, &mut room)?,
                hidden_rows,
                hidden_columns,
            });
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

/// Cell by cell, because calamine's `Range` is dense and one far cell would make it huge.
fn cells(workbook: &mut Workbook, sheet: &str, room: &mut Room) -> Result<Cells, Error> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let mut cells = Cells::new();
    let format = |style: &Style| Some(Format::of(&style.number_format.as_ref()?.format_code));
    let formats: Vec<Option<Format>> = reader.styles().iter().map(format).collect();
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let format = formats.get(style).copied().flatten().unwrap_or_default();
        let text = written::cell(cell.get_value(), format);
        room.take(text.len())?;
        if !text.is_empty() {
            let (row, column) = cell.get_position();
            cells.entry(row).or_default().insert(column, text);
        }
    }
    Ok(cells)
}

/// The formulas that have no result. Some programs write 0 in its place, so in a workbook that
/// awaits calculation, zeros count as results only in a column that has others.
fn uncalculated(
    workbook: &mut Workbook,
    sheet: &str,
    awaits_calculation: bool,
) -> Result<Vec<(u32, u32)>, XlsxError> {
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let (mut empty, mut zeros) = (Vec::new(), Vec::new());
    let mut calculated_columns = BTreeSet::new();
    while let Some(cell) = reader.next_cell_with_formula()? {
        match cell.value {
            _ if cell.formula.is_none() => {}
            DataRef::Empty => empty.push(cell.pos),
            DataRef::Float(0.0) => zeros.push(cell.pos),
            DataRef::DateTime(moment) if moment.as_f64() == 0.0 => zeros.push(cell.pos),
            _ => _ = calculated_columns.insert(cell.pos.1),
        }
    }
    zeros.retain(|(_, column)| awaits_calculation && !calculated_columns.contains(column));
    Ok([empty, zeros].concat())
}

/// A cell that is merged down belongs to each row that has something else. One that is merged
/// across is most often a title, and stays one cell.
fn fill_merged(
    cells: &mut Cells,
    workbook: &mut Workbook,
    sheet: &str,
    room: &mut Room,
) -> Result<(), Error> {
    for region in workbook.merge_cells_by_sheet_name(sheet)? {
        let (top, column) = region.start;
        let Some(text) = cells.get(&top).and_then(|row| row.get(&column)).cloned() else {
            continue;
        };
        for (_, row) in cells.range_mut(top..=region.end.0.max(top)).skip(1) {
            room.take(text.len())?;
            row.entry(column).or_insert_with(|| text.clone());
        }
    }
    Ok(())
}

/// The hidden rows and columns that hold something.
fn in_use(hidden: Hidden, cells: &Cells) -> (Vec<u32>, Vec<u32>) {
    let mut rows = Vec::from_iter(hidden.rows);
    rows.retain(|row| cells.contains_key(row));
    let columns: BTreeSet<u32> = cells.values().flat_map(BTreeMap::keys).copied().collect();
    let is_hidden = |column: &u32| hidden.columns.iter().any(|run| run.contains(column));
    (rows, columns.into_iter().filter(is_hidden).collect())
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
