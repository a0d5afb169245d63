//! Says what kind of thing one cell holds.

pub mod date;
pub mod number;
pub mod time;

use std::collections::BTreeSet;

/// Long enough for any `f64` written out in full.
const MAX_VALUE_BYTES: usize = 500;

/// What the workbook reader writes for a formula that has no result.
pub const UNCALCULATED: &str = "#UNCALCULATED!";

const MISSING_MARKERS: [&str; 16] = [
    "na",
    "n/a",
    "n.a.",
    "nan",
    "nat",
    "<na>",
    "null",
    "none",
    "nil",
    "missing",
    "\\n",
    "inf",
    "infinity",
    "∞",
    "n.d.",
    "undefined",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number,
    Percentage,
    Date,
    Time,
    Missing,
    Text,
}

impl Kind {
    pub const VALUES: [Kind; 4] = [Kind::Number, Kind::Percentage, Kind::Date, Kind::Time];

    pub fn of(text: &str) -> Kind {
        if text.len() > MAX_VALUE_BYTES {
            Kind::Text
        } else if number::Readings::of(text).is_some() {
            if text.ends_with('%') {
                Kind::Percentage
            } else {
                Kind::Number
            }
        } else if is_missing(text) {
            Kind::Missing
        } else if !text.contains(|c: char| c.is_ascii_digit()) {
            Kind::Text
        } else if time::Time::parse(text).is_some() {
            Kind::Time
        } else if date::Date::parse(text).is_some() {
            Kind::Date
        } else {
            Kind::Text
        }
    }

    pub fn is_value(self) -> bool {
        !matches!(self, Kind::Missing | Kind::Text)
    }
}

pub fn is_value(text: &str) -> bool {
    Kind::of(text).is_value()
}

pub fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Collecting them would put another copy of the standard sort into the WASM.
pub fn distinct<'a>(cells: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let mut set = BTreeSet::new();
    set.extend(cells);
    set
}

/// Such as `#N/A`, `#DIV/0!` and `#NAME?`.
pub fn is_spreadsheet_error(text: &str) -> bool {
    text.starts_with('#')
        && !text.contains(|c: char| c.is_lowercase() || c.is_whitespace())
        && (text.ends_with(['!', '?']) || matches!(text, "#N/A" | "#NV"))
}

fn is_missing(text: &str) -> bool {
    text.chars().all(|c| "-–—−.?*…".contains(c))
        || is_one_of(text.trim_start_matches(['+', '-', '−']), &MISSING_MARKERS)
        || is_spreadsheet_error(text)
}
