//! Reads a column of dates under one order of day and month.

use std::ops::Range;

use super::cells::{ColumnCells, Values, convert, first_row};
use super::numbers;
use crate::data::table::cell::date::{self, Date, Span};
use crate::data::table::error::TableError;
use crate::data::table::hints::{DateOrder, DecimalMark};
use crate::data::table::layout::Layout;
use crate::data::table::note::Interpretation;

const UNIT: &str = "year";
/// Spreadsheets count days from 1900, so these are about 1927 to 2119.
const SERIAL_DATES: Range<f64> = 10_000.0..80_000.0;

pub fn read(column: &ColumnCells, hint: Option<DateOrder>) -> Result<Values, TableError> {
    let dates = column.parse(Date::parse);
    let (order, guess) = date_order(column, &dates, hint)?;
    let mut interpretations = vec![match first_row(&dates, |date| date.span == Span::Quarter) {
        Some(_) => Interpretation::Quarters,
        None => Interpretation::DecimalYears,
    }];
    interpretations.extend(guess);
    interpretations.extend(short_months(column, &dates)?);
    if dates.iter().flatten().any(|date| date.has_short_year) {
        interpretations.push(Interpretation::TwoDigitYears);
    }
    Ok(Values {
        numbers: convert(&dates, |date| date.year(order)),
        unit: Some(UNIT),
        interpretations,
    })
}

/// `Jan-20` ends in a year, unless the column goes on with `Jan-21` and every number could be a day.
fn short_months(
    column: &ColumnCells,
    dates: &[Option<Date>],
) -> Result<Option<Interpretation>, TableError> {
    let months = convert(dates, |date| match date.span {
        Span::ShortMonth { month, number } => Some((month, number)),
        _ => None,
    });
    let Some(example) = first_row(&months, |_| true).map(|row| column.excerpt(row)) else {
        return Ok(None);
    };
    let months: Vec<(u32, u32)> = months.into_iter().flatten().collect();
    let moves_within_month = |pair: &[(u32, u32)]| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1;
    let could_be_days = months.iter().all(|(_, number)| (1..=31).contains(number));
    if could_be_days && months.windows(2).any(moves_within_month) {
        let column = column.name.clone();
        return Err(TableError::DayOrYear { column, example });
    }
    Ok(Some(Interpretation::MonthAndYear(example)))
}

/// `None` unless the column is mostly the bare names of months.
pub fn read_month_names(layout: &Layout, index: usize) -> Option<Values> {
    let numbers: Vec<_> = layout
        .cells(index)
        .map(|text| date::month_number(text).map(f64::from))
        .collect();
    (2 * numbers.iter().flatten().count() > numbers.len()).then(|| Values {
        numbers,
        unit: None,
        interpretations: vec![Interpretation::MonthNumbers],
    })
}

pub fn is_named_as_dates(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| matches!(word, "date" | "datum"))
}

/// Reads a column that holds numbers, though its name says dates.
pub fn read_digits(column: &ColumnCells, hint: Option<DecimalMark>) -> Result<Values, TableError> {
    let mut texts = column.texts.iter().flatten();
    if texts.all(|text| date::parse_compact(text).is_some()) {
        return Ok(Values {
            numbers: column.parse(date::parse_compact),
            unit: Some(UNIT),
            interpretations: vec![Interpretation::DecimalYears],
        });
    }
    let mut values = numbers::read(column, hint)?;
    let mut numbers = values.numbers.iter().flatten();
    if numbers.all(|number| SERIAL_DATES.contains(number)) {
        values.interpretations.push(Interpretation::SerialDates);
    }
    Ok(values)
}

/// The order, and what to tell the person if it was guessed.
fn date_order(
    column: &ColumnCells,
    dates: &[Option<Date>],
    hint: Option<DateOrder>,
) -> Result<(DateOrder, Option<Interpretation>), TableError> {
    let Some(first_ambiguous) = first_row(dates, Date::depends_on_order) else {
        return Ok((DateOrder::DayFirst, None));
    };
    let proof = |order| first_row(dates, |date| date.evidence() == Some(order));
    // No country puts the month first between dots.
    let is_dotted = !column.text(first_ambiguous).contains(['/', '-']);
    let day_proof = proof(DateOrder::DayFirst);
    let month_proof = proof(DateOrder::MonthFirst);
    match (day_proof, month_proof, hint) {
        (Some(_), None, _) => Ok((DateOrder::DayFirst, None)),
        (None, Some(_), _) => Ok((DateOrder::MonthFirst, None)),
        (_, _, Some(order)) => Ok((order, None)),
        (None, None, None) if is_dotted => {
            let guess = Interpretation::DottedDatesDayFirst;
            Ok((DateOrder::DayFirst, Some(guess)))
        }
        (None, None, None) => Err(TableError::AmbiguousDate {
            column: column.name.clone(),
            example: column.excerpt(first_ambiguous),
        }),
        (Some(day_row), Some(month_row), None) => Err(TableError::MixedDateOrders {
            column: column.name.clone(),
            day_first: column.excerpt(day_row),
            month_first: column.excerpt(month_row),
        }),
    }
}
