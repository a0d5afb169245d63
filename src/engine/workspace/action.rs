//! What a person or a script can do.

use super::answers::{Attempt, Given};
use super::drafts::DraftId;
use super::homework::{MarkingAction, SeenView, scorm};
use super::lessons::{OwnLesson, Position};
use super::links::HistoryEntry;
use super::points::{Coordinate, Edit};
use super::source::{FetchedTable, TableAddress};
use super::storage::Backup;
use super::student::Student;
use super::tables::TableId;
use crate::data::Dataset;
use crate::labs::Lab;
use crate::lesson;
use crate::settings::Change;
use crate::settings::link::Pairs;
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum Action {
    Set(Vec<Change>),
    /// Holds training at this step, or with `None` lets it go on.
    Pause(Option<usize>),
    /// Goes to a lab as it was left, and to its own lesson.
    Visit(&'static Lab),
    /// Starts afresh from a link, or from an element's first attributes.
    Open(Pairs),
    /// Back, Forward or a reload.
    Return(HistoryEntry),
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
    Edit(Edit),
    TakeLogarithm(Coordinate),

    /// Pins the view, with the training step if that is not the last.
    Pin(Option<usize>),
    ClearPins,
    /// Of tables and pins.
    Undo,
    Redo,

    /// With no position, it opens where the person's answers stop.
    OpenLesson(Rc<OwnLesson>, Option<Position>),
    /// A lesson that was named by its address could not be fetched, for this reason.
    LessonFailed(String),
    CloseLesson,
    GoTo(Position),
    /// Shows the current step's answer, after this choice.
    Reveal(Option<usize>),
    /// At this step. A lesson then shows its answer, and a homework does not.
    Answer(usize, Given),
    SetStudent(Option<Student>),
    /// Takes in the answers that a course site has kept.
    Resume(Rc<scorm::State>),
    Marking(MarkingAction),
    ShowAsSeen(SeenView),

    Draft(DraftAction),
    Restore(Rc<Backup>),
}

/// What is done in the lesson editor. "The step" is the one that it has selected.
#[derive(Clone, Debug)]
pub enum DraftAction {
    BeginEmpty,
    /// Of the lesson on show.
    BeginCopy,
    Resume(DraftId),
    Close,
    Delete(DraftId),
    Select(usize),
    Edit(lesson::Edit),
    /// With the view on show, after the step.
    AddStep,
    /// Gives the view on show to the step's question or its answer.
    UseView {
        is_answer: bool,
    },
    /// Shows that view as a student will get it.
    ShowView {
        is_answer: bool,
    },
    Undo,
    Redo,
    /// Opens the draft as a lesson, at the question of this step.
    Try(usize),
    /// Ends a trial, or closes whatever other lesson the editor gave way to.
    ReturnToEditor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum By {
    Person,
    /// A person in the middle of a drag.
    Dragging,
    /// A slider that is playing by itself.
    Sweep,
    Script,
    /// A person editing the address, or going back.
    Address,
    /// Its changes come through storage.
    OtherTab,
}

/// What came of an action, besides the change itself and its notices.
#[derive(Default)]
pub struct Outcome {
    pub attempt: Option<Rc<Attempt>>,
    /// The editor changed nothing, and a notice says why.
    pub is_refused: bool,
}

impl Action {
    /// Going on to an answer counts as seeing it without a prediction.
    pub fn forward_to(next: Position) -> Self {
        match next.is_revealed {
            true => Self::Reveal(None),
            false => Self::GoTo(next),
        }
    }

    /// Whether it may replace settings that the person made, so that Back should return to them.
    pub fn is_navigation(&self) -> bool {
        matches!(
            self,
            Self::Visit(_)
                | Self::OpenLesson(..)
                | Self::CloseLesson
                | Self::GoTo(_)
                | Self::Reveal(_)
                | Self::Answer(..)
                | Self::ShowAsSeen(_)
                | Self::Restore(_)
                | Self::Draft(DraftAction::ShowView { .. } | DraftAction::Try(_))
        )
    }
}
