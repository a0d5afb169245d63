//! The parts of a passage that Markdown must not see: formulas, and what is not for students.
//!
//! pulldown-cmark finds formulas only between dollars, and only after it has made a list of their
//! `+` lines and cells of their bars. So, as Jupyter does, they are found first.

use super::dollars::{inline_formula, looks_like_maths};
use super::mistakes::Cause;
use super::paragraphs::is_lettered;
use super::table_shapes::{self, Shape};
use crate::figure::mathml::{DEFINERS, Macros};
use crate::text::shorten;
use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag};
use std::ops::Range;

/// Each opener and its closer. Jupyter's have two backslashes.
const DELIMITERS: [(&str, &str); 5] = [
    ("$$", "$$"),
    (r"\[", r"\]"),
    (r"\(", r"\)"),
    (r"\\[", r"\\]"),
    (r"\\(", r"\\)"),
];
const ENVIRONMENTS: &str = "equation align alignat aligned flalign gather gathered multline split \
    eqnarray displaymath array cases matrix pmatrix bmatrix vmatrix";
/// Comments, and Marp's styles.
const HIDDEN: [(&str, &str); 2] = [("<!--", "-->"), ("<style", "</style>")];
/// The classes of Quarto's blocks that students do not see.
const HIDDEN_BLOCKS: [&str; 3] = ["notes", "hidden", "content-hidden"];
/// How Quarto's shortcodes, citations and references start.
const NOT_READ: [&str; 6] = ["{{<", "[@", "@eq-", "@fig-", "@sec-", "@tbl-"];
const MOST_ATTRIBUTE_BYTES: usize = 200;

pub struct Span {
    pub range: Range<usize>,
    pub kind: Kind,
}

pub enum Kind {
    Formula {
        latex: String,
        is_display: bool,
    },
    /// LaTeX that shows nothing.
    Definitions(String),
    Hidden,
    LineBreak,
    /// It stays in the text, as it was typed.
    Mistake(Cause),
}

impl Span {
    pub fn is_hidden(&self) -> bool {
        matches!(self.kind, Kind::Hidden | Kind::Definitions(_))
    }
}

/// In order, and without overlaps.
pub fn spans(text: &str) -> Vec<Span> {
    let (verbatim, fenced_formulas) = verbatim_parts(text);
    let mut scanner = Scanner {
        text,
        verbatim,
        tables: table_shapes::shapes(text),
        line: 0..0,
        cells: 0,
        paragraph_end: 0,
        missing: Vec::new(),
    };
    let mut fenced_formulas = fenced_formulas.into_iter().peekable();
    let mut spans = Vec::new();
    let mut at = 0;
    while let Some(next) = text[at..].chars().next() {
        let fenced = fenced_formulas.next_if(|span| span.range.start <= at);
        let found = fenced.filter(|span| span.range.start == at);
        if let Some(span) = found.or_else(|| scanner.span_at(at)) {
            at = span.range.end;
            spans.push(span);
        } else {
            let escapes = |c: char| next == '\\' && c.is_ascii_punctuation();
            at += next.len_utf8();
            at += usize::from(text[at..].starts_with(escapes));
        }
    }
    spans
}

/// Where code and addresses are, in order, and the formulas in GitHub's `math` fences.
fn verbatim_parts(text: &str) -> (Vec<Range<usize>>, Vec<Span>) {
    let (mut parts, mut formulas) = (Vec::new(), Vec::new());
    let mut events = Parser::new(text).into_offset_iter().peekable();
    while let Some((event, range)) = events.next() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if &*name == "math" => {
                let mut latex = String::new();
                while let Some((Event::Text(line), _)) = events.next() {
                    latex.push_str(&line);
                }
                let kind = formula(latex, true);
                formulas.push(Span { range, kind });
            }
            Event::Code(_)
            | Event::Start(Tag::CodeBlock(_))
            | Event::Start(Tag::Link {
                link_type: LinkType::Autolink | LinkType::Email,
                ..
            }) => parts.push(range),
            Event::Start(Tag::Link { dest_url, .. }) if dest_url.contains("://") => {
                let address = text[range.clone()].rfind("](");
                parts.extend(address.map(|start| range.start + start..range.end));
            }
            _ => {}
        }
    }
    parts.sort_by_key(|part| part.start);
    (parts, formulas)
}

/// What it remembers keeps its time in proportion to the text.
struct Scanner<'a> {
    text: &'a str,
    verbatim: Vec<Range<usize>>,
    tables: Vec<Shape>,
    /// The line that it has reached, with its line end.
    line: Range<usize>,
    /// In that line, if it is a table's row.
    cells: usize,
    paragraph_end: usize,
    /// Each closer that was not found, and where the search ended.
    missing: Vec<(String, usize)>,
}

