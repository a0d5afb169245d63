//! Guesses which columns are x and y.

use super::cell::is_value;
use super::cell::number::Readings;
use super::hints::DecimalMark;
use super::layout::Layout;

const ROW_NUMBER_NAMES: [&str; 10] = [
    "#",
    "id",
    "index",
    "no",
    "no.",
    "nr",
    "nr.",
    "row",
    "rownames",
    "unnamed: 0",
];

/// These may also be quantities, so they are row numbers only if they count up from 0 or 1.
const COUNTER_NAMES: [&str; 8] = ["n", "i", "idx", "num", "number", "obs", "serial", "...1"];

/// `label` is a column that holds classes, and so neither.
pub fn columns(layout: &Layout, label: Option<usize>) -> (usize, usize) {
    let columns = &layout.columns;
    let mut candidates: Vec<usize> = (0..columns.len())
        .filter(|&index| columns[index].holds_values && Some(index) != label)
        .collect();
    let named = |name| {
        let mut candidates = candidates.iter().copied();
        candidates.find(|&index| columns[index].is_named(&[name]))
    };
    if let (Some(x), Some(y)) = (named("x"), named("y")) {
        return (x, y);
    }
    let mut next = 0;
    while next < 2 && candidates.len() > 2 {
        if holds_row_numbers(layout, candidates[next]) {
            candidates.remove(next);
        } else {
            next += 1;
        }
    }
    match candidates[..] {
        [x, y, ..] => (x, y),
        [only] => {
            let other = partner(layout, only);
            (only.min(other), only.max(other))
        }
        [] => (0, 1),
    }
}

/// The column to pair with the only one that holds values. Where no pair can give points, an empty
/// column is the likelier fault, and so the one for the error to name.
fn partner(layout: &Layout, only: usize) -> usize {
    let first_other = if only == 0 { 1 } else { 0 };
    if layout.cells(first_other).any(is_value) {
        return first_other;
    }
    let mut others = (0..layout.columns.len()).filter(|&index| index != only);
    let empty = others.find(|&index| layout.cells(index).all(str::is_empty));
    empty.unwrap_or(first_other)
}

fn whole_number(text: &str) -> Option<f64> {
    let number = Readings::of(text)?.value(DecimalMark::Point);
    (number.fract() == 0.0).then_some(number)
}

fn holds_row_numbers(layout: &Layout, index: usize) -> bool {
    let column = &layout.columns[index];
    let is_unnamed_index = index == 0 && column.name.is_none() && layout.columns[1].name.is_some();
    let values = layout.cells(index).filter(|text| is_value(text));
    let Some(numbers) = values.map(whole_number).collect::<Option<Vec<f64>>>() else {
        return false;
    };
    let counts_up = numbers.len() > 1
        && (numbers[0] == 0.0 || numbers[0] == 1.0)
        && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0);
    let may_count_rows = column.name.is_none() || column.is_named(&COUNTER_NAMES);
    let name = column.name.as_deref().unwrap_or_default().to_lowercase();
    let is_id =
        column.is_named(&ROW_NUMBER_NAMES) || name.ends_with("_id") || name.ends_with(" id");
    (counts_up && may_count_rows) || is_unnamed_index || is_id
}
