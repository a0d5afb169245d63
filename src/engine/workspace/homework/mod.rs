//! Homework: what a student hands in, how a class is marked, and the package for a course site.

pub mod archive;
mod checks;
mod class;
mod gradebook;
mod hand_in;
mod identity;
mod keys;
mod marking;
pub mod scorm;

pub use checks::{Flaw, Problem};
pub use class::{Cell, Class, Mark, Row, SeenView};
pub use hand_in::{FileError, MOST_FILE_BYTES, Received};
pub(super) use keys::ComputedReadouts;
pub(super) use marking::MarkingRecord;
pub use marking::{Marking, MarkingAction, Refusal};
