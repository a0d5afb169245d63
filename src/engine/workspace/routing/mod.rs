//! Sends each action to the parts that it concerns.

mod answering;
mod editor;
mod undoable;

use super::Workspace;
use super::action::{Action, By, Outcome};
use super::answers::{Given, last_answered};
use super::lessons::{OwnLesson, Position};
use super::pins::Pins;
use super::step_view::StepView;
use crate::data_settings::{DATA, SEED};
use crate::labs::Lab;
use crate::lesson::Response;
use crate::notice::Notice;
use crate::settings::Change;
use std::rc::Rc;

/// A link can hold thousands of bad keys, and nobody reads more than a few complaints.
const MOST_NOTICES: usize = 8;

impl Workspace {
    /// Holds the lesson, at its first question, and nothing else of the person's.
    pub fn with_only(lesson: Rc<OwnLesson>) -> Self {
        let mut workspace = Self::default();
        workspace.apply(Action::OpenLesson(lesson, None), By::Script, 0);
        workspace
    }

    /// What a page that is saved now holds: an author's draft, the students' copy of a homework, or
    /// else all of this.
    pub fn for_others(self: Rc<Self>) -> Rc<Self> {
        match self.lesson_to_share().map(|own| own.for_students()) {
            Some(copy) => Rc::new(copy.map(Self::with_only).unwrap_or_default()),
            None => self,
        }
    }

    /// The draft or homework that is shared in place of the view on show.
    pub fn lesson_to_share(&self) -> Option<Rc<OwnLesson>> {
        match self.is_writing() {
            true => self.drafts.finished().ok(),
            false => self
                .lessons
                .own()
                .filter(|own| own.lesson.is_homework())
                .cloned(),
        }
    }

    /// A copy to give to others, who may get another look.
    pub fn with_setting(&self, change: Change) -> Self {
        let mut copy = self.clone();
        copy.views.set(vec![change]);
        copy
    }

    /// `time` is in milliseconds since 1970.
    pub fn apply(&mut self, action: Action, by: By, time: u64) -> Outcome {
        self.notices.clear();
        let sets_seed = matches!(&action, Action::Set(changes) if changes.iter().any(|change| change.key == SEED.key));
        let outcome = self.route(action, by, time);
        self.keep_students_seed(sets_seed);
        self.views.finish_change();
        if self.drafts.end_trial_unless_of(self.lessons.own()) {
            self.change_pins(Pins::put_back);
        }
        self.notices.splice(..0, self.source.notice());
        if self.notices.len() > MOST_NOTICES {
            let unsaid = self.notices.split_off(MOST_NOTICES - 1).len();
            self.notices.push(Notice::AndMore(unsaid));
        }
        outcome
    }

