//! What a person should know about how their table was read.

use super::wording::{Excerpt, each_quoted, grouped, listed};
use crate::figure::number::counted;
use crate::text::{quoted, shortest};

const MAX_LISTED_LINES: usize = 20;
const MAX_LISTED_COLUMNS: usize = 20;
const MAX_LISTED_SPELLINGS: usize = 5;

fn each(items: &[impl ToString]) -> String {
    listed(items.iter().map(ToString::to_string), MAX_LISTED_LINES)
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Note {
    #[error(
        "The file is not UTF-8, so some characters could not be read. To see them, choose its \
         “Encoding” when you load it, or save it as CSV UTF-8."
    )]
    NotUtf8,

    #[error("The lines above the header on line {header_line} were not read as data.")]
    PreambleSkipped { header_line: usize },

    #[error(
        "Line {line} has words where the other lines have numbers, so it was not read as data."
    )]
    WordsAboveData { line: usize },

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

    #[error("The sheet’s hidden rows were left out, at these line numbers: {}.", each(.0))]
    HiddenRows(Vec<usize>),

    #[error("The sheet’s hidden columns were left out: {}.", each(.0))]
    HiddenColumns(Vec<String>),

    #[error(
        "Formulas that were never calculated, such as the one on line {line}, were read as missing. \
         To use them, open the workbook in a spreadsheet program, recalculate it and save it again."
    )]
    Uncalculated { line: usize },

    #[error("No class column was named, so the classes were taken from the column {}.", quoted(.0))]
    ClassesGuessed(String),

    #[error("No target was named, so the column {} was taken as the target.", quoted(.0))]
    TargetGuessed(String),

    #[error("{reason}: {}.", each_quoted(.columns, MAX_LISTED_COLUMNS))]
    ColumnsLeftOut {
        reason: Unusable,
        columns: Vec<String>,
    },

    #[error(
        "In the column {}, these spellings were read as one class: {}.",
        quoted(.column),
        each_quoted(.spellings, MAX_LISTED_SPELLINGS)
    )]
    OneClass {
        column: String,
        spellings: Vec<String>,
    },

    #[error(
        "Only the classes {} and {} were kept, which leaves out {}.",
        quoted(&.kept[0]),
        quoted(&.kept[1]),
        counted(*.rows, "row", "rows")
    )]
    OtherClassesLeftOut { kept: [String; 2], rows: usize },

    #[error(
        "In the column {}, {} is far from the other values, so it was read as missing. Its rows \
         were left out, at these line numbers: {}.",
        quoted(.column),
        shortest(*.marker),
        each(.lines)
    )]
    MarkerLeftOut {
        column: String,
        marker: f64,
        lines: Vec<usize>,
    },

    #[error(
        "The column {} has {} in {}, far from its other values. It was read as a number, but \
         may stand for a missing value.",
        quoted(.column),
        shortest(*.marker),
        counted(*.rows, "row", "rows")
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
        each(.lines)
    )]
    MoreRowsLeftOut { lines: Vec<usize> },
}

/// Why a column is not an input.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unusable {
    #[error("Columns of text were left out")]
    Text,
    #[error("Constant columns were left out")]
    Constant,
    #[error("Columns with a number in fewer than half of the rows were left out")]
    Sparse,
    #[error("Columns of row numbers or ids were left out")]
    RowNumbers,
}

impl Unusable {
    pub(super) const ALL: [Self; 4] = [Self::Text, Self::Constant, Self::Sparse, Self::RowNumbers];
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

    #[error("{} in the column {} seems to mark a missing value", shortest(*.marker), quoted(.column))]
    Marker { column: String, marker: f64 },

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
