//! Turns one column into numbers. The column as a whole settles what single cells leave open.

mod cells;
mod dates;
mod numbers;
mod times;

pub use cells::Values;

use super::cell::Kind;
use super::error::TableError;
use super::hints::Hints;
use super::layout::Layout;
use cells::ColumnCells;

/// The kind of most of the column's cells, and their values.
pub fn read(layout: &Layout, index: usize, hints: &Hints) -> Result<(Kind, Values), TableError> {
    if let Some(months) = dates::read_month_names(layout, index) {
        return Ok((Kind::Date, months));
    }
    let column = ColumnCells::new(layout, index)?;
    let values = match column.kind {
        Kind::Date => dates::read(&column, hints.date_order)?,
        Kind::Time => times::read(&column),
        Kind::Percentage => numbers::read_percentages(&column, hints.decimal)?,
        _ if dates::is_named_as_dates(&column.name) => dates::read_digits(&column, hints.decimal)?,
        _ => numbers::read(&column, hints.decimal)?,
    };
    Ok((column.kind, values))
}
