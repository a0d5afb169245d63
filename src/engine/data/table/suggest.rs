//! Guesses which columns are x, y, the classes and the target.

use super::cell::number::Readings;
use super::cell::{Kind, is_value};
use super::class_column::ClassColumn;
use super::hints::{DecimalMark, Hints};
use super::layout::Layout;

/// In small letters, without spaces and punctuation, like the next.
pub const ROW_NUMBER_NAMES: &str = "# id index no nr row rowid rowname rownames rownum rownumber \
    unnamed0 samplenumber sampleno serialno sno slno srno";
/// These may also be quantities, so they are row numbers only if they count up from 0 or 1.
pub const COUNTER_NAMES: &str = "n i idx num number obs observation serial 1 unnamed01 case record \
    sample subject participant patient student";
const CLASS_NAMES: [&str; 6] = ["label", "class", "target", "group", "category", "outcome"];
const TARGET_NAMES: [&str; 5] = ["y", "target", "outcome", "response", "label"];
/// These give way to a column of two classes, which needs no further choice.
const KIND_NAMES: [&str; 4] = ["species", "variety", "type", "kind"];
/// A column with more different values is no rival to the one that was guessed.
const FEW_CLASSES: usize = 10;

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
    let mut pass_over = |is_unlikely: &dyn Fn(usize) -> bool| {
        let mut next = 0;
        while next < candidates.len() && candidates.len() > 2 {
            if is_unlikely(candidates[next]) {
                candidates.remove(next);
            } else {
                next += 1;
            }
        }
    };
    pass_over(&|index| holds_row_numbers(layout, index));
    if label.is_some() {
        pass_over(&|index| is_indicator(layout, index));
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

/// The column of numbers that is named as a target, or else the last.
pub fn target(layout: &Layout) -> usize {
    let columns = &layout.columns;
    let likelihood = |&index: &usize| {
        let column = &columns[index];
        let is_measured = column.holds_values && !holds_row_numbers(layout, index);
        (is_measured, column.is_named(&TARGET_NAMES))
    };
    (0..columns.len()).max_by_key(likelihood).unwrap_or(0)
}

/// The column to pair with the only one that holds values. Where no pair can give points, an empty
/// column is the likelier fault, and so the one for the error to name.
fn partner(layout: &Layout, only: usize) -> usize {
    let first_other = if only == 0 { 1 } else { 0 };
    if layout.cells(first_other).any(is_value) {
        return first_other;
    }
    let mut others = (0..layout.columns.len()).filter(|&index| index != only);
    let empty = others.find(|&index| {
        layout
            .cells(index)
            .all(|text| Kind::of(text) == Kind::Missing)
    });
    empty.unwrap_or(first_other)
}

/// Of the columns that are not `taken`, the likeliest to hold the classes, and whether another might.
pub fn class_column(
    layout: &Layout,
    hints: &Hints,
    taken: &[usize],
    chosen_classes: &[String],
) -> Option<(usize, bool)> {
    let columns = &layout.columns;
    let free = (0..columns.len()).filter(|index| !taken.contains(index));
    let is_needed_as_axis = |index: usize| {
        columns[index].holds_values && columns.iter().filter(|c| c.holds_values).count() <= 2
    };
    let mut possible = 0;
    let (best, _) = free
        .rev()
        .map(|index| {
            let classes = ClassColumn::new(layout, hints, index).classes();
            let is_here = |name: &&String| classes.as_ref().is_some_and(|all| all.has(name));
            let lacking = chosen_classes.len() - chosen_classes.iter().filter(is_here).count();
            let count = match classes.as_ref().map(|classes| classes.count()) {
                // One value makes a class only where no other column is left for it.
                Some(1) if columns.len() == 3 => 1,
                Some(count @ 2..) => count,
                _ => usize::MAX,
            };
            // In two rows, any column may have two values.
            let repeats = count < layout.rows.len();
            possible += usize::from(
                lacking == 0 && repeats && count <= FEW_CLASSES && !is_needed_as_axis(index),
            );
            let unlikeliness = (
                lacking,
                !columns[index].is_named(&CLASS_NAMES),
                is_needed_as_axis(index),
                !(count == 2 && repeats),
                !columns[index].is_named(&KIND_NAMES),
                count,
            );
            (index, unlikeliness)
        })
        .min_by_key(|&(_, unlikeliness)| unlikeliness)?;
    let is_guess = possible > 1 && columns.len() > 3 && !columns[best].is_named(&CLASS_NAMES);
    Some((best, is_guess))
}

fn numbers(layout: &Layout, index: usize) -> impl Iterator<Item = Option<f64>> {
    let values = layout.cells(index).filter(|text| is_value(text));
    values.map(|text| Some(Readings::of(text)?.value(DecimalMark::Point)))
}

/// A column with no more than two values, such as 0 and 1, puts all the points on two lines.
fn is_indicator(layout: &Layout, index: usize) -> bool {
    let mut seen = Vec::new();
    let has_two = numbers(layout, index).all(|number| {
        if !seen.contains(&number) {
            seen.push(number);
        }
        number.is_some() && seen.len() <= 2
    });
    has_two && layout.rows.len() > 2
}

pub fn holds_row_numbers(layout: &Layout, index: usize) -> bool {
    let column = &layout.columns[index];
    let name = column.name.as_deref().unwrap_or_default();
    let lower = name.to_lowercase();
    let bare = lower.replace([' ', '.', '_', '-', ':'], "");
    let is_among = |names: &str| names.split(' ').any(|name| name == bare);
    let is_unnamed_index = index == 0 && column.name.is_none() && layout.columns[1].name.is_some();
    let is_id = is_among(ROW_NUMBER_NAMES)
        || ["_id", " id", ".id"].iter().any(|end| lower.ends_with(end))
        || name.ends_with("Id");
    let counts_up_from = |first: u32| {
        let mut pairs = numbers(layout, index).zip(first..);
        pairs.all(|(number, count)| number == Some(count.into()))
    };
    if is_unnamed_index || is_id {
        return numbers(layout, index).all(|number| number.is_some_and(|n| n.fract() == 0.0));
    }
    (column.name.is_none() || is_among(COUNTER_NAMES))
        && numbers(layout, index).nth(1).is_some()
        && (counts_up_from(0) || counts_up_from(1))
}
