//! Points with the names of their axes: y against x, or places in the plane that each have a class.
//! y may depend on more inputs than x.

use super::classes::Classes;
use super::inputs::{Input, MAX_INPUT_VALUES, MAX_INPUTS, are_too_many};
use super::table::{MAX_MAGNITUDE, MAX_ROWS, Purpose, Request, Sheet};
use super::{Source, Truth};
use crate::text::quoted;
use overfit_math::stats::extent;
use std::iter;
use std::rc::Rc;
use thiserror::Error;

/// Race results as compiled by Neil D. Lawrence.
const MARATHON: &str = include_str!("../../../assets/data/olympic-marathon.csv");
const DIABETES: &str = include_str!("../../../assets/data/diabetes.csv");
const LAST_TRAINING_YEAR: f64 = 2012.0;

/// Always has at least one row, and only finite values.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub x: Rc<[f64]>,
    pub y: Rc<[f64]>,
    pub x_label: String,
    pub y_label: String,
    /// The inputs after x. A lab that takes one input passes over them.
    pub more_inputs: Vec<Input>,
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
    #[error(
        "x has {x} values, so more-x needs that many for each input, but it has {more} in all."
    )]
    UnpairedInputs { x: usize, more: usize },
    #[error("more-xlabels must be a JSON list with a name for each of the {0} inputs in more-x.")]
    BadInputNames(usize),
    #[error("A table may have {MAX_INPUTS} inputs, with {MAX_INPUT_VALUES} values among them.")]
    TooManyInputs,
    #[error(
        "The input {} must hold numbers no larger than {MAX_MAGNITUDE:e}, and span 0 or at least \
         1/{MAX_MAGNITUDE:e}. Rescale it.",
        quoted(.0)
    )]
    InputOutOfRange(String),
}

#[expect(clippy::len_without_is_empty, reason = "never empty")]
impl Dataset {
    pub fn new(x: Vec<f64>, y: Vec<f64>, x_label: &str, y_label: &str) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            x_label: x_label.into(),
            y_label: y_label.into(),
            more_inputs: Vec::new(),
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
        if is_too_large(&x) || is_too_large(&y) {
            return Err(PointsError::TooLarge);
        }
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

    /// Each has a value for every row.
    pub fn with_more_inputs(self, more_inputs: Vec<Input>) -> Result<Self, PointsError> {
        let x = self.len();
        if let Some(input) = more_inputs.iter().find(|input| input.values.len() != x) {
            let more = input.values.len() * more_inputs.len();
            return Err(PointsError::UnpairedInputs { x, more });
        }
        if are_too_many(x, 1 + more_inputs.len()) {
            return Err(PointsError::TooManyInputs);
        }
        let is_bad = |input: &&Input| is_too_large(&input.values) || is_too_narrow(&input.values);
        match more_inputs.iter().find(is_bad) {
            Some(input) => Err(PointsError::InputOutOfRange(input.name.clone())),
            None => Ok(Self {
                more_inputs,
                ..self
            }),
        }
    }

    /// The name and the values of x, and then of each other input.
    pub fn inputs(&self) -> impl Iterator<Item = (&str, &[f64])> {
        let more = self.more_inputs.iter();
        iter::once((&*self.x_label, &*self.x))
            .chain(more.map(|input| (&*input.name, &*input.values)))
    }

    pub fn input_count(&self) -> usize {
        1 + self.more_inputs.len()
    }

    /// How many points of an x and a y have as many numbers.
    pub fn size_in_points(&self) -> usize {
        (self.len() * (self.input_count() + 1)).div_ceil(2)
    }

    pub fn diabetes() -> Self {
        let read = Request::default().select(&[Sheet::plain(DIABETES.into())], Purpose::ManyInputs);
        let data = read
            .into_result()
            .ok()
            .and_then(|selection| selection.dataset().ok());
        data.expect("the built-in table is sound")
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
        let pick_input = |input: &Input| Input {
            name: input.name.clone(),
            values: rows.iter().map(|&row| input.values[row]).collect(),
        };
        Self {
            more_inputs: self.more_inputs.iter().map(pick_input).collect(),
            x: pick(&self.x),
            y: pick(&self.y),
            classes: self.classes.as_ref().map(pick_classes),
            ..self.clone()
        }
    }
}

fn is_too_large(values: &[f64]) -> bool {
    !values.iter().all(|value| value.abs() <= MAX_MAGNITUDE)
}

fn is_too_narrow(values: &[f64]) -> bool {
    extent(values.iter().copied())
        .is_some_and(|(low, high)| low < high && high - low < 1.0 / MAX_MAGNITUDE)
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
