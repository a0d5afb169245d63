//! A column that gives each row's class, and which of its cells give none.

use std::collections::BTreeSet;

use super::cell::{Kind, distinct, is_one_of, is_spreadsheet_error};
use super::classes::{ClassList, MOST_CLASSES, number};
use super::hints::Hints;
use super::layout::Layout;
use super::missing::{self, Markers};
use super::note::{Expected, Omission};

const NEVER_CLASSES: [&str; 8] = ["", "na", "n/a", "nan", "<na>", "null", "\\n", "?"];
/// These would be missing numbers, but are as good as `mild` and `severe`.
const ALWAYS_CLASSES: [&str; 2] = ["none", "nil"];
/// Beyond this, it is no use to ask which cells are one class.
const MOST_SPELLINGS: usize = 4 * MOST_CLASSES;

pub struct ClassColumn<'a> {
    pub name: String,
    /// The header, or a word in its place.
    pub noun: &'a str,
    pub position: usize,
    missing: &'a str,
    /// Each different cell that names a class.
    spellings: BTreeSet<&'a str>,
    markers: Vec<f64>,
}

impl<'a> ClassColumn<'a> {
    pub fn new(layout: &'a Layout, hints: &'a Hints, index: usize) -> Self {
        let mut spellings = distinct(layout.cells(index));
        spellings.retain(|text| {
            !is_one_of(text, &NEVER_CLASSES)
                && !is_spreadsheet_error(text)
                && !missing::is_marked(text, &hints.missing)
        });
        let mut markers = Vec::new();
        if spellings.len() <= MOST_SPELLINGS {
            let numbers = spellings.iter().filter_map(|text| number(text));
            markers = Markers::among(numbers).kept_if(hints.keeps_markers).clear;
            let is_sure = |text: &&str| {
                let is_gap = Kind::of(text) == Kind::Missing && !is_one_of(text, &ALWAYS_CLASSES);
                !is_gap && !number(text).is_some_and(|number| markers.contains(&number))
            };
            // A dash is a class beside a plus, and a gap beside two other classes.
            if ClassList::of(spellings.iter().copied().filter(is_sure)).count() > 1 {
                spellings.retain(is_sure);
            }
        }
        Self {
            name: layout.title(index),
            noun: layout.columns[index].name.as_deref().unwrap_or("class"),
            position: layout.columns[index].position,
            missing: &hints.missing,
            spellings,
            markers,
        }
    }

    /// `None` if there are far too many.
    pub fn classes(&self) -> Option<ClassList> {
        let spellings = self.spellings.iter().copied();
        (spellings.len() <= MOST_SPELLINGS).then(|| ClassList::of(spellings))
    }

    pub fn check(&self, text: &str) -> Result<(), Omission> {
        if self.spellings.contains(text) {
            return Ok(());
        }
        let (column, text) = (self.name.clone(), text.to_owned());
        Err(
            match number(&text).filter(|number| self.markers.contains(number)) {
                _ if text.is_empty() => Omission::EmptyCell { column },
                _ if missing::is_marked(&text, self.missing) => Omission::Marked { column, text },
                Some(marker) => Omission::Marker { column, marker },
                None => Omission::BadCell {
                    column,
                    text,
                    expected: Expected::Class,
                },
            },
        )
    }
}
