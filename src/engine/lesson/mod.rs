//! Lessons: a title, an introduction and steps that ask before they explain. The built-in ones and
//! a lecturer's own are the same Markdown, read by the same parser. `docs/lessons.md` has the format.

pub mod built_in;
mod copies;
mod dollars;
mod draft;
mod edit;
mod fences;
mod filter;
pub mod glossary;
mod html;
mod lines;
mod masked;
mod mistakes;
mod model;
mod outline;
mod packing;
mod paragraphs;
mod passages;
mod plain;
mod read;
mod read_step;
mod response;
mod spans;
mod table_shapes;
#[cfg(test)]
mod tests;
mod titles;
mod views;
mod write;

pub use draft::Draft;
pub use edit::{DraftError, Edit, StepEdit};
pub use html::{inline_html, plain_html, to_html};
pub use mistakes::{Cause, LessonError, Note};
pub use model::{Choice, Homework, Lesson, MAX_BYTES, MAX_CHOICES, MAX_STEPS, Step, file_stem};
pub use packing::{pack, unpack};
pub use plain::plain_text;
pub use read::Reading;
pub use response::{Key, KeyError, KeyValue, Response, WrittenKey, read_number};
pub(crate) use views::{is_lesson_key, is_words_alone};
