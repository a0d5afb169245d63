//! Keeps tables, drafts, attempts and marking in storage that all tabs share, one record for each. A record is
//! never written over until what another tab did to it has been merged into the workspace.

use super::formats::{SavedTable, Versioned};
use super::{Storage, migrations};
use crate::lesson::Draft;
use crate::notice::Notice;
use crate::workspace::homework::MarkingRecord;
use crate::workspace::tables::TableRecord;
use crate::workspace::{Attempt, DraftId, TableId, Workspace};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

const TABLE: &str = "overfit-lab/table/";
const DRAFT: &str = "overfit-lab/draft/";
const ATTEMPT: &str = "overfit-lab/attempt/";
const MARKING: &str = "overfit-lab/marking/";

#[derive(Clone)]
enum Record {
    Table(TableId, TableRecord),
    Draft(Rc<Draft>),
    Attempt(Rc<Attempt>),
    Marking(Rc<MarkingRecord>),
}

pub struct Records<S> {
    storage: S,
    /// What this tab last read or wrote under each key, with a checksum of its text.
    seen: BTreeMap<String, (u32, Record)>,
    /// What storage would not take, with its text, as a large table takes long to write out again.
    refused: BTreeMap<String, (Option<Record>, Option<String>)>,
    /// The checksum of the lecturer's lesson that was open at the last save.
    lesson: Option<u32>,
}

/// How the changes since the last save fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saving {
    NothingNew,
    Stored,
    Refused,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table(_, ours), Self::Table(_, theirs)) => ours == theirs,
            (Self::Draft(ours), Self::Draft(theirs)) => {
                Rc::ptr_eq(ours, theirs) || ours.has_same_content(theirs)
            }
            // The key says it all, as an attempt never changes.
            (Self::Attempt(_), Self::Attempt(_)) => true,
            (Self::Marking(ours), Self::Marking(theirs)) => {
                Rc::ptr_eq(ours, theirs) || ours == theirs
            }
            _ => false,
        }
    }
}

impl Record {
    fn all_in(workspace: &Workspace) -> BTreeMap<String, Self> {
        let tables = workspace.tables.records().iter();
        let tables =
            tables.map(|(&id, table)| (format!("{TABLE}{id}"), Self::Table(id, table.clone())));
        let drafts = workspace
            .drafts
            .list()
            .map(|(id, draft)| (format!("{DRAFT}{id}"), Self::Draft(draft.clone())));
        let attempts = workspace.answers.all().map(|attempt| {
            (
                format!("{ATTEMPT}{:08x}-{}", attempt.step_id, attempt.time),
                Self::Attempt(attempt.clone()),
            )
        });
        let marking = workspace.marking.records().iter();
        let marking =
            marking.map(|(id, record)| (format!("{MARKING}{id}"), Self::Marking(record.clone())));
        tables
            .chain(drafts)
            .chain(attempts)
            .chain(marking)
            .collect()
    }

    /// A table that was stored with no number has 0.
    fn read(key: &str, json: &str) -> Option<Self> {
        if key.starts_with(TABLE) {
            let saved = SavedTable::from_json(json).ok()?;
            let data = saved.data();
            let is_readable = data.is_some() || saved.points.is_empty();
            is_readable.then(|| {
                Self::Table(
                    saved.id,
                    TableRecord {
                        number: saved.number.unwrap_or(0),
                        data,
                    },
                )
            })
        } else if key.starts_with(DRAFT) {
            Some(Self::Draft(Rc::new(Draft::from_json(json).ok()?)))
        } else if key.starts_with(MARKING) {
            Some(Self::Marking(Rc::new(MarkingRecord::from_json(json).ok()?)))
        } else {
            Some(Self::Attempt(Rc::new(Attempt::from_json(json).ok()?)))
        }
    }

    fn to_json(&self) -> String {
        match self {
            Self::Table(id, table) => {
                SavedTable::new(*id, Some(table.number), table.data.as_ref()).to_json()
            }
            Self::Draft(draft) => draft.without_history().to_json(),
            Self::Attempt(attempt) => attempt.to_json(),
            Self::Marking(record) => record.to_json(),
        }
    }
}

