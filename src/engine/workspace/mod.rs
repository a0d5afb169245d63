//! All that a person has. Each part owns its data and its rules, and [`Workspace`] routes an
//! [`Action`] to the parts that it concerns. `links` and `storage` write a workspace out and read it back.

mod action;
mod answers;
mod answers_file;
mod current_step;
mod data_choice;
mod description;
mod drafts;
mod history;
pub mod homework;
mod lessons;
mod links;
mod pins;
mod points;
mod routing;
mod source;
mod step_view;
pub mod storage;
mod student;
mod tables;
#[cfg(test)]
mod tests;
mod views;

pub use action::{Action, By, DraftAction, Outcome};
pub use answers::{Answers, Attempt, Given, MOST_TYPED, StepAnswers};
pub use current_step::{CurrentStep, VisibleFigures};
pub use description::describe_view;
pub use drafts::{DraftId, Drafts, readouts_of};
pub use history::History;
pub use lessons::{Lessons, OwnLesson, Position};
pub use links::{HistoryEntry, LESSON_ADDRESS, LESSON_SOURCE, STUDENT, is_link_key};
pub use pins::{MOST_PINS, Pin};
pub use points::{Coordinate, Edit};
pub use source::{FetchedTable, TableAddress};
pub use student::{Student, StudentError};
pub use tables::{Table, TableId, Tables};
pub use views::Views;

use crate::labs::Scene;
use crate::lesson::{Homework, Lesson};
use crate::notice::Notice;
use crate::setup::{Setup, TEXT};
use homework::Marking;
use pins::Pins;
use source::Source;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Workspace {
    views: Views,
    tables: Tables,
    source: Source,
    pins: Pins,
    history: History,
    lessons: Lessons,
    answers: Answers,
    drafts: Drafts,
    marking: Marking,
    /// About the latest action.
    notices: Vec<Notice>,
}

impl Workspace {
    /// What is on show.
    pub fn view(&self) -> &Setup {
        self.views.shown()
    }

    pub fn views(&self) -> &Views {
        &self.views
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// What the app should be fetching.
    pub fn awaited_table(&self) -> Option<&TableAddress> {
        self.source.awaited()
    }

    /// Those on show.
    pub fn pins(&self) -> impl Iterator<Item = &Pin> {
        self.pins.shown_in(self.view().lab)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn lessons(&self) -> &Lessons {
        &self.lessons
    }

    /// The lecturer's lesson if one is open, or else the lab's own.
    pub fn lesson(&self) -> &Lesson {
        self.lessons.open(self.view().lab)
    }

    pub fn step(&self) -> CurrentStep<'_> {
        CurrentStep::new(&self.lessons, self.view())
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// For each step of the open lesson. An author who tries a draft starts with none.
    pub fn lesson_answers(&self) -> Vec<StepAnswers> {
        self.answers_in_use()
            .in_lesson(&self.lessons.id(self.view().lab), self.lesson())
    }

    /// Whether a homework is open, and nobody has yet said whose it is.
    pub fn awaits_student(&self) -> bool {
        self.lesson().is_homework() && self.lessons.student().is_none()
    }

    /// Whether the lab is out of sight: at a step of words alone, or until a student's data are known.
    pub fn shows_only_text(&self) -> bool {
        let is_words_alone = self.view().is_words_alone() && self.lessons.own().is_some();
        self.view().settings.get(&TEXT) && (is_words_alone || self.awaits_student())
    }

    /// There are none about a lab that is out of sight.
    pub fn warnings(&self, scene: &Scene) -> Vec<String> {
        match self.shows_only_text() {
            true => Vec::new(),
            false => self.view().warnings(scene),
        }
    }

    /// The open lesson, if it is a lecturer's own copy of a homework.
    pub fn homework_to_mark(&self) -> Option<&Rc<OwnLesson>> {
        let own = self.lessons.own();
        own.filter(|own| own.lesson.homework == Some(Homework::LecturersCopy))
    }

    pub fn marking(&self) -> &Marking {
        &self.marking
    }

    pub fn answers_csv(&self) -> String {
        answers_file::csv(&self.answers, &self.lessons)
    }

    pub fn drafts(&self) -> &Drafts {
        &self.drafts
    }

    /// Whether the editor stands in the lesson's place. It gives way to a lesson that is opened.
    pub fn is_writing(&self) -> bool {
        self.drafts.is_open() && self.lessons.own().is_none()
    }

    /// `Some` while a question stands over its own picture. No verdict or readout is shown then.
    pub fn visible_figures(&self) -> Option<VisibleFigures> {
        let visible = match self.is_writing() {
            true => self.drafts.visible_figures(self.view()),
            false => self.step().visible_figures(),
        };
        visible.filter(|_| self.view().settings.get(&TEXT))
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }
}
