//! Homework: the student's name and file, the lecturer's checks and marking, and the SCORM package.

mod intake;
mod lecturer;
mod marking;
mod question;
mod student;

pub use lecturer::{ExampleHomework, Flaws, LecturersTools, MarkButton, SaveScorm};
pub use marking::MarkClass;
pub use student::{HandIn, StudentName};