impl<'a> Scanner<'a> {
    fn span_at(&mut self, at: usize) -> Option<Span> {
        self.move_to(at);
        let rest = &self.text[at..];
        let starts_line = at == self.line.start;
        if !(starts_line || rest.starts_with(['$', '\\', '<', '{', '[', '@', '\n']))
            || self.is_verbatim(at)
        {
            return None;
        }
        let (length, kind) = (starts_line.then(|| self.whole_lines(at)).flatten())
            .or_else(|| self.hidden(at))
            .or_else(|| self.delimited_formula(at))
            .or_else(|| self.dollar_formula(at))
            .or_else(|| self.line_break(at))
            .or_else(|| self.not_read(at))?;
        let range = at..at + length;
        Some(Span { range, kind })
    }

    fn move_to(&mut self, at: usize) {
        let (before, rest) = self.text.split_at(at);
        if at >= self.line.end {
            let start = before.rfind('\n').map_or(0, |end| end + 1);
            self.line = start..rest.find('\n').map_or(self.text.len(), |end| at + end + 1);
            self.cells = table_shapes::cells(&self.text[self.line.clone()]);
        }
        if at >= self.paragraph_end {
            let later = self.text[self.line.end..].split_inclusive('\n');
            let later = later.take_while(|line| !line.trim().is_empty());
            self.paragraph_end = self.line.end + later.map(str::len).sum::<usize>();
        }
    }

    fn is_verbatim(&self, at: usize) -> bool {
        let started = self.verbatim.partition_point(|part| part.start <= at);
        self.verbatim[..started]
            .last()
            .is_some_and(|part| at < part.end)
    }

    /// The text from `start` to `closer`, if that comes before `end`.
    fn until(&mut self, closer: &str, start: usize, end: usize) -> Option<&'a str> {
        self.missing.retain(|&(_, searched)| start <= searched);
        if self.missing.iter().any(|(known, _)| known == closer) {
            return None;
        }
        let found = self.text.get(start..end)?.split_once(closer);
        self.missing
            .extend(found.is_none().then(|| (closer.into(), end)));
        Some(found?.0)
    }

    /// Quarto's blocks and pauses, and LaTeX's definitions and comments.
    fn whole_lines(&self, at: usize) -> Option<(usize, Kind)> {
        let line = self.text[self.line.clone()].trim_end();
        if let Some(classes) = block_fence(line) {
            let mut classes = classes.split(['{', '}', ' ', '.']);
            if !classes.any(|class| HIDDEN_BLOCKS.contains(&class)) {
                return Some((line.len(), Kind::Hidden));
            }
            let block = balanced_lines(&self.text[at..], |line| match block_fence(line) {
                Some("") => -1,
                fence => fence.is_some().into(),
            });
            let defines = DEFINERS.iter().any(|definer| block.contains(definer));
            let definitions = defines.then(|| Kind::Definitions(block.into()));
            Some((block.len(), definitions.unwrap_or(Kind::Hidden)))
        } else if DEFINERS.contains(&command(line.trim_start())) {
            let count = |line: &str, brace| line.matches(brace).count() as isize;
            let rest = &self.text[at..self.paragraph_end];
            let latex = balanced_lines(rest, |line| count(line, '{') - count(line, '}'));
            Some((latex.len(), formula(latex.into(), false)))
        } else if line.starts_with("% ") {
            Some((1, Kind::Mistake(Cause::NotRead("%".into()))))
        } else {
            (line == ". . .").then_some((line.len(), Kind::Hidden))
        }
    }

    fn hidden(&mut self, at: usize) -> Option<(usize, Kind)> {
        let rest = &self.text[at..];
        if let Some(&(opener, closer)) = HIDDEN.iter().find(|pair| rest.starts_with(pair.0)) {
            return Some(match self.until(closer, at, self.text.len()) {
                Some(before) => (before.len() + closer.len(), Kind::Hidden),
                None => (opener.len(), Kind::Mistake(Cause::UnclosedComment(opener))),
            });
        }
        // Quarto's attributes, such as `{#eq-ridge}` at the end of a line.
        let name = rest.strip_prefix('{')?.strip_prefix(['#', '.'])?;
        let length = 1 + rest
            .bytes()
            .take(MOST_ATTRIBUTE_BYTES)
            .position(|byte| byte == b'}')?;
        let is_last = self
            .text
            .get(at + length..self.line.end)?
            .trim_start()
            .is_empty();
        (name.starts_with(char::is_alphabetic) && is_last).then_some((length, Kind::Hidden))
    }

    fn delimited_formula(&mut self, at: usize) -> Option<(usize, Kind)> {
        let rest = &self.text[at..];
        if let Some(after) = rest.strip_prefix(r"\begin{") {
            let unnamed = after.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '*');
            let name = &after[..after.len() - unnamed.len()];
            let bare_name = name.strip_suffix('*').unwrap_or(name);
            ENVIRONMENTS.split(' ').find(|&known| known == bare_name)?;
            let closer = format!(r"\end{{{name}}}");
            let Some(before) = self.until(&closer, at, self.paragraph_end) else {
                let opener = rest.len() - unnamed.strip_prefix('}').unwrap_or(unnamed).len();
                return Some(unclosed(&rest[..opener]));
            };
            let latex = &rest[..before.len() + closer.len()];
            return Some((latex.len(), formula(self.unquoted(latex), true)));
        }
        let &(opener, closer) = DELIMITERS.iter().find(|pair| rest.starts_with(pair.0))?;
        let is_bracket = opener.ends_with('[');
        let Some(latex) = self.until(closer, at + opener.len(), self.paragraph_end) else {
            let is_alone = self.text[at + opener.len()..self.line.end]
                .trim_start()
                .is_empty();
            return (!is_bracket || is_alone).then(|| unclosed(opener));
        };
        let length = opener.len() + latex.len() + closer.len();
        // In Markdown, `\[1\]` is a citation with its brackets escaped.
        if is_bracket && !latex.starts_with(char::is_whitespace) && !has_operator(latex) {
            return None;
        }
        Some((
            length,
            formula(self.unquoted(latex), !opener.ends_with('(')),
        ))
    }

    fn dollar_formula(&self, at: usize) -> Option<(usize, Kind)> {
        let started = self.tables.partition_point(|table| table.range.start <= at);
        let table = self.tables[..started]
            .last()
            .filter(|table| at < table.range.end);
        let end = table.map_or(self.paragraph_end, |_| self.line.end);
        let latex = inline_formula(self.text[at..end].strip_prefix('$')?)?;
        // A row with no cell to spare needs all its bars.
        let needs_bars = table.is_some_and(|table| self.cells <= table.columns);
        let crosses_cells = needs_bars && table_shapes::bars(latex) > 0;
        (!crosses_cells && !self.is_verbatim(at + 1 + latex.len()))
            .then(|| (latex.len() + 2, formula(self.unquoted(latex), false)))
    }

    /// Without the marks of the quotation that it is in, if any.
    fn unquoted(&self, latex: &str) -> String {
        let is_quoted =
            latex.contains('\n') && self.text[self.line.start..].trim_start().starts_with('>');
        if !is_quoted {
            return latex.into();
        }
        let mut lines = latex.split_inclusive('\n');
        let first = lines.next();
        let later = lines.map(|line| line.trim_start_matches(['>', ' ']));
        first.into_iter().chain(later).collect()
    }

    /// HTML's, and the line end before an option such as "b)", which Markdown takes for prose.
    fn line_break(&self, at: usize) -> Option<(usize, Kind)> {
        let rest = &self.text[at..];
        let length = if let Some(next) = rest.strip_prefix('\n') {
            let line = self.text[self.line.clone()].trim_end();
            let leads =
                is_lettered(line) || (line.contains(['?', ':']) && !line.starts_with(['#', '|']));
            (leads && is_lettered(next)).then_some(1)?
        } else {
            ["<br>", "<br/>", "<br />"]
                .iter()
                .find(|tag| rest.starts_with(**tag))?
                .len()
        };
        Some((length, Kind::LineBreak))
    }

    fn not_read(&self, at: usize) -> Option<(usize, Kind)> {
        let (before, rest) = self.text.split_at(at);
        // As in `C:\Users\me`.
        let is_in_path = before.ends_with(|c: char| c.is_alphanumeric() || c == ':');
        let found = NOT_READ.into_iter().find(|start| rest.starts_with(start));
        let found = found.or(Some(command(rest)).filter(|name| name.len() > 2 && !is_in_path))?;
        Some((
            found.len(),
            Kind::Mistake(Cause::NotRead(shorten(found, 40))),
        ))
    }
}

