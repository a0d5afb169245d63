//! The right number for each student, found by computing that student's view.

use crate::job::{Step, Task};
use crate::labs::{Cache, Readout};
use crate::lesson::{KeyValue, read_number};
use crate::workspace::answers::Attempt;
use crate::workspace::{OwnLesson, Student};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A student, if the lesson is a homework, and a step.
pub(super) type Question = (Option<Student>, usize);

/// Those of the views that have been computed, under the first step that has each view.
#[derive(Debug, Default)]
pub(in crate::workspace) struct ComputedReadouts(RefCell<BTreeMap<Question, Rc<[Readout]>>>);

impl OwnLesson {
    /// Those that a step's key can name.
    pub(super) fn readouts(self: &Rc<Self>, (student, index): Question) -> Task<Rc<[Readout]>> {
        let steps = &self.lesson.steps;
        let first = steps.iter().position(|step| step.set == steps[index].set);
        let question = (student, first.unwrap_or(index));
        if let Some(known) = self.computed.0.borrow().get(&question) {
            return Task::ready(known.clone());
        }
        let view = self.view_for(&steps[index].set, question.0.as_ref());
        let mut run = view.setup.start(&Cache::default());
        let own = self.clone();
        Task::in_slices(move || {
            if run.do_slice(view.paused_at) {
                let trained = run.training().map_or(1.0, |training| training.share_done());
                return Step::At(trained.min(run.progress()));
            }
            let readouts: Rc<[Readout]> = run.scene().readouts.into();
            let mut computed = own.computed.0.borrow_mut();
            computed.insert(question.clone(), readouts.clone());
            Step::Done(readouts)
        })
    }

    /// `None` if the step has no key, or its readout is missing or undefined.
    pub fn right_number(
        self: &Rc<Self>,
        student: Option<Student>,
        index: usize,
    ) -> Task<Option<f64>> {
        match self.lesson.steps[index].key().map(|key| key.value) {
            None => Task::ready(None),
            Some(KeyValue::Constant(number)) => Task::ready(Some(number)),
            Some(KeyValue::Readout(id)) => self.readouts((student, index)).map(move |readouts| {
                let readout = readouts.iter().find(|readout| readout.id == id)?;
                Some(readout.value).filter(|value| value.is_finite())
            }),
        }
    }

    /// Whether the attempt is right. `None` if the lesson cannot say. `right` is from `right_number`.
    pub fn judge(&self, index: usize, attempt: &Attempt, right: Option<f64>) -> Option<bool> {
        let step = &self.lesson.steps[index];
        match (step.key(), attempt.typed()) {
            (Some(key), Some(typed)) => Some(key.accepts(read_number(typed).ok()?, right?)),
            _ => step.is_right(attempt.choice_in(step)?),
        }
    }
}
