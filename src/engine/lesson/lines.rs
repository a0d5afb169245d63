//! What each line of a lesson file is. The reader and the writer both ask here, so that text which
//! looks like structure is escaped exactly where it would be misread.

use super::fences::{
    Fence, closable_comments, closable_fences, closes_comment, opens_comment, unindented,
};
use super::response::Response;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Version,
    Homework,
    Ask,
    Set,
    Show,
    Answer,
    Table,
}

impl Key {
    const ALL: [Self; 7] = [
        Self::Version,
        Self::Homework,
        Self::Ask,
        Self::Set,
        Self::Show,
        Self::Answer,
        Self::Table,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Homework => "homework",
            Self::Answer => "answer",
            Self::Ask => "ask",
            Self::Set => "set",
            Self::Show => "show",
            Self::Table => "table",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind<'a> {
    Blank,
    Text,
    /// A closed fence, or a line inside one.
    Code,
    /// A line of a closed comment that has several.
    Comment,
    UnclosedFence,
    UnclosedComment,
    /// These two hold all that follows the first hashes.
    Title(&'a str),
    Heading(&'a str),
    Field(Key, &'a str),
    Choice {
        text: &'a str,
        is_right: bool,
    },
    Rule,
    /// Any of the structure above, behind a backslash.
    Escaped,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub raw: &'a str,
    pub kind: Kind<'a>,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.kind == Kind::Blank
    }
}

pub fn with_unix_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn classify(text: &str) -> Vec<Line<'_>> {
    let raw_lines: Vec<&str> = text.lines().collect();
    let closable = closable_fences(&raw_lines);
    let closable_comments = closable_comments(&raw_lines);
    let mut open: Option<Fence> = None;
    let mut is_in_comment = false;
    let mut is_under_heading = false;
    let mut lines = Vec::with_capacity(raw_lines.len());
    for (index, raw) in raw_lines.into_iter().enumerate() {
        let kind = if let Some(opener) = open {
            if Fence::of(raw).is_some_and(|fence| fence.closes(opener)) {
                open = None;
            }
            Kind::Code
        } else if is_in_comment || closable_comments[index] {
            is_in_comment = !closes_comment(raw);
            Kind::Comment
        } else if closable[index] {
            open = Fence::of(raw);
            Kind::Code
        } else {
            match kind_of(raw) {
                Kind::Field(key, value) if !is_meant(raw, key, value, is_under_heading) => {
                    Kind::Text
                }
                kind => kind,
            }
        };
        is_under_heading = match kind {
            Kind::Heading(_) => true,
            Kind::Blank | Kind::Field(..) => is_under_heading,
            _ => false,
        };
        let number = index + 1;
        lines.push(Line { number, raw, kind });
    }
    lines
}

/// The Markdown that some lines hold, without escapes or blank lines at either end.
pub fn unescape<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> String {
    let mut text = String::new();
    for line in lines {
        let backslashes = usize::from(line.kind == Kind::Escaped);
        text.push_str(&line.raw[backslashes..]);
        text.push('\n');
    }
    trim_block(&text).into()
}

/// The inverse of `unescape`: lines that are read as text wherever they stand.
pub fn escape(markdown: &str) -> String {
    let markdown = with_unix_line_ends(markdown);
    let escaped = classify(trim_block(&markdown)).into_iter().map(|line| {
        if matches!(line.kind, Kind::Code | Kind::Comment)
            || matches!(kind_of(line.raw), Kind::Blank | Kind::Text)
        {
            line.raw.into()
        } else {
            format!("\\{}", line.raw)
        }
    });
    escaped.collect::<Vec<String>>().join("\n")
}

/// Keeps the first line's indentation, which can make it code.
fn trim_block(text: &str) -> &str {
    let text = text.trim_end();
    let space = &text[..text.len() - text.trim_start().len()];
    &text[space.rfind('\n').map_or(0, |end| end + 1)..]
}

/// What a line outside a fence looks like, whatever is around it.
fn kind_of(raw: &str) -> Kind<'_> {
    let bare = raw.trim_start_matches('\\');
    match structure(bare) {
        Some(_) if bare.len() < raw.len() => Kind::Escaped,
        Some(kind) => kind,
        None if raw.trim().is_empty() => Kind::Blank,
        None => Kind::Text,
    }
}

fn structure(raw: &str) -> Option<Kind<'_>> {
    let line = unindented(raw)?;
    if Fence::of(line).is_some() {
        Some(Kind::UnclosedFence)
    } else if opens_comment(line) {
        Some(Kind::UnclosedComment)
    } else if line.len() >= 3 && line.bytes().all(|byte| byte == b'-') {
        Some(Kind::Rule)
    } else {
        heading(line)
            .or_else(|| choice(line))
            .or_else(|| field(line))
    }
}

/// What follows a marker, if a space or the end of the line sets it apart.
fn after_space(rest: &str) -> Option<&str> {
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest.trim_start())
}

fn heading(line: &str) -> Option<Kind<'_>> {
    let rest = line.trim_start_matches('#');
    let title = after_space(rest)?;
    match line.len() - rest.len() {
        1 => Some(Kind::Title(title)),
        2 => Some(Kind::Heading(title)),
        _ => None,
    }
}

fn choice(line: &str) -> Option<Kind<'_>> {
    let item = line.strip_prefix(['-', '*', '+']).or_else(|| {
        line.strip_prefix(|c: char| c.is_ascii_digit())?
            .strip_prefix(['.', ')'])
    })?;
    let (mark, rest) = item.trim_start().strip_prefix('[')?.split_once(']')?;
    let is_right = match mark.trim() {
        "" => false,
        "x" | "X" => true,
        _ => return None,
    };
    // "[x](https://example.org)" is a link.
    let text = rest.trim_start();
    (!rest.starts_with('(')).then_some(Kind::Choice { text, is_right })
}

fn field(line: &str) -> Option<Kind<'_>> {
    let (name, value) = line.split_once(':')?;
    let is_named = |key: &Key| name.trim_end().eq_ignore_ascii_case(key.name());
    let key = Key::ALL.into_iter().find(is_named)?;
    let before_comment = value.split_once("<!--").map_or(value, |(before, _)| before);
    Some(Kind::Field(key, before_comment.trim()))
}

/// Prose can wrap so that a line starts with "set:", and a question can start with "Show:". So only
/// under a heading and in lower case is any value taken. Elsewhere it must look like one.
fn is_meant(raw: &str, key: Key, value: &str, is_under_heading: bool) -> bool {
    if is_under_heading && raw.trim_start().starts_with(key.name()) {
        return true;
    }
    let first_word = value.split_whitespace().next().unwrap_or_default();
    match key {
        Key::Version => value.parse::<f64>().is_ok(),
        Key::Homework => ["on", "off", "student"].contains(&value.to_lowercase().as_str()),
        Key::Answer => !value.is_empty() && Response::is_unmistakable(value),
        Key::Show => !value.is_empty() && value.chars().all(|c| c.is_alphanumeric() || c == '-'),
        Key::Ask | Key::Set | Key::Table => first_word.contains('=') && !value.starts_with('$'),
    }
}
