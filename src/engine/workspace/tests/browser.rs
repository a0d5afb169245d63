//! A browser's tabs, with their history and storage, driven as the app drives them.

use super::NOW;
use crate::settings::link;
use crate::workspace::storage::{Records, Saving, Storage, TabStorage};
use crate::workspace::{Action, By, HistoryEntry, Workspace};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Its clones share their items.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    pub items: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    clock: Rc<Cell<u64>>,
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(_) if self.is_full.get() => return false,
            Some(text) => self.items.borrow_mut().insert(key.into(), text.into()),
            None => self.items.borrow_mut().remove(key),
        };
        true
    }
}

pub struct Tab {
    pub workspace: Workspace,
    pub records: Records<MemoryStorage>,
    lasting: MemoryStorage,
    session: TabStorage<MemoryStorage>,
    history: Vec<HistoryEntry>,
    place: usize,
}

impl Tab {
    pub fn open(lasting: &MemoryStorage, fragment: &str) -> Self {
        Self::with_session(
            lasting,
            MemoryStorage::default(),
            Action::Open(link::decode(fragment)),
        )
    }

    pub fn with_session(lasting: &MemoryStorage, session: MemoryStorage, opening: Action) -> Self {
        let mut tab = Self {
            workspace: Workspace::default(),
            records: Records::new(lasting.clone()),
            lasting: lasting.clone(),
            session: TabStorage::new(session, "/course/"),
            history: vec![HistoryEntry::of(&Workspace::default())],
            place: 0,
        };
        tab.start(opening);
        tab
    }

    fn start(&mut self, opening: Action) {
        self.workspace = Workspace::default();
        self.records = Records::new(self.lasting.clone());
        self.records.load_all(&mut self.workspace);
        self.session.load(&mut self.workspace);
        self.apply(opening);
    }

    pub fn reload(&mut self) {
        self.start(Action::Return(self.history[self.place].clone()));
    }

    pub fn act(&mut self, action: Action) -> Saving {
        if action.is_navigation() || matches!(action, Action::Open(_)) {
            self.history.truncate(self.place + 1);
            self.history.push(HistoryEntry::of(&self.workspace));
            self.place += 1;
        }
        self.apply(action)
    }

    fn apply(&mut self, action: Action) -> Saving {
        let clock = &self.lasting.clock;
        clock.set(clock.get() + 1000);
        self.workspace.apply(action, By::Person, NOW + clock.get());
        let saving = self.records.save(&mut self.workspace);
        self.session.save(&self.workspace);
        self.history[self.place] = HistoryEntry::of(&self.workspace);
        saving
    }

    /// Back is -1.
    pub fn travel(&mut self, offset: isize) {
        self.place = self
            .place
            .saturating_add_signed(offset)
            .min(self.history.len() - 1);
        self.apply(Action::Return(self.history[self.place].clone()));
    }

    /// Gets the news of what other tabs have stored.
    pub fn hear(&mut self) {
        self.records.load_all(&mut self.workspace);
        self.history[self.place] = HistoryEntry::of(&self.workspace);
    }
}

/// Two tabs of one browser.
pub fn two_tabs(fragment: &str) -> [Tab; 2] {
    let lasting = MemoryStorage::default();
    [(); 2].map(|()| Tab::open(&lasting, fragment))
}
