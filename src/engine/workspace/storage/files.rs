//! The files that hold a workspace: a saved page, which is for others, and a backup, which is not.

use super::formats::{SavedTable, Versioned};
use super::tab::SavedTab;
use crate::lesson::Draft;
use crate::notice::Notice;
use crate::workspace::homework::MarkingRecord;
use crate::workspace::{Attempt, DraftId, Pin, TableId, Workspace, tables};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// What a saved page holds besides its attributes.
#[derive(Debug, Deserialize, Serialize)]
pub struct SavedPage {
    tables: Vec<SavedTable>,
    tab: SavedTab,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct Backup {
    #[serde(flatten)]
    page: SavedPage,
    drafts: BTreeMap<DraftId, Draft>,
    attempts: Vec<Attempt>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    marking: BTreeMap<String, MarkingRecord>,
}

impl Versioned for SavedPage {}
impl Versioned for Backup {}

impl SavedPage {
    /// With only the tables that its views use, and no drafts or answers.
    pub fn of(workspace: &Workspace) -> Self {
        let used = workspace.views.tables_in_use();
        let mut page = Self::with_tables(workspace, |id| used.contains(&id));
        page.tab.pins_set_aside.clear();
        page.tab.views.truth.clear();
        page
    }

    /// The names of all the tables that a page saved from `workspace` holds: in its views, pins and lesson.
    pub fn table_names(workspace: &Workspace) -> Vec<String> {
        let used = workspace.views.tables_in_use();
        let in_views = used.into_iter().filter_map(|id| workspace.tables.get(id));
        let in_pins = workspace
            .pins
            .all()
            .iter()
            .filter_map(|pin| pin.setup.own_in_use());
        tables::names(
            workspace
                .data_in_link()
                .into_iter()
                .chain(in_views.chain(in_pins).cloned()),
        )
    }

    fn with_tables(workspace: &Workspace, is_wanted: impl Fn(TableId) -> bool) -> Self {
        let wanted = workspace
            .tables
            .list()
            .into_iter()
            .filter(|table| is_wanted(table.id));
        let mut tab = SavedTab::of(workspace);
        for table in [&mut tab.views.table, &mut tab.views.labelled_table] {
            table.take_if(|id| !is_wanted(*id));
        }
        Self {
            tables: wanted
                .map(|table| SavedTable::new(table.id, None, Some(&table.data)))
                .collect(),
            tab,
        }
    }

    /// On a reload, a table that the person has deleted stays deleted.
    pub fn open(&self, workspace: &mut Workspace, is_reload: bool) {
        let pins = self.restore(workspace, is_reload);
        workspace.pins.add_all(pins);
    }

    /// A table that has been edited on this device since stays, beside the file's. Returns the pins.
    fn restore(&self, workspace: &mut Workspace, skips_deleted: bool) -> Vec<Pin> {
        let mut ids = BTreeMap::new();
        for table in &self.tables {
            if let Some(data) = table
                .data()
                .filter(|_| !(skips_deleted && workspace.tables.is_deleted(table.id)))
            {
                ids.insert(table.id, workspace.tables.add_as(table.id, data));
            }
        }
        let mut tab = self.tab.clone();
        for table in [&mut tab.views.table, &mut tab.views.labelled_table] {
            *table = table.and_then(|id| ids.get(&id).copied());
        }
        tab.restore(workspace)
    }
}

impl Backup {
    pub const FILE_NAME: &str = "overfit-lab-backup.json";

    pub fn of(workspace: &Workspace) -> Self {
        Self {
            page: SavedPage::with_tables(workspace, |_| true),
            drafts: workspace
                .drafts
                .list()
                .map(|(id, draft)| (id, draft.without_history()))
                .collect(),
            attempts: workspace
                .answers
                .all()
                .map(|attempt| Attempt::clone(attempt))
                .collect(),
            marking: workspace
                .marking
                .records()
                .iter()
                .map(|(id, record)| (id.clone(), MarkingRecord::clone(record)))
                .collect(),
        }
    }

    /// Adds to what is there. Only the labs' settings are replaced.
    pub(in crate::workspace) fn restore(&self, workspace: &mut Workspace) {
        let look = workspace.view().clone();
        workspace.close_lesson();
        workspace.views.enter(look.lab, &workspace.tables);
        let pins = self.page.restore(workspace, false);
        workspace.change_pins(|held| held.add_all(pins));
        for (id, draft) in &self.drafts {
            workspace.drafts.restore(*id, draft.clone());
        }
        for attempt in &self.attempts {
            workspace.answers.insert(Rc::new(attempt.clone()));
        }
        for (id, record) in &self.marking {
            if !workspace.marking.records().contains_key(id) {
                workspace
                    .marking
                    .put(id.clone(), Some(Rc::new(record.clone())));
            }
        }
        workspace.notices.push(Notice::Restored {
            tables: self.page.tables.len(),
            drafts: self.drafts.len(),
            answers: self.attempts.len(),
        });
    }
}
