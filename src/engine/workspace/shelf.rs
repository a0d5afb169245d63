//! A person's tables.

use crate::data::Dataset;
use crate::figure::number::counted;
use crate::settings::link;
use crate::setup::points;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::ParseIntError;
use std::rc::Rc;
use std::str::FromStr;

/// Stays with a table through its edits. It starts from the table's first content, so two tabs that
/// load different tables cannot give them one id.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Hash, PartialEq, Serialize)]
pub struct TableId(u32);

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    pub data: Rc<Dataset>,
}

/// Oldest first.
#[derive(Clone, Default)]
pub(super) struct Shelf {
    tables: Vec<Table>,
    /// The points that a script set last, while nobody has edited them.
    scripted: Option<TableId>,
}

impl Shelf {
    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    pub fn get(&self, id: TableId) -> Option<&Rc<Dataset>> {
        let table = self.tables.iter().find(|table| table.id == id);
        table.map(|table| &table.data)
    }

    pub fn find(&self, data: &Dataset) -> Option<TableId> {
        let table = self.tables.iter().rfind(|table| *table.data == *data);
        table.map(|table| table.id)
    }

    /// Equal data are kept once.
    pub fn add(&mut self, data: Rc<Dataset>) -> TableId {
        let id = self.find(&data).unwrap_or_else(|| self.free_id(&data));
        self.put(id, Some(data));
        id
    }

    /// A script that animates its points must not fill the shelf, so each set replaces the last.
    pub fn add_scripted(&mut self, data: Rc<Dataset>) -> TableId {
        if let Some(id) = self.find(&data) {
            return id;
        }
        if let Some(earlier) = self.scripted {
            self.put(earlier, None);
        }
        let id = self.add(data);
        self.scripted = Some(id);
        id
    }

    /// Replaces, adds or, with `None`, removes.
    pub fn put(&mut self, id: TableId, content: Option<Rc<Dataset>>) {
        self.scripted.take_if(|scripted| *scripted == id);
        match (self.tables.iter_mut().find(|table| table.id == id), content) {
            (Some(table), Some(data)) => table.data = data,
            (None, Some(data)) => self.tables.push(Table { id, data }),
            (_, None) => self.tables.retain(|table| table.id != id),
        }
    }

    pub fn free_id(&self, data: &Dataset) -> TableId {
        let mut id = TableId(crc32fast::hash(
            link::encode(&points::pairs(data)).as_bytes(),
        ));
        while self.get(id).is_some() {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }
}

impl Table {
    pub fn name(&self) -> String {
        let Dataset {
            x_label, y_label, ..
        } = &*self.data;
        let points = counted(self.data.len(), "point");
        match self.data.unseen {
            Some(_) => format!("Edited marathon, {points}"),
            None if self.data.classes.is_some() => {
                format!("Classes by {x_label} and {y_label}, {points}")
            }
            None => format!("{y_label} against {x_label}, {points}"),
        }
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
