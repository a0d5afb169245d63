//! A lesson as a SCORM 1.2 package, and what that package tells the course site.

use super::archive;
use crate::figure::svg::escape;
use crate::job::Task;
use crate::lesson::{self, Draft, Lesson, Response, Step, read_number};
use crate::text::{shorten, shortest};
use crate::workspace::Workspace;
use crate::workspace::answers::{Attempt, Given, MOST_TYPED, StepAnswers};
use crate::workspace::storage::Versioned;
use serde::{Deserialize, Serialize};

/// The size of `cmi.suspend_data`.
const MOST_STATE: usize = 4096;
/// No number takes more characters, so cutting answers to this length spares them all.
const LONGEST_NUMBER: usize = 24;
/// The manifest's schema allows a title 200 characters.
const LONGEST_TITLE: usize = 190;

#[derive(Debug, Serialize)]
pub struct Progress {
    /// The answers that count, in at most 4,096 characters of ASCII.
    pub state: String,
    /// Whether they had to be cut short to fit.
    pub cut: bool,
    pub complete: bool,
}

/// Each answer with its step's place and a checksum of its title, in case the lesson is corrected.
#[derive(Debug, Deserialize, Serialize)]
pub struct State(Vec<(usize, u16, Option<Given>)>);

impl Versioned for State {}

impl State {
    /// `None` if it is damaged, or from a later version.
    pub fn read(packed: &str) -> Option<Self> {
        match packed {
            "" => Some(Self(Vec::new())),
            _ => Self::from_json(&lesson::unpack(packed).ok()?).ok(),
        }
    }

    /// Cuts the longest answers first. Says whether anything had to go.
    fn fit(mut self) -> (String, bool) {
        let mut longest = MOST_TYPED;
        loop {
            let packed = lesson::pack(&self.to_json());
            if packed.len() <= MOST_STATE {
                return (packed, longest < MOST_TYPED);
            }
            if longest == LONGEST_NUMBER {
                self.0.pop();
            }
            longest = (longest * 7 / 8).max(LONGEST_NUMBER);
            for (.., given) in &mut self.0 {
                if let Some(Given::Typed(text)) = given {
                    *text = shorten(text, longest);
                }
            }
        }
    }
}

fn title_checksum(step: &Step) -> u16 {
    crc32fast::hash(step.title.as_bytes()) as u16
}

/// A lesson shows the answer after the first attempt, and a homework never does.
fn counted<'a>(lesson: &Lesson, answers: &'a StepAnswers) -> Option<&'a Attempt> {
    match lesson.is_homework() {
        true => answers.latest(),
        false => answers.0.first(),
    }
}

fn given_at(step: &Step, attempt: &Attempt) -> Option<Given> {
    let Some(typed) = attempt.typed() else {
        return attempt.choice_in(step).map(Given::Choice);
    };
    let is_long_number =
        matches!(step.response, Response::Number(_)) && typed.len() > LONGEST_NUMBER;
    let number = read_number(typed).ok().filter(|_| is_long_number);
    Some(Given::Typed(number.map_or_else(|| typed.into(), shortest)))
}

impl Workspace {
    /// `None` unless a lecturer's lesson is open.
    pub fn progress(&self) -> Option<Progress> {
        let lesson = &self.lessons.own()?.lesson;
        let answers = self.lesson_answers();
        let entry = |(index, step): (usize, &Step)| {
            let attempt = counted(lesson, &answers[index])?;
            Some((index, title_checksum(step), given_at(step, attempt)))
        };
        let (state, cut) = State(lesson.steps.iter().enumerate().filter_map(entry).collect()).fit();
        let complete = self.unanswered().is_empty();
        Some(Progress {
            state,
            cut,
            complete,
        })
    }

    /// From 0 to 100, over the steps that have a key. `None` if there are none.
    pub fn score(&self) -> Task<Option<f64>> {
        let Some(own) = self.lessons.own().cloned() else {
            return Task::ready(None);
        };
        let student = self.lessons.homework_student().cloned();
        let answers = self.lesson_answers();
        let outcomes = Task::each(answers.len(), move |index| {
            let step = &own.lesson.steps[index];
            let has_key = step.key().is_some() || step.is_right(0).is_some();
            let attempt = counted(&own.lesson, &answers[index]);
            let Some(attempt) = attempt.filter(|attempt| attempt.is_given()).cloned() else {
                return Task::ready(has_key.then_some(false));
            };
            let own = own.clone();
            own.right_number(student.clone(), index)
                .map(move |right| own.judge(index, &attempt, right))
        });
        outcomes.map(|outcomes| {
            let judged: Vec<bool> = outcomes.into_iter().flatten().collect();
            let right = judged.iter().filter(|&&is_right| is_right).count();
            let hundredths = (1e4 * right as f64 / judged.len() as f64).round();
            (!judged.is_empty()).then_some(hundredths / 100.0)
        })
    }

    pub(in crate::workspace) fn resume(&mut self, state: &State, time: u64) {
        for ((was, checksum, given), time) in state.0.iter().zip(time..) {
            let steps = &self.lesson().steps;
            let is_it = |&index: &usize| steps.get(index).map(title_checksum) == Some(*checksum);
            let index = [*was].into_iter().chain(0..steps.len()).find(is_it);
            if let Some(index) = index.filter(|&index| self.lesson_answers()[index].0.is_empty()) {
                self.record_attempt(index, given.clone(), None, time);
            }
        }
        if let Some(position) = self.resume_position() {
            self.go_to(position);
        }
    }

    /// The lesson on show, in a form that stands on its own.
    pub fn lesson_to_package(&self) -> Lesson {
        if let Some(own) = self.lessons.own() {
            return own.lesson.clone();
        }
        let mut lesson = Draft::copy_of(self.lesson(), self.view().lab.id).export();
        // The titles in a lab's own lesson sum up the answers.
        for (step, number) in lesson.steps.iter_mut().zip(1..) {
            step.title = format!("Question {number}");
        }
        lesson
    }
}

/// `script` is the text of `overfit-lab.js`.
pub fn package(lesson: &Lesson, script: &str) -> Vec<u8> {
    let title = match lesson.title.trim() {
        "" => "Overfit Lab".into(),
        title => escape(&shorten(title, LONGEST_TITLE)),
    };
    let id = format!("{:08x}", crc32fast::hash(title.as_bytes()));
    let packed = lesson::pack(&lesson.self_marking_copy().to_markdown());
    // The title goes in last, so that nothing in it is taken for a placeholder.
    let manifest = include_str!("imsmanifest.xml").replace("{id}", &id);
    let page = include_str!("scorm.html").replace("{lesson}", &packed);
    let files = [
        ("imsmanifest.xml", &*manifest.replace("{title}", &title)),
        ("index.html", &page.replace("{title}", &title)),
        ("overfit-lab.js", script),
        ("scorm.js", include_str!("scorm.js")),
    ];
    archive::zip(&files).expect("memory takes every byte")
}
