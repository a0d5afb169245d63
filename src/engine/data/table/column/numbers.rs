//! Reads a column of numbers under one decimal mark.

use super::cells::{ColumnCells, Values, convert, first_row};
use crate::data::table::cell::number::Readings;
use crate::data::table::error::TableError;
use crate::data::table::hints::DecimalMark;
use crate::data::table::layout::Layout;
use crate::data::table::note::Interpretation;
use crate::data::table::separator::Separator;

/// Rows searched in the other columns for a number that shows the decimal mark.
const EVIDENCE_ROWS: usize = 200;

pub fn read(column: &ColumnCells, hint: Option<DecimalMark>) -> Result<Values, TableError> {
    let readings = column.readings();
    let (mark, guess) = decimal_mark(column, &readings, hint)?;
    Ok(Values {
        numbers: convert(&readings, |reading| Some(reading.value(mark))),
        unit: None,
        interpretations: guess.into_iter().collect(),
    })
}

pub fn read_percentages(
    column: &ColumnCells,
    hint: Option<DecimalMark>,
) -> Result<Values, TableError> {
    let mut values = read(column, hint)?;
    values.unit = Some("%");
    values
        .interpretations
        .insert(0, Interpretation::Percentages);
    Ok(values)
}

/// The mark, and what to tell the person if it was guessed.
fn decimal_mark(
    column: &ColumnCells,
    readings: &[Option<Readings>],
    hint: Option<DecimalMark>,
) -> Result<(DecimalMark, Option<Interpretation>), TableError> {
    let Some(first_ambiguous) = first_row(readings, Readings::is_ambiguous) else {
        return Ok((DecimalMark::Point, None));
    };
    let evidence = || readings.iter().flatten().filter_map(|r| r.evidence());
    if let Some(mark) = unanimous(evidence()).or(hint) {
        return Ok((mark, None));
    }
    let first_ambiguous_with = |mark: char| {
        (0..readings.len()).find(|&row| {
            readings[row].is_some_and(Readings::is_ambiguous) && column.text(row).contains(mark)
        })
    };
    let point_row = first_ambiguous_with('.');
    let comma_row = first_ambiguous_with(',');
    if evidence().next().is_none() {
        if let Some(mark) = decimal_mark_of_table(column.layout) {
            let excerpt = |row: Option<usize>| row.map(|row| column.excerpt(row));
            let guess = match mark {
                DecimalMark::Point => excerpt(comma_row).map(Interpretation::CommaGroupsThousands),
                DecimalMark::Comma => excerpt(point_row).map(Interpretation::PointGroupsThousands),
            };
            return Ok((mark, guess));
        }
        // Semicolons are the habit of the countries that write a thousand as 1.000.
        if comma_row.is_none() && column.layout.separator != Separator::Semicolon {
            return Ok((DecimalMark::Point, None));
        }
    }
    let row = comma_row.unwrap_or(first_ambiguous);
    let value_with = |mark| readings[row].map_or(0.0, |reading| reading.value(mark));
    Err(TableError::AmbiguousNumber {
        column: column.name.clone(),
        example: column.excerpt(row),
        with_point: value_with(DecimalMark::Point),
        with_comma: value_with(DecimalMark::Comma),
    })
}

fn decimal_mark_of_table(layout: &Layout) -> Option<DecimalMark> {
    let columns = layout.columns.iter().filter(|column| column.holds_values);
    let readings = columns.flat_map(|column| {
        let rows = layout.rows.iter().take(EVIDENCE_ROWS);
        rows.filter_map(|row| row.readings(column.position))
    });
    unanimous(readings.filter_map(Readings::evidence))
}

fn unanimous(mut marks: impl Iterator<Item = DecimalMark>) -> Option<DecimalMark> {
    let first = marks.next()?;
    marks.all(|mark| mark == first).then_some(first)
}
