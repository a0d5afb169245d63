//! Loading a table that has been read, for the dialog and for scripts alike.

use super::messages::Messages;
use super::storage::StoredTables;
use super::store::{By, Store};
use leptos::prelude::*;
use overfit_engine::data::PointsError;
use overfit_engine::data::table::Selection;
use overfit_engine::setup::points::MAX_LINK_POINTS;
use overfit_engine::workspace::{Action, Workspace};

#[derive(Clone, Copy)]
pub struct TableLoader {
    pub store: Store,
    pub messages: Messages,
    /// `None` on someone else's page.
    pub stored: Option<StoredTables>,
}

pub fn use_table_loader() -> TableLoader {
    expect_context()
}

impl TableLoader {
    /// Selects the rows, and returns the notes on how they were read and whether they are kept.
    pub fn load(self, selection: &Selection, by: By) -> Result<Vec<String>, PointsError> {
        let data = selection.dataset()?;
        let is_too_large_for_links = data.len() > MAX_LINK_POINTS;
        self.store.dispatch(by, Action::LoadTable(data.into()));

        let mut notes: Vec<String> = selection.notes.iter().map(ToString::to_string).collect();
        let outlasts_reload = match self.stored.zip(self.store.peek(Workspace::current_table)) {
            Some((stored, table)) => stored.holds(table),
            // A page that loads a table by script will load it again.
            None => by == By::Script,
        };
        if is_too_large_for_links && !outlasts_reload {
            notes.push(format!(
                "This table is too large for a link, which holds {MAX_LINK_POINTS} points, and cannot be stored in \
                 the browser here, so a reload will lose it. Save the lab as a web page to keep it."
            ));
        }
        notes.iter().for_each(|note| self.messages.add(note));
        Ok(notes)
    }
}
