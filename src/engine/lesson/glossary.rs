//! The terms that explain themselves, from `assets/lessons/glossary.md`.

use super::built_in;
use std::collections::BTreeSet;
use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub struct Entry {
    /// The name in lower case, with hyphens between its words.
    pub id: String,
    pub name: String,
    /// Plain text.
    pub meaning: String,
    /// What the term is found by, in any case.
    pub spellings: Vec<String>,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    built_in::text("glossary")
        .split("\n## ")
        .skip(1)
        .map(read_entry)
        .collect()
});

fn read_entry(section: &str) -> Entry {
    let mut lines = section.lines();
    let name = lines.next().unwrap_or_default();
    let spellings = lines
        .next()
        .and_then(|line| line.strip_prefix("spellings: "))
        .expect("a term's spellings follow its name");
    Entry {
        id: name.to_lowercase().replace(' ', "-"),
        name: name.into(),
        meaning: lines.collect::<Vec<_>>().join(" ").trim().into(),
        spellings: spellings.split(", ").map(String::from).collect(),
    }
}

/// In alphabetical order.
pub(super) fn entries() -> &'static [Entry] {
    &ENTRIES
}

pub fn entry(id: &str) -> Option<&'static Entry> {
    entries().iter().find(|entry| entry.id == id)
}

/// Remembers the terms that it has found, across the parts of one passage.
#[derive(Default)]
pub(super) struct FirstUses {
    found: BTreeSet<&'static str>,
}

impl FirstUses {
    /// Plain text in pieces that join up to it, with the first use of each term as a piece of its own.
    pub fn split<'a>(&mut self, text: &'a str) -> Vec<(&'a str, Option<&'static Entry>)> {
        let mut pieces = Vec::new();
        let mut end_of_pieces = 0;
        let mut end_of_term = 0;
        for start in word_starts(text) {
            if start >= end_of_term
                && let Some((spelling, entry)) = term_that_starts(&text[start..])
            {
                end_of_term = start + spelling.len();
                if self.found.insert(&entry.id) {
                    pieces.push((&text[end_of_pieces..start], None));
                    pieces.push((&text[start..end_of_term], Some(entry)));
                    end_of_pieces = end_of_term;
                }
            }
        }
        pieces.push((&text[end_of_pieces..], None));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }
}

/// Not `is_alphanumeric`, which would hide the term in "Bias²".
fn is_in_word(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    text.char_indices()
        .filter(|&(start, c)| is_in_word(c) && !text[..start].ends_with(is_in_word))
        .map(|(start, _)| start)
}

/// The one with the longest spelling, so that "degree of freedom" is not taken for "degree".
fn term_that_starts(text: &str) -> Option<(&'static str, &'static Entry)> {
    let starts_with = |spelling: &str| {
        text.split_at_checked(spelling.len())
            .is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(spelling) && !rest.starts_with(is_in_word)
            })
    };
    let spellings = entries().iter().flat_map(|entry| {
        let spellings = entry.spellings.iter();
        spellings.map(move |spelling| (spelling.as_str(), entry))
    });
    spellings
        .filter(|(spelling, _)| starts_with(spelling))
        .max_by_key(|(spelling, _)| spelling.len())
}
