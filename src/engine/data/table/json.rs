//! Reads the shapes of JSON in which programs write a table.

use serde_json::{Deserializer, Map, Value};

use super::error::TableError;
use super::grid::Form;
use super::limits::check_shape;
use super::lists::{Cells, from_columns};
use super::row::Row;

/// `None` if the text does not look like JSON.
pub fn rows(text: &str) -> Option<Result<Cells, TableError>> {
    let is_aside = |line: &&str| {
        ["```", "//", "#"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let lines = text
        .lines()
        .map(|line| if is_aside(&line) { "" } else { line });
    let text = Vec::from_iter(lines).join("\n");
    // An opening bracket alone proves nothing, since headers such as [s] exist.
    let text = text.trim_end();
    let start = text.trim_start();
    let is_json = start.starts_with(['{', '[']) && text.ends_with(['}', ']']);
    (is_json || start.starts_with("[{")).then(|| read(text))
}

/// Python writes NaN and Infinity, which JSON does not have.
fn with_nulls(text: &str) -> String {
    let mut is_in_string = false;
    let mend = |piece: &str| {
        let mended = match is_in_string {
            true => piece.to_owned(),
            false => piece
                .replace("-Infinity", "null")
                .replace("Infinity", "null")
                .replace("NaN", "null"),
        };
        let backslashes = piece
            .bytes()
            .rev()
            .skip(1)
            .take_while(|&byte| byte == b'\\');
        is_in_string ^= backslashes.count() % 2 == 0;
        mended
    };
    text.split_inclusive('"').map(mend).collect()
}

fn read(text: &str) -> Result<Cells, TableError> {
    // JSON Lines has a value on each line.
    let values: Vec<Value> = Deserializer::from_str(&with_nulls(text))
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
    let row = |(line, list): (usize, &Vec<Value>)| Row::of_typed_cells(line, list.iter().map(cell));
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
        Row::of_typed_cells(line, names.iter().map(cell_named))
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
                rows.insert(0, Row::of_typed_cells(0, names.iter().map(cell)));
                Ok((rows, Form::Records))
            }
            _ => Ok((rows, form)),
        };
    }
    // Each column may have its own order of rows, and lack some.
    let mut keys = Map::new();
    for key in members
        .values()
        .filter_map(Value::as_object)
        .flat_map(Map::keys)
    {
        keys.insert(key.clone(), Value::Null);
    }
    check_shape(keys.len(), members.len())?;
    let by_key = |items: &Map<String, Value>| {
        let cell_at = |key| items.get(key).map(cell).unwrap_or_default();
        keys.keys().map(cell_at).collect()
    };
    let column = |(name, value): (&String, &Value)| match value {
        Value::Array(items) => Some((name.clone(), items.iter().map(cell).collect())),
        Value::Object(items) => Some((name.clone(), by_key(items))),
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

/// The text, and whether it is typed.
fn cell(value: &Value) -> (String, bool) {
    match value {
        Value::String(text) => (text.clone(), false),
        other => (other.to_string(), true),
    }
}