impl<S: Storage> Records<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            seen: BTreeMap::new(),
            refused: BTreeMap::new(),
            lesson: None,
        }
    }

    /// Whether a reload would lose something.
    pub fn is_behind(&self) -> bool {
        !self.refused.is_empty()
    }

    /// Takes in all that has changed in storage. Says whether anything had.
    pub fn load_all(&mut self, workspace: &mut Workspace) -> bool {
        let keys: BTreeSet<String> = self
            .storage
            .keys()
            .into_iter()
            .chain(self.seen.keys().cloned())
            .collect();
        let changed = keys
            .iter()
            .filter(|key| self.try_load(key, workspace) == Some(true))
            .count();
        workspace.tables.give_numbers();
        migrations::take_in_progress(&self.storage, workspace);
        changed > 0
    }

    /// Takes in what another tab did under this key. Says whether it had done anything.
    pub fn load(&mut self, key: &str, workspace: &mut Workspace) -> bool {
        let has_changed = self.try_load(key, workspace) == Some(true);
        workspace.tables.give_numbers();
        has_changed
    }

    /// `None` for an item that is not one of ours or cannot be read, as from a later version.
    fn try_load(&mut self, key: &str, workspace: &mut Workspace) -> Option<bool> {
        [TABLE, DRAFT, ATTEMPT, MARKING]
            .into_iter()
            .find(|prefix| key.starts_with(prefix))?;
        let json = self.storage.get(key);
        let checksum = json.as_ref().map(|json| crc32fast::hash(json.as_bytes()));
        if checksum == self.seen.get(key).map(|(seen, _)| *seen) {
            return Some(false);
        }
        let theirs = match json {
            Some(json) => Some(Record::read(key, &json)?),
            None => None,
        };
        let base = self.seen.remove(key).map(|(_, base)| base);
        self.seen
            .extend(checksum.zip(theirs.clone()).map(|seen| (key.into(), seen)));
        merge(workspace, key, base, theirs);
        Some(true)
    }

    /// Stores what has changed in the workspace, and tries again whatever was refused before.
    pub fn save(&mut self, workspace: &mut Workspace) -> Saving {
        let lesson = workspace.lessons.own().map(|own| own.checksum);
        if std::mem::replace(&mut self.lesson, lesson) != lesson {
            migrations::take_in_progress(&self.storage, workspace);
        }
        // A merge can make a record under a new key, which may itself be taken.
        while self
            .changes(workspace)
            .keys()
            .any(|key| self.load(key, workspace))
        {}
        let mut refused_before = std::mem::take(&mut self.refused);
        let mut saving = Saving::NothingNew;
        // Deletions come first, as they make room.
        let (deletions, rest): (Vec<_>, Vec<_>) = self
            .changes(workspace)
            .into_iter()
            .partition(|(_, record)| is_deletion(record));
        for (key, record) in deletions.into_iter().chain(rest) {
            let earlier = refused_before
                .remove(&key)
                .filter(|(earlier, _)| *earlier == record);
            let was_refused = earlier.is_some();
            let json =
                earlier.map_or_else(|| record.as_ref().map(Record::to_json), |(_, json)| json);
            let is_ours = self.try_load(&key, workspace).is_some();
            if is_ours && self.storage.set(&key, json.as_deref()) {
                self.seen.remove(&key);
                let checksum = json.map(|json| crc32fast::hash(json.as_bytes()));
                self.seen
                    .extend(checksum.zip(record).map(|seen| (key, seen)));
                saving = if saving == Saving::Refused {
                    saving
                } else {
                    Saving::Stored
                };
            } else if self.seen.contains_key(&key) || !is_deletion(&record) {
                saving = if was_refused { saving } else { Saving::Refused };
                self.refused.insert(key, (record, json));
            }
        }
        saving
    }

    /// The records that differ from those that were seen, with `None` for one that has gone.
    fn changes(&self, workspace: &Workspace) -> BTreeMap<String, Option<Record>> {
        let held = Record::all_in(workspace);
        let gone = self.seen.keys().filter(|key| !held.contains_key(*key));
        let gone: Vec<_> = gone.map(|key| (key.clone(), None)).collect();
        let is_new = |(key, record): &(String, Record)| {
            self.seen.get(key).is_none_or(|(_, seen)| seen != record)
        };
        held.into_iter()
            .filter(is_new)
            .map(|(key, record)| (key, Some(record)))
            .chain(gone)
            .collect()
    }
}

fn is_deletion(record: &Option<Record>) -> bool {
    matches!(
        record,
        None | Some(Record::Table(_, TableRecord { data: None, .. }))
    )
}

/// Makes another tab's change from `base` to `theirs` in the workspace too.
fn merge(workspace: &mut Workspace, key: &str, base: Option<Record>, theirs: Option<Record>) {
    let table = |record: Option<Record>| match record? {
        Record::Table(_, table) => Some(table),
        _ => None,
    };
    let draft = |record: Option<Record>| match record {
        Some(Record::Draft(draft)) => draft,
        _ => Rc::default(),
    };
    if let Some(id) = key
        .strip_prefix(TABLE)
        .and_then(|id| id.parse::<TableId>().ok())
    {
        let base = table(base).and_then(|base| base.data);
        let theirs = table(theirs).unwrap_or(TableRecord {
            number: 0,
            data: None,
        });
        if let Some(moved) = workspace.tables.merge(id, base, theirs) {
            workspace.views.follow_move(id, moved);
            workspace.notices.push(Notice::TableKeptTwice);
        }
        workspace.views.follow(&workspace.tables);
        workspace.views.finish_change();
    } else if let Some(id) = key
        .strip_prefix(DRAFT)
        .and_then(|id| id.parse::<DraftId>().ok())
    {
        if !workspace.drafts.merge(id, &draft(base), draft(theirs)) {
            workspace.notices.push(Notice::DraftKeptTwice);
        }
    } else if let Some(id) = key.strip_prefix(MARKING) {
        let record = match theirs {
            Some(Record::Marking(record)) => Some(record),
            _ => None,
        };
        workspace.marking.put(id.into(), record);
    } else if let Some(Record::Attempt(attempt)) = theirs {
        workspace.answers.insert(attempt);
    }
}
