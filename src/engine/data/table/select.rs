//! Pairs two columns into points, and accounts for every row that is left out.

use super::cell::{Kind, is_one_of};
use super::classes;
use super::column::{self, Values};
use super::doubts;
use super::error::TableError;
use super::hints::Hints;
use super::layout::Layout;
use super::limits::MAX_MAGNITUDE;
use super::missing;
use super::note::{Expected, Interpretation, Note, Omission};
use super::row::Row;
use super::selection::Selection;

const MAX_EXPLAINED_ROWS: usize = 5;
const SUMMARY_LABELS: [&str; 8] = [
    "total",
    "totals",
    "grand total",
    "sum",
    "mean",
    "average",
    "median",
    "gesamt",
];

pub fn points(
    layout: &Layout,
    hints: &Hints,
    x: usize,
    y: usize,
    label: Option<usize>,
) -> Result<Selection, TableError> {
    let x_axis = Axis::new(layout, hints, x, "x")?;
    let y_axis = Axis::new(layout, hints, y, "y")?;
    let label = label
        .map(|index| ClassColumn::new(layout, index))
        .transpose()?;
    let summaries = layout.rows.iter().rev().take_while(|row| is_summary(row));
    let summaries_start = (layout.rows.len() - summaries.count()).max(1);
    let point = |index, row: &Row| {
        if index >= summaries_start {
            Err(Omission::Summary)
        } else if layout.is_misaligned(row) {
            Err(Omission::Misaligned)
        } else {
            label
                .iter()
                .try_for_each(|label| label.check(row, &hints.missing))?;
            Ok((x_axis.value(index, row)?, y_axis.value(index, row)?))
        }
    };
    let mut xs = Vec::new();
    let mut ys = Vec::new();
    let mut class_cells = Vec::new();
    let mut left_out = Vec::new();
    for (index, row) in layout.rows.iter().enumerate() {
        match point(index, row) {
            Ok((x, y)) => {
                xs.push(x_axis.check_magnitude(x, row)?);
                ys.push(y_axis.check_magnitude(y, row)?);
                class_cells.extend(label.as_ref().map(|label| row.cell(label.position)));
            }
            Err(reason) => left_out.push((row.line, reason)),
        }
    }
    if xs.is_empty()
        && let Some((line, reason)) = left_out.first().cloned()
    {
        return Err(TableError::NoCompleteRow {
            x_column: x_axis.name,
            y_column: y_axis.name,
            line,
            reason,
        });
    }
    let mut notes = Vec::from_iter(layout.header_note.clone());
    notes.extend(doubts::notes(layout));
    notes.extend(x_axis.notes(&xs));
    if x != y {
        notes.extend(y_axis.notes(&ys));
    }
    notes.extend(left_out_notes(left_out));
    Ok(Selection {
        x: xs,
        y: ys,
        x_label: x_axis.label,
        y_label: y_axis.label,
        classes: label
            .map(|label| classes::read(&label.name, &class_cells))
            .transpose()?,
        notes,
    })
}

struct ClassColumn {
    name: String,
    position: usize,
}

impl ClassColumn {
    fn new(layout: &Layout, index: usize) -> Result<Self, TableError> {
        let column = layout.columns.get(index).ok_or(TableError::NoSuchColumn {
            axis: "the classes",
            columns: layout.columns.len(),
        })?;
        Ok(Self {
            name: layout.title(index),
            position: column.position,
        })
    }

    fn check(&self, row: &Row, markers: &str) -> Result<(), Omission> {
        let column = self.name.clone();
        match row.cell(self.position) {
            "" => Err(Omission::EmptyCell { column }),
            text if missing::is_marked(text, markers) => Err(Omission::Marked {
                column,
                text: text.into(),
            }),
            text if classes::is_missing(text) => Err(Omission::BadCell {
                column,
                text: text.into(),
                expected: Expected::Class,
            }),
            _ => Ok(()),
        }
    }
}

struct Axis {
    name: String,
    label: String,
    position: usize,
    kind: Kind,
    values: Values,
    missing: String,
}

impl Axis {
    fn new(
        layout: &Layout,
        hints: &Hints,
        index: usize,
        axis: &'static str,
    ) -> Result<Axis, TableError> {
        let Some(column) = layout.columns.get(index) else {
            let columns = layout.columns.len();
            return Err(TableError::NoSuchColumn { axis, columns });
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
        Ok(Axis {
            name: layout.title(index),
            label,
            position: column.position,
            kind,
            values,
            missing: hints.missing.clone(),
        })
    }

    fn value(&self, index: usize, row: &Row) -> Result<f64, Omission> {
        let text = row.cell(self.position);
        if missing::is_marked(text, &self.missing) {
            return Err(Omission::Marked {
                column: self.name.clone(),
                text: text.into(),
            });
        }
        let value = self.values.numbers[index].filter(|value| value.is_finite());
        value.ok_or_else(|| self.omission(text))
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

    fn check_magnitude(&self, value: f64, row: &Row) -> Result<f64, TableError> {
        if value.abs() > MAX_MAGNITUDE {
            return Err(TableError::ValueTooLarge {
                column: self.name.clone(),
                value: row.excerpt(self.position),
            });
        }
        Ok(value)
    }

    /// `used` are the values that became points.
    fn notes(&self, used: &[f64]) -> impl Iterator<Item = Note> {
        let doubt = missing::suspect(used).map(|marker| Note::MaybeMissing {
            column: self.name.clone(),
            marker,
            rows: used.iter().filter(|&&value| value == marker).count(),
        });
        let interpretations = self.values.interpretations.iter().cloned();
        let readings = interpretations.map(|interpretation| Note::Column {
            column: self.name.clone(),
            interpretation,
        });
        readings.chain(doubt)
    }
}

fn is_summary(row: &Row) -> bool {
    let label = row.cells.iter().find(|text| !text.is_empty());
    label.is_some_and(|label| is_one_of(label.trim_end_matches(':'), &SUMMARY_LABELS))
}

fn left_out_notes(mut left_out: Vec<(usize, Omission)>) -> Vec<Note> {
    // A lone extra row is explained too, since listing it would take as much room.
    let rest = (left_out.len() > MAX_EXPLAINED_ROWS + 1).then(|| {
        let rest = left_out.drain(MAX_EXPLAINED_ROWS..);
        let lines = rest.map(|(line, _)| line).collect();
        Note::MoreRowsLeftOut { lines }
    });
    left_out
        .into_iter()
        .map(|(line, reason)| Note::RowLeftOut { line, reason })
        .chain(rest)
        .collect()
}
