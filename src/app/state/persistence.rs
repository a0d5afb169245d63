//! What the app's own page keeps in the browser. An element on someone else's page stores nothing.

use super::shared_signal::SharedSignal;
use super::site::Site;
use crate::browser::BrowserStorage;
use leptos::prelude::*;
use overfit_engine::workspace::storage::{Records, Saving, TabStorage};
use overfit_engine::workspace::{By, Workspace};

#[derive(Clone, Copy)]
pub struct Persistence {
    site: Site,
    records: StoredValue<Records<BrowserStorage>, LocalStorage>,
    tab: StoredValue<TabStorage<BrowserStorage>, LocalStorage>,
    /// Whether a drag or a sweep has changed something since the last save.
    is_save_due: StoredValue<bool>,
    /// Whether the browser has refused work that a reload would now lose.
    pub is_refused: SharedSignal<bool>,
    /// Whether the person has seen that, since their latest work was refused.
    pub is_acknowledged: SharedSignal<bool>,
}

impl Persistence {
    pub fn new(site: Site) -> Self {
        let path = window().location().pathname().unwrap_or_default();
        Self {
            site,
            records: StoredValue::new_local(Records::new(BrowserStorage::lasting())),
            tab: StoredValue::new_local(TabStorage::new(BrowserStorage::of_tab(), &path)),
            is_save_due: StoredValue::new(false),
            is_refused: SharedSignal::new(false),
            is_acknowledged: SharedSignal::new(true),
        }
    }

    pub fn is_reload(self) -> bool {
        self.tab.read_value().is_reload()
    }

    pub fn is_save_due(self) -> bool {
        self.is_save_due.get_value()
    }

    pub fn load_tab(self, workspace: &mut Workspace) {
        self.tab.read_value().load(workspace);
    }

    /// Takes in the record under this key, or with `None` all of them. Says whether any had changed.
    pub fn load(self, key: Option<&str>, workspace: &mut Workspace) -> bool {
        let mut records = self.records.write_value();
        match key {
            Some(key) => records.load(key, workspace),
            None => records.load_all(workspace),
        }
    }

    /// What changes at every frame is saved when the drag ends or the page is left.
    pub fn save(self, workspace: &mut Workspace, by: By) {
        self.is_save_due
            .set_value(matches!(by, By::Dragging | By::Sweep));
        if self.is_save_due() {
            return;
        }
        let mut records = self.records.write_value();
        // What an address brought can be had from there again.
        match (records.save(workspace), by) {
            (Saving::NothingNew, _) | (_, By::Address) => {}
            (Saving::Stored, _) => self.site.surroundings().keep_storage(),
            (Saving::Refused, _) => {
                self.is_refused.change_to(true);
                self.is_acknowledged.change_to(false);
            }
        }
        if !records.is_behind() {
            self.is_refused.change_to(false);
        }
        self.tab.read_value().save(workspace);
    }
}
