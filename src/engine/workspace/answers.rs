//! The log of a student's answers. An attempt is never changed or removed, and it holds the question
//! as it stood, so it still makes sense when the lesson has been corrected or is not at hand.

use super::lessons::built_in;
use super::student::Student;
use crate::labs::Lab;
use crate::lesson::{self, Choice, Lesson, Step};
use crate::settings::link;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most characters in a typed answer.
pub const MOST_TYPED: usize = 2000;

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Given {
    /// From 0.
    Choice(usize),
    /// A number or sentences, as they were typed.
    Typed(String),
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Attempt {
    pub(super) lesson: LessonId,
    /// The same in every attempt at one step, through that step's corrections.
    pub(super) step_id: u32,
    /// In milliseconds since 1970, or 0 if it is not known.
    pub(super) time: u64,
    /// From 0.
    pub step: usize,
    title: String,
    pub(super) question: String,
    choices: Vec<Choice>,
    /// Both are `None` if the answer was shown and none was given.
    chosen: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    typed: Option<String>,
    /// What was on show in a homework, as in a link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) view: Option<String>,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub(super) struct LessonId {
    /// Of a lab's own lesson.
    lab: Option<String>,
    pub title: String,
    /// A checksum of its questions, by which it is known again under a corrected title.
    questions: u32,
    /// Each student's homework is another lesson, so that two can share a browser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student: Option<Student>,
}

/// By step id and time.
#[derive(Clone, Default)]
pub struct Answers(Rc<BTreeMap<(u32, u64), Rc<Attempt>>>);

/// The attempts at one step, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepAnswers(pub(super) Vec<Attempt>);

fn checksum<'a>(texts: impl IntoIterator<Item = &'a str>) -> u32 {
    crc32fast::hash(Vec::from_iter(texts).join("\0").as_bytes())
}

impl LessonId {
    pub fn of(lesson: &Lesson, lab: Option<&Lab>) -> Self {
        let texts = lesson
            .steps
            .iter()
            .flat_map(|step| [&*step.title, &*step.question]);
        // Next week's homework may ask the same questions about other data.
        let views = (0..lesson.steps.len()).filter(|_| lesson.is_homework());
        let views = views.filter_map(|step| Some(link::encode(&lesson.question_view(step)?)));
        let views: Vec<String> = views.collect();
        Self {
            lab: lab.map(|lab| lab.id.into()),
            title: lesson.title.clone(),
            questions: checksum(texts.chain(views.iter().map(String::as_str))),
            student: None,
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.student == other.student && self.is_same_for_anyone(other)
    }

    fn is_same_for_anyone(&self, other: &Self) -> bool {
        self.lab == other.lab
            && (self.lab.is_some()
                || self.title == other.title
                || self.questions == other.questions)
    }
}

impl Attempt {
    pub(super) fn new(
        id: LessonId,
        lesson: &Lesson,
        index: usize,
        given: Option<Given>,
        time: u64,
    ) -> Option<Self> {
        let step = lesson.steps.get(index)?;
        let place = index.to_string();
        let (chosen, typed) = match given {
            Some(Given::Choice(place)) => (Some(place), None),
            Some(Given::Typed(text)) => {
                (None, Some(text.trim().chars().take(MOST_TYPED).collect()))
            }
            None => (None, None),
        };
        let student = id.student.as_ref().map(Student::to_string);
        Some(Self {
            step_id: checksum([
                id.lab.as_deref().or(student.as_deref()).unwrap_or(""),
                &id.title,
                &place,
                &step.title,
                &step.question,
            ]),
            lesson: id,
            time,
            step: index,
            title: step.title.clone(),
            question: step.question.clone(),
            choices: step.choices.clone(),
            chosen,
            typed,
            view: None,
        })
    }

    /// The file names its student once, and does not say which choice is right.
    pub(super) fn into_handed_in(mut self) -> Self {
        self.lesson.student = None;
        self.choices
            .iter_mut()
            .for_each(|choice| choice.is_right = false);
        self
    }

    pub fn typed(&self) -> Option<&str> {
        self.typed.as_deref()
    }

    pub(super) fn is_given(&self) -> bool {
        self.chosen.is_some() || self.typed.is_some()
    }

    pub fn lesson_title(&self) -> &str {
        &self.lesson.title
    }

    /// What was typed, or the choice in plain words.
    pub fn given(&self) -> Option<String> {
        let choice = || Some(lesson::plain_text(&self.choices.get(self.chosen?)?.text));
        self.typed.clone().or_else(choice)
    }

    /// As the lesson then stood. `None` if nothing was chosen, or no choice was marked right.
    pub(super) fn is_right(&self) -> Option<bool> {
        let is_marked = self.choices.iter().any(|choice| choice.is_right);
        is_marked.then_some(self.choices.get(self.chosen?)?.is_right)
    }

    pub(super) fn was_asked(&self, question: &str, choices: &[Choice]) -> bool {
        // Only the lecturer's copy of a homework says which choice is right.
        let is_homework = self.lesson.student.is_some();
        let is_same =
            |(was, is): (&Choice, &Choice)| was == is || (is_homework && was.text == is.text);
        self.question
            .split_whitespace()
            .eq(question.split_whitespace())
            && self.choices.len() == choices.len()
            && self.choices.iter().zip(choices).all(is_same)
    }

    pub(super) fn was_asked_as(&self, other: &Self) -> bool {
        self.was_asked(&other.question, &other.choices)
    }

