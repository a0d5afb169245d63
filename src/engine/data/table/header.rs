//! Tells the header from the titles above it and the data below it.

use super::cell::date::Date;
use super::cell::number::{Readings, integer};
use super::cell::{self, Kind};
use super::error::TableError;
use super::hints::{DateOrder, DecimalMark};
use super::limits::MAX_SHOWN_CHARS;
use super::note::Note;
use super::profile::RowProfile;
use super::row::Row;
use super::separator::Separator;
use super::split::Rows;
use crate::text::shorten;

/// Enough to recognise a row of units that has no brackets round them.
const COMMON_UNITS: &str = "s ms sec min h d yr year years m mm cm km nm µm g kg mg l ml mol \
    N J W kW kWh V mV A mA K °C °F Pa kPa bar Hz % $ € £ -";

#[derive(Default)]
pub struct Header {
    /// By position in the row. Empty if the table has no header.
    pub names: Vec<String>,
    /// The index of the row that the names are from.
    pub index: Option<usize>,
    /// The index of the first data row.
    pub data_start: usize,
    pub note: Option<Note>,
}

pub fn find(
    rows: &[Row],
    profile: &RowProfile,
    separator: Separator,
) -> Result<Header, TableError> {
    let preamble = preamble_with_values(rows, profile);
    let first_clean = (preamble.unwrap_or(0)..rows.len())
        .find(|&index| is_clean_data(&rows[index], profile))
        .or_else(|| rows.iter().position(|row| profile.has_value(row)))
        .unwrap_or(0);
    let first = &rows[first_clean];
    // A last column called `Total` keeps a row of years from passing as clean data.
    let is_numbered = |&index: &usize| {
        let next = rows.get(index + 1);
        next.is_some_and(|next| is_numbered_header(&rows[index], next, profile))
    };
    if let Some(index) = (first_clean.saturating_sub(1)..=first_clean).rfind(is_numbered) {
        return Ok(header_with_numbers(&rows[index], index));
    }
    // The fullest row of words wins, so that a group heading or a title does not.
    let best = (0..first_clean)
        .filter(|&index| index == 0 || !is_units_of(&rows[index], &rows[index - 1]))
        .filter(|&index| !is_short_preamble(&rows[index], first, profile))
        .filter_map(|index| Some((index, names_in(&rows[index], first, profile, separator)?)))
        .max_by_key(|(_, names)| names.iter().filter(|name| !name.is_empty()).count());
    let Some((index, names)) = best else {
        return Ok(without_row_of_words(rows, first_clean, profile, separator));
    };
    let header_line = rows[index].line;
    let shortness = check_width(&names, &rows[index], first, profile, separator)?;
    Ok(Header {
        note: shortness.or(preamble.map(|_| Note::PreambleSkipped { header_line })),
        ..with_units(names, rows, index)
    })
}

/// The first row, which the person or the format says is the header.
pub fn first_of(rows: &[Row], profile: &RowProfile, separator: Separator) -> Header {
    let names = names_in(&rows[0], &rows[1], profile, separator);
    let as_written = || rows[0].cells.iter().map(tidy_name).collect();
    with_units(names.unwrap_or_else(as_written), rows, 0)
}

/// The header at `index`, with the row of units that may be under it.
fn with_units(mut names: Vec<String>, rows: &[Row], index: usize) -> Header {
    let units = rows
        .get(index + 1)
        .filter(|row| is_units_of(row, &rows[index]));
    units.inspect(|units| append_units(&mut names, units));
    Header {
        names,
        index: Some(index),
        data_start: index + 1 + usize::from(units.is_some()),
        note: None,
    }
}

/// A line such as `Source,A bank`, which stands apart from data that are much wider.
fn is_short_preamble(row: &Row, first: &Row, profile: &RowProfile) -> bool {
    row.line + 1 < first.line && 2 * row.cells.len() <= profile.width
}

