mod classes;
mod columns;
mod corrections;
mod encodings;
mod inputs;
mod layouts;
mod markers;
mod messages;
mod programs;
mod properties;
mod refusals;
mod shapes;
mod values;

use super::*;

fn plain(text: &str) -> Sheet {
    Sheet::plain(text.into())
}

/// A file in `tests/reference/tables/`.
fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/reference/tables");
    std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
}

fn load_with(file: impl AsRef<str>, hints: Hints) -> Result<Selection, TableError> {
    let sheet = plain(file.as_ref());
    Purpose::Curve.check_text(&sheet)?;
    Table::read(&sheet, hints)?.select_named(None, None)
}

#[track_caller]
fn load(file: impl AsRef<str>) -> Selection {
    match load_with(&file, Hints::default()) {
        Ok(selection) => selection,
        Err(error) => panic!("{error}\n{}", file.as_ref()),
    }
}

#[track_caller]
fn read(file: &str) -> Table {
    Table::read(&plain(file), Hints::default()).unwrap()
}

#[track_caller]
fn refusal(file: impl AsRef<str>) -> TableError {
    load_with(file, Hints::default()).unwrap_err()
}

#[track_caller]
fn assert_points(selection: &Selection, x: &[f64], y: &[f64]) {
    assert_eq!((&selection.x[..], &selection.y[..]), (x, y));
}

fn labels(selection: &Selection) -> [&str; 2] {
    [&selection.x_label, &selection.y_label]
}

fn interpretations(selection: &Selection) -> Vec<Interpretation> {
    let of_column = |note: &Note| match note {
        Note::Column { interpretation, .. } => Some(interpretation.clone()),
        _ => None,
    };
    selection.notes.iter().filter_map(of_column).collect()
}

fn omissions(selection: &Selection) -> Vec<(usize, Omission)> {
    let of_row = |note: &Note| match note {
        Note::RowLeftOut { line, reason } => Some((*line, reason.clone())),
        _ => None,
    };
    selection.notes.iter().filter_map(of_row).collect()
}

fn bad_cell(column: &str, text: &str, expected: Expected) -> Omission {
    Omission::BadCell {
        column: column.into(),
        text: text.into(),
        expected,
    }
}
