//! Where a passage may be cut in two: into a question and its answer, or a lead and the rest.

use super::spans::{Span, spans};

/// An option is seldom a sentence of more words than this.
const MOST_WORDS_IN_OPTION: usize = 6;

/// One that shows something. A blank line inside a comment does not end it.
pub struct Paragraph {
    /// In bytes, before the blank line that follows.
    pub end: usize,
    /// The lines that it shows.
    pub lines: Vec<String>,
}

pub fn paragraphs(markdown: &str) -> Vec<Paragraph> {
    const HIDDEN: &str = "\0";
    let mut text = markdown.to_string();
    for Span { range, .. } in spans(markdown).into_iter().filter(Span::is_hidden) {
        text.replace_range(range.clone(), &HIDDEN.repeat(range.len()));
    }
    let (mut paragraphs, mut lines, mut end) = (Vec::new(), Vec::new(), 0);
    for line in text.split_inclusive('\n').chain([""]) {
        let shown = line.replace(HIDDEN, "");
        if !shown.trim().is_empty() {
            lines.push(shown.trim().into());
        } else if line.trim().is_empty() && !lines.is_empty() {
            let lines = std::mem::take(&mut lines);
            paragraphs.push(Paragraph { end, lines });
        }
        end += line.len();
    }
    paragraphs
}

pub fn shows_nothing(markdown: &str) -> bool {
    !markdown.starts_with(char::is_alphanumeric) && paragraphs(markdown).is_empty()
}

pub struct Question {
    pub paragraphs: usize,
    /// The index of a paragraph that could belong to either the question or the answer.
    pub doubt: Option<usize>,
}

/// For a step with neither choices nor a rule: the first paragraph, and a list of options after it.
pub fn question(all: &[Paragraph]) -> Question {
    let later = all.get(1..).unwrap_or_default();
    let is_list = |paragraph: &&Paragraph| is_item(&paragraph.lines[0]);
    let (list, rest) = later.split_at(later.iter().take_while(is_list).count());
    let items: Vec<&String> = list.iter().flat_map(|list| &list.lines).collect();
    let is_option = |item: &&String| {
        let words = item.split_whitespace().skip(1).count();
        is_item(item) && !(item.ends_with('.') && words > MOST_WORDS_IN_OPTION)
    };
    if items.len() > 1 && !rest.is_empty() {
        let are_options = items.iter().all(is_option) || is_lettered(items[0]);
        return Question {
            paragraphs: 1 + if are_options { list.len() } else { 0 },
            doubt: Some(1),
        };
    }
    let asks = |paragraph: &Paragraph| paragraph.lines.iter().any(|line| line.contains('?'));
    let first_to_ask = all.iter().position(asks);
    Question {
        paragraphs: 1,
        doubt: first_to_ask.filter(|&index| 0 < index && index + 1 < all.len()),
    }
}

fn is_item(line: &str) -> bool {
    let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if unnumbered.len() < line.len() {
        &['.', ')']
    } else {
        &['-', '*', '+']
    };
    is_lettered(line)
        || unnumbered
            .strip_prefix(marks)
            .is_some_and(|rest| rest.starts_with(' '))
}

/// Whether it starts like "a) ", "(b) " or "C. ".
pub fn is_lettered(line: &str) -> bool {
    matches!(
        line.strip_prefix('(').unwrap_or(line).as_bytes(),
        [b'a'..=b'h' | b'A'..=b'H', b')' | b'.', b' ', ..]
    )
}
