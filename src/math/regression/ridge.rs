//! Minimises |y - Xw|^2 + alpha |w|^2 for every alpha at once. Golub and Kahan's process finds
//! directions in which X is bidiagonal, and each alpha then takes one pass down that, as in LSQR.
//! A singular value decomposition would do the same, but costs several times as much and cannot pause.

use super::standardised::Standardised;
use super::{Path, Solver, normalise, project_out};
use crate::vector::{add_scaled, dot};

/// Least squares is solved once its residual, or that residual's correlation with the inputs, is this
/// small. Going on would fit the rounding errors of dependent inputs.
const SOLVED: f64 = 1e-12;

pub struct Ridge {
    rows: Standardised,
    /// Orthonormal, starting along y.
    row_directions: Vec<Vec<f64>>,
    /// Those of the problem with no penalty, which is the last to be solved.
    elimination: Elimination,
    path: RidgePath,
}

struct RidgePath {
    inputs: usize,
    target_length: f64,
    /// Orthonormal. The weights are a mixture of them.
    directions: Vec<Vec<f64>>,
    /// For each direction, its entry on the diagonal and the one below.
    bidiagonal: Vec<[f64; 2]>,
}

/// Turns the bidiagonal matrix, with the penalty's rows below it, into a triangle by rotations.
struct Elimination {
    /// Of the last rotation.
    cosine: f64,
    sine: f64,
    /// What is left of y.
    rest: f64,
}

impl Elimination {
    fn new(target_length: f64) -> Self {
        Self {
            cosine: 1.0,
            sine: 0.0,
            rest: target_length,
        }
    }

    /// The next column of the triangle, above the diagonal and on it, and the next entry of y.
    fn next(&mut self, [diagonal, below]: [f64; 2], alpha: f64) -> [f64; 3] {
        let (above, pivot) = (self.sine * diagonal, self.cosine * diagonal);
        let penalised = (pivot * pivot + alpha).sqrt();
        let length = penalised.hypot(below);
        let rest = self.rest * pivot / penalised;
        (self.cosine, self.sine) = (penalised / length, below / length);
        self.rest = -self.sine * rest;
        [above, length, self.cosine * rest]
    }
}

impl Ridge {
    pub fn new(rows: Standardised) -> Self {
        let mut first = rows.target.clone();
        let target_length = normalise(&mut first);
        Self {
            row_directions: vec![first],
            elimination: Elimination::new(target_length),
            path: RidgePath {
                inputs: rows.inputs.len(),
                target_length,
                directions: Vec::new(),
                bidiagonal: Vec::new(),
            },
            rows,
        }
    }
}

impl Solver for Ridge {
    fn advance(&mut self) -> Option<f64> {
        let Self { rows, path, .. } = self;
        let found = path.directions.len();
        if found == rows.greatest_rank()
            || self.elimination.rest.abs() <= SOLVED * path.target_length
        {
            return None;
        }
        let latest = &self.row_directions[found];
        let mut direction: Vec<f64> = rows.inputs.iter().map(|x| dot(x, latest)).collect();
        project_out(&mut direction, &path.directions);
        let diagonal = normalise(&mut direction);
        if self.elimination.cosine * diagonal <= SOLVED * rows.input_length() {
            return None;
        }
        let mut image = vec![0.0; latest.len()];
        for (input, &share) in rows.inputs.iter().zip(&direction) {
            add_scaled(&mut image, share, input);
        }
        project_out(&mut image, &self.row_directions);
        let entries = [diagonal, normalise(&mut image)];
        self.elimination.next(entries, 0.0);
        self.row_directions.push(image);
        path.directions.push(direction);
        path.bidiagonal.push(entries);
        Some((found + 1) as f64 / rows.greatest_rank() as f64)
    }

    fn into_path(self: Box<Self>) -> Box<dyn Path> {
        Box::new(self.path)
    }
}

impl Path for RidgePath {
    fn weights(&self, alpha: f64) -> Vec<f64> {
        let mut elimination = Elimination::new(self.target_length);
        let columns = self.bidiagonal.iter();
        let triangle = Vec::from_iter(columns.map(|&entries| elimination.next(entries, alpha)));
        let mut weights = vec![0.0; self.inputs];
        let mut explained = 0.0;
        for ([above, diagonal, target], direction) in triangle.iter().zip(&self.directions).rev() {
            let share = (target - explained) / diagonal;
            explained = above * share;
            add_scaled(&mut weights, share, direction);
        }
        weights
    }
}
