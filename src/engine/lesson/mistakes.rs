//! What can be wrong with a lesson file.

use super::html::MAX_COLUMNS;
use super::model::{MAX_CHOICES, MAX_STEPS, VERSION};
use super::response::KeyError;
use crate::figure::mathml::Mistake;
use crate::text::quoted;
use std::fmt;
use thiserror::Error;

/// Why nothing was opened.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum LessonError {
    #[error("Line {line}: the lesson passes 1 MB here, the most that it may hold.")]
    TooLarge { line: usize },
    #[error("Line {line}: a lesson may have {MAX_STEPS} steps, and this is one more.")]
    TooManySteps { line: usize },
    #[error(
        "Line {line}: the lesson passes 10,000 formulas or 250 kB of LaTeX here, the most that it \
         may hold."
    )]
    TooMuchLatex { line: usize },
    #[error(
        "Line {line}: the lesson ends without a step. A step is a heading such as \"## Title\" \
         with a \"set:\" line under it."
    )]
    NoSteps { line: usize },
    #[error(
        "The lesson in this link is cut short or damaged. Ask for the link again, or the file."
    )]
    BrokenLink,
    #[error("There is no built-in lesson called {}.", quoted(.0))]
    UnknownName(String),
    #[error("The lesson in this link was packed by a later version of Overfit Lab.")]
    LaterLink,
}

impl LessonError {
    /// `start` is the part of the lesson that fits.
    pub(super) fn too_large(start: &[u8]) -> Self {
        let line = 1 + start.iter().filter(|&&byte| byte == b'\n').count();
        Self::TooLarge { line }
    }
}

/// A mistake that the rest of the lesson survives.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    /// From 1.
    pub line: usize,
    pub cause: Cause,
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Line {}: {}", self.line, self.cause)
    }
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Cause {
    #[error("only version {VERSION} of the format is known here, so parts may be misread.")]
    UnknownVersion,
    #[error("the lesson has no title. Start it with a line such as \"# Title\".")]
    NoTitle,
    #[error("this is shown as text. To set a homework, write \"homework: on\".")]
    UnclearHomework,
    #[error("this code fence is never closed.")]
    UnclosedFence,
    #[error("this step has no title.")]
    NoStepTitle,
    #[error("this step has no \"set:\" line, so its answer leaves the view as it is.")]
    NoView,
    #[error("this step has no question.")]
    NoQuestion,
    #[error(
        "this step already has a \"{0}:\" line, so this one is ignored. Is a \"## \" heading missing?"
    )]
    Repeated(&'static str),
    #[error("a \"{0}:\" line means nothing here, so it is ignored. Is a \"## \" heading missing?")]
    Misplaced(&'static str),
    #[error("no choice is marked right with [x], so answers are not judged.")]
    NoRightChoice,
    #[error(transparent)]
    BadKey(KeyError),
    #[error("this step asks for a typed answer, so its choices are left out.")]
    UnusedChoices,
    #[error("this poll has no choices.")]
    EmptyPoll,
    #[error("this choice has no text.")]
    EmptyChoice,
    #[error("a step may have {MAX_CHOICES} choices, so they are left out from here.")]
    TooManyChoices,
    #[error("this choice comes after the answer has begun, so it is shown as text.")]
    LateChoice,
    #[error("this table has no \"name=\", so it is ignored.")]
    UnnamedTable,
    #[error("an earlier table has this name, so this one is ignored.")]
    RepeatedTable,
    #[error("this view names a table that is not under \"## Data\".")]
    UnknownTable,
    #[error("only \"table:\" lines belong under \"## Data\", so this text is ignored.")]
    TextAmongTables,
    #[error(
        "it is not clear whether this belongs to the question or the answer. Put a line \"---\" \
         where the question ends, or start each choice with \"- [ ]\"."
    )]
    UnclearQuestion,
    #[error("this formula cannot be typeset, as {0}.")]
    BadFormula(Mistake),
    #[error(
        "the \"{0}\" here is not closed, so it is shown as text. A formula cannot hold a blank line."
    )]
    UnclosedFormula(String),
    #[error("the \"{0}\" here is not closed, so what follows it is shown.")]
    UnclosedComment(&'static str),
    #[error("\"{0}\" is neither Markdown nor in a formula, so it is shown as it is typed.")]
    NotRead(String),
    #[error("HTML such as <{0}> is shown as text. Use Markdown instead.")]
    Html(String),
    #[error("a lesson cannot hold images, so only this one's description is shown.")]
    Image,
    #[error("this passage is over 50 kB, so it is shown without formatting.")]
    LongPassage,
    #[error(
        "this table has {0} columns and the most is {MAX_COLUMNS}, so its passage is shown without \
         formatting."
    )]
    WideTable(usize),
    #[error(
        "this passage has over {0} cells, symbols and other parts, so it is shown without formatting."
    )]
    CrowdedPassage(usize),
    #[error("{0} more mistakes, from here on, are not listed.")]
    More(usize),
}
