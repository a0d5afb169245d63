//! A lesson as plain data.

use super::paragraphs::{Paragraph, paragraphs, shows_nothing};
use super::response::{Key, Response};
use super::views::is_words_alone;
use crate::settings::link::{Pairs, pair, value_of};
use serde::{Deserialize, Serialize};

/// The newest format that is read, and the one that is written.
pub(super) const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 1_000_000;
/// Of all formulas together, with their macros expanded. Each is typeset when the lesson is read.
pub(super) const MAX_LATEX_BYTES: usize = 250_000;
pub const MAX_STEPS: usize = 200;
/// In one step.
pub const MAX_CHOICES: usize = 26;

/// Titles are plain text. All other text is Markdown, as it was written.
#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Lesson {
    pub title: String,
    pub introduction: String,
    pub steps: Vec<Step>,
    /// Where the lesson's claim stops being true.
    pub limits: String,
    pub reading: String,
    /// The author's data by name, as in a link. A view shows one with `data=own&table=<name>`.
    pub tables: Vec<(String, Pairs)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homework: Option<Homework>,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Homework {
    LecturersCopy,
    /// It never shows an answer.
    StudentsCopy,
}

impl Lesson {
    pub fn is_homework(&self) -> bool {
        self.homework.is_some()
    }

    /// Whether the step has an answer to go on to, after its question.
    pub fn has_reveal(&self, index: usize) -> bool {
        self.homework != Some(Homework::StudentsCopy)
            && self.steps.get(index).is_some_and(|step| !step.is_slide())
    }

    /// Whether the lesson is unfinished until the student has responded to this step.
    pub fn needs_answer(&self, index: usize) -> bool {
        match self.is_homework() {
            true => self.steps[index].takes_answer(),
            false => self.has_reveal(index),
        }
    }

    /// In the order in which they are shown.
    pub(super) fn passages_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let steps = self.steps.iter_mut().flat_map(|step| {
            let choices = step.choices.iter_mut().map(|choice| &mut choice.text);
            [&mut step.question]
                .into_iter()
                .chain(choices)
                .chain([&mut step.answer])
        });
        let passages = [&mut self.introduction].into_iter().chain(steps);
        passages.chain([&mut self.limits, &mut self.reading])
    }

    /// The introduction's first paragraph with any heading over it, and the rest.
    pub fn lead_and_background(&self) -> (&str, &str) {
        let has_words =
            |paragraph: &Paragraph| paragraph.lines.iter().any(|line| !line.starts_with('#'));
        let lead = paragraphs(&self.introduction).into_iter().find(has_words);
        let end = lead.map_or(self.introduction.len(), |lead| lead.end);
        let (lead, rest) = self.introduction.split_at(end);
        (lead.trim_end(), rest.trim_start_matches('\n'))
    }

    pub fn table(&self, name: &str) -> Option<&Pairs> {
        let (_, pairs) = self.tables.iter().find(|(known, _)| known == name)?;
        Some(pairs)
    }

    /// What a step's question stands over: its own view, that of the step before in the same lab, or
    /// else the lab as it opens, with the step's table if it has one. Words alone, and a homework's steps,
    /// do not follow on from the step before.
    pub fn question_view(&self, index: usize) -> Option<Pairs> {
        let step = self.steps.get(index)?;
        if self.is_homework() || is_words_alone(&step.set) {
            return Some(step.ask.as_ref().unwrap_or(&step.set).clone());
        }
        let lab = value_of(&step.set, "lab");
        let mut earlier = self.steps[..index].iter().map(|before| &before.set);
        let before = earlier.rfind(|view| !is_words_alone(view));
        let before = before.filter(|view| value_of(view, "lab") == lab);
        let kept: &[&str] = match value_of(&step.set, "table") {
            Some(_) => &["lab", "data", "table"],
            None => &["lab"],
        };
        let opening = || {
            let value = |&key: &&str| Some(pair(key, value_of(&step.set, key)?));
            kept.iter().filter_map(value).collect()
        };
        Some(
            step.ask
                .as_ref()
                .or(before)
                .cloned()
                .unwrap_or_else(opening),
        )
    }

    pub fn file_stem(&self) -> String {
        file_stem(&self.title)
    }
}

/// The first words of a title, fit to name a file.
pub fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(60).collect();
    let words = title.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        "lesson".into()
    } else {
        words.join("-")
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Step {
    pub title: String,
    /// The view that goes with the question, as in a link. Without one, the view before stays.
    pub ask: Option<Pairs>,
    /// The view that goes with the answer.
    pub set: Pairs,
    /// The figure to bring forward where only one fits.
    pub figure: Option<String>,
    pub question: String,
    pub choices: Vec<Choice>,
    #[serde(default, skip_serializing_if = "Response::is_choice")]
    pub response: Response,
    pub answer: String,
    /// Where `set` is in the file, from 1, or else the heading. 0 in a step that was not read.
    #[serde(skip)]
    pub line: usize,
    /// The same for `ask`.
    #[serde(skip)]
    pub ask_line: usize,
}

impl Step {
    /// The question's view, if it has one, and the answer's, each with its line.
    pub fn views(&self) -> impl Iterator<Item = (&Pairs, usize)> {
        let asked = self.ask.iter().map(|view| (view, self.ask_line));
        asked.chain([(&self.set, self.line)])
    }

    pub fn is_words_alone(&self) -> bool {
        self.views().all(|(view, _)| is_words_alone(view))
    }

    /// Whether there is anything to choose or to type.
    pub fn takes_answer(&self) -> bool {
        self.response.is_typed() || !self.choices.is_empty()
    }

    /// Words alone, which ask nothing and have nothing to reveal.
    pub fn is_slide(&self) -> bool {
        self.is_words_alone() && !self.takes_answer() && shows_nothing(&self.answer)
    }

    /// `None` unless the step asks for a number and has a key that can be read.
    pub fn key(&self) -> Option<Key> {
        match &self.response {
            Response::Number(written) => written.read().ok(),
            _ => None,
        }
    }

    pub(super) fn drop_unused_choices(&mut self) {
        if self.response.is_typed() {
            self.choices.clear();
        }
        for choice in &mut self.choices {
            choice.is_right &= self.response != Response::Poll;
        }
    }

    /// `None` if there is no such choice, or if none is marked right: then the step is a poll.
    pub fn is_right(&self, choice: usize) -> Option<bool> {
        let is_marked = self.choices.iter().any(|choice| choice.is_right);
        is_marked.then_some(self.choices.get(choice)?.is_right)
    }
}

/// A step is the same wherever it stands in a file.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        let Self {
            title,
            ask,
            set,
            figure,
            question,
            choices,
            response,
            answer,
            line: _,
            ask_line: _,
        } = self;
        *title == other.title
            && *ask == other.ask
            && *set == other.set
            && *figure == other.figure
            && *question == other.question
            && *choices == other.choices
            && *response == other.response
            && *answer == other.answer
    }
}

#[derive(Clone, Debug, Default, Deserialize, PartialEq, Serialize)]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
}

impl Choice {
    /// What a room calls the choice at this place.
    pub fn letter(place: usize) -> char {
        ('A'..='Z').nth(place).unwrap_or('?')
    }
}