fn has_operator(latex: &str) -> bool {
    latex.contains(['+', '<', '>', '/']) || (latex.len() > 1 && looks_like_maths(latex))
}

fn formula(latex: String, is_display: bool) -> Kind {
    let defines = DEFINERS.iter().any(|definer| latex.contains(definer));
    let is_blank = |rest: String| rest.trim().is_empty();
    if defines && Macros::default().apply(&latex).is_ok_and(is_blank) {
        Kind::Definitions(latex)
    } else {
        Kind::Formula { latex, is_display }
    }
}

fn unclosed(opener: &str) -> (usize, Kind) {
    (
        opener.len(),
        Kind::Mistake(Cause::UnclosedFormula(opener.into())),
    )
}

/// The LaTeX command that `text` starts with, or nothing.
fn command(text: &str) -> &str {
    let name = text.strip_prefix('\\');
    let rest = name.map_or(text, |name| {
        name.trim_start_matches(|c: char| c.is_ascii_alphabetic())
    });
    &text[..text.len() - rest.len()]
}

/// What follows the colons of a line that opens or closes one of Quarto's blocks.
fn block_fence(line: &str) -> Option<&str> {
    let rest = line.trim_start().strip_prefix(":::")?;
    let rest = rest.trim_matches(|c: char| c == ':' || c.is_whitespace());
    (rest.starts_with('{') || !rest.contains(' ')).then_some(rest)
}

/// The first lines of `text`, up to one that brings the sum of `opens` back to nothing.
fn balanced_lines(text: &str, opens: impl Fn(&str) -> isize) -> &str {
    let (mut depth, mut length) = (0, 0);
    for line in text.split_inclusive('\n') {
        depth += opens(line);
        length += line.len();
        if depth <= 0 {
            break;
        }
    }
    text[..length].trim_end()
}
