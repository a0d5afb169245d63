//! Loading, editing and deleting tables, with undo.

use super::shelf::TableId;
use super::state::{Revision, Workspace};
use crate::data::{Classes, Dataset};
use crate::labs::common::TRUTH;
use crate::notice::Notice;
use std::rc::Rc;

const MOST_UNDO_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Among points without classes, the class is ignored.
    Add((f64, f64), bool),
    SetClass {
        row: usize,
        class: bool,
    },
    Move {
        row: usize,
        to: (f64, f64),
    },
    /// A `Move` that is undone together with the one before, as during a drag.
    MoveOn {
        row: usize,
        to: (f64, f64),
    },
    Delete(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coordinate {
    X,
    Y,
}

fn with_logarithm(data: &Dataset, coordinate: Coordinate) -> Result<Dataset, Notice> {
    let mut columns = [data.x.to_vec(), data.y.to_vec()];
    let mut labels = [data.x_label.clone(), data.y_label.clone()];
    let column = &mut columns[coordinate as usize];
    let label = &mut labels[coordinate as usize];
    let least = column.iter().copied().fold(f64::INFINITY, f64::min);
    if least <= 0.0 {
        let column = label.clone();
        return Err(Notice::NoLogarithm { column, least });
    }
    column.iter_mut().for_each(|value| *value = value.ln());
    *label = format!("ln({label})");
    let [x, y] = columns;
    Dataset::checked(x, y, &labels[0], &labels[1]).map_err(Notice::BadEdit)
}

impl Edit {
    fn applied_to(self, data: &Dataset) -> Result<Dataset, Notice> {
        let mut points: Vec<(f64, f64)> =
            data.x.iter().copied().zip(data.y.iter().copied()).collect();
        match self {
            Self::Add(point, _) => points.push(point),
            Self::Move { row, to } | Self::MoveOn { row, to } if row < points.len() => {
                points[row] = to
            }
            Self::Delete(_) if points.len() == 1 => return Err(Notice::LastPoint),
            Self::Delete(row) if row < points.len() => _ = points.remove(row),
            _ => {}
        }
        let (x, y) = points.into_iter().unzip();
        let classes = data
            .classes
            .as_ref()
            .map(|classes| self.applied_to_classes(classes));
        let edited = Dataset::checked(x, y, &data.x_label, &data.y_label)
            .and_then(|edited| edited.with_classes(classes))
            .map_err(Notice::BadEdit)?;
        Ok(Dataset {
            unseen: data.unseen.clone(),
            ..edited
        })
    }

    fn applied_to_classes(self, classes: &Classes) -> Classes {
        let mut of_rows = classes.of_rows.clone();
        match self {
            Self::Add(_, class) => of_rows.push(class),
            Self::SetClass { row, class } if row < of_rows.len() => of_rows[row] = class,
            Self::Delete(row) if row < of_rows.len() => _ = of_rows.remove(row),
            _ => {}
        }
        classes.with_rows(of_rows)
    }
}

impl Workspace {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn load_table(&mut self, data: Rc<Dataset>) {
        let id = self.shelf.add(data);
        // Undo goes back to the earlier data, and leaves this table on the shelf.
        self.remember(id);
        self.show_table(id);
    }

    /// Makes a new table, so the one on show is kept.
    pub(super) fn take_logarithm(&mut self, coordinate: Coordinate) {
        match with_logarithm(&self.view.data(), coordinate) {
            Ok(data) => {
                self.load_table(Rc::new(data));
                // It was the truth of the points as they were.
                self.set(vec![TRUTH.to(None)]);
            }
            Err(notice) => self.notices.push(notice),
        }
    }

    /// Editing built-in data makes a new table of them.
    pub(super) fn edit(&mut self, edit: Edit) {
        if !self.view.takes_own() {
            return;
        }
        let edited = match edit.applied_to(&self.view.data()) {
            Ok(edited) => edited,
            Err(notice) => return self.notices.push(notice),
        };
        let id = self
            .table_on_show()
            .unwrap_or_else(|| self.shelf.free_id(&edited));
        let joins_last = matches!(edit, Edit::MoveOn { .. })
            && self.undo.last().is_some_and(|last| last.table == id);
        if !joins_last {
            self.remember(id);
        }
        self.shelf.put(id, Some(Rc::new(edited)));
        self.show_table(id);
    }

    pub(super) fn delete_table(&mut self, id: TableId) {
        self.remember(id);
        self.replace_table(id, None);
    }

    /// Changes a table's content, or removes it, whether or not it is on show.
    pub(super) fn replace_table(&mut self, id: TableId, content: Option<Rc<Dataset>>) {
        self.shelf.put(id, content);
        self.refresh_table();
    }

    pub(super) fn undo(&mut self) {
        if let Some(revision) = self.undo.pop() {
            self.redo.push(self.revision(revision.table));
            self.restore(revision);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(revision) = self.redo.pop() {
            self.undo.push(self.revision(revision.table));
            self.restore(revision);
        }
    }

    fn remember(&mut self, table: TableId) {
        self.redo.clear();
        self.undo.push(self.revision(table));
        self.undo
            .drain(..self.undo.len().saturating_sub(MOST_UNDO_STEPS));
    }

    fn revision(&self, table: TableId) -> Revision {
        Revision {
            table,
            content: self.shelf.get(table).cloned(),
            shown: self.data_settings(),
            choice: self.choice.clone(),
        }
    }

    fn restore(&mut self, revision: Revision) {
        self.choice = revision.choice;
        self.replace_table(revision.table, revision.content);
        self.adopt_data(revision.shown);
    }
}
