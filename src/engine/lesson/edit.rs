//! The changes that the editor makes to a lesson.

use super::mistakes::LessonError;
use super::model::{Choice, Homework, Lesson, MAX_CHOICES, MAX_STEPS, Step};
use super::response::{Response, WrittenKey};
use super::views;
use crate::settings::link::Pairs;
use thiserror::Error;

/// Steps and choices are counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Introduction(String),
    Limits(String),
    Reading(String),
    Homework(bool),
    /// A step without text, whose answer shows `view`.
    AddStep {
        at: usize,
        view: Pairs,
    },
    Step(usize, StepEdit),
    MoveStep {
        from: usize,
        to: usize,
    },
    DeleteStep(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepEdit {
    Title(String),
    Question(String),
    Answer(String),
    Ask(Option<Pairs>),
    Set(Pairs),
    /// Drops the choices, or their marks, if it has no use for them.
    Response(Response),
    Key(WrittenKey),
    WordsAlone(bool),
    /// An empty one, at the end.
    AddChoice,
    Choice(usize, String),
    /// And all the others wrong.
    MarkRight(usize),
    MarkWrong(usize),
    DeleteChoice(usize),
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum DraftError {
    #[error("A lesson may have at most {MAX_STEPS} steps.")]
    TooManySteps,
    #[error("A step may have at most {MAX_CHOICES} choices.")]
    TooManyChoices,
    #[error("This would take the lesson past 1 MB, the most that it may hold.")]
    TooLarge,
    #[error("That step or choice is no longer there.")]
    Gone,
    #[error(
        "That cannot be taken back, as another tab has since changed the same part of the lesson."
    )]
    ChangedElsewhere,
    #[error("Add a step first.")]
    NoSteps,
    #[error(transparent)]
    Unreadable(#[from] LessonError),
}

/// Somewhere to type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    Introduction,
    Limits,
    Reading,
    StepTitle { step: usize },
    Question { step: usize },
    Answer { step: usize },
    Key { step: usize },
    Choice { step: usize, choice: usize },
}

impl Edit {
    pub(super) fn typed_field(&self) -> Option<Field> {
        Some(match *self {
            Self::Title(_) => Field::Title,
            Self::Introduction(_) => Field::Introduction,
            Self::Limits(_) => Field::Limits,
            Self::Reading(_) => Field::Reading,
            Self::Step(step, StepEdit::Title(_)) => Field::StepTitle { step },
            Self::Step(step, StepEdit::Question(_)) => Field::Question { step },
            Self::Step(step, StepEdit::Answer(_)) => Field::Answer { step },
            Self::Step(step, StepEdit::Key(_)) => Field::Key { step },
            Self::Step(step, StepEdit::Choice(choice, _)) => Field::Choice { step, choice },
            _ => return None,
        })
    }

    pub(super) fn change(self, lesson: &mut Lesson) -> Result<(), DraftError> {
        let steps = &mut lesson.steps;
        match self {
            Self::Title(text) => lesson.title = text,
            Self::Introduction(text) => lesson.introduction = text,
            Self::Limits(text) => lesson.limits = text,
            Self::Reading(text) => lesson.reading = text,
            Self::Homework(is_on) => lesson.homework = is_on.then_some(Homework::LecturersCopy),
            Self::AddStep { .. } if steps.len() >= MAX_STEPS => {
                return Err(DraftError::TooManySteps);
            }
            Self::AddStep { at, view } => {
                let step = Step {
                    set: view,
                    ..Step::default()
                };
                steps.insert(at.min(steps.len()), step);
            }
            Self::Step(index, edit) => edit.change(existing(steps, index)?)?,
            Self::MoveStep { from, to } => {
                let step = remove(steps, from)?;
                steps.insert(to.min(steps.len()), step);
            }
            Self::DeleteStep(index) => {
                remove(steps, index)?;
            }
        }
        Ok(())
    }
}

impl StepEdit {
    fn change(self, step: &mut Step) -> Result<(), DraftError> {
        let choices = &mut step.choices;
        match self {
            Self::Title(text) => step.title = text,
            Self::Question(text) => step.question = text,
            Self::Answer(text) => step.answer = text,
            Self::Ask(view) => step.ask = view,
            Self::Set(view) => step.set = view,
            Self::Response(response) => step.response = response,
            Self::Key(key) => match &mut step.response {
                Response::Number(written) => *written = key,
                _ => return Err(DraftError::Gone),
            },
            Self::WordsAlone(is_on) => {
                for view in step.ask.iter_mut().chain([&mut step.set]) {
                    views::set_words_alone(view, is_on);
                }
            }
            Self::AddChoice if choices.len() >= MAX_CHOICES => {
                return Err(DraftError::TooManyChoices);
            }
            Self::AddChoice => choices.push(Choice::default()),
            Self::Choice(index, text) => existing(choices, index)?.text = text,
            Self::MarkRight(right) => {
                existing(choices, right)?;
                for (index, choice) in choices.iter_mut().enumerate() {
                    choice.is_right = index == right;
                }
            }
            Self::MarkWrong(index) => existing(choices, index)?.is_right = false,
            Self::DeleteChoice(index) => {
                remove(choices, index)?;
            }
        }
        step.drop_unused_choices();
        Ok(())
    }
}

fn existing<T>(items: &mut [T], index: usize) -> Result<&mut T, DraftError> {
    items.get_mut(index).ok_or(DraftError::Gone)
}

fn remove<T>(items: &mut Vec<T>, index: usize) -> Result<T, DraftError> {
    existing(items, index)?;
    Ok(items.remove(index))
}
