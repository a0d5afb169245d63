//! All that a person has: their tables, each lab's settings, their pins, the lesson and their place
//! in it. Only an [`Action`] changes it, and links, saved pages and browser storage are written from
//! it. Moving about chooses which data are shown and never removes any.

mod action;
mod answers;
mod authoring;
mod choice;
mod course;
mod editing;
mod links;
mod pins;
mod reading;
mod saved;
mod shelf;
mod source;
mod state;
mod step_view;
mod steps;
#[cfg(test)]
mod tests;

pub use action::Action;
pub use authoring::describe_view;
pub use course::{Answers, OwnLesson, Position};
pub use editing::{Coordinate, Edit};
pub use links::{LESSON_SOURCE, is_link_key};
pub use pins::Pin;
pub use saved::{SavedError, SavedPage, SavedProgress, SavedTab, SavedTable, Versioned};
pub use shelf::{Table, TableId};
pub use source::{FetchedTable, TableAddress};
pub use state::Workspace;
