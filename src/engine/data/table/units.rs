//! Takes a unit that a whole column shares, as in `10 g`, out of its cells.

use super::cell::number::Readings;
use super::cell::{Kind, is_value};
use super::row::Row;

const SAMPLE_ROWS: usize = 200;
const LONGEST_UNIT: usize = 12;

/// Returns the unit that was taken from each position in the rows.
pub fn strip(rows: &mut [Row]) -> Vec<Option<String>> {
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let units: Vec<_> = (0..width)
        .map(|position| shared_unit(sample, position))
        .collect();
    if units.iter().any(Option::is_some) {
        for row in rows {
            let cells = row.cells.iter().enumerate();
            let bare = cells.map(
                |(position, text)| match (split(text), units.get(position)) {
                    (Some((number, unit)), Some(Some(shared))) if unit == shared => number,
                    _ => text,
                },
            );
            row.cells = bare.collect();
        }
    }
    units
}

/// Grams beside kilograms are left as text, since their numbers cannot be compared.
fn shared_unit(rows: &[Row], position: usize) -> Option<String> {
    let cells = || rows.iter().map(|row| row.cell(position));
    let units: Vec<&str> = cells().filter_map(split).map(|(_, unit)| unit).collect();
    let first = *units.first()?;
    let is_usual = units.len() > cells().filter(|text| is_value(text)).count().max(1);
    (is_usual && units.iter().all(|unit| *unit == first)).then(|| first.into())
}

/// The number and its unit.
fn split(text: &str) -> Option<(&str, &str)> {
    let starts_unit = |&(place, c): &(usize, char)| {
        let is_exponent = matches!(c, 'e' | 'E')
            && text[place + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
        (c.is_alphabetic() || c == '°') && !is_exponent
    };
    let (start, _) = text.char_indices().find(starts_unit)?;
    let (number, unit) = (text[..start].trim_end(), &text[start..]);
    let is_unit = unit.len() <= LONGEST_UNIT && !unit.contains([' ', '\t', ',', ';', '|']);
    let is_quantity = is_unit && Readings::of(number).is_some() && Kind::of(text) == Kind::Text;
    is_quantity.then_some((number, unit))
}