    fn route(&mut self, action: Action, by: By, time: u64) -> Outcome {
        let lab = self.view().lab;
        let mut outcome = Outcome::default();
        match action {
            Action::Set(changes) => {
                if changes.iter().any(|change| change.key == DATA.key) {
                    self.source.stop_waiting();
                }
                self.views.set(changes);
            }
            Action::Pause(step) => self.views.pause(step),
            Action::Visit(lab) => self.visit(lab),
            Action::Open(pairs) => self.open(&pairs),
            Action::Return(entry) => self.return_to(&entry),
            Action::Read { pairs, removed } => self.read_attributes(pairs, &removed),

            Action::LoadTable(data) => self.load_table(data, by),
            Action::TableFetched(address, fetched) => self.receive_table(&address, fetched),
            Action::ShowTable(id) => self.choose_table(id, by),
            Action::DeleteTable(id) => self.delete_table(id),
            Action::Edit(edit) => self.edit(edit),
            Action::TakeLogarithm(coordinate) => self.take_logarithm(coordinate),

            Action::Pin(step) => self.pin(step),
            Action::ClearPins => {
                self.pins.remove_lessons_in(lab);
                self.change_pins(|pins| pins.replace_in(lab, Vec::new()));
            }
            Action::Undo => self.travel(true),
            Action::Redo => self.travel(false),

            Action::OpenLesson(own, position) => {
                self.open_lesson(own);
                self.recall_student();
                self.go_to(position.or(self.resume_position()).unwrap_or_default());
            }
            Action::LessonFailed(cause) => self.notices.push(Notice::LessonNotFetched(cause)),
            Action::CloseLesson => self.close_lesson(),
            Action::GoTo(position) => self.go_to(position),
            Action::Reveal(choice) => {
                let step = self.lessons.position(lab).step;
                outcome.attempt = self.answer(step, choice.map(Given::Choice), time);
            }
            Action::Answer(step, given) => outcome.attempt = self.answer(step, Some(given), time),
            Action::SetStudent(student) => self.set_student(student),
            Action::Resume(state) => self.resume(&state, time),
            Action::Marking(action) => {
                if let Some(own) = self.lessons.own() {
                    self.marking.apply(action, own);
                }
            }
            Action::ShowAsSeen(seen) => self.show_as_seen(seen),

            Action::Draft(action) => {
                let refusal = self.route_in_editor(action, time).err();
                outcome.is_refused = refusal.is_some();
                self.notices.extend(refusal.map(Notice::Draft));
            }
            Action::Restore(backup) => backup.restore(self),
        }
        outcome
    }

    fn visit(&mut self, lab: &'static Lab) {
        self.close_lesson();
        let is_first_visit = !self.views.has_visited(lab);
        self.views.visit(lab, &self.tables, &mut self.notices);
        let is_free = is_first_visit && !self.views.shows_chosen_data() && !self.drafts.is_open();
        if let Some(position) = self.resume_position().filter(|_| is_free) {
            self.go_to(position);
        }
    }

    pub(super) fn open_lesson(&mut self, own: Rc<OwnLesson>) {
        self.notices.extend(own.faults());
        self.marking.forget_refusals();
        self.lessons.open_own(own);
    }

    pub(super) fn close_lesson(&mut self) {
        if self.lessons.close_own() {
            self.pins.replace_lessons(Vec::new());
            self.views.show_all_figures();
        }
    }

    /// Where the person's answers to the open lesson stop, if they have given any.
    pub(super) fn resume_position(&self) -> Option<Position> {
        let last = last_answered(&self.lesson_answers())?;
        let lesson = self.lesson();
        // Sentences are kept as they are typed, and so may be half written.
        let may_be_unfinished = lesson.steps[last].response == Response::Text;
        let has_next = last + 1 < lesson.steps.len();
        Some(match lesson.is_homework() {
            true if may_be_unfinished || !has_next => Position::question(last),
            _ if has_next => Position::question(last + 1),
            _ => Position::answer(last),
        })
    }

    pub(super) fn go_to(&mut self, position: Position) {
        let view = self.views.shown();
        let Some(step) = self.lesson().steps.get(position.step) else {
            return;
        };
        let position = position.within(self.lesson());
        let step_view = self.lessons.view_at(position, view);

        // Such a question is about whatever the last answer left on show.
        let keeps_view = !position.is_revealed
            && step.ask.is_none()
            && !self.lesson().is_homework()
            && !view.is_words_alone()
            && !step_view.setup.is_words_alone()
            && self.step().next() == Some(position)
            && step_view.setup.lab == view.lab;
        self.lessons.mark(view.lab, position);
        if !keeps_view {
            self.show_step_view(step_view, self.lessons.own().is_some());
        }
    }

    /// Only a lecturer's lesson decides which figures are shown.
    fn show_step_view(&mut self, view: StepView, is_lecturers: bool) {
        let table = view
            .setup
            .own_in_use()
            .map(|data| self.tables.add(data.clone()));
        self.views
            .show_step(&view, table, is_lecturers, &self.tables, &mut self.notices);
        self.pins.replace_lessons(view.pins);
    }
}
