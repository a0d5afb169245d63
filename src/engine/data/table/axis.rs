//! A column of numbers: its label, its values, and why a cell gives none.

use super::cell::Kind;
use super::column::{self, Values};
use super::error::TableError;
use super::hints::Hints;
use super::layout::Layout;
use super::limits::MAX_MAGNITUDE;
use super::missing::{self, Markers};
use super::note::{Expected, Interpretation, Note, Omission};
use super::row::Row;

pub struct Axis {
    pub name: String,
    pub label: String,
    position: usize,
    kind: Kind,
    values: Values,
    missing: String,
    markers: Markers,
}

impl Axis {
    pub fn new(
        layout: &Layout,
        hints: &Hints,
        index: usize,
        axis: &str,
    ) -> Result<Axis, TableError> {
        let Some(column) = layout.columns.get(index) else {
            let columns = layout.columns.len();
            return Err(TableError::NoSuchColumn {
                axis: axis.into(),
                columns,
            });
        };
        let (kind, mut values) = column::read(layout, index, hints)?;
        let shared_unit = column.unit.clone().map(Interpretation::SharedUnit);
        values.interpretations.extend(shared_unit);
        let mut label = column.name.clone().unwrap_or_else(|| axis.into());
        if let Some(unit) = column.unit.as_deref().or(values.unit)
            && !label.eq_ignore_ascii_case(unit)
            && !label.ends_with(&format!("({unit})"))
        {
            label = format!("{label} ({unit})");
        }
        let cells = layout.cells(index).zip(&values.numbers);
        let unmarked = cells.filter(|(text, _)| !missing::is_marked(text, &hints.missing));
        let numbers = unmarked.filter_map(|(_, number)| number.filter(|n| n.is_finite()));
        let markers = Markers::among(numbers).kept_if(hints.keeps_markers);
        Ok(Axis {
            name: layout.title(index),
            label,
            position: column.position,
            kind,
            values,
            missing: hints.missing.clone(),
            markers,
        })
    }

    pub fn value(&self, index: usize, row: &Row) -> Result<f64, Omission> {
        let text = row.cell(self.position);
        if missing::is_marked(text, &self.missing) {
            return Err(Omission::Marked {
                column: self.name.clone(),
                text: text.into(),
            });
        }
        match self.values.numbers[index].filter(|value| value.is_finite()) {
            Some(marker) if self.markers.clear.contains(&marker) => Err(Omission::Marker {
                column: self.name.clone(),
                marker,
            }),
            value => value.ok_or_else(|| self.omission(text)),
        }
    }

    fn omission(&self, text: &str) -> Omission {
        let column = self.name.clone();
        if text.is_empty() {
            return Omission::EmptyCell { column };
        }
        let expected = match self.kind {
            Kind::Date => Expected::Date,
            Kind::Time => Expected::Time,
            Kind::Percentage => Expected::Percentage,
            _ if Kind::of(text) == Kind::Percentage => Expected::PlainNumber,
            _ => Expected::FiniteNumber,
        };
        Omission::BadCell {
            column,
            text: text.to_owned(),
            expected,
        }
    }

    pub fn check_magnitude(&self, value: f64, row: &Row) -> Result<f64, TableError> {
        if value.abs() > MAX_MAGNITUDE {
            return Err(TableError::ValueTooLarge {
                column: self.name.clone(),
                value: row.excerpt(self.position),
            });
        }
        Ok(value)
    }

    /// `used` are the values that became points.
    pub fn notes(&self, used: &[f64]) -> impl Iterator<Item = Note> {
        let doubtful = self.markers.doubtful.iter();
        let doubts = doubtful.filter(|marker| used.contains(marker));
        let doubts = doubts.map(|&marker| Note::MaybeMissing {
            column: self.name.clone(),
            marker,
            rows: used.iter().filter(|&&value| value == marker).count(),
        });
        let interpretations = self.values.interpretations.iter().cloned();
        let readings = interpretations.map(|interpretation| Note::Column {
            column: self.name.clone(),
            interpretation,
        });
        readings.chain(doubts)
    }
}
