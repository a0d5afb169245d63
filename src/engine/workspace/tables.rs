//! A person's tables.

use crate::data::Dataset;
use crate::figure::number::counted;
use crate::settings::link;
use crate::setup::{Setup, points};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::rc::Rc;
use std::str::FromStr;

/// Stays with a table through its edits. It starts from the table's first content, so two tabs that
/// load different tables cannot give them one id.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, Ord, PartialEq, PartialOrd, Serialize)]
pub struct TableId(u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// What the person knows it by. No other table ever gets it.
    pub number: usize,
    pub data: Rc<Dataset>,
}

/// A table, or the mark that it was deleted. Without the mark, Back or another tab could bring it back.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TableRecord {
    pub number: usize,
    pub data: Option<Rc<Dataset>>,
}

#[derive(Clone, Default)]
pub struct Tables {
    records: BTreeMap<TableId, TableRecord>,
    /// The points that a script set last, while nobody has edited them.
    scripted: Option<TableId>,
}

impl Tables {
    /// Oldest first.
    pub fn list(&self) -> Vec<Table> {
        let table = |(&id, record): (&TableId, &TableRecord)| {
            Some(Table {
                id,
                number: record.number,
                data: record.data.clone()?,
            })
        };
        let mut tables: Vec<Table> = self.records.iter().filter_map(table).collect();
        tables.sort_by_key(|table| table.number);
        tables
    }

    /// Those of the kind that `view` takes, oldest first.
    pub fn suited_to(&self, view: &Setup) -> Vec<Table> {
        let mut tables = self.list();
        tables.retain(|table| view.suits(&table.data));
        tables
    }

    pub(super) fn get(&self, id: TableId) -> Option<&Rc<Dataset>> {
        self.records.get(&id)?.data.as_ref()
    }

    pub(super) fn is_deleted(&self, id: TableId) -> bool {
        self.records
            .get(&id)
            .is_some_and(|record| record.data.is_none())
    }

    fn find(&self, data: &Dataset) -> Option<TableId> {
        self.records
            .keys()
            .copied()
            .find(|&id| self.get(id).is_some_and(|held| **held == *data))
    }

    /// Equal data are kept once.
    pub(super) fn add(&mut self, data: Rc<Dataset>) -> TableId {
        self.add_as(self.free_id(&data), data)
    }

    /// As `add`, under this id unless it is taken.
    pub(super) fn add_as(&mut self, wanted: TableId, data: Rc<Dataset>) -> TableId {
        self.find(&data).unwrap_or_else(|| {
            let id = self.free_from(wanted);
            self.put(id, Some(data));
            id
        })
    }

    /// A script that animates its points must not fill the list, so each set replaces the last.
    pub(super) fn add_scripted(&mut self, data: Rc<Dataset>) -> TableId {
        self.find(&data).unwrap_or_else(|| {
            let has_classes = data.classes.is_some();
            let is_alike = |&id: &TableId| {
                self.get(id)
                    .is_some_and(|held| held.classes.is_some() == has_classes)
            };
            let id = self
                .scripted
                .filter(is_alike)
                .unwrap_or_else(|| self.free_id(&data));
            self.put(id, Some(data));
            self.scripted = Some(id);
            id
        })
    }

    /// Replaces, adds or, with `None`, deletes.
    pub(super) fn put(&mut self, id: TableId, data: Option<Rc<Dataset>>) {
        self.scripted.take_if(|scripted| *scripted == id);
        let number = self
            .records
            .get(&id)
            .map_or(self.next_number(), |record| record.number);
        self.records.insert(id, TableRecord { number, data });
    }

    pub(super) fn free_id(&self, data: &Dataset) -> TableId {
        self.free_from(TableId::of(data))
    }

    fn free_from(&self, mut id: TableId) -> TableId {
        while self.records.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }

    /// For those that came from storage without one.
    pub(super) fn give_numbers(&mut self) {
        let numbers = self.next_number()..;
        let unnumbered = self
            .records
            .values_mut()
            .filter(|record| record.number == 0);
        for (record, number) in unnumbered.zip(numbers) {
            record.number = number;
        }
    }

    fn next_number(&self) -> usize {
        1 + self
            .records
            .values()
            .map(|record| record.number)
            .max()
            .unwrap_or(0)
    }

    pub(super) fn records(&self) -> &BTreeMap<TableId, TableRecord> {
        &self.records
    }

    /// Takes in another tab's change from `base` to `theirs`. If this tab has made one that cannot be
    /// joined to it, both are kept, and this returns the id that this tab's table now has.
    pub(super) fn merge(
        &mut self,
        id: TableId,
        base: Option<Rc<Dataset>>,
        theirs: TableRecord,
    ) -> Option<TableId> {
        let ours = self.get(id).cloned();
        let merged = super::points::merge(&base, &ours, &theirs.data);
        let is_conflict = merged.is_none();
        let data = merged.unwrap_or(theirs.data);
        self.scripted.take_if(|scripted| *scripted == id);
        let known = self.records.get(&id).map_or(0, |record| record.number);
        let number = if theirs.number == 0 {
            known
        } else {
            theirs.number
        };
        self.records.insert(id, TableRecord { number, data });
        ours.filter(|_| is_conflict).map(|ours| self.add(ours))
    }
}

impl Table {
    pub fn name(&self) -> String {
        describe(&self.data)
    }
}

/// Each once.
pub(super) fn names(tables: impl IntoIterator<Item = Rc<Dataset>>) -> Vec<String> {
    let mut distinct: Vec<Rc<Dataset>> = Vec::new();
    for data in tables {
        if !distinct.contains(&data) {
            distinct.push(data);
        }
    }
    distinct.iter().map(|data| describe(data)).collect()
}

fn describe(data: &Dataset) -> String {
    let Dataset {
        x_label, y_label, ..
    } = data;
    let points = counted(data.len(), "point", "points");
    match data.unseen {
        Some(_) => format!("Edited marathon, {points}"),
        None if data.classes.is_some() => format!("Classes by {x_label} and {y_label}, {points}"),
        None if data.input_count() > 1 => {
            format!("{y_label} against {} inputs, {points}", data.input_count())
        }
        None => format!("{y_label} against {x_label}, {points}"),
    }
}

impl TableId {
    pub(super) fn of(data: &Dataset) -> Self {
        // Writing out a million more numbers as text would take long.
        let two_columns = Dataset {
            more_inputs: Vec::new(),
            ..data.clone()
        };
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(link::encode(&points::pairs(&two_columns)).as_bytes());
        for input in &data.more_inputs {
            hasher.update(input.name.as_bytes());
            hasher.update(
                Vec::from_iter(input.values.iter().map(|value| value.to_le_bytes())).as_flattened(),
            );
        }
        Self(hasher.finalize())
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:08x}", self.0)
    }
}

impl FromStr for TableId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u32::from_str_radix(text, 16).map(Self)
    }
}
