//! Writes Markdown's events as HTML, keeping only harmless tags and marking the glossary's terms.

use super::glossary::FirstUses;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};

/// Tags nested deeper than this are dropped, and their text is kept.
const MAX_DEPTH: usize = 16;
pub const MAX_ELEMENTS: usize = 10_000;
/// Fewer, since a step has many choices.
const MAX_CHOICE_ELEMENTS: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Page,
    Button,
}

impl Place {
    pub fn most_elements(self) -> usize {
        match self {
            Self::Page => MAX_ELEMENTS,
            Self::Button => MAX_CHOICE_ELEMENTS,
        }
    }
}

pub struct Filter<'a> {
    place: Place,
    /// For each open tag, the event that closes what was put in its place.
    open: Vec<Option<Event<'a>>>,
    /// `None` where terms are not marked.
    terms: Option<FirstUses>,
    output: Vec<Event<'a>>,
    /// The label of a footnote that has just started.
    footnote: Option<String>,
    /// Not counting terms, of which there are few.
    elements: usize,
}

impl<'a> Filter<'a> {
    pub fn new(place: Place, terms: Option<FirstUses>) -> Self {
        Self {
            place,
            open: Vec::new(),
            terms,
            output: Vec::new(),
            footnote: None,
            elements: 0,
        }
    }

    pub fn has_room(&self) -> bool {
        self.elements <= self.place.most_elements()
    }

    pub fn element(&mut self, event: Event<'a>) {
        self.elements += 1;
        self.output.push(event);
    }

    pub fn markup(&mut self, html: String) {
        self.elements += html.matches('<').count() - html.matches("</").count();
        self.output.push(Event::InlineHtml(html.into()));
    }

    pub fn start(&mut self, tag: Tag<'a>) {
        let mut end = None;
        // A footnote's label goes inside its first block, so that they share a line.
        let label = self.footnote.take();
        if let Tag::FootnoteDefinition(label) = &tag {
            self.footnote = Some(label.to_string());
        }
        if matches!(tag, Tag::Image { .. }) {
            self.output.push(Event::Text("[image: ".into()));
            end = Some(Event::Text("]".into()));
        } else if self.open.len() < MAX_DEPTH
            && let Some(tag) = harmless(tag, self.place)
        {
            end = Some(Event::End(tag.to_end()));
            self.element(Event::Start(tag));
        }
        self.open.push(end);
        if let Some(label) = label {
            self.footnote_label(&label);
            self.words(" ");
        }
    }

    pub fn end(&mut self) {
        self.footnote = None;
        self.output.extend(self.open.pop().flatten());
    }

    /// The parser's own markup for a footnote has an id, and a link that would change the address.
    pub fn footnote_label(&mut self, label: &str) {
        self.element(Event::Start(Tag::Superscript));
        self.output.push(Event::Text(label.to_string().into()));
        self.output.push(Event::End(TagEnd::Superscript));
    }

    pub fn words(&mut self, text: &str) {
        let is_link_or_code =
            |end: &Option<Event>| matches!(end, Some(Event::End(TagEnd::Link | TagEnd::CodeBlock)));
        let explains = self.open.len() <= MAX_DEPTH && !self.open.iter().any(is_link_or_code);
        let terms = self.terms.as_mut().filter(|_| explains);
        for (piece, entry) in terms.map_or(vec![(text, None)], |terms| terms.split(text)) {
            let words = Event::Text(piece.to_string().into());
            if let Some(entry) = entry {
                let id = &entry.id;
                let open =
                    format!(r#"<span role="button" tabindex="0" class="term" data-term="{id}">"#);
                let [open, close] = [open.into(), "</span>".into()].map(Event::InlineHtml);
                self.output.extend([open, words, close]);
            } else {
                self.output.push(words);
            }
        }
    }

    pub fn html(self) -> String {
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, self.output.into_iter());
        // Every `<` of the author's is escaped by now, so this finds only links.
        html.replace(
            "<a href=",
            r#"<a target="_blank" rel="noopener noreferrer" href="#,
        )
    }
}

/// The tag to write in place of the author's, if any.
fn harmless(tag: Tag<'_>, place: Place) -> Option<Tag<'_>> {
    match tag {
        Tag::Emphasis | Tag::Strong | Tag::Strikethrough => Some(tag),
        _ if place == Place::Button => None,
        Tag::Link {
            link_type,
            ref dest_url,
            ..
        } => (link_type == LinkType::Email || is_live(dest_url)).then_some(tag),
        Tag::FootnoteDefinition(_) => None,
        Tag::HtmlBlock => Some(Tag::Paragraph),
        // A language would become a class, and an alignment a style.
        Tag::CodeBlock(_) => Some(Tag::CodeBlock(CodeBlockKind::Indented)),
        Tag::Table(columns) => Some(Tag::Table(vec![Alignment::None; columns.len()])),
        // Below the headings of the page, the lesson and the step.
        Tag::Heading { .. } => Some(Tag::Heading {
            level: HeadingLevel::H4,
            id: None,
            classes: Vec::new(),
            attrs: Vec::new(),
        }),
        other => Some(other),
    }
}

fn is_live(address: &str) -> bool {
    ["http://", "https://", "mailto:"].iter().any(|scheme| {
        let start = address.get(..scheme.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    })
}
