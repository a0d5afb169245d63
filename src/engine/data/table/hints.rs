//! What a file can leave open, and a person's answers.

use super::separator::Separator;

/// `None` leaves a matter to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub separator: Option<Separator>,
    pub header: Option<HeaderLine>,
    pub direction: Option<Direction>,
    /// Cells that stand for a missing value, such as `-999`, with spaces between them.
    pub missing: String,
    /// Whether a number such as -999 is fitted, however far it is from the others.
    pub keeps_markers: bool,
    /// Whether the rows and columns that a workbook hides are read.
    pub reads_hidden: bool,
    /// This and the next apply only where a column's own cells do not settle the matter.
    pub decimal: Option<DecimalMark>,
    pub date_order: Option<DateOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderLine {
    Absent,
    At(usize),
}

/// The way in which one variable's values follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Across,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}