    /// Where that choice now stands among the step's, which may have been moved or reworded.
    pub fn choice_in(&self, step: &Step) -> Option<usize> {
        let chosen = self.chosen?;
        let text = &self.choices.get(chosen)?.text;
        let is_same = |&place: &usize| {
            step.choices
                .get(place)
                .is_some_and(|choice| choice.text == *text)
        };
        let found = [chosen]
            .into_iter()
            .chain(0..step.choices.len())
            .find(is_same);
        found.or((step.choices.len() == self.choices.len()).then_some(chosen))
    }

    /// The step that has most in common with the one that was answered: its question, title and place.
    fn step_in(&self, lesson: &Lesson) -> Option<usize> {
        let likeness = |(index, step): (usize, &Step)| {
            let is_in_place = index == self.step;
            let is_same = |was: &str, is: &str| was == is && (is_in_place || !is.is_empty());
            let has_question = is_same(&self.question, &step.question);
            let has_title = is_same(&self.title, &step.title);
            let is_like = has_question || has_title || (is_in_place && self.lesson.lab.is_some());
            let count = [has_question, has_title, is_in_place]
                .map(u8::from)
                .iter()
                .sum::<u8>();
            is_like.then_some((count, has_question, index))
        };
        let best = lesson.steps.iter().enumerate().filter_map(likeness).max();
        best.map(|(.., index)| index)
    }
}

impl Answers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many steps of a lab's own lesson are done, and how many there are.
    pub fn progress_in(&self, lab: &Lab) -> (usize, usize) {
        let lesson = built_in(lab);
        let steps = self.in_lesson(&LessonId::of(lesson, Some(lab)), lesson);
        let needed = || (0..steps.len()).filter(|&step| lesson.needs_answer(step));
        (
            needed().filter(|&step| steps[step].is_done()).count(),
            needed().count(),
        )
    }

    /// Those at one step are together, oldest first.
    pub(super) fn all(&self) -> impl DoubleEndedIterator<Item = &Rc<Attempt>> {
        self.0.values()
    }

    /// One entry for each step of `lesson`.
    pub(super) fn in_lesson(&self, id: &LessonId, lesson: &Lesson) -> Vec<StepAnswers> {
        let mut steps = vec![StepAnswers::default(); lesson.steps.len()];
        let all: Vec<&Rc<Attempt>> = self.all().collect();
        for attempts in all.chunk_by(|a, b| a.step_id == b.step_id) {
            // The latest knows the step as it was most lately worded.
            let mut known = attempts
                .iter()
                .rev()
                .filter(|attempt| attempt.lesson.is_same(id));
            if let Some(index) = known.find_map(|attempt| attempt.step_in(lesson)) {
                steps[index]
                    .0
                    .extend(attempts.iter().map(|&attempt| Attempt::clone(attempt)));
                steps[index].0.sort_by_key(|attempt| attempt.time);
            }
        }
        steps
    }

    /// Whoever last worked on this homework.
    pub(super) fn last_student_of(&self, id: &LessonId) -> Option<Student> {
        let attempts = self
            .all()
            .filter(|attempt| attempt.lesson.is_same_for_anyone(id));
        attempts
            .max_by_key(|attempt| attempt.time)?
            .lesson
            .student
            .clone()
    }

    /// Looking again at an answer that has been seen is no attempt, nor is leaving one's own as it is.
    pub(super) fn record(&mut self, mut attempt: Attempt, lesson: &Lesson) -> Option<Rc<Attempt>> {
        let earlier = self
            .in_lesson(&attempt.lesson, lesson)
            .swap_remove(attempt.step);
        if let Some(latest) = earlier.0.last() {
            let is_as_before = (latest.chosen, &latest.typed) == (attempt.chosen, &attempt.typed);
            let is_no_news = !attempt.is_given() || (lesson.is_homework() && is_as_before);
            if is_no_news && latest.was_asked_as(&attempt) {
                return None;
            }
            attempt.step_id = latest.step_id;
            // A clock that was put back must not make this the first.
            attempt.time = attempt.time.max(latest.time + 1);
        }
        let attempt = Rc::new(attempt);
        self.insert(attempt.clone());
        Some(attempt)
    }

    pub(super) fn insert(&mut self, attempt: Rc<Attempt>) {
        Rc::make_mut(&mut self.0)
            .entry((attempt.step_id, attempt.time))
            .or_insert(attempt);
    }
}

impl StepAnswers {
    /// An answer that has been rubbed out is none.
    pub fn is_done(&self) -> bool {
        self.latest()
            .is_some_and(|latest| latest.typed() != Some(""))
    }

    pub fn latest(&self) -> Option<&Attempt> {
        self.0.last()
    }

    /// The first attempt, which counts as the prediction, if there have been others.
    pub fn first_of_several(&self) -> Option<&Attempt> {
        self.0.first().filter(|_| self.0.len() > 1)
    }

    /// Whether the question or its choices have been changed since the latest attempt.
    pub fn has_changed(&self, step: &Step) -> bool {
        self.latest()
            .is_some_and(|latest| !latest.was_asked(&step.question, &step.choices))
    }
}

/// The place of the step that was answered most lately.
pub(super) fn last_answered(steps: &[StepAnswers]) -> Option<usize> {
    let time = |(step, answers): (usize, &StepAnswers)| Some((answers.latest()?.time, step));
    steps
        .iter()
        .enumerate()
        .filter_map(time)
        .max()
        .map(|(_, step)| step)
}
