//! From the lines under a heading to a `Step`.

use super::lines::{Key, Kind, Line};
use super::mistakes::{Cause, Note};
use super::model::{Choice, MAX_CHOICES, Step};
use super::paragraphs::{self, paragraphs, shows_nothing};
use super::passages::Passage;
use super::response::Response;
use super::views;

/// With its question, choices and answer as passages, in that order.
pub fn read_step(
    title: &str,
    heading_line: usize,
    body: &[Line],
    view_before: &[(String, String)],
    notes: &mut Vec<Note>,
) -> (Step, Vec<Passage>) {
    let mut reader = StepReader {
        step: Step {
            title: title.into(),
            line: heading_line,
            ask_line: heading_line,
            ..Step::default()
        },
        keys: Vec::new(),
        passages: Vec::new(),
        notes,
    };
    let text = reader.fields(body);
    reader.text(&text);
    if title.is_empty() {
        reader.note(heading_line, Cause::NoStepTitle);
    }
    if !reader.keys.contains(&Key::Set) {
        reader.note(heading_line, Cause::NoView);
        reader.step.set = reader.step.ask.as_deref().unwrap_or(view_before).into();
    }
    match (&reader.step.response, reader.step.choices.is_empty()) {
        (Response::Poll, true) => reader.note(heading_line, Cause::EmptyPoll),
        (response, false) if response.is_typed() => reader.note(heading_line, Cause::UnusedChoices),
        _ => {}
    }
    reader.step.drop_unused_choices();
    if shows_nothing(&reader.step.question) && !reader.step.is_slide() {
        reader.note(heading_line, Cause::NoQuestion);
    }
    (reader.step, reader.passages)
}

struct StepReader<'a> {
    step: Step,
    /// Those that have been read.
    keys: Vec<Key>,
    passages: Vec<Passage>,
    notes: &'a mut Vec<Note>,
}

impl StepReader<'_> {
    fn note(&mut self, line: usize, cause: Cause) {
        self.notes.push(Note { line, cause });
    }

    /// Reads the fields, wherever they stand, and returns the other lines.
    fn fields<'a>(&mut self, body: &[Line<'a>]) -> Vec<Line<'a>> {
        let mut text = Vec::new();
        for line in body {
            match line.kind {
                Kind::Field(key, value) => self.field(key, value, line.number),
                Kind::Blank if text.is_empty() => {}
                _ => text.push(*line),
            }
        }
        text
    }

    fn field(&mut self, key: Key, value: &str, line: usize) {
        if self.keys.contains(&key) {
            return self.note(line, Cause::Repeated(key.name()));
        }
        match key {
            Key::Ask => {
                self.step.ask = Some(views::read(value));
                self.step.ask_line = line;
            }
            Key::Set => {
                self.step.set = views::read(value);
                self.step.line = line;
            }
            Key::Show => self.step.figure = (!value.is_empty()).then(|| value.into()),
            Key::Answer => {
                self.step.response = Response::read(value);
                if let Response::Number(written) = &self.step.response
                    && let Err(error) = written.read()
                {
                    self.note(line, Cause::BadKey(error));
                }
            }
            Key::Version | Key::Homework | Key::Table => {
                return self.note(line, Cause::Misplaced(key.name()));
            }
        }
        self.keys.push(key);
    }

    /// The question ends at the first choice or rule, if there is one.
    fn text(&mut self, lines: &[Line]) {
        let divider = lines
            .iter()
            .position(|line| is_choice(line) || line.kind == Kind::Rule)
            .or_else(|| self.unmarked_divider(lines));
        let (question, rest) = lines.split_at(divider.unwrap_or(lines.len()));
        self.step.question = self.passage(question);
        let mut answer = after_rule(rest);
        if answer.first().is_some_and(is_choice) {
            answer = after_rule(self.choices(answer));
        }
        if let Some(late) = answer.iter().find(|line| is_choice(line)) {
            self.note(late.number, Cause::LateChoice);
        }
        self.step.answer = self.passage(answer);
    }

    fn passage(&mut self, lines: &[Line]) -> String {
        let passage = Passage::new(lines);
        let text = passage.text.clone();
        self.passages.push(passage);
        text
    }

    /// The index of the blank line that ends the question.
    fn unmarked_divider(&mut self, lines: &[Line]) -> Option<usize> {
        // All of a slide's paragraphs are shown at once.
        if self.step.is_slide() {
            return None;
        }
        let text: String = lines.iter().flat_map(|line| [line.raw, "\n"]).collect();
        let all = paragraphs(&text);
        let question = paragraphs::question(&all);
        // Blank lines in a code fence do not count.
        let blank_after = |paragraphs: usize| {
            let end = text[..all.get(paragraphs - 1)?.end].matches('\n').count();
            Some(end + lines[end..].iter().position(Line::is_blank)?)
        };
        let doubtful = question.doubt.and_then(blank_after);
        if let Some(line) = doubtful.and_then(|blank| after_blanks(&lines[blank..]).first()) {
            self.note(line.number, Cause::UnclearQuestion);
        }
        blank_after(question.paragraphs)
    }

    /// Reads the list of choices that `lines` start with, and returns what follows it.
    fn choices<'a>(&mut self, mut lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
        let first_line = lines[0].number;
        while let Some((line, rest)) = lines.split_first()
            && let Kind::Choice { text, is_right } = line.kind
        {
            let (wrapped, rest) = rest.split_at(wrapped_lines(rest));
            let mut parts = vec![text];
            parts.extend(wrapped.iter().map(|line| line.raw.trim()));
            let text = parts.join(" ").trim_start().to_string();
            if text.is_empty() {
                self.note(line.number, Cause::EmptyChoice);
            }
            if self.step.choices.len() == MAX_CHOICES {
                self.note(line.number, Cause::TooManyChoices);
            }
            if self.step.choices.len() < MAX_CHOICES {
                self.passages.push(Passage::choice(&text, line.number));
            }
            self.step.choices.push(Choice { text, is_right });
            lines = after_blanks(rest);
        }
        self.step.choices.truncate(MAX_CHOICES);
        if self.step.response.is_choice() && self.step.is_right(0).is_none() {
            self.note(first_line, Cause::NoRightChoice);
        }
        lines
    }
}

fn is_choice(line: &Line) -> bool {
    matches!(line.kind, Kind::Choice { .. })
}

/// How many of the lines after a choice carry it on: all up to the next choice, but after the last
/// choice only indented ones, since an answer may follow without a blank line.
fn wrapped_lines(lines: &[Line]) -> usize {
    let text = lines.iter().take_while(|line| line.kind == Kind::Text);
    let count = text.clone().count();
    if lines.get(count).is_some_and(is_choice) {
        count
    } else {
        text.take_while(|line| line.raw.starts_with([' ', '\t']))
            .count()
    }
}

fn after_blanks<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    &lines[lines.iter().take_while(|line| line.is_blank()).count()..]
}

fn after_rule<'a>(lines: &'a [Line<'a>]) -> &'a [Line<'a>] {
    match after_blanks(lines) {
        [first, rest @ ..] if first.kind == Kind::Rule => after_blanks(rest),
        lines => lines,
    }
}
