//! The groups of a long table, such as its countries.

use std::collections::BTreeSet;

use super::Table;

const MOST_GROUPS: usize = 1_000;

/// The rows that have `value` in the column with this index.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub column: usize,
    pub value: String,
}

/// A column with several values, which repeat enough to be groups.
#[derive(Clone, Debug, PartialEq)]
pub struct Grouping {
    pub column: usize,
    pub name: String,
    /// In the order in which they first occur.
    pub values: Vec<String>,
}

impl Grouping {
    pub fn has(&self, group: &Group) -> bool {
        self.column == group.column && self.values.contains(&group.value)
    }

    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.values.iter().map(|value| Group {
            column: self.column,
            value: value.clone(),
        })
    }
}

impl Table {
    /// Columns of words come first, as they are the likelier.
    pub fn groupings(&self) -> Vec<Grouping> {
        let columns = &self.layout.columns;
        let (mut of_words, of_values): (Vec<_>, Vec<_>) = (0..columns.len())
            .filter_map(|column| self.grouping(column))
            .partition(|grouping| !columns[grouping.column].holds_values);
        of_words.extend(of_values);
        of_words
    }

    /// `None` if no row is in the group.
    pub fn only(&self, group: &Group) -> Option<Table> {
        let position = self.layout.columns.get(group.column)?.position;
        let mut table = self.clone();
        let rows = &mut table.layout.rows;
        rows.retain(|row| row.cell(position) == group.value);
        (!rows.is_empty()).then_some(table)
    }

    fn grouping(&self, column: usize) -> Option<Grouping> {
        let most = MOST_GROUPS.min(self.layout.rows.len() / 2);
        let mut seen = BTreeSet::new();
        let cells = self.layout.cells(column);
        let values = cells.filter(|text| !text.is_empty() && seen.insert(*text));
        let values: Vec<String> = values.take(most + 1).map(String::from).collect();
        (2..=most).contains(&values.len()).then(|| Grouping {
            column,
            name: self.layout.title(column),
            values,
        })
    }
}
