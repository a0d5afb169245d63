//! Changes to the points of a table.

use crate::data::{Dataset, PointsError};
use crate::merge;
use crate::notice::Notice;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Among points without classes, the class is ignored.
    Add((f64, f64), bool),
    SetClass {
        row: usize,
        class: bool,
    },
    Move {
        row: usize,
        to: (f64, f64),
    },
    /// A `Move` that is undone together with the one before, as during a drag.
    MoveOn {
        row: usize,
        to: (f64, f64),
    },
    Delete(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coordinate {
    X,
    Y,
}

/// A point and its class, which is `false` in a table that has none.
type Row = ((f64, f64), bool);

fn rows(data: &Dataset) -> Vec<Row> {
    let class = |row: usize| data.classes.as_ref().is_some_and(|all| all.of_rows[row]);
    (0..data.len())
        .map(|row| ((data.x[row], data.y[row]), class(row)))
        .collect()
}

fn with_rows(data: &Dataset, rows: Vec<Row>) -> Result<Dataset, PointsError> {
    let ((x, y), of_rows) = rows.into_iter().unzip();
    let classes = data.classes.as_ref().map(|all| all.with_rows(of_rows));
    let changed = Dataset::checked(x, y, &data.x_label, &data.y_label)?.with_classes(classes)?;
    Ok(Dataset {
        unseen: data.unseen.clone(),
        ..changed
    })
}

impl Edit {
    pub(super) fn applied_to(self, data: &Dataset) -> Result<Dataset, Notice> {
        let mut rows = rows(data);
        match self {
            Self::Add(point, class) => rows.push((point, class)),
            Self::SetClass { row, class } if row < rows.len() => rows[row].1 = class,
            Self::Move { row, to } | Self::MoveOn { row, to } if row < rows.len() => {
                rows[row].0 = to
            }
            Self::Delete(_) if rows.len() == 1 => return Err(Notice::LastPoint),
            Self::Delete(row) if row < rows.len() => _ = rows.remove(row),
            _ => {}
        }
        with_rows(data, rows).map_err(Notice::BadEdit)
    }
}

pub(super) fn with_logarithm(data: &Dataset, coordinate: Coordinate) -> Result<Dataset, Notice> {
    let mut columns = [data.x.to_vec(), data.y.to_vec()];
    let mut labels = [data.x_label.clone(), data.y_label.clone()];
    let column = &mut columns[coordinate as usize];
    let label = &mut labels[coordinate as usize];
    let least = column.iter().copied().fold(f64::INFINITY, f64::min);
    if least <= 0.0 {
        let column = label.clone();
        return Err(Notice::NoLogarithm { column, least });
    }
    column.iter_mut().for_each(|value| *value = value.ln());
    *label = format!("ln({label})");
    let [x, y] = columns;
    Dataset::checked(x, y, &labels[0], &labels[1]).map_err(Notice::BadEdit)
}

/// `None` for a table that does not exist.
pub(super) type Content = Option<Rc<Dataset>>;

/// As in [`crate::merge`], row by row.
pub(super) fn merge(base: &Content, ours: &Content, theirs: &Content) -> Option<Content> {
    merge::value(base, ours, theirs).or_else(|| {
        let theirs = theirs.as_ref()?;
        let merged = merge::list(&rows(base.as_ref()?), &rows(ours.as_ref()?), &rows(theirs))?;
        Some(Some(Rc::new(with_rows(theirs, merged).ok()?)))
    })
}
