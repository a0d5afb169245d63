//! What a lab wants of a table.

use super::error::TableError;
use super::hints::Direction;
use super::limits::{MAX_BYTES, MAX_BYTES_OF_INPUTS};
use super::sheet::Sheet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// x and y.
    Curve,
    /// x, y and each point's class.
    Classes,
    /// A target, and every other column of numbers.
    ManyInputs,
}

impl Purpose {
    pub fn max_bytes(self) -> usize {
        match self {
            Self::Curve | Self::Classes => MAX_BYTES,
            Self::ManyInputs => MAX_BYTES_OF_INPUTS,
        }
    }

    /// Lets the interface refuse a huge file before reading it.
    pub fn check_size(self, bytes: usize) -> Result<(), TableError> {
        let limit = self.max_bytes();
        (bytes <= limit)
            .then_some(())
            .ok_or(TableError::TooLarge { limit })
    }

    /// Decoding can lengthen a file's bytes, but never gives more characters than it had bytes.
    pub fn check_text(self, sheet: &Sheet) -> Result<(), TableError> {
        self.check_size(sheet.text.chars().count())
    }

    /// Where many inputs are wanted, more columns than rows are no sign that the data run across.
    pub fn direction(self) -> Option<Direction> {
        (self == Self::ManyInputs).then_some(Direction::Down)
    }
}
