//! Pieces shared by errors and notes.

use std::fmt;

use crate::text::quoted;

/// A cell as written, and its line in the file.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    pub line: usize,
    pub text: String,
}

impl Excerpt {
    pub fn new(line: usize, text: &str) -> Excerpt {
        Excerpt {
            line,
            text: text.to_owned(),
        }
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on line {}", quoted(&self.text), self.line)
    }
}

/// Writes 20000 as 20,000.
pub fn grouped(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// The first `limit` items, and a count of the rest.
pub fn listed(items: impl ExactSizeIterator<Item = String>, limit: usize) -> String {
    let rest = items.len().saturating_sub(limit);
    let list = items.take(limit).collect::<Vec<_>>().join(", ");
    match rest {
        0 => list,
        _ => format!("{list} and {} more", grouped(rest)),
    }
}

pub fn each_quoted(texts: &[String], limit: usize) -> String {
    listed(texts.iter().map(|text| quoted(text)), limit)
}
