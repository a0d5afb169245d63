//! The points that a table gave.

use super::note::Note;
use crate::data::{Classes, Dataset, Input, PointsError};
use crate::figure::{Axis, Figure, Ink, Mark};

/// At least one row of finite values, in file order.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub x: Vec<f64>,
    pub y: Vec<f64>,
    pub x_label: String,
    pub y_label: String,
    pub more_inputs: Vec<Input>,
    pub classes: Option<Classes>,
    pub notes: Vec<Note>,
}

impl Selection {
    pub fn dataset(&self) -> Result<Dataset, PointsError> {
        let data = Dataset::checked(self.x.clone(), self.y.clone(), &self.x_label, &self.y_label)?;
        data.with_more_inputs(self.more_inputs.clone())?
            .with_classes(self.classes.clone())
    }

    pub(super) fn noting_first(mut self, note: Option<Note>) -> Self {
        self.notes.splice(..0, note);
        self
    }

    /// The points alone, for a preview.
    pub fn figure(&self) -> Figure {
        let axis = |label: &str, values: &[f64]| Axis::around(label, values.iter().copied(), 0.06);
        let of_class = |class: bool, classes: &Classes| {
            let kept = |values: &[f64]| -> Vec<f64> {
                let rows = values.iter().zip(classes.of_rows.iter());
                rows.filter(|&(_, &of_row)| of_row == class)
                    .map(|(&value, _)| value)
                    .collect()
            };
            Mark::points("", kept(&self.x), kept(&self.y), Ink::Class(class))
        };
        let marks = match &self.classes {
            Some(classes) => vec![of_class(false, classes), of_class(true, classes)],
            None => vec![Mark::points("", &self.x[..], &self.y[..], Ink::Data)],
        };
        Figure::new(
            "preview",
            "Preview",
            axis(&self.x_label, &self.x),
            axis(&self.y_label, &self.y),
        )
        .with(marks)
    }
}