/// Faulty rows just above the first clean one are data, unless one alone starts as a header would.
fn without_row_of_words(
    rows: &[Row],
    first_clean: usize,
    profile: &RowProfile,
    separator: Separator,
) -> Header {
    let is_all_missing = |row: &Row| row.cells.iter().all(|text| Kind::of(text) == Kind::Missing);
    let is_data = |row: &&Row| profile.has_value(row) || is_all_missing(row);
    let above = rows[..first_clean].iter().rev().take_while(is_data).count();
    let data_start = first_clean - above;
    let top = &rows[data_start];
    let starts_with_word = profile.value_cells(top).next().map(Kind::of) == Some(Kind::Text);
    if above == 1 && starts_with_word && top.cells.len() == profile.width {
        return header_with_numbers(top, data_start);
    }
    // Some files open with their size and the names of their classes.
    let kinds = || profile.value_cells(top).map(Kind::of);
    let words = kinds().filter(|&kind| kind == Kind::Text).count();
    if above == 1 && words >= kinds().filter(|kind| kind.is_value()).count().max(2) {
        return Header {
            data_start: first_clean,
            note: Some(Note::WordsAboveData { line: top.line }),
            ..Header::default()
        };
    }
    Header {
        names: commented_names(top, profile, separator).unwrap_or_default(),
        index: None,
        data_start,
        note: None,
    }
}

/// The length of a preamble that passes for data, such as `Range,1,5`. What gives it away is the
/// empty line and full header that follow it.
fn preamble_with_values(rows: &[Row], profile: &RowProfile) -> Option<usize> {
    let is_full_header = |row: &Row| {
        row.cells.len() == profile.width && row.cells.iter().all(|c| Kind::of(c) == Kind::Text)
    };
    let length = rows.iter().position(is_full_header)?;
    let (above, below) = rows.split_at(length);
    let is_set_apart = above.last()?.line + 1 < below[0].line;
    let clean = |rows: &[Row]| rows.iter().filter(|r| is_clean_data(r, profile)).count();
    (is_set_apart && (1..=2).contains(&clean(above)) && clean(below) > 2).then_some(length)
}

fn is_clean_data(row: &Row, profile: &RowProfile) -> bool {
    let kinds: Vec<Kind> = profile.value_cells(row).map(Kind::of).collect();
    let needed = profile.holds_values.iter().filter(|&&v| v).count().min(2);
    !kinds.contains(&Kind::Text) && kinds.iter().filter(|k| k.is_value()).count() >= needed
}

/// The row's cells as column names, if it can be a header for data that start at `first`.
fn names_in(
    row: &Row,
    first: &Row,
    profile: &RowProfile,
    separator: Separator,
) -> Option<Vec<String>> {
    let is_word = |text| Kind::of(text) == Kind::Text;
    if profile.has_value(row) || !row.cells.iter().skip(1).any(is_word) {
        return None;
    }
    let mut names: Vec<String> = row.cells.iter().map(tidy_name).collect();
    // R and pandas print no name above the row names.
    let allows_row_names = separator != Separator::Comma || !cell::is_value(first.cell(0));
    let starts_with_row_name = matches!(first.cell(0), "0" | "1") || is_word(first.cell(0));
    let ends_with_value = profile.holds_values.last() == Some(&true);
    let is_one_short = row.written_width + 1 == profile.width;
    if allows_row_names && starts_with_row_name && ends_with_value && is_one_short {
        names.insert(0, String::new());
    }
    // Between spaces, any title would split into names.
    (!separator.collapses() || names.len() == profile.width).then_some(names)
}

