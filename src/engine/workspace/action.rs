//! The one way to change a workspace.

use super::course::{OwnLesson, Position};
use super::editing::{Coordinate, Edit};
use super::pins::{self, Pin};
use super::shelf::TableId;
use super::source::{FetchedTable, TableAddress};
use super::state::Workspace;
use crate::data::Dataset;
use crate::labs::Lab;
use crate::labs::common::DATA;
use crate::notice::Notice;
use crate::settings::Change;
use crate::settings::link::Pairs;
use std::rc::Rc;

/// A link can hold thousands of bad keys, and nobody reads more than a few complaints.
const MOST_NOTICES: usize = 8;

#[derive(Clone, Debug)]
pub enum Action {
    Set(Vec<Change>),
    /// Goes to a lab as it was left.
    Visit(&'static Lab),
    /// Starts afresh from a link, or from an element's first attributes.
    Open(Pairs),
    /// Goes back or forward to a link that this workspace wrote while `table` was on show.
    Return {
        pairs: Pairs,
        table: Option<TableId>,
    },
    /// A script's settings, or attributes that changed or were removed.
    Read {
        pairs: Pairs,
        removed: Vec<String>,
    },

    LoadTable(Rc<Dataset>),
    /// What came of fetching the awaited table, or why nothing did.
    TableFetched(TableAddress, Result<FetchedTable, String>),
    ShowTable(TableId),
    DeleteTable(TableId),
    /// Another tab has changed or deleted a table.
    FollowTable(TableId, Option<Rc<Dataset>>),
    Edit(Edit),
    TakeLogarithm(Coordinate),
    Undo,
    Redo,

    /// Pins the view, with the training step if that is not the last.
    Pin(Option<usize>),
    ClearPins,

    OpenLesson(Rc<OwnLesson>, Position),
    /// A lesson that was named by its address could not be fetched, for this reason.
    LessonFailed(String),
    CloseLesson,
    GoTo(Position),
    /// Shows the current step's answer, after this choice.
    Reveal(Option<usize>),
    /// Shows a view of a lesson that is being written, with the table that it names.
    ShowView(Pairs, Option<Rc<Dataset>>),
}

impl Action {
    /// Whether it may replace settings that the person made, so that Back should return to them.
    pub fn is_navigation(&self) -> bool {
        matches!(
            self,
            Self::Visit(_)
                | Self::OpenLesson(..)
                | Self::CloseLesson
                | Self::GoTo(_)
                | Self::Reveal(_)
                | Self::ShowView(..)
        )
    }

    fn chooses_data(&self) -> bool {
        match self {
            Self::Set(changes) => changes.iter().any(|change| change.key == DATA.key),
            _ => matches!(
                self,
                Self::LoadTable(_) | Self::ShowTable(_) | Self::Edit(_) | Self::TakeLogarithm(_)
            ),
        }
    }
}

impl Workspace {
    pub fn apply(&mut self, action: Action) {
        self.notices.clear();
        if action.chooses_data() {
            self.stop_waiting();
        }
        match action {
            Action::Set(changes) => self.set(changes),
            Action::Visit(lab) => self.visit(lab),
            Action::Open(pairs) => self.open(&pairs, None),
            Action::Return { pairs, table } => self.return_to(pairs, table),
            Action::Read { pairs, removed } => self.read_attributes(pairs, &removed),
            Action::LoadTable(data) => self.load_table(data),
            Action::TableFetched(address, outcome) => self.receive_table(&address, outcome),
            Action::ShowTable(id) => self.show_table(id),
            Action::DeleteTable(id) => self.delete_table(id),
            Action::FollowTable(id, content) => self.replace_table(id, content),
            Action::Edit(edit) => self.edit(edit),
            Action::TakeLogarithm(coordinate) => self.take_logarithm(coordinate),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Pin(step) => pins::add(&mut self.pins, Pin::new(&self.view, step)),
            Action::ClearPins => self.pins.retain(|pin| pin.setup.lab != self.view.lab),
            Action::OpenLesson(own, position) => {
                self.open_lesson(own);
                self.mark_position(position);
                self.go_to(position);
            }
            Action::LessonFailed(cause) => self.notices.push(Notice::LessonNotFetched(cause)),
            Action::CloseLesson => self.close_lesson(),
            Action::GoTo(position) => self.go_to(position),
            Action::Reveal(choice) => self.reveal(choice),
            Action::ShowView(view, table) => self.show_view(&view, table),
        }
        self.notices.splice(..0, self.source_notice());
        if self.notices.len() > MOST_NOTICES {
            let unsaid = self.notices.split_off(MOST_NOTICES - 1).len();
            self.notices.push(Notice::AndMore(unsaid));
        }
    }
}
