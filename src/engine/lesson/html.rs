//! A lesson's Markdown as HTML. It may be anyone's text, so the result runs nothing, loads nothing
//! and has no `style` attribute.

use super::filter::{Filter, MAX_ELEMENTS, Place};
use super::glossary::FirstUses;
use super::masked::{Masked, Piece};
use super::mistakes::Cause;
use super::model::MAX_LATEX_BYTES;
use super::spans::Kind;
use super::table_shapes::shapes;
use crate::figure::mathml::{Macros, quoted_mistake, typeset};
use crate::text::shorten;
use pulldown_cmark::{Event, Tag};

/// About 8,000 words. Past this, `MAX_COLUMNS` or `MAX_ELEMENTS`, laying a passage out could freeze the page, so
/// it is shown as it was typed.
pub const MAX_FORMATTED_BYTES: usize = 50_000;
pub const MAX_COLUMNS: usize = 100;
/// What the shortest formula counts for, towards `MAX_LATEX_BYTES`.
const LEAST_LATEX_BYTES: usize = 25;

/// The first use of each glossary term is a `<span class="term" data-term="ID">` that takes the
/// focus. A real button could not wrap with its line.
pub fn to_html(markdown: &str) -> String {
    let terms = Some(FirstUses::default());
    render(markdown, Place::Page, &mut Macros::default(), terms).html
}

/// For a choice, which stands inside a button: one line, without blocks, links or terms.
pub fn inline_html(markdown: &str) -> String {
    render(markdown, Place::Button, &mut Macros::default(), None).html
}

/// Text that is no Markdown, such as a caption, with its terms marked as in `to_html`.
pub fn plain_html(text: &str) -> String {
    let mut filter = Filter::new(Place::Page, Some(FirstUses::default()));
    filter.words(text);
    filter.html()
}

#[derive(Default)]
pub struct Rendering {
    pub html: String,
    /// Each with its offset in the Markdown.
    pub mistakes: Vec<(usize, Cause)>,
    pub latex_bytes: usize,
}

pub fn render(
    markdown: &str,
    place: Place,
    macros: &mut Macros,
    terms: Option<FirstUses>,
) -> Rendering {
    if place == Place::Page {
        return render_blocks(markdown, place, macros, terms);
    }
    // After a first word, "1904." is not a list and "> 5" is not a quotation.
    let line = format!("a {}", markdown.trim().replace(['\r', '\n'], " "));
    let mut rendering = render_blocks(&line, place, macros, terms);
    rendering.html = rendering.html["a".len()..].trim().into();
    rendering
}

fn render_blocks(
    markdown: &str,
    place: Place,
    macros: &mut Macros,
    terms: Option<FirstUses>,
) -> Rendering {
    let masked = Masked::new(markdown);
    let mut rendering = Rendering::default();
    let formatted = if markdown.len() > MAX_FORMATTED_BYTES {
        Err((0, Cause::LongPassage))
    } else {
        let formulas = rendering.typeset_all(&masked, place, macros);
        let crowded = (0, Cause::CrowdedPassage(place.most_elements()));
        match layout_limit(markdown) {
            Some(limit) => Err(limit),
            None => rendering
                .format(&masked, &formulas, Filter::new(place, terms))
                .ok_or(crowded),
        }
    };
    rendering.html = formatted.unwrap_or_else(|limit| {
        rendering.mistakes = vec![limit];
        let mut filter = Filter::new(place, None);
        filter.start(Tag::Paragraph);
        filter.words(&masked.unformatted());
        filter.end();
        filter.html()
    });
    rendering
}

/// Where and why it is too large to be parsed, if it is.
pub fn layout_limit(markdown: &str) -> Option<(usize, Cause)> {
    if markdown.len() > MAX_FORMATTED_BYTES {
        return Some((0, Cause::LongPassage));
    }
    let mut cells = 0;
    shapes(markdown).into_iter().find_map(|table| {
        cells += table.columns * table.rows;
        let cause = match table.columns {
            columns if columns > MAX_COLUMNS => Cause::WideTable(columns),
            _ if cells > MAX_ELEMENTS => Cause::CrowdedPassage(MAX_ELEMENTS),
            _ => return None,
        };
        Some((table.range.start, cause))
    })
}

impl Rendering {
    /// The markup of each span, as far as the lesson's limit on LaTeX.
    fn typeset_all(&mut self, masked: &Masked, place: Place, macros: &mut Macros) -> Vec<String> {
        let mut markups = Vec::new();
        for span in &masked.spans {
            let (latex, is_display) = match &span.kind {
                Kind::Formula { latex, is_display } => (latex, *is_display),
                Kind::Definitions(latex) => (latex, false),
                other => {
                    if let Kind::Mistake(cause) = other {
                        self.mistakes.push((span.range.start, cause.clone()));
                    }
                    markups.push(if place == Place::Page { "<br />" } else { " " }.into());
                    continue;
                }
            };
            let expanded = macros.apply(latex);
            self.latex_bytes += expanded
                .as_ref()
                .map_or(0, String::len)
                .max(LEAST_LATEX_BYTES);
            if self.latex_bytes > MAX_LATEX_BYTES {
                break;
            }
            let markup = expanded.and_then(|latex| match span.kind {
                Kind::Formula { .. } => typeset(&latex, is_display && place == Place::Page),
                _ => Ok(String::new()),
            });
            markups.push(markup.unwrap_or_else(|mistake| {
                let markup = quoted_mistake(latex, &mistake);
                self.mistakes
                    .push((span.range.start, Cause::BadFormula(mistake)));
                markup
            }));
        }
        markups
    }

    /// `None` if it would have too many elements.
    fn format<'a>(
        &mut self,
        masked: &'a Masked,
        markups: &[String],
        mut filter: Filter<'a>,
    ) -> Option<String> {
        for (event, offset) in masked.events() {
            self.mistakes
                .extend(not_shown(&event).map(|cause| (offset, cause)));
            match event {
                Event::Start(tag) => filter.start(tag),
                Event::End(_) => filter.end(),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    for piece in masked.pieces(&text) {
                        match piece {
                            Piece::Words(words) => filter.words(words),
                            Piece::Span(index) => filter.markup(markups.get(index)?.clone()),
                        }
                        filter.has_room().then_some(())?;
                    }
                }
                Event::Code(code) => filter.element(Event::Code(masked.unmasked(&code).into())),
                Event::FootnoteReference(label) => filter.footnote_label(&label),
                other => filter.element(other),
            }
            filter.has_room().then_some(())?;
        }
        Some(filter.html())
    }
}

fn not_shown(event: &Event) -> Option<Cause> {
    match event {
        Event::Start(Tag::Image { .. }) => Some(Cause::Image),
        Event::Html(html) | Event::InlineHtml(html) => {
            let name = html.trim_start().strip_prefix('<')?;
            let name = name.split(|c: char| !c.is_ascii_alphanumeric()).next();
            let name = name.filter(|name| !name.is_empty())?;
            Some(Cause::Html(shorten(name, 40)))
        }
        _ => None,
    }
}
