//! The choices that a student has made.

use super::course::{Answers, Position, built_in};
use super::state::Workspace;
use crate::labs::{LABS, Lab};
use crate::lesson;

impl Workspace {
    pub fn answers(&self) -> Answers {
        self.course
            .answers
            .get(self.lesson_key())
            .cloned()
            .unwrap_or_default()
    }

    /// How many steps of a lab's own lesson are done, and how many there are.
    pub fn progress_in(&self, lab: &Lab) -> (usize, usize) {
        let steps = built_in(lab).steps.len();
        let answers = self.course.answers.get(lab.id);
        let answered = answers.into_iter().flat_map(Answers::keys);
        (answered.filter(|&&step| step < steps).count(), steps)
    }

    /// For the open lesson of a lecturer's, if any, and every lab's own.
    pub fn answers_csv(&self) -> String {
        let own = self
            .own_lesson()
            .map(|own| (&*own.lesson, own.key.as_str()));
        let lessons = own
            .into_iter()
            .chain(LABS.iter().map(|lab| (built_in(lab), lab.id)));
        lesson::answers_csv(
            lessons.filter_map(|(lesson, key)| Some((lesson, self.course.answers.get(key)?))),
        )
    }

    pub fn has_answers(&self) -> bool {
        !self.course.answers.is_empty()
    }

    /// Records the current step as done, and shows its answer.
    pub(super) fn reveal(&mut self, choice: Option<usize>) {
        let step = self.position().step;
        let key = self.lesson_key().to_string();
        let made = self
            .course
            .answers
            .entry(key)
            .or_default()
            .entry(step)
            .or_default();
        *made = choice.or(*made);
        self.go_to(Position::answer(step));
    }
}
