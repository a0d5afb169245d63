//! Rows grouped by x. Merging repeats makes the rank of a fit known exactly.

use crate::scaling::UnitScale;
use crate::sorting::sorted_by;
use crate::stats::{ascending_order, extent};

/// A whole data set, from which resamples and folds are taken.
#[derive(Clone, PartialEq)]
pub struct Points {
    pub scale: UnitScale,
    distinct: Vec<f64>,
    group_of_row: Vec<usize>,
    y: Vec<f64>,
}

/// Some rows, with equal x merged into a count and a mean y. Sorted by x.
#[derive(Clone)]
pub struct Sample {
    /// Always the whole data set's.
    pub scale: UnitScale,
    pub x: Vec<f64>,
    pub count: Vec<f64>,
    pub mean: Vec<f64>,
}

impl Sample {
    /// The same, less one of its distinct x.
    pub fn without(&self, group: usize) -> Self {
        let mut rest = self.clone();
        for values in [&mut rest.x, &mut rest.count, &mut rest.mean] {
            values.remove(group);
        }
        rest
    }
}

impl Points {
    pub fn new(x: &[f64], y: &[f64]) -> Self {
        let mut distinct = Vec::new();
        let mut group_of_row = vec![0; x.len()];
        for row in ascending_order(x) {
            if distinct.last() != Some(&x[row]) {
                distinct.push(x[row]);
            }
            group_of_row[row] = distinct.len() - 1;
        }
        Self {
            scale: UnitScale::of(x),
            distinct,
            group_of_row,
            y: y.to_vec(),
        }
    }

    pub fn len(&self) -> usize {
        self.y.len()
    }

    pub fn is_empty(&self) -> bool {
        self.y.is_empty()
    }

    pub fn distinct_x(&self) -> &[f64] {
        &self.distinct
    }

    /// The index into `distinct_x`, and the y, of one row.
    pub fn row(&self, row: usize) -> (usize, f64) {
        (self.group_of_row[row], self.y[row])
    }

    /// The x and y of one row.
    pub fn point(&self, row: usize) -> (f64, f64) {
        (self.distinct[self.group_of_row[row]], self.y[row])
    }

    /// The rows at each distinct x.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.distinct.len()];
        for (row, &group) in self.group_of_row.iter().enumerate() {
            groups[group].push(row);
        }
        groups
    }

    /// `rows` by x and then by y: an order that does not depend on that of the table.
    pub fn in_order(&self, rows: &[usize]) -> Vec<usize> {
        let by_y = sorted_by(rows, |&row| self.y[row]);
        sorted_by(&by_y, |&row| self.group_of_row[row] as f64)
    }

    /// The least and greatest y, or zeros if there are none.
    pub(super) fn y_extent(&self) -> (f64, f64) {
        extent(self.y.iter().copied()).unwrap_or_default()
    }

    /// The same rows with each x and y passed through a function.
    pub(super) fn mapped(&self, map_x: impl Fn(f64) -> f64, map_y: impl Fn(f64) -> f64) -> Self {
        let x: Vec<f64> = self
            .group_of_row
            .iter()
            .map(|&group| map_x(self.distinct[group]))
            .collect();
        let y: Vec<f64> = self.y.iter().map(|&y| map_y(y)).collect();
        let mut mapped = Self::new(&x, &y);
        // A scale that was set by hand is part of the model, so it moves with x.
        if self.scale != UnitScale::of(&self.distinct) {
            let centre = map_x(self.scale.centre);
            let half_span = map_x(self.scale.x(1.0)) - centre;
            mapped.scale = UnitScale { centre, half_span };
        }
        mapped
    }

    pub fn all(&self) -> Sample {
        self.sample(&(0..self.len()).collect::<Vec<_>>())
    }

    /// A row counts as often as it is listed.
    pub fn sample(&self, rows: &[usize]) -> Sample {
        let mut x = self.distinct.clone();
        let mut count = vec![0.0; x.len()];
        let mut mean = vec![0.0; x.len()];
        for &row in rows {
            let group = self.group_of_row[row];
            count[group] += 1.0;
            mean[group] += (self.y[row] - mean[group]) / count[group];
        }
        // Groups that were drawn move to the front. A branch here would often be mispredicted.
        let mut drawn = 0;
        for group in 0..x.len() {
            x[drawn] = x[group];
            count[drawn] = count[group];
            mean[drawn] = mean[group];
            drawn += usize::from(count[group] > 0.0);
        }
        for values in [&mut x, &mut count, &mut mean] {
            values.truncate(drawn);
        }
        Sample {
            scale: self.scale,
            x,
            count,
            mean,
        }
    }
}
