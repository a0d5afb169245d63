//! Why a table, or a choice of its columns, gives no points.

use super::limits::{MAX_COLUMNS, MAX_MAGNITUDE, MAX_ROWS};
use super::note::{Note, Omission};
use super::wording::{Excerpt, each_quoted, grouped, listed};
use crate::data::{MAX_INPUT_VALUES, MAX_INPUTS};
use crate::text::quoted;

const MAX_LISTED_NAMES: usize = 50;
const MAX_LISTED_CLASSES: usize = 5;
const CHOOSE_DATE_ORDER: &str =
    "Choose a “Date order” in the preview, or write the dates as 2024-01-31.";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TableError {
    #[error(
        "The file is larger than the limit of {} MB. Keep only the rows and columns that you \
         need, and try again.",
        .limit >> 20
    )]
    TooLarge { limit: usize },

    #[error(
        "The table has more rows than the limit of {}. Keep a sample of the rows, and try again.",
        grouped(MAX_ROWS)
    )]
    TooManyRows,

    #[error(
        "Line {line} has more columns than the limit of {}. Keep only the columns that you need, \
         with one row for each point.",
        grouped(MAX_COLUMNS)
    )]
    TooManyColumns { line: usize },

    #[error(
        "There is nothing to read: the file or text is empty. Choose or paste a table with a \
         column for x and a column for y."
    )]
    Empty,

    #[error(
        "This file is not a text table: line {line} holds a control character. If it is a \
         workbook, save the sheet as CSV. From a workbook or a PDF you can also copy the cells and \
         paste them here. If it is text after all, choose its “Encoding”, such as UTF-16."
    )]
    NotText { line: usize },

    #[error(
        "This is an old Office file, such as .xls, or a workbook with a password. Save the sheet as \
         .xlsx with no password or as CSV, or copy its cells and paste them here."
    )]
    OldWorkbook,

    #[error(
        "This is a sparse ARFF file, whose rows are in braces. Save it as plain ARFF or as CSV."
    )]
    SparseArff,

    #[error(
        "The workbook’s formulas, such as the one on line {line}, were never calculated, so they \
         have no values. Open it in a spreadsheet program, recalculate it and save it again."
    )]
    Uncalculated { line: usize },

    #[error("This is rich text, not a plain table. Open it, copy the table and paste it here.")]
    RichText,

    #[error("This looks like JSON, but is damaged: {0}.")]
    BadJson(String),

    #[error(
        "This JSON holds no table. Give it a list of records, a list of pairs, or a list for each \
         column."
    )]
    JsonIsNoTable,

    #[error(
        "The list {} has {} values, but {} has {}. Give them one value for each point.",
        quoted(&.lists[0].0),
        .lists[0].1,
        quoted(&.lists[1].0),
        .lists[1].1
    )]
    UnequalLists { lists: [(String, usize); 2] },

    #[error("The file has no sheet named {}.", quoted(.0))]
    NoSheetNamed(String),

    #[error(
        "This is a web page (HTML) or an XML file, not a text table. Open it, copy the table and \
         paste it here, or choose a CSV file."
    )]
    Markup,

    /// Another error, which the right encoding might cure.
    #[error(
        "The file is not UTF-8, so some characters could not be read: choose its “Encoding”, or \
         save it as CSV UTF-8. {0}"
    )]
    NotUtf8(Box<TableError>),

    #[error(
        "Line {line} opens a quotation mark that is never closed. Close or remove it, and try \
         again."
    )]
    UnclosedQuote { line: usize },

    #[error(
        "The table has no rows of numbers{}. Give it one row for each point, with plain numbers \
         for x and y and any units in the header.",
        for_example(.example)
    )]
    NoValues { example: Option<Excerpt> },

    #[error(
        "The table has only one column, but a fit needs two: one for x and one for y. Separate \
         them with commas, semicolons, tabs or spaces."
    )]
    OneColumn,

    #[error(
        "The header on line {header_line} names {names} columns, but line {data_line} has more, \
         so commas may be both between the numbers and inside them. Save the table with \
         semicolons or tabs between the columns. If the commas only part columns, choose that \
         “Header line” in the preview."
    )]
    HeaderTooShort {
        header_line: usize,
        names: usize,
        data_line: usize,
    },

    #[error(
        "The table has only two columns, but this lab needs three: x, y and each point’s class. \
         Add a column with two values, such as 0 and 1."
    )]
    NoClassColumn,

    #[error(
        "The column {} has {} different values ({}), but this lab tells only two classes apart. \
         Choose two of them, or one against the rest, in the preview or with the option “classes” \
         of loadData.",
        quoted(.column),
        grouped(.values.len()),
        each_quoted(.values, MAX_LISTED_CLASSES)
    )]
    TooManyClasses { column: String, values: Vec<String> },

    #[error(
        "The column {} has {} different values ({}), so it does not look like classes. Add a \
         column with two values, such as 0 and 1, or choose another column.",
        quoted(.column),
        grouped(.values.len()),
        each_quoted(.values, MAX_LISTED_CLASSES)
    )]
    NotClasses { column: String, values: Vec<String> },

    #[error(
        "No complete row has the class {} in the column {}. Its classes are {}.",
        quoted(.name),
        quoted(.column),
        each_quoted(.values, MAX_LISTED_NAMES)
    )]
    NoClassNamed {
        column: String,
        name: String,
        values: Vec<String>,
    },

    #[error("Name two different classes to keep, or one class to set against the rest.")]
    BadClassChoice,

    #[error("The table has only {columns} columns. Choose one of them for {axis}.")]
    NoSuchColumn { axis: String, columns: usize },

    #[error(
        "The table has no column named {}. Its columns are {}.",
        quoted(.name),
        listed(.names.iter().map(|name| format!("“{name}”")), MAX_LISTED_NAMES)
    )]
    NoColumnNamed { name: String, names: Vec<String> },

    #[error(
        "The table has more than one column named {}. Give each a name of its own.",
        quoted(.name)
    )]
    RepeatedColumnName { name: String },

    #[error(
        "The column {} holds no numbers, dates or times: it is empty. Fill it in, or choose \
         another column.",
        quoted(.column)
    )]
    EmptyColumn { column: String },

    #[error(
        "The column {} holds no numbers, dates or times: line {} has {}. Remove any words and \
         mixed units from its cells, or choose another column.",
        quoted(.column),
        .example.line,
        quoted(&.example.text)
    )]
    TextColumn { column: String, example: Excerpt },

    #[error(
        "In the column {}, {example} could mean {with_point} or {with_comma}. Choose a “Decimal \
         mark” in the preview to say which.",
        quoted(.column)
    )]
    AmbiguousNumber {
        column: String,
        example: Excerpt,
        with_point: f64,
        with_comma: f64,
    },

    #[error(
        "In the column {}, {example} could have the day or the month first. {}",
        quoted(.column),
        CHOOSE_DATE_ORDER
    )]
    AmbiguousDate { column: String, example: Excerpt },

    #[error(
        "In the column {}, {example} could end in a day or a year. Write the dates with their years \
         in full.",
        quoted(.column)
    )]
    DayOrYear { column: String, example: Excerpt },

    #[error(
        "In the column {}, {day_first} has the day first but {month_first} has the month first. {}",
        quoted(.column),
        CHOOSE_DATE_ORDER
    )]
    MixedDateOrders {
        column: String,
        day_first: Excerpt,
        month_first: Excerpt,
    },

    #[error(
        "In the column {}, {value} is beyond the limit of ±{:e}. Rescale the column, or remove \
         that row.",
        quoted(.column),
        MAX_MAGNITUDE
    )]
    ValueTooLarge { column: String, value: Excerpt },

    #[error(
        "No row has values for both {} and {}: on line {line}, for example, {reason}. Choose \
         other columns, or fill in the values.",
        quoted(.x_column),
        quoted(.y_column)
    )]
    NoCompleteRow {
        x_column: String,
        y_column: String,
        line: usize,
        reason: Omission,
    },

    #[error(
        "Every row has a gap in the target or in an input: on line {line}, for example, {reason}. \
         Fill in the gaps, or remove the columns that have most."
    )]
    NoRowWithoutGap { line: usize, reason: Omission },

    #[error(
        "The table has {} rows of {} inputs. The limit is {MAX_INPUTS} inputs, and {} for rows times \
         inputs. Keep fewer columns or a sample of the rows, and try again.",
        grouped(*.rows),
        grouped(*.inputs),
        grouped(MAX_INPUT_VALUES)
    )]
    TooManyInputs { rows: usize, inputs: usize },

    #[error(
        "The table has no input from which to predict {}. An input is another column of numbers that \
         vary. {}",
        quoted(.target),
        Vec::from_iter(.notes.iter().map(Note::to_string)).join(" ")
    )]
    NoInputs { target: String, notes: Vec<Note> },
}

impl TableError {
    /// In the wrong encoding, `£12` is no number and `Größe` is not the name that was asked for.
    pub(super) fn blame_encoding_if(self, has_unreadable_characters: bool) -> TableError {
        let may_be_cured = matches!(
            self,
            Self::NoValues { .. }
                | Self::OneColumn
                | Self::NoColumnNamed { .. }
                | Self::NoClassNamed { .. }
                | Self::TextColumn { .. }
                | Self::NoCompleteRow { .. }
                | Self::NoRowWithoutGap { .. }
                | Self::NoInputs { .. }
        );
        if has_unreadable_characters && may_be_cured {
            Self::NotUtf8(Box::new(self))
        } else {
            self
        }
    }
}

fn for_example(example: &Option<Excerpt>) -> String {
    match example {
        Some(Excerpt { line, text }) => format!(": line {line}, for example, has {}", quoted(text)),
        None => String::new(),
    }
}
