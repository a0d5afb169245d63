//! The editor's state: a lesson in the making, and its history.

use super::edit::{DraftError, Edit, Field, StepEdit};
use super::model::{Lesson, MAX_BYTES, Step};
use super::views;
use crate::settings::link::{Pairs, value_of};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::mem;

const MAX_UNDOS: usize = 200;

/// It is stored without its history.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Draft {
    lesson: Lesson,
    /// Without tables, which can be large and are only ever added.
    #[serde(skip)]
    past: Vec<Lesson>,
    #[serde(skip)]
    future: Vec<Lesson>,
    /// The field of the last edit, if that edit was typing.
    #[serde(skip)]
    typing_in: Option<Field>,
}

impl Draft {
    /// `lab` is the id of the lab that the lesson is in until a step names another.
    pub fn copy_of(lesson: &Lesson, lab: &str) -> Self {
        let mut lesson = lesson.clone();
        views::settle(&mut lesson.steps, Some(lab));
        Self {
            lesson,
            ..Self::default()
        }
    }

    /// Exactly as it was typed, with every table that was ever added.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The lesson to share, without the tables that no step shows.
    pub fn export(&self) -> Lesson {
        without_unused_tables(&self.lesson)
    }

    /// What is worth storing: with the history go the tables that only it shows.
    pub fn without_history(&self) -> Self {
        Self {
            lesson: self.export(),
            ..Self::default()
        }
    }

    /// The name for a view's `table=`. The same pairs always get the same name.
    pub fn add_table(&mut self, table: Pairs) -> String {
        let tables = &self.lesson.tables;
        if let Some((name, _)) = tables.iter().find(|(_, known)| *known == table) {
            return name.clone();
        }
        // A name that a view lacks its table for must not come to mean these data.
        let mut taken = used_tables(&self.lesson);
        taken.extend(tables.iter().map(|(name, _)| name.clone()));
        let mut number = 1;
        while taken.contains(&number.to_string()) {
            number += 1;
        }
        self.lesson.tables.push((number.to_string(), table));
        number.to_string()
    }

    /// An edit that is refused changes nothing. Typing on in one field is undone as one edit.
    pub fn apply(&mut self, edit: Edit) -> Result<(), DraftError> {
        let field = edit.typed_field();
        let mut edited = self.lesson.clone();
        edit.change(&mut edited)?;
        self.commit(edited, field)
    }

    /// The question stands over the view of the step before, unless that is of another lab or other
    /// data. Then it gets this view too.
    pub fn add_step(&mut self, at: usize, view: Pairs) -> Result<(), DraftError> {
        let at = at.min(self.lesson.steps.len());
        let follows_on = self.lesson.steps[..at].last().is_some_and(|before| {
            let is_same = |key| value_of(&before.set, key) == value_of(&view, key);
            ["lab", "data", "table"].into_iter().all(is_same)
        });
        let ask = (!follows_on).then(|| view.clone());
        let mut edited = self.lesson.clone();
        Edit::AddStep { at, view }.change(&mut edited)?;
        Edit::Step(at, StepEdit::Ask(ask)).change(&mut edited)?;
        self.commit(edited, None)
    }

    fn commit(&mut self, mut edited: Lesson, field: Option<Field>) -> Result<(), DraftError> {
        views::settle(&mut edited.steps, None);
        if edited == self.lesson {
            return Ok(());
        }
        // A copy can start too large, since it spells out its labs, and must be able to shrink.
        let bytes = file_size(&edited);
        if bytes > MAX_BYTES && bytes > file_size(&self.lesson) {
            return Err(DraftError::TooLarge);
        }
        let before = self.replace(edited);
        if field.is_none() || field != self.typing_in {
            self.past.push(before);
        }
        if self.past.len() > MAX_UNDOS {
            self.past.remove(0);
        }
        self.future.clear();
        self.typing_in = field;
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            let undone = self.replace(earlier);
            self.future.push(undone);
            self.typing_in = None;
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            let before = self.replace(later);
            self.past.push(before);
        }
    }

    /// Keeps the tables, and returns the old lesson without them.
    fn replace(&mut self, mut lesson: Lesson) -> Lesson {
        lesson.tables = mem::take(&mut self.lesson.tables);
        mem::replace(&mut self.lesson, lesson)
    }
}

fn used_tables(lesson: &Lesson) -> BTreeSet<String> {
    let mut used = BTreeSet::new();
    for (view, _) in lesson.steps.iter().flat_map(Step::views) {
        used.extend(views::table_names(view));
    }
    used
}

fn without_unused_tables(lesson: &Lesson) -> Lesson {
    let used = used_tables(lesson);
    let mut lesson = lesson.clone();
    lesson.tables.retain(|(name, _)| used.contains(name));
    lesson
}

fn file_size(lesson: &Lesson) -> usize {
    without_unused_tables(lesson).to_markdown().len()
}
