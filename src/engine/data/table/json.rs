//! Reads the shapes of JSON in which programs write a table.

use serde_json::{Deserializer, Map, Value};

use super::error::TableError;
use super::grid::Form;
use super::limits::check_shape;
use super::lists::{Cells, from_columns};
use super::row::Row;

/// `None` if the text does not look like JSON.
pub fn rows(text: &str) -> Option<Result<Cells, TableError>> {
    // An opening bracket alone proves nothing, since headers such as [s] exist.
    let text = text.trim_end();
    let start = text.trim_start();
    let is_json = start.starts_with(['{', '[']) && text.ends_with(['}', ']']);
    (is_json || start.starts_with("[{")).then(|| read(text))
}

fn read(text: &str) -> Result<Cells, TableError> {
    // Python writes a missing number as NaN, and JSON Lines has a value on each line.
    let text = text
        .replace(": NaN", ": null")
        .replace(", NaN", ", null")
        .replace("[NaN", "[null");
    let values: Vec<Value> = Deserializer::from_str(&text)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| TableError::BadJson(error.to_string()))?;
    match &values[..] {
        [only] => table_in(only),
        several => of_items(several),
    }
}

fn table_in(value: &Value) -> Result<Cells, TableError> {
    match value {
        Value::Array(items) => of_items(items),
        Value::Object(members) => of_members(members),
        _ => Err(TableError::JsonIsNoTable),
    }
}

/// `[{"x": 1, "y": 2}, ...]` or `[[1, 2], ...]`.
fn of_items(items: &[Value]) -> Result<Cells, TableError> {
    if let Some(records) = items.iter().map(Value::as_object).collect() {
        return of_records(records);
    }
    let lists: Option<Vec<_>> = items.iter().map(Value::as_array).collect();
    let lists = lists.ok_or(TableError::JsonIsNoTable)?;
    let width = lists.iter().map(|list| list.len()).max().unwrap_or(0);
    check_shape(lists.len(), width)?;
    let row = |(line, list): (usize, &Vec<Value>)| Row::of_cells(line, list.iter().map(cell));
    Ok(((1..).zip(lists).map(row).collect(), Form::Lists))
}

fn of_records(records: Vec<&Map<String, Value>>) -> Result<Cells, TableError> {
    let mut names: Vec<&String> = Vec::new();
    for name in records.iter().flat_map(|record| record.keys()) {
        if !names.contains(&name) {
            names.push(name);
            check_shape(records.len(), names.len())?;
        }
    }
    let row = |(line, record): (usize, &Map<String, Value>)| {
        let cell_named = |name: &&String| record.get(*name).map(cell).unwrap_or_default();
        Row::of_cells(line, names.iter().map(cell_named))
    };
    let header = Row::of_cells(0, &names);
    let rows = [header].into_iter().chain((1..).zip(records).map(row));
    Ok((rows.collect(), Form::Records))
}

/// `{"x": [1, 2], "y": [3, 4]}`, pandas's `{"x": {"0": 1, "1": 2}, ...}`, or a table under some name.
fn of_members(members: &Map<String, Value>) -> Result<Cells, TableError> {
    let holds_rows = |value: &&Value| value.get(0).is_some_and(is_nested);
    if let Some(table) = members.values().find(holds_rows) {
        let (mut rows, form) = table_in(table)?;
        return match (members.get("columns").and_then(Value::as_array), form) {
            (Some(names), Form::Lists) => {
                rows.insert(0, Row::of_cells(0, names.iter().map(cell)));
                Ok((rows, Form::Records))
            }
            _ => Ok((rows, form)),
        };
    }
    let column = |(name, value): (&String, &Value)| match value {
        Value::Array(items) => Some((name.clone(), items.iter().map(cell).collect())),
        Value::Object(items) => Some((name.clone(), items.values().map(cell).collect())),
        _ => None,
    };
    let columns: Vec<_> = members.iter().filter_map(column).collect();
    if columns.len() < 2 {
        return Err(TableError::JsonIsNoTable);
    }
    from_columns(&columns)
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
