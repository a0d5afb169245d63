//! The copies of a lesson that students get.

use super::draft::without_unused_tables;
use super::model::{Homework, Lesson};
use super::response::{Response, WrittenKey};
use super::spans::{Kind, spans};

impl Lesson {
    /// A homework without all that gives its answers away. Any other lesson is as it was.
    pub fn students_copy(&self) -> Self {
        let mut copy = self.self_marking_copy();
        if !copy.is_homework() {
            return copy;
        }
        for (index, step) in copy.steps.iter_mut().enumerate() {
            step.set = self.question_view(index).unwrap_or_default();
            step.ask = None;
            step.choices
                .iter_mut()
                .for_each(|choice| choice.is_right = false);
            if let Response::Number(key) = &mut step.response {
                *key = WrittenKey::default();
            }
        }
        without_unused_tables(&copy)
    }

    /// A homework that behaves as the students' copy, but holds its keys and the views that they need.
    pub fn self_marking_copy(&self) -> Self {
        let mut copy = self.clone();
        if !copy.is_homework() {
            return copy;
        }
        copy.homework = Some(Homework::StudentsCopy);
        for step in &mut copy.steps {
            step.answer.clear();
            step.figure = None;
        }
        for passage in copy.passages_mut() {
            *passage = without_hidden_parts(passage);
        }
        copy
    }
}

/// Comments and speaker's notes are where an author would jot down a solution.
fn without_hidden_parts(passage: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for span in spans(passage) {
        if matches!(span.kind, Kind::Hidden) {
            text.push_str(&passage[copied..span.range.start]);
            copied = span.range.end;
        }
    }
    text + &passage[copied..]
}
