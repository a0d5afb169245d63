//! The lessons, and how far a person has got with each.

use crate::data::{Dataset, PointsError};
use crate::labs::{HOME, LABS, Lab};
use crate::lesson::{self, Lesson, LessonError, Note};
use crate::settings::link::value_of;
use crate::setup::{Setup, points};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

/// The steps whose answers have been seen, each with the choice that was made before.
pub type Answers = BTreeMap<usize, Option<usize>>;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Position {
    /// From 0.
    pub step: usize,
    pub is_revealed: bool,
}

/// A lecturer's lesson, which stands in for the labs' own while it is open.
#[derive(Debug, PartialEq)]
pub struct OwnLesson {
    pub lesson: Rc<Lesson>,
    pub text: String,
    /// What the parser had to say.
    pub notes: Vec<Note>,
    /// Names its answers, which would not fit a changed lesson.
    pub(super) key: String,
    pub(super) packed: String,
    tables: Vec<(String, Result<Rc<Dataset>, PointsError>)>,
}

/// By the key of the lesson: a lab's id, or that of an `OwnLesson`.
#[derive(Clone, Default)]
pub(super) struct Course {
    pub own: Option<Rc<OwnLesson>>,
    pub positions: BTreeMap<String, Position>,
    pub answers: BTreeMap<String, Answers>,
    pub step_views: RefCell<Option<StepViews>>,
}

/// A lesson's key, a step and a seed, with the views of that step's question and answer.
type StepViews = ((String, usize, usize), Rc<(Setup, Setup)>);

impl Position {
    pub fn question(step: usize) -> Self {
        Self {
            step,
            is_revealed: false,
        }
    }

    pub fn answer(step: usize) -> Self {
        Self {
            step,
            is_revealed: true,
        }
    }
}

impl OwnLesson {
    pub fn read(text: &str) -> Result<Self, LessonError> {
        let reading = Lesson::read(text)?;
        let tables = reading.lesson.tables.iter().map(|(name, pairs)| {
            let data = points::read(pairs, None);
            let data = data.and_then(|data| data.ok_or(PointsError::Missing("x")));
            (name.clone(), data.map(Rc::new))
        });
        Ok(Self {
            tables: tables.collect(),
            lesson: Rc::new(reading.lesson.with_macros_expanded()),
            text: text.into(),
            notes: reading.notes,
            key: format!("own-{:08x}", crc32fast::hash(text.as_bytes())),
            packed: lesson::pack(text),
        })
    }

    /// The table that one of this lesson's views refers to, or what is wrong with it.
    pub(super) fn table(
        &self,
        view: &[(String, String)],
    ) -> Option<Result<Rc<Dataset>, PointsError>> {
        let wanted = value_of(view, "table")?;
        let table = self.tables.iter().find(|(name, _)| name == wanted);
        table.map(|(_, data)| data.clone())
    }
}

impl Course {
    pub fn lesson(&self, lab: &Lab) -> &Lesson {
        self.own
            .as_ref()
            .map_or_else(|| built_in(lab), |own| &own.lesson)
    }

    pub fn key<'a>(&'a self, lab: &'a Lab) -> &'a str {
        self.own.as_ref().map_or(lab.id, |own| &own.key)
    }

    /// The lab of a view that names none.
    pub fn home(&self, lab: &'static Lab) -> &'static Lab {
        if self.own.is_some() { HOME } else { lab }
    }
}

pub(super) fn built_in(lab: &Lab) -> &'static Lesson {
    static LESSONS: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| LABS.iter().map(|lab| Lesson::built_in(lab.id)).collect());
    &LESSONS[lab.place_in_course()]
}