pub fn tidy_name(text: &str) -> String {
    let short = shorten(text, MAX_SHOWN_CHARS);
    short.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Values beyond the last name get a note, unless they may be the ends of other numbers: `1896,4,47`
/// under `year,pace` must not give a pace of 4.
fn check_width(
    names: &[String],
    header: &Row,
    first: &Row,
    profile: &RowProfile,
    separator: Separator,
) -> Result<Option<Note>, TableError> {
    let named = names.len().max(header.written_width);
    if !profile.holds_values.iter().skip(named).any(|&holds| holds) {
        return Ok(None);
    }
    if separator == Separator::Comma && may_have_split_number(first) {
        return Err(TableError::HeaderTooShort {
            header_line: header.line,
            names: names.len(),
            data_line: first.line,
        });
    }
    Ok(Some(Note::ShortHeader {
        line: header.line,
        names: names.len(),
    }))
}

fn may_have_split_number(row: &Row) -> bool {
    let mark = |text: &str| Readings::of(text)?.evidence();
    let has_points = row
        .cells
        .iter()
        .any(|text| mark(text) == Some(DecimalMark::Point));
    let is_number = |text: String| {
        Readings::of(&text).is_some() && !(has_points && mark(&text) == Some(DecimalMark::Comma))
    };
    let mut neighbours = row.cells.iter().zip(row.cells.iter().skip(1));
    neighbours.any(|(left, right)| is_number(format!("{left},{right}")))
}

/// `,0,1` from pandas, or `country,2023,2024` above values that are not years.
fn is_numbered_header(row: &Row, next: &Row, profile: &RowProfile) -> bool {
    let mut numbered = (0..).zip(row.cells.iter().skip(1));
    let counts_up = row.cells.len() > 2 && numbered.all(|(n, text)| integer(text) == Some(n));
    let is_pandas = row.cell(0).is_empty() && next.cell(0) == "0" && counts_up;
    let periods_below = profile.value_cells(next).filter_map(period).count();
    is_pandas || periods(row) > (2 * periods_below).max(1)
}

/// How many years or dates the row has beside its labels. 0 unless they are its only values, and in order.
pub fn periods(row: &Row) -> usize {
    let values = row.cells.iter().filter(|text| cell::is_value(text));
    let years: Vec<f64> = values
        .map(period)
        .collect::<Option<_>>()
        .unwrap_or_default();
    let is_ordered = years.is_sorted_by(|a, b| a < b) || years.is_sorted_by(|a, b| a > b);
    // Two years far apart may be somebody's birth and death.
    let is_series = years.len() > 2 || matches!(years[..], [a, b] if (b - a).abs() <= 1.0);
    let has_label = years.len() < row.cells.len();
    if has_label && is_ordered && is_series {
        years.len()
    } else {
        0
    }
}

fn period(text: &str) -> Option<f64> {
    let year = integer(text).filter(|year| (1800..=2200).contains(year));
    year.map(f64::from)
        .or_else(|| Date::parse(text)?.year(DateOrder::DayFirst))
}

/// A header with numbers in it might be data, so it comes with a note.
fn header_with_numbers(row: &Row, index: usize) -> Header {
    Header {
        names: row.cells.iter().map(tidy_name).collect(),
        index: Some(index),
        data_start: index + 1,
        note: Some(Note::NumbersInHeader { line: row.line }),
    }
}

fn unbracketed(text: &str) -> Option<&str> {
    text.strip_prefix(['(', '['])?.strip_suffix([')', ']'])
}

fn is_units_of(row: &Row, above: &Row) -> bool {
    let is_unit = |text: &str| {
        let is_common = |part| COMMON_UNITS.split(' ').any(|unit| unit == part);
        text.is_empty() || unbracketed(text).is_some() || text.split('/').all(is_common)
    };
    above.line + 1 == row.line
        && !row.cells.iter().any(|text| Kind::of(text).is_value())
        && row.cells.iter().any(|text| Kind::of(text) == Kind::Text)
        && above.cells.len() >= row.cells.len().max(2)
        && row.cells.iter().any(is_unit)
        // A name that is merged over both rows is in both.
        && row.cells.iter().zip(&above.cells).all(|(text, name)| is_unit(text) || text == name)
}

fn append_units(names: &mut [String], units: &Row) {
    for (name, unit) in names.iter_mut().zip(units.cells.iter()) {
        let unit = unbracketed(unit).unwrap_or(unit);
        if !matches!(unit, "" | "-") && tidy_name(unit) != *name {
            *name = tidy_name(&format!("{name} ({unit})"));
        }
    }
}

/// The comment above the data, if it has a name for each column. The mark may also belong to the
/// first name, as in `#,year,pace` and `% fat,weight`.
fn commented_names(top: &Row, profile: &RowProfile, separator: Separator) -> Option<Vec<String>> {
    let comment = top.comment_above.as_deref()?;
    let unmarked = comment.trim_start_matches(['#', '/', '%']);
    let unmarked = unmarked.trim_start_matches(' ');
    let row = Rows::new(unmarked, separator).next()?.ok()?;
    let mut names: Vec<String> = row.cells.iter().map(tidy_name).collect();
    if names[0].is_empty() {
        names[0] = tidy_name(&comment[..comment.len() - unmarked.len()]);
    } else if comment.starts_with('%') && !separator.collapses() {
        names[0].insert_str(0, "% ");
    }
    (names.len() == profile.width && row.value_count() == 0).then_some(names)
}
