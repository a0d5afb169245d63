//! Undo and redo, of tables and pins.

use super::pins::{Pin, Pins};
use super::points::{self, Content};
use super::tables::{TableId, Tables};
use super::views::{ChosenData, Views};
use crate::notice::Notice;
use crate::setup::Setup;
use std::rc::Rc;

const MOST_UNDO_STEPS: usize = 100;

/// Labs whose points have classes have a history apart from the rest, at index 1.
#[derive(Clone, Default)]
pub struct History([Stacks; 2]);

#[derive(Clone, Default)]
struct Stacks {
    undo: Vec<Rc<Revision>>,
    redo: Vec<Rc<Revision>>,
}

/// What puts things back as they were before one act.
#[derive(Clone)]
pub(super) enum Revision {
    Data(Option<TableChange>, ChosenData),
    Pins(Vec<Pin>),
}

/// Undoing this takes back only the difference, as another tab may have edited the table since.
#[derive(Clone)]
pub(super) struct TableChange {
    id: TableId,
    before: Content,
    after: Content,
}

impl History {
    pub fn can_undo(&self, view: &Setup) -> bool {
        !self.0[usize::from(view.needs_classes())].undo.is_empty()
    }

    pub fn can_redo(&self, view: &Setup) -> bool {
        !self.0[usize::from(view.needs_classes())].redo.is_empty()
    }

    pub(super) fn record(&mut self, view: &Setup, revision: Revision) {
        let Stacks { undo, redo } = &mut self.0[usize::from(view.needs_classes())];
        redo.clear();
        undo.push(Rc::new(revision));
        undo.drain(..undo.len().saturating_sub(MOST_UNDO_STEPS));
    }

    /// As `record`, but joined to the last revision if it goes on from there.
    pub(super) fn extend(&mut self, view: &Setup, revision: Revision) {
        let last = self.0[usize::from(view.needs_classes())].undo.last_mut();
        match (last.map(Rc::make_mut), &revision) {
            (Some(Revision::Data(Some(last), _)), Revision::Data(Some(next), _))
                if last.id == next.id && last.after == next.before =>
            {
                last.after = next.after.clone();
            }
            _ => self.record(view, revision),
        }
    }

    /// Takes one step back or forward. `restore` returns the revision that reverses it.
    pub(super) fn travel(
        &mut self,
        has_classes: bool,
        is_back: bool,
        restore: impl FnOnce(Revision) -> Revision,
    ) {
        let Stacks { undo, redo } = &mut self.0[usize::from(has_classes)];
        let (from, to) = if is_back { (undo, redo) } else { (redo, undo) };
        if let Some(revision) = from.pop() {
            to.push(Rc::new(restore(Rc::unwrap_or_clone(revision))));
        }
    }
}

impl Revision {
    /// Before other data are put on show.
    pub fn of_choice(views: &Views) -> Self {
        Self::Data(None, views.chosen_data(true))
    }

    pub fn of_table(id: TableId, before: Content, after: Content, views: &Views) -> Self {
        let is_deletion = after.is_none();
        Self::Data(
            Some(TableChange { id, before, after }),
            views.chosen_data(is_deletion),
        )
    }

    /// Returns the revision that reverses this one.
    pub fn restore(
        self,
        tables: &mut Tables,
        views: &mut Views,
        pins: &mut Pins,
        notices: &mut Vec<Notice>,
    ) -> Self {
        match self {
            Self::Pins(earlier) => Self::Pins(pins.replace_persons(earlier)),
            Self::Data(change, chosen) => {
                let later = views.chosen_data(chosen.has_limits());
                let reversal = change.map(|change| change.take_back(tables, notices));
                views.restore(chosen, tables, notices);
                Self::Data(reversal, later)
            }
        }
    }
}

impl TableChange {
    fn take_back(self, tables: &mut Tables, notices: &mut Vec<Notice>) -> Self {
        let before = tables.get(self.id).cloned();
        let after = points::merge(&self.after, &self.before, &before).unwrap_or_else(|| {
            notices.push(Notice::TableChangedElsewhere);
            before.clone()
        });
        tables.put(self.id, after.clone());
        Self {
            before,
            after,
            ..self
        }
    }
}
