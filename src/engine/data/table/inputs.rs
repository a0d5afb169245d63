//! Takes one column as the target and every other column of numbers as an input, and accounts for each
//! column that is left out.

use super::Table;
use super::axis::Axis;
use super::error::TableError;
use super::hints::Hints;
use super::layout::Layout;
use super::note::{Note, Unusable};
use super::select::CompleteRows;
use super::selection::Selection;
use super::suggest::holds_row_numbers;
use crate::data::Input;
use crate::data::inputs::are_too_many;
use crate::job::Task;
use std::sync::Arc;

/// A column, or why it is no input.
type Candidate = Result<Axis, Unusable>;

/// One column at a time, since a million cells would stop the page for a while.
pub fn select(table: Arc<Table>, target: usize) -> Task<Result<Selection, TableError>> {
    let layout = &table.layout;
    let others = Vec::from_iter((0..layout.columns.len()).filter(|&index| index != target));
    let target_axis = Axis::new(layout, &table.hints, target, "y");
    let target_axis = match target_axis.and_then(|axis| check_size(layout, &others).and(Ok(axis))) {
        Ok(axis) => axis,
        Err(error) => return Task::ready(Err(error)),
    };
    let read = table.clone();
    let candidates = Task::each(others.len(), move |place| {
        let index = others[place];
        let candidate = input(&read.layout, &read.hints, index);
        Task::ready(candidate.map(|candidate| (read.layout.title(index), candidate)))
    });
    candidates.map(move |candidates| {
        let candidates = candidates.into_iter().collect::<Result<_, _>>()?;
        combine(&table.layout, candidates, target_axis)
    })
}

fn check_size(layout: &Layout, others: &[usize]) -> Result<(), TableError> {
    let is_input =
        |&&index: &&usize| layout.columns[index].holds_values && !holds_row_numbers(layout, index);
    let (rows, inputs) = (layout.rows.len(), others.iter().filter(is_input).count());
    match are_too_many(rows, inputs) {
        true => Err(TableError::TooManyInputs { rows, inputs }),
        false => Ok(()),
    }
}

/// Each candidate comes with its name.
fn combine(
    layout: &Layout,
    candidates: Vec<(String, Candidate)>,
    target_axis: Axis,
) -> Result<Selection, TableError> {
    let mut unusable = Vec::new();
    let mut axes = Vec::new();
    for (name, candidate) in candidates {
        match candidate {
            Ok(axis) => axes.push(axis),
            Err(reason) => unusable.push((reason, name)),
        }
    }
    axes.push(target_axis);
    let mut complete = CompleteRows::of(layout, &axes, None)?;
    if let Some((line, reason)) = complete.first_fault_if_empty() {
        return Err(TableError::NoRowWithoutGap { line, reason });
    }

    let mut columns = Vec::from_iter(axes.into_iter().zip(complete.columns.drain(..)));
    let (target_axis, y) = columns.pop().expect("the target is the last column");
    // A column may vary only in rows that were left out.
    let constant = columns.extract_if(.., |(_, values)| is_constant(values.iter().copied()));
    unusable.extend(constant.map(|(axis, _)| (Unusable::Constant, axis.name)));
    let mut notes = Vec::from_iter(Unusable::ALL.into_iter().filter_map(|reason| {
        let alike = unusable.iter().filter(|(other, _)| *other == reason);
        let columns = Vec::from_iter(alike.map(|(_, name)| name.clone()));
        (!columns.is_empty()).then_some(Note::ColumnsLeftOut { reason, columns })
    }));
    if columns.is_empty() {
        let target = target_axis.name;
        return Err(TableError::NoInputs { target, notes });
    }
    notes.extend(columns.iter().flat_map(|(axis, values)| axis.notes(values)));
    notes.extend(target_axis.notes(&y));

    let (x_axis, x) = columns.remove(0);
    let as_input = |(axis, values): (Axis, Vec<f64>)| Input {
        name: axis.label,
        values: values.into(),
    };
    Ok(Selection {
        x,
        y,
        x_label: x_axis.label,
        y_label: target_axis.label,
        more_inputs: columns.into_iter().map(as_input).collect(),
        classes: None,
        notes: complete.notes_around(layout, notes),
    })
}

/// A column of numbers that could be read in two ways is an error.
fn input(layout: &Layout, hints: &Hints, index: usize) -> Result<Candidate, TableError> {
    let axis = match Axis::new(layout, hints, index, &layout.title(index)) {
        Ok(axis) => axis,
        Err(TableError::EmptyColumn { .. }) => return Ok(Err(Unusable::Sparse)),
        Err(TableError::TextColumn { .. }) => return Ok(Err(Unusable::Text)),
        Err(_) if !layout.columns[index].holds_values => return Ok(Err(Unusable::Text)),
        Err(error) => return Err(error),
    };
    let rows = layout.rows.iter().enumerate();
    let values = Vec::from_iter(rows.filter_map(|(place, row)| axis.value(place, row).ok()));
    Ok(if 2 * values.len() < layout.rows.len() {
        Err(Unusable::Sparse)
    } else if is_constant(values.into_iter()) {
        Err(Unusable::Constant)
    } else if holds_row_numbers(layout, index) {
        Err(Unusable::RowNumbers)
    } else {
        Ok(axis)
    })
}

fn is_constant(mut values: impl Iterator<Item = f64>) -> bool {
    let first = values.next();
    values.all(|value| Some(value) == first)
}
