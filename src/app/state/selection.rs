//! The point that is being worked on, and the mode in which a click adds one.

use super::shared_signal::SharedSignal;
use leptos::prelude::*;
use overfit_engine::workspace::{Edit, Workspace};

#[derive(Clone, Copy)]
pub struct Selection {
    pub row: SharedSignal<Option<usize>>,
    /// While on, a click or tap on empty space adds a point.
    pub is_adding: SharedSignal<bool>,
    /// The class of the points that are added, where points have classes.
    pub class: SharedSignal<bool>,
}

pub fn use_selection() -> Selection {
    expect_context()
}

impl Selection {
    pub fn new() -> Self {
        Self {
            row: SharedSignal::new(None),
            is_adding: SharedSignal::new(false),
            class: SharedSignal::new(false),
        }
    }

    /// An edit selects its row. A row's number means nothing in other data, and adding is over there.
    pub fn follow(self, before: &Workspace, after: &Workspace, edit: Option<Edit>) {
        let (earlier, view) = (before.view(), after.view());
        match edit {
            Some(Edit::Add(..)) => self.row.set(Some(view.data().len() - 1)),
            Some(
                Edit::Move { row, .. } | Edit::MoveOn { row, .. } | Edit::SetClass { row, .. },
            ) => self.row.set(Some(row)),
            Some(Edit::Delete(_)) => self.row.set(None),
            None => {
                let has_row = self.row.get_untracked().is_some();
                if has_row && (view.lab != earlier.lab || view.data() != earlier.data()) {
                    self.row.set(None);
                }
                let data = |workspace: &Workspace| {
                    (
                        workspace.view().data_name(),
                        workspace.views().table_on_show(),
                    )
                };
                if view.lab != earlier.lab || data(before) != data(after) {
                    self.is_adding.change_to(false);
                }
            }
        }
    }

    /// The selected row of `workspace`'s data, with its x and y.
    pub fn point(self, workspace: &Workspace) -> Option<(usize, (f64, f64))> {
        let row = self.row.get()?;
        let data = workspace.view().data();
        Some((row, (*data.x.get(row)?, *data.y.get(row)?)))
    }

    /// The selected row with its class, where points have classes.
    pub fn class_of_point(self, workspace: &Workspace) -> Option<(usize, bool)> {
        let row = self.row.get()?;
        Some((
            row,
            *workspace.view().data().classes.as_ref()?.of_rows.get(row)?,
        ))
    }
}
