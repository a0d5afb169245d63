//! Rows grouped by x. Merging repeats makes the rank of a fit known exactly.

use super::{Fits, Penalty, Polynomial};
use crate::math::scaling::UnitScale;

/// A whole data set, from which resamples and folds are taken.
#[derive(Clone)]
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

impl Points {
    pub fn new(x: &[f64], y: &[f64]) -> Self {
        let mut distinct = x.to_vec();
        distinct.sort_unstable_by(f64::total_cmp);
        distinct.dedup();
        let group_of_row = x.iter().map(|x| distinct.partition_point(|d| d < x)).collect();
        Self { scale: UnitScale::of(x), distinct, group_of_row, y: y.to_vec() }
    }

    pub fn len(&self) -> usize {
        self.y.len()
    }

    pub fn distinct_x(&self) -> &[f64] {
        &self.distinct
    }

    /// The index into `distinct_x`, and the y, of one row.
    pub fn row(&self, row: usize) -> (usize, f64) {
        (self.group_of_row[row], self.y[row])
    }

    pub fn all(&self) -> Sample {
        self.sample(0..self.len())
    }

    /// A row counts as often as it is listed.
    pub fn sample(&self, rows: impl IntoIterator<Item = usize>) -> Sample {
        let mut groups = vec![(0.0, 0.0); self.distinct.len()];
        for row in rows {
            let (count, mean) = &mut groups[self.group_of_row[row]];
            *count += 1.0;
            *mean += (self.y[row] - *mean) / *count;
        }
        let drawn = self.distinct.iter().zip(groups).filter(|(_, (count, _))| *count > 0.0);
        let (x, (count, mean)) = drawn.unzip::<_, _, Vec<f64>, (Vec<f64>, Vec<f64>)>();
        Sample { scale: self.scale, x, count, mean }
    }
}

impl Sample {
    pub fn fit(&self, degree: usize, penalty: Penalty) -> Polynomial {
        Fits::new(self, degree, penalty).polynomial(degree)
    }
}
