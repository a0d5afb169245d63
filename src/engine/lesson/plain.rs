//! A lesson's Markdown as plain words, for titles and for the cells of a table.

use super::html::layout_limit;
use super::masked::{Masked, Piece};
use super::spans::Kind;
use crate::figure::mathml::{Macros, plain};
use pulldown_cmark::{Event, Tag, TagEnd};

/// A longer heading is no title, and is not worth the time.
const MAX_TITLE_BYTES: usize = 1000;

/// On one line, without markup or comments. `$\alpha = 10^{-3}$` becomes "α = 10^-3".
pub fn plain_text(markdown: &str) -> String {
    // After a first word, a choice such as "1904." is not a list and "> 5" is not a quotation.
    let first_word = if markdown.trim().contains('\n') {
        ""
    } else {
        "a "
    };
    let markdown = format!("{first_word}{markdown}");
    let masked = Masked::new(&markdown);
    let text = if layout_limit(&markdown).is_some() {
        masked.unformatted()
    } else {
        with_formulas(
            &masked,
            &masked
                .events()
                .map(|(event, _)| words(event))
                .collect::<String>(),
        )
    };
    let words = text
        .split_whitespace()
        .skip(usize::from(!first_word.is_empty()));
    words.collect::<Vec<_>>().join(" ")
}

fn words(event: Event) -> String {
    match event {
        Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
            text.into_string()
        }
        Event::FootnoteReference(label) => format!("[{label}]"),
        Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link) => {
            String::new()
        }
        Event::Start(Tag::List(_)) | Event::End(_) | Event::HardBreak => " ".into(),
        _ => String::new(),
    }
}

/// Without comments, and with plain formulas. The rest is left as it is.
pub fn with_plain_formulas(heading: &str) -> String {
    if heading.len() > MAX_TITLE_BYTES {
        return heading.into();
    }
    let masked = Masked::new(heading);
    with_formulas(&masked, masked.text())
}

fn with_formulas(masked: &Masked, text: &str) -> String {
    let mut macros = Macros::default();
    let formulas = masked.spans.iter().map(|span| match &span.kind {
        Kind::Formula { latex, .. } | Kind::Definitions(latex) => {
            let words = macros.apply(latex).and_then(|latex| plain(&latex));
            words.unwrap_or_else(|_| latex.clone())
        }
        _ => " ".into(),
    });
    let formulas: Vec<String> = formulas.collect();
    let words = masked.pieces(text).map(|piece| match piece {
        Piece::Words(words) => words,
        Piece::Span(index) => &formulas[index],
    });
    words.collect()
}
