//! The actions of a student, and of the lecturer who looks at a student's work.

use crate::data_settings::SEED;
use crate::notice::Notice;
use crate::settings::link;
use crate::workspace::answers::{Answers, Attempt, Given};
use crate::workspace::homework::SeenView;
use crate::workspace::{Position, Student, Workspace, step_view};
use std::rc::Rc;

impl Workspace {
    /// In a lesson the answer is then shown. In a homework it is not, so a student may change theirs.
    pub(in crate::workspace) fn answer(
        &mut self,
        step: usize,
        given: Option<Given>,
        time: u64,
    ) -> Option<Rc<Attempt>> {
        let is_homework = self.lesson().is_homework();
        let reveals = !is_homework || given.is_none();
        let seen = (is_homework && self.step().position.step == step).then(|| self.view_in_brief());
        let attempt = self.record_attempt(step, given, seen, time);
        if reveals && self.lesson().has_reveal(step) {
            self.go_to(Position::answer(step));
        }
        attempt
    }

    pub(in crate::workspace) fn record_attempt(
        &mut self,
        step: usize,
        given: Option<Given>,
        view: Option<String>,
        time: u64,
    ) -> Option<Rc<Attempt>> {
        let lab = self.view().lab;
        let lesson = self.lessons.open(lab);
        let mut attempt = Attempt::new(self.lessons.id(lab), lesson, step, given, time)?;
        let is_void = lesson.is_homework() && (self.awaits_student() || !attempt.is_given());
        if is_void || !lesson.needs_answer(step) {
            return None;
        }
        attempt.view = view;
        let answers = self.drafts.trial_answers_mut().unwrap_or(&mut self.answers);
        answers.record(attempt, lesson)
    }

    fn view_in_brief(&self) -> String {
        let (view, _) = step_view::capture(&self.views, [].into_iter());
        link::encode(&view)
    }

    pub(in crate::workspace) fn set_student(&mut self, student: Option<Student>) {
        if self.lessons.set_student(student) && self.lesson().is_homework() {
            let here = Position::question(self.step().position.step);
            self.go_to(self.resume_position().unwrap_or(here));
        }
    }

    /// A student who opens a homework again goes on under the name that they gave.
    pub(in crate::workspace) fn recall_student(&mut self) {
        if self.awaits_student() {
            let id = self.lessons.id(self.view().lab);
            let student = self.answers_in_use().last_student_of(&id);
            self.lessons.set_student(student);
        }
    }

    pub(in crate::workspace) fn answers_in_use(&self) -> &Answers {
        self.drafts.trial_answers().unwrap_or(&self.answers)
    }

    /// Numbers from any other seed would be marked wrong.
    pub(in crate::workspace) fn keep_students_seed(&mut self, was_asked_to_change: bool) {
        if self.lessons.homework_student().is_none() {
            return;
        }
        let side = usize::from(self.step().position.is_revealed);
        let seed = self.lessons.step_views(self.view())[side]
            .settings
            .get(&SEED);
        if self.view().settings.get(&SEED) != seed {
            self.views.set(vec![SEED.to(seed)]);
            self.notices
                .extend(was_asked_to_change.then_some(Notice::SeedIsStudents));
        }
    }

    pub(super) fn show_as_seen(&mut self, seen: SeenView) {
        self.lessons.set_student(Some(seen.student));
        self.go_to(Position::question(seen.step));
        if let Some(settings) = seen.settings {
            let pairs = link::decode(&settings);
            let view = self.lessons.view_with(&pairs, seen.step, self.view());
            self.show_step_view(view, true);
        }
    }
}
