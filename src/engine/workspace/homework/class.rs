//! A class's answers to one homework, each marked against that student's own view.

use super::hand_in::Received;
use super::marking::Marking;
use crate::job::Task;
use crate::lesson::Lesson;
use crate::workspace::{OwnLesson, StepAnswers, Student};
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// One for each student, in the order of their ids.
    pub rows: Vec<Row>,
    /// The files of students who handed in a later one.
    pub superseded: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub student: Student,
    pub file: String,
    pub file_id: String,
    /// One for each step, with `None` where there is no answer.
    pub cells: Vec<Option<Cell>>,
    time: u64,
}

/// A student's last answer to one question.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// A mark belongs to these very words, so it does not pass to another answer in a later file.
    pub id: String,
    /// In plain words.
    pub given: String,
    pub choice: Option<usize>,
    pub right_number: Option<f64>,
    /// Whether the question has been changed since.
    pub has_changed: bool,
    pub seen: SeenView,
    is_right: Option<bool>,
}

/// What a student had on the screen as they answered.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenView {
    pub student: Student,
    pub step: usize,
    /// As in a link. It is only ever shown: no mark depends on it.
    pub(in crate::workspace) settings: Option<String>,
}

/// From 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Automatic(f64),
    Lecturers(f64),
    Awaited,
}

impl Mark {
    pub fn of(cell: Option<&Cell>, marking: &Marking) -> Self {
        let Some(cell) = cell else {
            return Self::Automatic(0.0);
        };
        let automatic = cell
            .is_right
            .map(|is_right| Self::Automatic(is_right.into()));
        let lecturers = marking.mark(&cell.id).map(Self::Lecturers);
        lecturers.or(automatic).unwrap_or(Self::Awaited)
    }

    pub fn value(self) -> Option<f64> {
        match self {
            Self::Automatic(value) | Self::Lecturers(value) => Some(value),
            Self::Awaited => None,
        }
    }
}

impl Lesson {
    /// Whether the step is worth a mark. Choices with none that is right are a poll, and are not.
    pub fn is_marked(&self, index: usize) -> bool {
        let step = &self.steps[index];
        step.response.is_typed() || step.is_right(0).is_some()
    }
}

impl Class {
    pub fn mark(own: &Rc<OwnLesson>, marking: &Marking) -> Task<Self> {
        let files: Vec<Received> = marking.files(own).cloned().collect();
        let (own, asked) = (own.clone(), own.lesson.students_copy());
        let rows = Task::each(files.len(), move |place| {
            Row::mark(&own, &asked, &files[place])
        });
        rows.map(|rows| {
            let mut latest = BTreeMap::<Student, Row>::new();
            let mut superseded = Vec::new();
            for row in rows.into_iter().flatten() {
                match latest.get(&row.student) {
                    Some(held) if held.time >= row.time => superseded.push(row),
                    _ => superseded.extend(latest.insert(row.student.clone(), row)),
                }
            }
            let rows = latest.into_values().collect();
            Self { rows, superseded }
        })
    }

    /// Each student's mark for a step.
    pub fn marks(&self, step: usize, marking: &Marking) -> impl Iterator<Item = Mark> {
        let cells = self.rows.iter().map(move |row| row.cells[step].as_ref());
        cells.map(|cell| Mark::of(cell, marking))
    }
}

impl Row {
    /// `asked` is the students' copy, which has the questions as they read them.
    fn mark(own: &Rc<OwnLesson>, asked: &Lesson, file: &Received) -> Task<Option<Self>> {
        let Some(hand_in) = file.open() else {
            return Task::ready(None);
        };
        let steps = hand_in.steps(asked);
        let changed = steps
            .iter()
            .zip(&asked.steps)
            .map(|(answers, step)| answers.has_changed(step));
        let changed: Vec<bool> = changed.collect();
        let row = Self {
            time: hand_in.time(),
            student: hand_in.student.clone(),
            file: file.name.clone(),
            file_id: file.id.clone(),
            cells: Vec::new(),
        };
        let own = own.clone();
        let cells = Task::each(steps.len(), move |step| {
            Cell::mark(&own, &hand_in.student, step, &steps[step], changed[step])
        });
        cells.map(move |cells| Some(Self { cells, ..row }))
    }
}

impl Cell {
    fn mark(
        own: &Rc<OwnLesson>,
        student: &Student,
        step: usize,
        answers: &StepAnswers,
        has_changed: bool,
    ) -> Task<Option<Self>> {
        let latest = answers.latest().filter(|_| answers.is_done());
        let Some((attempt, given)) =
            latest.and_then(|latest| Some((latest.clone(), latest.given()?)))
        else {
            return Task::ready(None);
        };
        let (own, student) = (own.clone(), student.clone());
        let right_number = own.right_number(Some(student.clone()), step);
        right_number.map(move |right_number| {
            let asked = &own.lesson.steps[step];
            let checksum = crc32fast::hash(given.as_bytes());
            Some(Self {
                id: format!("mark/{:08x}-{checksum:08x}/{student}", attempt.step_id),
                choice: attempt.choice_in(asked),
                is_right: own.judge(step, &attempt, right_number),
                seen: SeenView {
                    student,
                    step,
                    settings: attempt.view,
                },
                given,
                right_number,
                has_changed,
            })
        })
    }
}
