//! Sorts a column's cells into classes, however they are spelt, and makes two of those.

use std::collections::BTreeMap;

use super::cell::distinct;
use super::cell::number::Readings;
use super::error::TableError;
use super::note::Note;
use crate::data::Classes;
use crate::text::composed;
use crate::text::{shorten, shortest};
use overfit_math::stats::ascending_order;

/// A column with more different values is a measurement or a name.
pub const MOST_CLASSES: usize = 50;
const LONGEST_NAME: usize = 30;
const MOST_RESPELT: usize = 5;

pub fn number(text: &str) -> Option<f64> {
    let written = || match Readings::of(text).filter(|_| !text.ends_with('%'))? {
        Readings::Plain(number) | Readings::Only(_, number) => Some(number),
        Readings::Either { .. } => None,
    };
    let number = text.parse().ok().or_else(written);
    number.filter(|number| number.is_finite())
}

/// So that `1` and `1.0` are one class.
fn tidy(text: &str) -> String {
    number(text).map_or_else(|| text.trim().into(), |number| shortest(number + 0.0))
}

/// So that `Not sure.` and `not  sure` are one class.
fn fold(text: &str) -> String {
    let words = text.trim_end_matches('.').split_whitespace();
    Vec::from_iter(words).join(" ").to_lowercase()
}

struct Class {
    /// The commonest comes first, and names the class.
    spellings: Vec<String>,
}

impl Class {
    fn name(&self) -> &str {
        &self.spellings[0]
    }
}

/// A column's classes: numbers by size, and then words by their letters.
pub struct ClassList {
    classes: Vec<Class>,
    /// An index into those for each cell.
    of_cells: Vec<usize>,
}

impl ClassList {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> ClassList {
        let cells: Vec<String> = cells.map(tidy).collect();
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for cell in &cells {
            *counts.entry(cell).or_default() += 1;
        }
        let folded: Vec<String> = counts.keys().copied().map(fold).collect();
        // Where letter case is all that differs, as in AA, Aa and aa, it is meant to.
        let folds = (2..counts.len()).contains(&distinct(folded.iter().map(String::as_str)).len());
        let mut by_key: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for ((&spelling, &count), folded) in counts.iter().zip(&folded) {
            let key = if folds { folded } else { spelling };
            let spellings = by_key.entry(key).or_default();
            let place = spellings.partition_point(|other| counts[other.as_str()] > count);
            spellings.insert(place, spelling.into());
        }
        let sizes = Vec::from_iter(
            by_key
                .keys()
                .map(|key| number(key).unwrap_or(f64::INFINITY)),
        );
        let mut spellings = Vec::from_iter(by_key.into_values());
        let class = |index: usize| Class {
            spellings: std::mem::take(&mut spellings[index]),
        };
        let classes: Vec<Class> = ascending_order(&sizes).into_iter().map(class).collect();
        let mut class_of = BTreeMap::new();
        for (index, class) in classes.iter().enumerate() {
            class_of.extend(
                class
                    .spellings
                    .iter()
                    .map(|spelling| (spelling.as_str(), index)),
            );
        }
        let of_cells = cells.iter().map(|cell| class_of[cell.as_str()]).collect();
        ClassList { classes, of_cells }
    }

    pub fn count(&self) -> usize {
        self.classes.len()
    }

    pub fn has(&self, name: &str) -> bool {
        self.find("", name).is_ok()
    }

    fn names(&self) -> Vec<String> {
        self.classes
            .iter()
            .map(|class| class.name().into())
            .collect()
    }

    fn find(&self, column: &str, name: &str) -> Result<usize, TableError> {
        let wanted = tidy(&composed(name.into()));
        let classes = || self.classes.iter();
        let exact = classes().position(|class| class.spellings.contains(&wanted));
        let found =
            exact.or_else(|| classes().position(|class| fold(class.name()) == fold(&wanted)));
        found.ok_or_else(|| TableError::NoClassNamed {
            column: column.into(),
            name: name.into(),
            values: self.names(),
        })
    }

    /// Which class becomes class 0 and which class 1. `None` stands for all the others.
    fn sides(&self, column: &str, chosen: &[String]) -> Result<[Option<usize>; 2], TableError> {
        let find = |name: &String| self.find(column, name).map(Some);
        match (chosen, self.count()) {
            ([], 1) if self.classes[0].name() == "1" => Ok([None, Some(0)]),
            ([], 1) => Ok([Some(0), None]),
            ([], 2) => Ok([Some(0), Some(1)]),
            ([], count) => {
                let (column, values) = (column.into(), self.names());
                Err(match count <= MOST_CLASSES && count < self.of_cells.len() {
                    true => TableError::TooManyClasses { column, values },
                    false => TableError::NotClasses { column, values },
                })
            }
            ([only], 2) => find(only).map(|only| [only.map(|index| 1 - index), only]),
            ([only], _) => Ok([None, find(only)?]),
            ([first, second], _) if find(first)? != find(second)? => {
                Ok([find(first)?, find(second)?])
            }
            _ => Err(TableError::BadClassChoice),
        }
    }

    /// Two classes, as `chosen` by name: two of several, or one against the rest. A class that
    /// is a number is named with `noun` before it.
    pub fn two(
        &self,
        column: &str,
        noun: &str,
        chosen: &[String],
    ) -> Result<TwoClasses, TableError> {
        let sides = self.sides(column, chosen)?;
        let side = |&class: &usize| {
            let own = sides.iter().position(|&side| side == Some(class));
            let side = own.or_else(|| sides.iter().position(Option::is_none));
            side.map(|side| side == 1)
        };
        let of_cells: Vec<Option<bool>> = self.of_cells.iter().map(side).collect();
        let values = sides.map(|side| side.map(|index| self.classes[index].name()));
        let name = |value: &str| match number(value) {
            Some(_) => shorten(&format!("{noun} {value}"), LONGEST_NAME),
            None => shorten(value, LONGEST_NAME),
        };
        let names = match (values, self.count()) {
            ([Some("0"), Some("1") | None], _) | ([None, Some("1")], 1) => {
                Classes::USUAL_NAMES.map(String::from)
            }
            ([None, Some(only)], _) => [format!("not {}", name(only)), name(only)],
            _ => values.map(|value| value.map_or("other".into(), name)),
        };
        let respelt = self
            .classes
            .iter()
            .filter(|class| class.spellings.len() > 1);
        let respelt = respelt.take(MOST_RESPELT).map(|class| Note::OneClass {
            column: column.into(),
            spellings: class.spellings.clone(),
        });
        let others = of_cells.iter().filter(|side| side.is_none()).count();
        let left_out = (others > 0).then(|| Note::OtherClassesLeftOut {
            kept: values.map(|value| value.unwrap_or_default().into()),
            rows: others,
        });
        Ok(TwoClasses {
            classes: Classes {
                of_rows: of_cells.iter().flatten().copied().collect(),
                names,
            },
            is_kept: of_cells.iter().map(Option::is_some).collect(),
            notes: respelt.chain(left_out).collect(),
        })
    }
}

pub struct TwoClasses {
    /// Of the cells that are kept.
    pub classes: Classes,
    pub is_kept: Vec<bool>,
    pub notes: Vec<Note>,
}
