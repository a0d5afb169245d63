//! Where a lecturer writes a lesson. It stands in the lesson's place, so the lab stays in reach.

mod choices;
mod context;
mod entrance;
mod fields;
mod frame;
mod response;
mod share;
mod step_form;
mod step_list;
mod views;

pub use entrance::{BackToEditor, DraftList, StartButtons};
pub use frame::Editor;
pub use share::ShareLesson;
