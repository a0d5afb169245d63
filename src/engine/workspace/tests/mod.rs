mod authoring;
mod classes;
mod kept;
mod lessons;
mod links;
mod sequences;
mod settings;
mod sources;
mod truths;

use super::{Action, SavedPage, SavedTable, TableId, Versioned, Workspace};
use crate::data::Dataset;
use crate::labs::Lab;
use crate::settings::link;

fn opened(fragment: &str) -> Workspace {
    Workspace::default().after(Action::Open(link::decode_shared(fragment)))
}

fn visit(id: &str) -> Action {
    Action::Visit(Lab::with_id(id).unwrap())
}

fn script(fragment: &str) -> Action {
    Action::Read {
        pairs: link::decode(fragment),
        removed: Vec::new(),
    }
}

/// A table that differs from any of another length.
fn table(rows: usize) -> Dataset {
    let x: Vec<f64> = (0..rows).map(|row| row as f64).collect();
    let y = x.iter().map(|x| (x * x) % 7.0).collect();
    Dataset::new(x, y, "Dose", "Response")
}

/// What the browser's history keeps of a moment.
#[derive(Clone, Debug)]
struct Entry(String, Option<TableId>);

impl Entry {
    fn returned_to(&self) -> Action {
        Action::Return {
            pairs: link::decode_shared(&self.0),
            table: self.1,
        }
    }
}

impl Workspace {
    fn after(mut self, action: Action) -> Self {
        self.apply(action);
        self
    }

    fn entry(&self) -> Entry {
        Entry(self.link(), self.table_on_show())
    }

    fn rows(&self) -> usize {
        self.view().data().len()
    }

    /// Through the text that the browser stores, as the app does it.
    fn reloaded(&self) -> Self {
        fn stored<T: Versioned>(item: T) -> T {
            T::from_json(&item.to_json()).unwrap()
        }
        let mut fresh = Self::default();
        for table in self.tables().iter().map(SavedTable::of).map(stored) {
            fresh.apply(Action::FollowTable(table.id, table.data()));
        }
        fresh.restore_progress(stored(self.saved_progress()));
        fresh.restore_tab(stored(self.saved_tab()));
        fresh.after(self.entry().returned_to())
    }

    /// On a device that has never seen it.
    fn as_saved_page(&self) -> Self {
        let mut fresh = Self::default();
        fresh.restore_page(SavedPage::from_json(&self.saved_page().to_json()).unwrap());
        fresh.after(Action::Open(self.pairs(usize::MAX)))
    }
}
