//! Points with the names of their axes: y against x, or places in the plane that each have a class.

use super::classes::Classes;
use super::table::{MAX_MAGNITUDE, MAX_ROWS};
use super::{Source, Truth};
use crate::text::quoted;
use overfit_math::stats::extent;
use std::rc::Rc;
use thiserror::Error;

/// Race results as compiled by Neil D. Lawrence.
const MARATHON: &str = include_str!("../../../assets/data/olympic-marathon.csv");
const LAST_TRAINING_YEAR: f64 = 2012.0;

/// Always has at least one row, and only finite values.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub x: Rc<[f64]>,
    pub y: Rc<[f64]>,
    pub x_label: String,
    pub y_label: String,
    /// With these, x and y are both inputs.
    pub classes: Option<Classes>,
    /// Known for synthetic data only.
    pub source: Option<Source>,
    /// What a person says is behind their own points.
    pub stated_truth: Option<Truth>,
    /// Later observations that no fit is shown.
    pub unseen: Option<Rc<Dataset>>,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum PointsError {
    #[error("{0} is missing: points need both x and y.")]
    Missing(&'static str),
    #[error("{key} holds {}, which is not a number.", quoted(.item))]
    NotANumber { key: &'static str, item: String },
    #[error("x has {x} values but y has {y}.")]
    Unpaired { x: usize, y: usize },
    #[error("x and y must hold 1 to {MAX_ROWS} points, not {0}.")]
    Count(usize),
    #[error("x and y must be numbers no larger than {MAX_MAGNITUDE:e}.")]
    TooLarge,
    #[error("x or y spans less than 1/{MAX_MAGNITUDE:e}, too little to square. Rescale it.")]
    TooNarrow,
    #[error("label holds {}, but there are only two classes: 0 and 1.", quoted(.0))]
    NotAClass(String),
    #[error("x has {x} values but label has {label}.")]
    UnpairedClasses { x: usize, label: usize },
    #[error("This lab needs label as well as x and y: a 0 or a 1 for each point.")]
    NeedsClasses,
    #[error("This lab fits y against x, so it cannot use points with a label.")]
    HasClasses,
}

#[expect(clippy::len_without_is_empty, reason = "never empty")]
impl Dataset {
    pub fn new(x: Vec<f64>, y: Vec<f64>, x_label: &str, y_label: &str) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            x_label: x_label.into(),
            y_label: y_label.into(),
            classes: None,
            source: None,
            stated_truth: None,
            unseen: None,
        }
    }

    /// For points that come from a person rather than from a checked table.
    pub fn checked(
        x: Vec<f64>,
        y: Vec<f64>,
        x_label: &str,
        y_label: &str,
    ) -> Result<Self, PointsError> {
        if x.len() != y.len() {
            return Err(PointsError::Unpaired {
                x: x.len(),
                y: y.len(),
            });
        }
        if !(1..=MAX_ROWS).contains(&x.len()) {
            return Err(PointsError::Count(x.len()));
        }
        if !x.iter().chain(&y).all(|value| value.abs() <= MAX_MAGNITUDE) {
            return Err(PointsError::TooLarge);
        }
        let is_too_narrow = |values: &[f64]| {
            extent(values.iter().copied())
                .is_some_and(|(low, high)| low < high && high - low < 1.0 / MAX_MAGNITUDE)
        };
        if is_too_narrow(&x) || is_too_narrow(&y) {
            return Err(PointsError::TooNarrow);
        }
        Ok(Self::new(x, y, x_label, y_label))
    }

    pub fn with_classes(self, classes: Option<Classes>) -> Result<Self, PointsError> {
        let x = self.len();
        match classes.as_ref().map(|classes| classes.of_rows.len()) {
            Some(label) if label != x => Err(PointsError::UnpairedClasses { x, label }),
            _ => Ok(Self { classes, ..self }),
        }
    }

    pub fn marathon() -> Self {
        Self {
            unseen: Some(Rc::new(races(|year| year > LAST_TRAINING_YEAR))),
            ..races(|year| year <= LAST_TRAINING_YEAR)
        }
    }

    pub fn marathon_2024() -> Self {
        races(|_| true)
    }

    pub fn truth(&self) -> Option<Truth> {
        let drawn_from = self.source.as_ref().map(|source| &source.truth);
        drawn_from.or(self.stated_truth.as_ref()).cloned()
    }

    pub fn len(&self) -> usize {
        self.x.len()
    }

    /// The given rows, in that order.
    pub fn rows(&self, rows: &[usize]) -> Self {
        let pick = |values: &[f64]| rows.iter().map(|&row| values[row]).collect();
        let pick_classes =
            |all: &Classes| all.with_rows(Vec::from_iter(rows.iter().map(|&row| all.of_rows[row])));
        Self {
            x: pick(&self.x),
            y: pick(&self.y),
            classes: self.classes.as_ref().map(pick_classes),
            ..self.clone()
        }
    }
}

/// The lines of a built-in file that hold two numbers.
pub(super) fn rows_of(file: &str) -> impl Iterator<Item = (f64, f64)> {
    file.lines()
        .filter_map(|line| line.split_once(','))
        .filter_map(|(x, y)| Some((x.parse().ok()?, y.parse().ok()?)))
}

fn races(wanted: fn(f64) -> bool) -> Dataset {
    let (years, paces) = rows_of(MARATHON).filter(|&(year, _)| wanted(year)).unzip();
    Dataset::new(years, paces, "Year", "Winning pace (min/km)")
}
