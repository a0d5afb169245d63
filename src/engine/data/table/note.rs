//! What a person should know about how their table was read.

use super::wording::{Excerpt, grouped, listed};
use crate::figure::number::counted;
use crate::text::quoted;

const MAX_LISTED_LINES: usize = 20;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Note {
    #[error(
        "The file is not UTF-8, so some characters could not be read. To see them, choose its \
         “Encoding” when you load it, or save it as CSV UTF-8."
    )]
    NotUtf8,

    #[error("The lines above the header on line {header_line} were not read as data.")]
    PreambleSkipped { header_line: usize },

    #[error("Line {line} was read as the names of the columns, not as data.")]
    NumbersInHeader { line: usize },

    #[error(
        "A quotation mark on line {line} makes one cell of lines that look like data. If they are \
         rows of the table, remove the quotation marks."
    )]
    RowsInsideQuotes { line: usize },

    #[error(
        "The header on line {line} has only {names} names. They were given to the first columns, and \
         the rest have none."
    )]
    ShortHeader { line: usize, names: usize },

    #[error("The data run across, so the rows were read as x and y.")]
    ReadAcross,

    #[error("The line numbers here count the file’s {0}.")]
    LinesCount(&'static str),

    #[error("This is a figure’s export, so only its data points were read, and not its curves.")]
    CurvesLeftOut,

    #[error("The workbook has several sheets, and {} was read.", quoted(.0))]
    SheetChosen(String),

    #[error(
        "The column {} has {marker} in {}, far from its other values. It was read as a number, but \
         may stand for a missing value.",
        quoted(.column),
        counted(*.rows, "row")
    )]
    MaybeMissing {
        column: String,
        marker: f64,
        rows: usize,
    },

    #[error(
        "The commas were read as separating two columns. If they are decimal marks, the table has \
         only one column and needs another for x."
    )]
    MaybeOneColumn,

    #[error("In the column {}, {interpretation}.", quoted(.column))]
    Column {
        column: String,
        interpretation: Interpretation,
    },

    #[error("The row on line {line} was left out: {reason}.")]
    RowLeftOut { line: usize, reason: Omission },

    #[error(
        "Another {} rows were left out, on lines {}.",
        grouped(.lines.len()),
        listed(.lines.iter().map(usize::to_string), MAX_LISTED_LINES)
    )]
    MoreRowsLeftOut { lines: Vec<usize> },
}

/// How a column's cells became numbers.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Interpretation {
    #[error("percentages were read as written, so 50% is 50")]
    Percentages,

    #[error("the comma in {0} was read as a thousands separator, to match the other columns")]
    CommaGroupsThousands(Excerpt),

    #[error("the point in {0} was read as a thousands separator, to match the other columns")]
    PointGroupsThousands(Excerpt),

    #[error("dates were read as decimal years, so 2 July 2024 is 2024.5")]
    DecimalYears,

    #[error(
        "the values look like a spreadsheet’s day numbers and were kept as they are; to see \
         years, format the cells as dates before saving"
    )]
    SerialDates,

    #[error("quarters were read as their starts, so 2020 Q2 is 2020.25")]
    Quarters,

    #[error("{0} was read as a month and a year, and not as a day")]
    MonthAndYear(Excerpt),

    #[error("months were numbered from 1 for January")]
    MonthNumbers,

    #[error("the unit {} was moved from the cells to the label", quoted(.0))]
    SharedUnit(String),

    #[error("two-digit years were read as 1969 to 2068")]
    TwoDigitYears,

    #[error("dates with dots were read with the day first")]
    DottedDatesDayFirst,

    #[error("times were read as hours, so 2:30:00 is 2.5")]
    Hours,

    #[error("times were read as minutes, so 2:30 is 2.5")]
    Minutes,

    #[error("times were read in the unit of their first part, so 2:30 is 2.5 hours or 2.5 minutes")]
    HoursOrMinutes,

    #[error("times such as {0} were read as hours and minutes")]
    TwoPartsAsHours(Excerpt),

    #[error("times such as {0} were read as minutes and seconds")]
    TwoPartsAsMinutes(Excerpt),
}

/// Why a row gives no point.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Omission {
    #[error("it summarises the rows above")]
    Summary,

    #[error("its cells do not line up with the columns")]
    Misaligned,

    #[error("{} in the column {} marks a missing value", quoted(.text), quoted(.column))]
    Marked { column: String, text: String },

    #[error("the column {} is empty", quoted(.column))]
    EmptyCell { column: String },

    #[error("{} in the column {} is not {expected}", quoted(.text), quoted(.column))]
    BadCell {
        column: String,
        text: String,
        expected: Expected,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Expected {
    #[error("a finite number")]
    FiniteNumber,
    #[error("a plain number like the rest")]
    PlainNumber,
    #[error("a percentage")]
    Percentage,
    #[error("a valid date")]
    Date,
    #[error("a time")]
    Time,
    #[error("a class")]
    Class,
}
