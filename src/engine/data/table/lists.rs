//! Reads lists that were copied from a program: `x = [1, 2]`, `np.array([1, 2])` or `x <- c(1, 2)`.

use super::error::TableError;
use super::grid::Form;
use super::limits::check_shape;
use super::row::Row;

pub type Cells = (Vec<Row>, Form);
/// Its name, and each cell with whether it is typed.
type Column = (String, Vec<(String, bool)>);

/// `None` unless the text is nothing but such lists.
pub fn rows(text: &str) -> Option<Result<Cells, TableError>> {
    if !text.contains(']') && !text.contains(')') {
        return None;
    }
    let statements = text.split([']', ')']);
    let statements = statements.map(|text| text.trim_start_matches([';', '\'']).trim());
    let lists = statements.filter(|text| !text.is_empty()).map(list);
    let columns: Vec<Column> = lists.collect::<Option<_>>()?;
    (columns.len() > 1).then(|| from_columns(&columns))
}

/// A statement without its closing brackets.
fn list(statement: &str) -> Option<Column> {
    let (opening, items) = statement.rsplit_once(['[', '('])?;
    let (name, _) = opening.split_once(['=', '<'])?;
    let name = name.trim();
    let is_name = !name.is_empty() && !name.contains([',', ';', '\t', '\n']);
    let items = items.split([',', ';']).flat_map(str::split_whitespace);
    is_name.then(|| (name.into(), items.map(|item| (item.into(), true)).collect()))
}

pub fn from_columns(columns: &[Column]) -> Result<Cells, TableError> {
    let (first, cells) = &columns[0];
    let length = cells.len();
    if let Some((other, cells)) = columns.iter().find(|(_, cells)| cells.len() != length) {
        return Err(TableError::UnequalLists {
            lists: [(first.clone(), length), (other.clone(), cells.len())],
        });
    }
    check_shape(length, columns.len())?;
    let header = Row::of_cells(0, columns.iter().map(|(name, _)| name));
    let row = |index: usize| {
        let cells = columns.iter().map(|(_, cells)| cells[index].clone());
        Row::of_typed_cells(index + 1, cells)
    };
    let rows = [header].into_iter().chain((0..length).map(row));
    Ok((rows.collect(), Form::Records))
}
