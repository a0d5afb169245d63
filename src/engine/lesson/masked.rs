//! A passage as the Markdown parser is given it, with a numbered mark in place of each formula.

use super::spans::{Kind, Span, spans};
use pulldown_cmark::{Event, Options, Parser, TextMergeWithOffset};

/// Unicode's own stand-in for an object. A span's number goes between two of them.
const MARK: char = '\u{fffc}';

pub struct Masked<'a> {
    source: &'a str,
    pub spans: Vec<Span>,
    text: String,
    /// For each span, where it ends in `text`.
    ends: Vec<usize>,
}

pub enum Piece<'a> {
    Words(&'a str),
    /// An index into `spans`.
    Span(usize),
}

impl<'a> Masked<'a> {
    pub fn new(source: &'a str) -> Self {
        let spans = spans(source);
        let words = |words: &str| words.replace(MARK, "\u{fffd}");
        let (mut text, mut ends, mut copied) = (String::new(), Vec::new(), 0);
        for (index, span) in spans.iter().enumerate() {
            text += &words(&source[copied..span.range.start]);
            text += &match span.kind {
                Kind::Formula { .. } | Kind::LineBreak => format!("{MARK}{index}{MARK}"),
                Kind::Definitions(_) | Kind::Hidden => String::new(),
                Kind::Mistake(_) => words(&source[span.range.clone()]),
            };
            ends.push(text.len());
            copied = span.range.end;
        }
        text += &words(&source[copied..]);
        Self {
            source,
            spans,
            text,
            ends,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each with where it starts in the source. Their text is to be cut into `pieces`.
    pub fn events(&self) -> impl Iterator<Item = (Event<'_>, usize)> {
        let options = Options::ENABLE_GFM
            // Unlike the newer kind, these may be explained in another passage.
            | Options::ENABLE_OLD_FOOTNOTES
            | Options::ENABLE_SMART_PUNCTUATION
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TABLES;
        let events = Parser::new_ext(&self.text, options).into_offset_iter();
        let events = events.map(|(event, range)| match event {
            // As text, so that a term of two words is found across the end of a line.
            Event::SoftBreak => (Event::Text(" ".into()), range),
            other => (other, range),
        });
        TextMergeWithOffset::new(events).map(|(event, range)| (event, self.in_source(range.start)))
    }

    fn in_source(&self, offset: usize) -> usize {
        match self
            .ends
            .partition_point(|&end| end <= offset)
            .checked_sub(1)
        {
            Some(index) => self.spans[index].range.end + offset - self.ends[index],
            None => offset,
        }
    }

    pub fn pieces<'t>(&self, text: &'t str) -> impl Iterator<Item = Piece<'t>> + use<'t> {
        let count = self.spans.len();
        text.split(MARK)
            .enumerate()
            .map(move |(place, piece)| match piece.parse() {
                Ok(index) if place % 2 == 1 && index < count => Piece::Span(index),
                _ => Piece::Words(piece),
            })
    }

    /// With each formula as it was typed.
    pub fn unmasked(&self, text: &str) -> String {
        let typed = |piece| match piece {
            Piece::Words(words) => words,
            Piece::Span(index) => &self.source[self.spans[index].range.clone()],
        };
        self.pieces(text).map(typed).collect()
    }

    /// The source without its hidden parts.
    pub fn unformatted(&self) -> String {
        self.unmasked(&self.text)
    }
}
