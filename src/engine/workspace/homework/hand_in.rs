//! The file that a student hands in. It holds answers, and never a mark.

use super::archive::{MOST_FILES, MOST_ZIP_BYTES};
use super::identity::HomeworkId;
use crate::lesson::{self, Lesson};
use crate::text::quoted;
use crate::workspace::answers::{Answers, Attempt, LessonId, StepAnswers};
use crate::workspace::storage::{SavedError, Versioned};
use crate::workspace::{OwnLesson, Student, Workspace};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use thiserror::Error;

pub const MOST_FILE_BYTES: usize = lesson::MAX_BYTES;

#[derive(Deserialize, Serialize)]
pub(super) struct HandIn {
    homework: LessonId,
    pub student: Student,
    attempts: Vec<Attempt>,
}

impl Versioned for HandIn {}

/// A student's file, as the lecturer's browser keeps it.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Received {
    pub(super) homework: HomeworkId,
    pub(super) name: String,
    /// The same for every copy of one file.
    pub(super) id: String,
    /// Compressed, so that a term's classes fit in the browser's storage.
    packed: String,
}

/// Why a file is not marked.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum FileError {
    #[error("It is damaged, or is not a file from Save my answers.")]
    Damaged,
    #[error("It was saved by a later version of Overfit Lab.")]
    Later,
    #[error("It is for another homework, {}.", quoted(.0))]
    OtherHomework(String),
    #[error("It is a duplicate of {0}, which is already here.")]
    Duplicate(String),
    #[error("It is over 1 MB, which is too large for an answers file.")]
    TooLarge,
    #[error("It is over {} MB. Unzip it, and add the answers files.", MOST_ZIP_BYTES / 1_000_000)]
    TooLargeZip,
    #[error("It holds more than {MOST_FILES} files.")]
    TooManyFiles,
    #[error("This zip is damaged or was cut short.")]
    DamagedZip,
    #[error("It cannot be unpacked, as it is damaged, encrypted or compressed in an unusual way.")]
    Unpacking,
    #[error("It could not be read: {0}.")]
    Unreadable(String),
}

impl HandIn {
    /// For each step of `lesson`.
    pub fn steps(&self, lesson: &Lesson) -> Vec<StepAnswers> {
        let mut answers = Answers::default();
        for attempt in &self.attempts {
            answers.insert(Rc::new(attempt.clone()));
        }
        answers.in_lesson(&self.homework, lesson)
    }

    /// In milliseconds since 1970, by the student's clock.
    pub fn time(&self) -> u64 {
        let times = self.attempts.iter().map(|attempt| attempt.time);
        times.max().unwrap_or(0)
    }
}

impl Received {
    pub fn read(own: &OwnLesson, name: &str, content: &[u8]) -> Result<Self, FileError> {
        if content.len() > MOST_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = str::from_utf8(content).map_err(|_| FileError::Damaged)?;
        let hand_in = HandIn::from_json(text.trim_start_matches('\u{feff}'));
        let hand_in = hand_in.map_err(|error| match error {
            SavedError::Later => FileError::Later,
            SavedError::Damaged(_) => FileError::Damaged,
        })?;
        // Two courses can each have a "Homework 2".
        let shares_a_step = hand_in.attempts.is_empty()
            || hand_in
                .steps(&own.lesson)
                .iter()
                .any(|step| step.latest().is_some());
        if !(hand_in.homework.title == own.lesson.title && shares_a_step) {
            return Err(FileError::OtherHomework(hand_in.homework.title));
        }
        let json = hand_in.to_json();
        if json.len() > MOST_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let checksum = crc32fast::hash(json.as_bytes());
        Ok(Self {
            homework: HomeworkId::of(own),
            name: name.into(),
            id: format!("file/{checksum:08x}/{}", hand_in.student),
            packed: lesson::pack(&json),
        })
    }

    pub(super) fn open(&self) -> Option<HandIn> {
        HandIn::from_json(&lesson::unpack(&self.packed).ok()?).ok()
    }
}

impl Workspace {
    /// The name and text of the file that Save my answers writes.
    pub fn answers_file(&self) -> (String, String) {
        let (Some(own), Some(student)) = (self.lessons.own(), self.lessons.homework_student())
        else {
            return ("overfit-lab-answers.csv".into(), self.answers_csv());
        };
        let attempts = self.lesson_answers().into_iter().flat_map(|step| step.0);
        let hand_in = HandIn {
            homework: own.id().clone(),
            student: student.clone(),
            attempts: attempts.map(Attempt::into_handed_in).collect(),
        };
        let stem = lesson::file_stem(&student.to_string());
        let name = format!("{}-{stem}.json", own.lesson.file_stem());
        (name, hand_in.to_json())
    }

    /// The steps of the open lesson that still need an answer, from 0.
    pub fn unanswered(&self) -> Vec<usize> {
        let steps = self.lesson_answers().into_iter().enumerate();
        steps
            .filter(|(index, answers)| self.lesson().needs_answer(*index) && !answers.is_done())
            .map(|(index, _)| index)
            .collect()
    }
}
