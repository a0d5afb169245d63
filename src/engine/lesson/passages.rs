//! What concerns all of a lesson's passages: their mistakes, their macros and their total size.

use super::filter::Place;
use super::html::{MAX_FORMATTED_BYTES, render};
use super::lines::{self, Line};
use super::mistakes::{LessonError, Note};
use super::model::{Lesson, MAX_LATEX_BYTES};
use super::spans::{Kind, spans};
use crate::figure::mathml::Macros;
use std::mem::discriminant;

/// A piece of Markdown in a file.
pub struct Passage {
    pub text: String,
    /// The number in the file of each of its lines.
    lines: Vec<usize>,
    place: Place,
}

impl Passage {
    pub fn new(lines: &[Line]) -> Self {
        let numbered = lines.iter().skip_while(|line| line.is_blank());
        Self {
            text: lines::unescape(lines),
            lines: numbered.map(|line| line.number).collect(),
            place: Place::Page,
        }
    }

    pub fn choice(text: &str, line: usize) -> Self {
        Self {
            text: text.into(),
            lines: vec![line],
            place: Place::Button,
        }
    }
}

/// A note for whatever would not be shown as it was meant. A macro lasts from its passage on.
pub fn check(passages: &[Passage]) -> Result<Vec<Note>, LessonError> {
    let mut macros = Macros::default();
    let mut notes: Vec<Note> = Vec::new();
    let mut latex_bytes = 0;
    for passage in passages.iter().filter(|passage| !passage.text.is_empty()) {
        let rendering = render(&passage.text, passage.place, &mut macros, None);
        latex_bytes += rendering.latex_bytes;
        if latex_bytes > MAX_LATEX_BYTES {
            let line = passage.lines[0];
            return Err(LessonError::TooMuchLatex { line });
        }
        let ends: Vec<usize> = passage
            .text
            .match_indices('\n')
            .map(|(end, _)| end)
            .collect();
        notes.extend(rendering.mistakes.into_iter().map(|(offset, cause)| {
            let line = passage.lines[ends.partition_point(|&end| end < offset)];
            Note { line, cause }
        }));
    }
    notes.dedup_by_key(|note| (note.line, discriminant(&note.cause)));
    Ok(notes)
}

impl Lesson {
    /// The lesson to show, in which no passage needs the macros of another. `read` has made sure
    /// that they do not expand too far.
    pub fn with_macros_expanded(mut self) -> Self {
        let mut macros = Macros::default();
        for passage in self.passages_mut() {
            if passage.contains('\\') && passage.len() <= MAX_FORMATTED_BYTES {
                *passage = expanded(passage, &mut macros);
            }
        }
        self
    }
}

fn expanded(passage: &str, macros: &mut Macros) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for span in spans(passage) {
        match span.kind {
            Kind::Definitions(latex) => drop(macros.apply(&latex)),
            Kind::Formula { latex, is_display } => {
                let alone = Macros::default().apply(&latex);
                let changed = macros.apply(&latex).ok();
                if let Some(latex) = changed.filter(|latex| Ok(latex) != alone.as_ref()) {
                    let [open, close] = if is_display {
                        ["$$", "$$"]
                    } else {
                        [r"\(", r"\)"]
                    };
                    text.extend([&passage[copied..span.range.start], open, &latex, close]);
                    copied = span.range.end;
                }
            }
            _ => {}
        }
    }
    text + &passage[copied..]
}
