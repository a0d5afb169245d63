//! The lesson that is open, and the place in each.

use super::answers::LessonId;
use super::homework::ComputedReadouts;
use super::step_view::StepView;
use super::storage::migrations::earlier_defaults;
use super::student::Student;
use crate::data::{Dataset, PointsError};
use crate::data_settings::SEED;
use crate::labs::{HOME, LABS, Lab};
use crate::lesson::{self, Lesson, LessonError, Note, Step};
use crate::notice::Notice;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::setup::{Setup, points};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{LazyLock, OnceLock};

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Position {
    /// From 0.
    pub step: usize,
    pub is_revealed: bool,
}

/// A lecturer's lesson, which stands in for the labs' own while it is open.
#[derive(Debug)]
pub struct OwnLesson {
    pub lesson: Lesson,
    pub text: String,
    /// What the parser had to say.
    pub notes: Vec<Note>,
    /// Differs from one text to another.
    pub(super) checksum: u32,
    /// The value of the link key `lesson`: its packed text, or its name if it is built in.
    pub(super) packed: String,
    pub(super) computed: ComputedReadouts,
    id: LessonId,
    tables: Vec<(String, Result<Rc<Dataset>, PointsError>)>,
}

#[derive(Clone, Default)]
pub struct Lessons {
    own: Option<(Rc<OwnLesson>, Position)>,
    /// Where on the app's site the open lesson came from.
    address: Option<String>,
    student: Option<Student>,
    /// In the labs' own lessons, by the lab's id.
    positions: BTreeMap<String, Position>,
    /// Each frame of a drag asks about the current step's views many times.
    step_views: RefCell<Option<(StepKey, Rc<[Setup; 2]>)>>,
}

/// A lesson's key, a step and a seed.
type StepKey = (String, usize, usize);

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

    /// The question, if the step has no answer to show.
    pub(super) fn within(mut self, lesson: &Lesson) -> Self {
        self.is_revealed &= lesson.has_reveal(self.step);
        self
    }
}

impl PartialEq for OwnLesson {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl OwnLesson {
    /// From the value of the link key `lesson`.
    pub(super) fn in_link(value: &str) -> Result<Self, LessonError> {
        if !value.starts_with(char::is_alphabetic) {
            return Self::read(&lesson::unpack(value)?);
        }
        let named = lesson::built_in::named().find(|(name, _)| name.eq_ignore_ascii_case(value));
        let (_, text) = named.ok_or_else(|| LessonError::UnknownName(value.into()))?;
        Self::read(text)
    }

    pub fn read(text: &str) -> Result<Self, LessonError> {
        let reading = Lesson::read(text)?;
        let tables = reading.lesson.tables.iter().map(|(name, pairs)| {
            let data = points::read(pairs, None);
            let data = data.and_then(|data| data.ok_or(PointsError::Missing("x")));
            (name.clone(), data.map(Rc::new))
        });
        let named = lesson::built_in::named().find(|(_, built_in)| *built_in == text);
        Ok(Self {
            computed: ComputedReadouts::default(),
            tables: tables.collect(),
            id: LessonId::of(&reading.lesson, None),
            lesson: reading.lesson.with_macros_expanded(),
            text: text.into(),
            notes: reading.notes,
            checksum: crc32fast::hash(text.as_bytes()),
            packed: named.map_or_else(|| lesson::pack(text), |(name, _)| name.into()),
        })
    }

