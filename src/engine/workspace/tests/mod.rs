mod answers;
mod authoring;
mod browser;
mod classes;
mod files;
mod homework;
mod inputs;
mod kept;
mod lessons;
mod links;
mod migrations;
mod pins;
mod sequences;
mod settings;
mod sources;
mod truths;
mod two_tabs;

use super::storage::{Records, SavedPage, TabStorage, Versioned};
use super::{Action, By, DraftAction, HistoryEntry, OwnLesson, Workspace};
use crate::data::Dataset;
use crate::labs::Lab;
use crate::settings::link;
use browser::MemoryStorage;
use std::rc::Rc;

/// 2027-01-15T08:00:00Z
const NOW: u64 = 1_800_000_000_000;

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

fn open_lesson(text: &str) -> Action {
    Action::OpenLesson(Rc::new(OwnLesson::read(text).unwrap()), None)
}

/// A table that differs from any of another length.
fn table(rows: usize) -> Dataset {
    let x: Vec<f64> = (0..rows).map(|row| row as f64).collect();
    let y = x.iter().map(|x| (x * x) % 7.0).collect();
    Dataset::new(x, y, "Dose", "Response")
}

fn load(rows: usize) -> Action {
    Action::LoadTable(table(rows).into())
}

impl Workspace {
    fn after(mut self, action: Action) -> Self {
        self.act(action);
        self
    }

    fn act(&mut self, action: Action) {
        self.apply(action, By::Person, NOW);
    }

    fn in_editor(self, actions: impl IntoIterator<Item = DraftAction>) -> Self {
        actions
            .into_iter()
            .map(Action::Draft)
            .fold(self, Self::after)
    }

    /// What Back does to come here again.
    fn way_back(&self) -> Action {
        Action::Return(HistoryEntry::of(self))
    }

    fn rows(&self) -> usize {
        self.view().data().len()
    }

    /// The number of rows of each table.
    fn table_sizes(&self) -> Vec<usize> {
        self.tables()
            .list()
            .iter()
            .map(|table| table.data.len())
            .collect()
    }

    /// The latest choice at each step that is done.
    fn choices_made(&self) -> Vec<(usize, Option<usize>)> {
        let steps = self
            .lesson_answers()
            .into_iter()
            .zip(&self.lesson().steps)
            .enumerate();
        steps
            .filter_map(|(index, (answers, step))| Some((index, answers.latest()?.choice_in(step))))
            .collect()
    }

    /// Through the text that the browser stores, as the app does it.
    fn reloaded(&self) -> Self {
        let lasting = MemoryStorage::default();
        let tab = TabStorage::new(MemoryStorage::default(), "/");
        Records::new(lasting.clone()).save(&mut self.clone());
        tab.save(self);
        let mut fresh = Self::default();
        Records::new(lasting).load_all(&mut fresh);
        tab.load(&mut fresh);
        fresh.after(self.way_back())
    }

    /// On a device that has never seen it.
    fn as_saved_page(&self) -> Self {
        let mut fresh = Self::default();
        SavedPage::from_json(&SavedPage::of(self).to_json())
            .unwrap()
            .open(&mut fresh, false);
        fresh.after(Action::Open(self.attributes()))
    }
}
