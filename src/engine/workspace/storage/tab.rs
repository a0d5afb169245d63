//! What belongs to one tab: each lab's settings, the pins, the places in lessons and in the editor.

use super::Storage;
use super::formats::Versioned;
use crate::labs::{HOME, Lab};
use crate::settings::link;
use crate::setup::lab_of;
use crate::workspace::{DraftId, HistoryEntry, Pin, Position, TableId, Workspace};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize, Serialize)]
pub(super) struct SavedTab {
    #[serde(flatten)]
    pub views: SavedViews,
    pins: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pins_set_aside: Vec<String>,
    positions: BTreeMap<String, Position>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct SavedViews {
    /// Each with whether data have been chosen since it was left. The last is on show.
    pub labs: Vec<(String, bool)>,
    pub choice: String,
    pub table: Option<TableId>,
    /// What `data=own` stands for in labs that need classes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub labelled_table: Option<TableId>,
    #[serde(default)]
    pub truth: String,
}

#[derive(Deserialize, Serialize)]
pub struct SavedEditor {
    pub open: Option<DraftId>,
    pub step: usize,
    /// The checksum of the lesson that is being tried, and the view to return to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub trial: Option<(u32, HistoryEntry)>,
}

impl Versioned for SavedTab {}
impl Versioned for SavedEditor {}

impl SavedTab {
    pub fn of(workspace: &Workspace) -> Self {
        // A table of many inputs is never edited, so its pins need no copies of it.
        let unchanging = workspace
            .view()
            .own_in_use()
            .filter(|data| data.input_count() > 1);
        let texts = |pins: &[Pin]| {
            pins.iter()
                .filter_map(|pin| pin.text(unchanging, usize::MAX))
                .collect()
        };
        Self {
            views: workspace.views.saved(),
            pins: texts(workspace.pins.all()),
            pins_set_aside: texts(workspace.pins.all_set_aside()),
            positions: workspace.lessons.positions().clone(),
        }
    }

    /// The tables must be there already. Returns the pins, for the caller to add.
    pub fn restore(&self, workspace: &mut Workspace) -> Vec<Pin> {
        let own = self
            .views
            .table
            .and_then(|id| workspace.tables.get(id))
            .cloned();
        let read = |texts: &[String]| {
            Vec::from_iter(
                texts
                    .iter()
                    .filter_map(|text| Pin::read(text, HOME, own.as_ref(), &mut Vec::new())),
            )
        };
        workspace
            .views
            .restore_saved(&self.views, &workspace.tables);
        workspace.lessons.restore_positions(&self.positions);
        workspace.pins.keep_aside(read(&self.pins_set_aside));
        read(&self.pins)
    }

    fn labs(&self) -> impl Iterator<Item = &'static Lab> {
        self.views
            .labs
            .iter()
            .map(|(text, _)| lab_of(&link::decode(text)))
    }
}

/// Storage that lasts as long as the tab.
pub struct TabStorage<S> {
    storage: S,
    key: String,
}

impl<S: Storage> TabStorage<S> {
    /// Saved pages that are opened in one tab each have their own `path`.
    pub fn new(storage: S, path: &str) -> Self {
        let key = format!("overfit-lab/tab{path}");
        Self { storage, key }
    }

    /// Whether this page has been open in this tab before.
    pub fn is_reload(&self) -> bool {
        self.storage.get(&self.key).is_some()
    }

    pub fn load(&self, workspace: &mut Workspace) {
        if let Some(tab) = self.read::<SavedTab>("") {
            let pins = tab.restore(workspace);
            for lab in tab.labs() {
                workspace.pins.clear(lab);
            }
            workspace.pins.add_all(pins);
        }
        if let Some(editor) = self.read("/editor") {
            workspace.drafts.restore_editor(editor);
        }
    }

    pub fn save(&self, workspace: &Workspace) {
        self.write("", &SavedTab::of(workspace));
        self.write("/editor", &workspace.drafts.saved_editor());
    }

    fn read<T: Versioned>(&self, suffix: &str) -> Option<T> {
        T::from_json(&self.storage.get(&format!("{}{suffix}", self.key))?).ok()
    }

    /// With no item, a reload goes by the address, which is better than going by a stale item.
    fn write(&self, suffix: &str, item: &impl Versioned) {
        let key = format!("{}{suffix}", self.key);
        if !self.storage.set(&key, Some(&item.to_json())) {
            self.storage.set(&key, None);
        }
    }
}
