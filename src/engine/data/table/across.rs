//! Tables whose data run across: when that is safe to assume, and how they are turned upright.

use super::cell::{self, Kind, is_one_of};
use super::error::TableError;
use super::grid::Grid;
use super::header;
use super::hints::{Direction, HeaderLine, Hints};
use super::layout::Layout;
use super::limits::{MAX_COLUMNS, check_shape};
use super::row::Row;
use super::separator::Separator;

/// Fewer years in a header may as well be one x and one y.
const LEAST_PERIODS: usize = 3;

/// The grid with one row for each point, and the header and direction that gave it.
pub fn upright(grid: &Grid, hints: &Hints) -> Result<(Layout, HeaderLine, Direction), TableError> {
    // JSON's cells were never split, and tabs are the separator that raises no doubts.
    let separator = grid.separator().unwrap_or(Separator::Tab);
    let known = grid.names_its_columns().then_some(HeaderLine::At(0));
    let chosen = known.or(hints.header);
    let down = Layout::new(grid.rows.clone(), separator, chosen)?;
    let header_line = down.header_row.as_ref().map(|row| row.line);
    let header = header_line.map_or(HeaderLine::Absent, HeaderLine::At);
    let is_across = hints
        .direction
        .map_or_else(|| is_likely(&down), |chosen| chosen == Direction::Across);
    if !is_across {
        return Ok((down, header, Direction::Down));
    }
    // Words cannot be x, so a header of them is left behind.
    let top = down
        .header_row
        .into_iter()
        .filter(|row| row.value_count() > 0);
    let (rows, names) = turn(&Vec::from_iter(top.chain(down.rows)))?;
    let across = Layout::new(rows, Separator::Tab, Some(names))?;
    Ok((across, header, Direction::Across))
}

/// Judges a table as it was read downwards.
fn is_likely(layout: &Layout) -> bool {
    let header = layout.header_row.as_ref();
    if header.is_some_and(|header| header::periods(header) >= LEAST_PERIODS) {
        // More rows than that could not become columns.
        return layout.rows.len() < MAX_COLUMNS;
    }
    // Nobody fits so few points with so many columns.
    let is_long_series = |row: &Row| {
        let mut after_label = row.cells.iter().skip(1);
        row.cells.len() >= 2 * layout.rows.len()
            && after_label.all(|text| Kind::of(text) != Kind::Text)
    };
    layout.rows.len() > 1 && !layout.has_header() && layout.rows.iter().all(is_long_series)
}

/// `rows` start with the one that holds x. Each column becomes a row, with its number as its line.
fn turn(rows: &[Row]) -> Result<(Vec<Row>, HeaderLine), TableError> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    check_shape(width, rows.len())?;
    let column = |position| rows.iter().map(move |row| row.cell(position));
    let first_value = rows
        .first()
        .and_then(|top| top.cells.iter().position(cell::is_value));
    let labels = first_value.unwrap_or(0);
    let as_row = |position| {
        let typed = rows.iter().map(|row| row.is_typed(position));
        Row::of_typed_cells(position + 1, column(position).zip(typed))
    };
    let mut turned: Vec<Row> = (labels..width).map(as_row).collect();
    if labels == 0 {
        return Ok((turned, HeaderLine::Absent));
    }
    // One country may have a row for each of many indicators.
    let tells_rows_apart = |&position: &usize| cell::distinct(column(position)).len() == rows.len();
    let naming = (0..labels).find(tells_rows_apart).unwrap_or(0);
    let mut names: Vec<&str> = column(naming).collect();
    // Above several rows, the corner says what they are, such as countries, and not what x is.
    let is_about_rows = rows.len() > 2 || labels > 1 || names[0].is_empty();
    if is_about_rows && header::periods(&rows[0]) > 0 && !is_one_of(names[0], &["year"]) {
        names[0] = "Year";
    }
    turned.insert(0, Row::of_cells(naming + 1, names));
    Ok((turned, HeaderLine::At(naming + 1)))
}
