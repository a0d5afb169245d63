//! Pairs two columns into points, and accounts for every row that is left out.

use super::axis::Axis;
use super::cell::is_one_of;
use super::class_column::ClassColumn;
use super::classes::ClassList;
use super::doubts;
use super::error::TableError;
use super::hints::Hints;
use super::layout::Layout;
use super::note::{Note, Omission};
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

/// Indices into the table's columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Columns {
    pub x: usize,
    pub y: usize,
    pub class: Option<usize>,
    /// Whether the reader chose the class column, where it might have chosen another.
    pub is_class_guessed: bool,
}

impl Columns {
    pub fn axes(x: usize, y: usize) -> Self {
        Self {
            x,
            y,
            class: None,
            is_class_guessed: false,
        }
    }
}

pub fn points(
    layout: &Layout,
    hints: &Hints,
    columns: Columns,
    chosen_classes: &[String],
) -> Result<Selection, TableError> {
    let Columns { x, y, class, .. } = columns;
    let axes = [
        Axis::new(layout, hints, x, "x")?,
        Axis::new(layout, hints, y, "y")?,
    ];
    let label = class.map(|index| ClassColumn::new(layout, hints, index));
    let mut complete = CompleteRows::of(layout, &axes, label.as_ref())?;
    let [x_axis, y_axis] = axes;
    if let Some((line, reason)) = complete.first_fault_if_empty() {
        return Err(TableError::NoCompleteRow {
            x_column: x_axis.name,
            y_column: y_axis.name,
            line,
            reason,
        });
    }
    let [mut xs, mut ys] = [0, 1].map(|axis| std::mem::take(&mut complete.columns[axis]));
    let mut notes = Vec::new();
    let mut classes = None;
    if let Some(ClassColumn { name, noun, .. }) = label {
        let two =
            ClassList::of(complete.class_cells.iter().copied()).two(&name, noun, chosen_classes)?;
        for values in [&mut xs, &mut ys] {
            let mut is_kept = two.is_kept.iter();
            values.retain(|_| is_kept.next() == Some(&true));
        }
        notes.extend(
            columns
                .is_class_guessed
                .then_some(Note::ClassesGuessed(name)),
        );
        notes.extend(two.notes);
        classes = Some(two.classes);
    }
    notes.extend(x_axis.notes(&xs));
    if x != y {
        notes.extend(y_axis.notes(&ys));
    }
    Ok(Selection {
        x: xs,
        y: ys,
        x_label: x_axis.label,
        y_label: y_axis.label,
        more_inputs: Vec::new(),
        classes,
        notes: complete.notes_around(layout, notes),
    })
}

/// The rows that have a value in each of some columns, and why the others have not.
pub struct CompleteRows<'a> {
    pub columns: Vec<Vec<f64>>,
    class_cells: Vec<&'a str>,
    left_out: Vec<(usize, Omission)>,
}

impl<'a> CompleteRows<'a> {
    pub fn of(
        layout: &'a Layout,
        axes: &[Axis],
        label: Option<&ClassColumn>,
    ) -> Result<Self, TableError> {
        let summaries = layout.rows.iter().rev().take_while(|row| is_summary(row));
        let summaries_start = (layout.rows.len() - summaries.count()).max(1);
        let values = |index, row: &Row| -> Result<Vec<f64>, Omission> {
            if index >= summaries_start {
                Err(Omission::Summary)
            } else if layout.is_misaligned(row) {
                Err(Omission::Misaligned)
            } else {
                label
                    .iter()
                    .try_for_each(|label| label.check(row.cell(label.position)))?;
                axes.iter().map(|axis| axis.value(index, row)).collect()
            }
        };
        let mut complete = Self {
            columns: vec![Vec::new(); axes.len()],
            class_cells: Vec::new(),
            left_out: Vec::new(),
        };
        for (index, row) in layout.rows.iter().enumerate() {
            match values(index, row) {
                Ok(values) => {
                    for ((column, axis), value) in complete.columns.iter_mut().zip(axes).zip(values)
                    {
                        column.push(axis.check_magnitude(value, row)?);
                    }
                    complete
                        .class_cells
                        .extend(label.map(|label| row.cell(label.position)));
                }
                Err(reason) => complete.left_out.push((row.line, reason)),
            }
        }
        Ok(complete)
    }

    pub fn first_fault_if_empty(&self) -> Option<(usize, Omission)> {
        self.left_out
            .first()
            .filter(|_| self.columns[0].is_empty())
            .cloned()
    }

    /// The notes on the layout, then those `on_columns`, and then those on the rows that were left out.
    pub fn notes_around(mut self, layout: &Layout, on_columns: Vec<Note>) -> Vec<Note> {
        let mut notes = Vec::from_iter(layout.header_note.clone());
        notes.extend(doubts::notes(layout));
        notes.extend(on_columns);
        notes.extend(take_marker_notes(&mut self.left_out));
        notes.extend(left_out_notes(self.left_out));
        notes
    }
}

fn is_summary(row: &Row) -> bool {
    let label = row.cells.iter().find(|text| !text.is_empty());
    label.is_some_and(|label| is_one_of(label.trim_end_matches(':'), &SUMMARY_LABELS))
}

/// One note for all the rows that a marker took out.
fn take_marker_notes(left_out: &mut Vec<(usize, Omission)>) -> Vec<Note> {
    let mut notes = Vec::new();
    let is_marker = |reason: &&Omission| matches!(reason, Omission::Marker { .. });
    while let Some(reason) = left_out.iter().map(|row| &row.1).find(is_marker).cloned() {
        let rows = left_out.extract_if(.., |(_, other)| *other == reason);
        let lines = rows.map(|(line, _)| line).collect();
        if let Omission::Marker { column, marker } = reason {
            notes.push(Note::MarkerLeftOut {
                column,
                marker,
                lines,
            });
        }
    }
    notes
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
