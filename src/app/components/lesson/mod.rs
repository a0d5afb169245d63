//! The guided lesson: what the picture is, steps that ask before they explain, and the live formula.

mod column;
mod formula;
mod step;
mod typed_answer;

pub use column::LessonColumn;
