//! What a lecturer keeps while she marks: her students' files, and the marks that she gave herself.

use super::hand_in::{FileError, Received};
use super::identity::HomeworkId;
use crate::workspace::OwnLesson;
use crate::workspace::storage::Versioned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;
use thiserror::Error;

#[derive(Clone, Default)]
pub struct Marking {
    records: Rc<BTreeMap<String, Rc<MarkingRecord>>>,
    /// Of the files that were added last.
    refusals: Rc<[Refusal]>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(in crate::workspace) enum MarkingRecord {
    File(Received),
    Mark { homework: HomeworkId, mark: f64 },
}

impl Versioned for MarkingRecord {}

#[derive(Clone, Debug, Error, PartialEq)]
#[error("{file}: {cause}")]
pub struct Refusal {
    pub file: String,
    pub cause: FileError,
}

/// Each is about the homework that is open.
#[derive(Clone, Debug)]
pub enum MarkingAction {
    Add(Vec<Result<Received, Refusal>>),
    /// Gives the answer with this id a mark from 0 to 1, or with `None` takes that back.
    Mark(String, Option<f64>),
    /// The file with this id. Its marks come back if it is added again.
    Remove(String),
    RemoveAll,
}

impl Marking {
    pub fn refusals(&self) -> &[Refusal] {
        &self.refusals
    }

    /// Changes whenever a file of this homework comes or goes.
    pub fn file_ids(&self, own: &OwnLesson) -> Vec<String> {
        self.files(own).map(|file| file.id.clone()).collect()
    }

    pub(super) fn files(&self, own: &OwnLesson) -> impl Iterator<Item = &Received> {
        let homework = HomeworkId::of(own);
        self.records
            .values()
            .filter_map(move |record| match &**record {
                MarkingRecord::File(file) if file.homework.is_like(&homework) => Some(file),
                _ => None,
            })
    }

    pub(super) fn mark(&self, answer_id: &str) -> Option<f64> {
        match **self.records.get(answer_id)? {
            MarkingRecord::Mark { mark, .. } => Some(mark),
            MarkingRecord::File(_) => None,
        }
    }

    pub(in crate::workspace) fn records(&self) -> &BTreeMap<String, Rc<MarkingRecord>> {
        &self.records
    }

    pub(in crate::workspace) fn put(&mut self, id: String, record: Option<Rc<MarkingRecord>>) {
        let records = Rc::make_mut(&mut self.records);
        match record {
            Some(record) => records.insert(id, record),
            None => records.remove(&id),
        };
    }

    pub(in crate::workspace) fn apply(&mut self, action: MarkingAction, own: &OwnLesson) {
        match action {
            MarkingAction::Add(files) => {
                let refusals = files
                    .into_iter()
                    .filter_map(|file| file.and_then(|file| self.add(file)).err());
                self.refusals = refusals.collect();
            }
            MarkingAction::Mark(id, mark) => {
                let homework = HomeworkId::of(own);
                self.put(
                    id,
                    mark.map(|mark| Rc::new(MarkingRecord::Mark { homework, mark })),
                );
            }
            MarkingAction::Remove(id) => self.put(id, None),
            MarkingAction::RemoveAll => {
                self.refusals = Rc::default();
                let open = HomeworkId::of(own);
                Rc::make_mut(&mut self.records).retain(|_, record| {
                    let (MarkingRecord::File(Received { homework, .. })
                    | MarkingRecord::Mark { homework, .. }) = &**record;
                    !homework.is_like(&open)
                });
            }
        }
    }

    pub(in crate::workspace) fn forget_refusals(&mut self) {
        self.refusals = Rc::default();
    }

    fn add(&mut self, file: Received) -> Result<(), Refusal> {
        if let Some(MarkingRecord::File(held)) = self.records.get(&file.id).map(Rc::as_ref)
            && held.homework.is_like(&file.homework)
        {
            let cause = FileError::Duplicate(held.name.clone());
            return Err(Refusal {
                file: file.name,
                cause,
            });
        }
        self.put(file.id.clone(), Some(Rc::new(MarkingRecord::File(file))));
        Ok(())
    }
}