    /// What may be given to students: a homework without its key, or any other lesson as it is.
    pub fn for_students(self: &Rc<Self>) -> Result<Rc<Self>, LessonError> {
        let copy = self.lesson.students_copy();
        match copy == self.lesson {
            true => Ok(self.clone()),
            false => Self::read(&copy.to_markdown()).map(Rc::new),
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        self.packed.starts_with(char::is_alphabetic)
    }

    /// A fragment that opens it.
    pub fn link(&self) -> String {
        link::encode(&[pair("lesson", &self.packed)])
    }

    /// Everything wrong with its text and its views.
    pub fn faults(&self) -> Vec<Notice> {
        let mut faults: Vec<Notice> = self.notes.iter().cloned().map(Notice::Lesson).collect();
        for (view, line) in self.lesson.steps.iter().flat_map(Step::views) {
            for fault in self.read_view(view).notices {
                let fault = match (fault, self.table(view)) {
                    (Notice::OwnDataMissing { .. }, Some(Err(cause))) => Notice::BadPoints(cause),
                    (fault, _) => fault,
                };
                faults.push(Notice::OnLine(line, Box::new(fault)));
            }
        }
        faults
    }

    pub(super) fn id(&self) -> &LessonId {
        &self.id
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = &Rc<Dataset>> {
        self.tables
            .iter()
            .filter_map(|(_, data)| data.as_ref().ok())
    }

    /// Its tables, and the points that its views and their pins spell out.
    pub(super) fn all_data(&self) -> Vec<Rc<Dataset>> {
        let views = self.lesson.steps.iter().flat_map(Step::views);
        let in_views = views.flat_map(|(view, _)| self.read_view(view).all_data());
        self.tables().cloned().chain(in_views).collect()
    }

    /// The table that one of this lesson's views refers to, or what is wrong with it.
    fn table(&self, view: &[(String, String)]) -> Option<Result<Rc<Dataset>, PointsError>> {
        let wanted = value_of(view, "table")?;
        let table = self.tables.iter().find(|(name, _)| name == wanted);
        table.map(|(_, data)| data.clone())
    }

    pub(super) fn view_for(&self, view: &Pairs, student: Option<&Student>) -> StepView {
        let mut view = self.read_view(view);
        student.inspect(|student| view.reseed_for(student));
        view
    }

    fn read_view(&self, view: &[(String, String)]) -> StepView {
        StepView::read(
            view,
            earlier_defaults(view),
            self.table(view).and_then(Result::ok),
        )
    }
}

impl Lessons {
    pub fn own(&self) -> Option<&Rc<OwnLesson>> {
        self.own.as_ref().map(|(own, _)| own)
    }

    pub fn student(&self) -> Option<&Student> {
        self.student.as_ref()
    }

    /// The student, if a homework is open.
    pub fn homework_student(&self) -> Option<&Student> {
        self.student()
            .filter(|_| self.own().is_some_and(|own| own.lesson.is_homework()))
    }

    /// Says whether that is a change.
    pub(super) fn set_student(&mut self, student: Option<Student>) -> bool {
        self.step_views.take();
        std::mem::replace(&mut self.student, student) != self.student
    }

    pub(super) fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub(super) fn set_address(&mut self, address: Option<&str>) {
        self.address = address.map(String::from);
    }

    pub(super) fn open(&self, lab: &Lab) -> &Lesson {
        self.own().map_or_else(|| built_in(lab), |own| &own.lesson)
    }

    /// Differs from one lesson, or one version of it, to another.
    pub fn key(&self, lab: &Lab) -> String {
        self.own()
            .map_or(lab.id.into(), |own| own.checksum.to_string())
    }

    pub(super) fn id(&self, lab: &Lab) -> LessonId {
        self.own().map_or_else(
            || LessonId::of(built_in(lab), Some(lab)),
            |own| {
                let mut id = own.id.clone();
                id.student = self.homework_student().cloned();
                id
            },
        )
    }

    /// The lab of a view that names none.
    pub(super) fn home(&self, lab: &'static Lab) -> &'static Lab {
        if self.own.is_some() { HOME } else { lab }
    }

    pub(super) fn position(&self, lab: &Lab) -> Position {
        let own = self.own.as_ref().map(|(_, position)| position);
        let position = own.or(self.positions.get(lab.id)).copied();
        position
            .filter(|position| position.step < self.open(lab).steps.len())
            .unwrap_or_default()
            .within(self.open(lab))
    }

    pub(super) fn mark(&mut self, lab: &Lab, position: Position) {
        match &mut self.own {
            Some((_, place)) => *place = position,
            None => _ = self.positions.insert(lab.id.into(), position),
        }
    }

    pub(super) fn open_own(&mut self, own: Rc<OwnLesson>) {
        self.own = Some((own, Position::default()));
        self.address = None;
    }

    /// Says whether one was open.
    pub(super) fn close_own(&mut self) -> bool {
        let was_open = self.own.take().is_some();
        self.student.take_if(|_| was_open);
        was_open
    }

    pub(super) fn positions(&self) -> &BTreeMap<String, Position> {
        &self.positions
    }

    pub(super) fn restore_positions(&mut self, positions: &BTreeMap<String, Position>) {
        let of_labs = positions
            .iter()
            .filter(|(id, _)| Lab::with_id(id).is_some());
        self.positions
            .extend(of_labs.map(|(id, position)| (id.clone(), *position)));
    }

    /// The view that goes with a question or an answer of the lesson that is open beside `shown`.
    pub(super) fn view_at(&self, position: Position, shown: &Setup) -> StepView {
        StepView::at(self.open(shown.lab), position, |view| match self.own() {
            Some(own) => own.view_for(view, self.homework_student()),
            // A lab's own lesson holds for any seed, and leaves the person's.
            None => {
                let seed = pair(SEED.key, shown.settings.get(&SEED));
                StepView::read(view, vec![pair("lab", shown.lab.id), seed], None)
            }
        })
    }

    /// A question's view with other settings, and the table and pins that it has.
    pub(super) fn view_with(&self, settings: &Pairs, step: usize, shown: &Setup) -> StepView {
        let asked = self.view_at(Position::question(step), shown);
        StepView {
            pins: asked.pins,
            ..StepView::read(settings, Pairs::new(), asked.setup.own_in_use().cloned())
        }
    }

    /// The views of the current step's question and answer.
    pub(super) fn step_views(&self, shown: &Setup) -> Rc<[Setup; 2]> {
        let step = self.position(shown.lab).step;
        let key = (self.key(shown.lab), step, shown.settings.get(&SEED));
        let mut kept = self.step_views.borrow_mut();
        kept.take_if(|(kept_key, _)| *kept_key != key);
        let read = || {
            [Position::question(step), Position::answer(step)]
                .map(|at| self.view_at(at, shown).setup)
        };
        kept.get_or_insert_with(|| (key, Rc::new(read()))).1.clone()
    }
}

/// Each is read when it is first needed, as reading all would delay the first picture.
pub(super) fn built_in(lab: &Lab) -> &'static Lesson {
    static LESSONS: LazyLock<Vec<OnceLock<Lesson>>> =
        LazyLock::new(|| vec![OnceLock::new(); LABS.len()]);
    LESSONS[lab.place_in_course()].get_or_init(|| Lesson::built_in(lab.id))
}
