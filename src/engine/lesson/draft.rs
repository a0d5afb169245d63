//! The editor's state: a lesson in the making, and its history.

use super::edit::{DraftError, Edit, Field};
use super::model::{Homework, Lesson, MAX_BYTES, Step};
use super::outline::{Outline, have_same_data};
use super::views;
use crate::settings::link::{self, Pairs};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::mem;
use std::rc::Rc;

const MAX_UNDOS: usize = 200;

/// It is stored without its history.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Draft {
    lesson: Lesson,
    /// One for each step, by which it is known wherever another tab has moved it.
    #[serde(default)]
    step_ids: Vec<u32>,
    #[serde(skip)]
    past: Vec<Revision>,
    #[serde(skip)]
    future: Vec<Revision>,
    /// The field of the last edit, if that edit was typing.
    #[serde(skip)]
    typing_in: Option<Field>,
}

/// Undoing this takes back only the difference, as another tab may have edited the draft since.
#[derive(Clone, Debug, PartialEq)]
struct Revision {
    before: Rc<Outline>,
    after: Rc<Outline>,
}

impl Draft {
    /// `lab` is the id of the lab that the lesson is in until a step names another.
    pub fn copy_of(lesson: &Lesson, lab: &str) -> Self {
        let mut lesson = lesson.clone();
        views::settle(&mut lesson.steps, Some(lab));
        lesson.homework = lesson.homework.and(Some(Homework::LecturersCopy));
        Self {
            lesson,
            ..Self::default()
        }
    }

    /// Exactly as it was typed, with every table that was ever added.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub fn is_empty(&self) -> bool {
        let Lesson {
            title,
            introduction,
            steps,
            limits,
            reading,
            ..
        } = &self.lesson;
        steps.is_empty()
            && [title, introduction, limits, reading]
                .iter()
                .all(|text| text.is_empty())
    }

    /// A table's name follows from its points, so the texts and the steps say it all.
    pub fn has_same_content(&self, other: &Self) -> bool {
        self.outline() == other.outline()
    }

    /// The lesson to share, without the tables that no step shows.
    pub fn export(&self) -> Lesson {
        without_unused_tables(&self.lesson)
    }

    /// What is worth storing: with the history go the tables that only it shows.
    pub fn without_history(&self) -> Self {
        Self {
            lesson: self.export(),
            step_ids: self.step_ids.clone(),
            ..Self::default()
        }
    }

    /// The name for a view's `table=`. It comes from the points, so two tabs cannot give one name two meanings.
    pub fn add_table(&mut self, table: Pairs) -> String {
        if let Some((name, _)) = self.lesson.tables.iter().find(|(_, known)| *known == table) {
            return name.clone();
        }
        let name = format!("{:08x}", crc32fast::hash(link::encode(&table).as_bytes()));
        self.lesson.tables.push((name.clone(), table));
        name
    }

    /// An edit that is refused changes nothing. Typing on in one field is undone as one edit.
    pub fn apply(&mut self, edit: Edit) -> Result<(), DraftError> {
        let field = edit.typed_field();
        let mut edited = self.outline();
        edited.apply(edit)?;
        self.commit(edited, field)
    }

    /// The question stands over the view of the step before, unless that is of another lab or other
    /// data, or the lesson is a homework. Then it gets this view too.
    pub fn add_step(&mut self, at: usize, view: Pairs) -> Result<(), DraftError> {
        let at = at.min(self.lesson.steps.len());
        let before = self.lesson.steps[..at].last();
        let follows_on = before.is_some_and(|before| have_same_data(&before.set, &view));
        let ask = (!follows_on || self.lesson.is_homework()).then(|| view.clone());
        let mut edited = self.outline();
        edited.apply(Edit::AddStep { at, view })?;
        edited.lesson.steps[at].ask = ask;
        self.commit(edited, None)
    }

    fn commit(&mut self, mut edited: Outline, field: Option<Field>) -> Result<(), DraftError> {
        views::settle(&mut edited.lesson.steps, None);
        let before = self.outline();
        if edited == before {
            return Ok(());
        }
        // A copy can start too large, since it spells out its labs, and must be able to shrink.
        let tables = self.lesson.tables.clone();
        let bytes = file_size(&Lesson {
            tables,
            ..edited.lesson.clone()
        });
        if bytes > MAX_BYTES && bytes > file_size(&self.lesson) {
            return Err(DraftError::TooLarge);
        }
        let goes_on = field.is_some() && field == self.typing_in;
        let joined = self.past.pop_if(|last| goes_on && *last.after == before);
        self.past.push(Revision {
            before: joined.map_or_else(|| Rc::new(before), |last| last.before),
            after: Rc::new(edited.clone()),
        });
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDOS));
        self.future.clear();
        self.replace(edited);
        self.typing_in = field;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), DraftError> {
        let revision = self.past.pop();
        let reversal = revision.map(|revision| self.take_back(&revision));
        self.future.extend(reversal.transpose()?);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), DraftError> {
        let revision = self.future.pop();
        let reversal = revision.map(|revision| self.take_back(&revision));
        self.past.extend(reversal.transpose()?);
        Ok(())
    }

    /// Returns the revision that reverses this.
    fn take_back(&mut self, revision: &Revision) -> Result<Revision, DraftError> {
        let before = self.outline();
        let after = Outline::merge(&revision.after, &revision.before, &before)
            .ok_or(DraftError::ChangedElsewhere)?;
        self.replace(after.clone());
        Ok(Revision {
            before: Rc::new(before),
            after: Rc::new(after),
        })
    }

    /// Takes in another tab's change from `base` to `theirs`, and keeps the history. Says whether it could.
    pub fn merge(&mut self, base: &Self, theirs: &Self) -> bool {
        let Some(merged) = Outline::merge(&base.outline(), &self.outline(), &theirs.outline())
        else {
            return false;
        };
        self.replace(merged);
        for (name, table) in &theirs.lesson.tables {
            if self.lesson.table(name).is_none() {
                self.lesson.tables.push((name.clone(), table.clone()));
            }
        }
        true
    }

    fn outline(&self) -> Outline {
        Outline::new(&self.lesson, &self.step_ids)
    }

    /// Keeps the tables.
    fn replace(&mut self, outline: Outline) {
        let tables = mem::take(&mut self.lesson.tables);
        self.lesson = Lesson {
            tables,
            ..outline.lesson
        };
        self.step_ids = outline.step_ids;
        self.typing_in = None;
    }
}

pub(super) fn without_unused_tables(lesson: &Lesson) -> Lesson {
    let views = lesson.steps.iter().flat_map(Step::views);
    let used: BTreeSet<String> = views
        .flat_map(|(view, _)| views::table_names(view))
        .collect();
    let mut lesson = lesson.clone();
    lesson.tables.retain(|(name, _)| used.contains(name));
    lesson
}

fn file_size(lesson: &Lesson) -> usize {
    without_unused_tables(lesson).to_markdown().len()
}
