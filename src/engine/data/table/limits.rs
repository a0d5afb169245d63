//! How much a table may hold.

use super::error::TableError;

pub const MAX_ROWS: usize = 20_000;
pub const MAX_BYTES: usize = 5 * 1024 * 1024;
/// Room for 20,000 rows of 50 inputs, written with all their digits.
pub const MAX_BYTES_OF_INPUTS: usize = 25 * 1024 * 1024;
/// Squares of larger values could overflow.
pub const MAX_MAGNITUDE: f64 = 1e100;
pub const MAX_COLUMNS: usize = 1_000;
/// Room for titles and headers on top of the data rows.
pub const MAX_PREAMBLE_ROWS: usize = 1_000;
/// Keeps a runaway cell from swamping the preview or an axis.
pub const MAX_SHOWN_CHARS: usize = 200;

/// For cells that are about to be laid out in rows, the empty ones included.
pub fn check_shape(rows: usize, columns: usize) -> Result<(), TableError> {
    if rows > MAX_ROWS + MAX_PREAMBLE_ROWS {
        Err(TableError::TooManyRows)
    } else if columns > MAX_COLUMNS {
        Err(TableError::TooManyColumns { line: 1 })
    } else if rows * columns > MAX_BYTES {
        Err(TableError::TooLarge { limit: MAX_BYTES })
    } else {
        Ok(())
    }
}
