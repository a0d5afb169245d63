//! How marking knows which homework a file or a mark belongs to.

use crate::workspace::OwnLesson;
use serde::{Deserialize, Serialize};

/// Two courses can each have a "Homework 2", and a lecturer may correct a question while she marks.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(in crate::workspace) struct HomeworkId {
    title: String,
    /// A checksum of each question that needs an answer.
    questions: Vec<u32>,
}

impl HomeworkId {
    pub fn of(own: &OwnLesson) -> Self {
        let lesson = &own.lesson;
        let asked = (0..lesson.steps.len()).filter(|&step| lesson.needs_answer(step));
        Self {
            title: lesson.title.clone(),
            questions: asked
                .map(|step| crc32fast::hash(lesson.steps[step].question.as_bytes()))
                .collect(),
        }
    }

    pub fn is_like(&self, other: &Self) -> bool {
        let shared = self
            .questions
            .iter()
            .filter(|question| other.questions.contains(question));
        self.title == other.title
            && 2 * shared.count() >= self.questions.len().min(other.questions.len())
    }
}
