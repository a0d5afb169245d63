//! What an author should know about the keys before students get them.

use crate::data_settings::SEED;
use crate::figure::number::brief;
use crate::job::Task;
use crate::labs::Readout;
use crate::lesson::{Key, KeyValue, read_number};
use crate::text::quoted;
use crate::workspace::{OwnLesson, Student};
use std::fmt;
use std::rc::Rc;
use thiserror::Error;

/// Each key is computed for this many made-up ids.
const TRIAL_STUDENTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Flaw {
    /// From 0.
    pub step: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Problem {
    #[error("the answer is the same for all students, as its key is a constant.")]
    Constant,
    #[error("the right choice is the same for all students.")]
    SameChoice,
    #[error(
        "the answer is the same for all students, within the tolerance. Use random data or a \
         smaller tolerance."
    )]
    SameForAll,
    #[error("the answer’s view has no readout {}. It has {}.", quoted(.id), .known.join(", "))]
    NoSuchReadout {
        id: String,
        known: Vec<&'static str>,
    },
    #[error("the readout can be undefined, and an answer is then not marked automatically.")]
    Undefined,
    #[error("the readout as it is shown, to three digits, can be outside the tolerance.")]
    TooStrict,
    #[error(
        "the question and the answer have different seeds, so students cannot find the number."
    )]
    OtherSeed,
}

impl fmt::Display for Flaw {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Step {}: {}", self.step + 1, self.problem)
    }
}

impl OwnLesson {
    pub fn flaws(self: &Rc<Self>) -> Task<Vec<Flaw>> {
        let own = self.clone();
        let problems = Task::each(self.lesson.steps.len(), move |step| own.problem(step));
        problems.map(|problems| {
            let flaw = |(step, problem): (usize, Option<Problem>)| {
                Some(Flaw {
                    step,
                    problem: problem?,
                })
            };
            problems.into_iter().enumerate().filter_map(flaw).collect()
        })
    }

    fn problem(self: &Rc<Self>, index: usize) -> Task<Option<Problem>> {
        let step = &self.lesson.steps[index];
        let is_homework = self.lesson.is_homework();
        let Some(key) = step.key() else {
            let is_same = is_homework && step.is_right(0).is_some();
            return Task::ready(is_same.then_some(Problem::SameChoice));
        };
        let KeyValue::Readout(id) = key.value.clone() else {
            return Task::ready(is_homework.then_some(Problem::Constant));
        };
        let seeds = step
            .views()
            .map(|(view, _)| self.view_for(view, None).setup.settings.get(&SEED));
        if is_homework && matches!(Vec::from_iter(seeds)[..], [asked, set] if asked != set) {
            return Task::ready(Some(Problem::OtherSeed));
        }
        let own = self.clone();
        let views = Task::each(
            if is_homework { TRIAL_STUDENTS } else { 1 },
            move |number| {
                let student = Student::try_from(format!("s{number}")).ok();
                own.readouts((student.filter(|_| is_homework), index))
            },
        );
        views.map(move |views| problem_with_readout(&key, id, &views))
    }
}

/// `views` has the readouts of each student's view.
fn problem_with_readout(key: &Key, id: String, views: &[Rc<[Readout]>]) -> Option<Problem> {
    let value = |view: &Rc<[Readout]>| Some(view.iter().find(|readout| readout.id == id)?.value);
    let Some(values) = views.iter().map(value).collect::<Option<Vec<f64>>>() else {
        let known = views[0].iter().map(|readout| readout.id).collect();
        return Some(Problem::NoSuchReadout { id, known });
    };
    let can_be_read_off =
        |&value: &f64| read_number(&brief(value)).is_ok_and(|shown| key.accepts(shown, value));
    if !values.iter().all(|value| value.is_finite()) {
        Some(Problem::Undefined)
    } else if values.len() > 1 && values.iter().all(|&value| key.accepts(values[0], value)) {
        Some(Problem::SameForAll)
    } else {
        (!values.iter().all(can_be_read_off)).then_some(Problem::TooStrict)
    }
}
