//! The groups of a long table, such as its countries.

use std::collections::BTreeSet;

use super::error::TableError;
use super::hints::Group;
use super::layout::Layout;
use super::row::Row;

const MOST_GROUPS: usize = 1_000;

/// Columns of words come first, as they are the likelier.
pub fn all(layout: &Layout) -> Vec<(usize, Vec<String>)> {
    let indices = 0..layout.columns.len();
    let mut all =
        Vec::from_iter(indices.filter_map(|index| Some((index, in_column(layout, index)?))));
    all.sort_by_key(|&(index, _)| layout.columns[index].holds_values);
    all
}

pub fn keep(layout: &mut Layout, group: &Group) -> Result<(), TableError> {
    let position = layout
        .columns
        .get(group.column)
        .map(|column| column.position);
    let is_member = |row: &Row| position.is_some_and(|position| row.cell(position) == group.value);
    layout.rows.retain(is_member);
    if layout.rows.is_empty() {
        return Err(TableError::EmptyGroup(group.value.clone()));
    }
    Ok(())
}

/// The values in a column, in the order in which they first occur. `None` unless there are several,
/// and they repeat enough to be groups.
fn in_column(layout: &Layout, index: usize) -> Option<Vec<String>> {
    let position = layout.columns[index].position;
    let most = MOST_GROUPS.min(layout.rows.len() / 2);
    let mut seen = BTreeSet::new();
    let cells = layout.rows.iter().map(|row| row.cell(position));
    let values = cells.filter(|text| !text.is_empty() && seen.insert(*text));
    let values: Vec<String> = values.take(most + 1).map(String::from).collect();
    (2..=most).contains(&values.len()).then_some(values)
}
