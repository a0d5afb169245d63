//! Penalised least squares by Householder QR, fed rows in blocks so that memory does not grow
//! with the data. One factorisation answers for every leading set of columns.

use super::vector::{add_scaled, dot};

/// R and Q'y for the problem |y - Aw|^2 + sum of penalty_j w_j^2.
#[derive(Clone)]
pub struct Triangle {
    size: usize,
    /// Row-major; each row of R is followed by its entry of Q'y.
    rows: Vec<f64>,
}

impl Triangle {
    /// Starts with no data and one penalty per weight.
    pub fn new(penalties: &[f64]) -> Self {
        let size = penalties.len();
        let mut rows = vec![0.0; size * (size + 1)];
        for (j, penalty) in penalties.iter().enumerate() {
            rows[j * (size + 1) + j] = penalty.sqrt();
        }
        Self { size, rows }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    fn row(&self, k: usize) -> &[f64] {
        &self.rows[k * (self.size + 1)..][..self.size + 1]
    }

    /// Entry `k` of Q'y.
    pub fn projection(&self, k: usize) -> f64 {
        self.row(k)[self.size]
    }

    /// Adds rows. `block` is column-major, with y as its last column, and is overwritten.
    pub fn absorb(&mut self, block: &mut [f64]) {
        let height = block.len() / (self.size + 1);
        for (k, row) in self.rows.chunks_exact_mut(self.size + 1).enumerate() {
            let (column, later) = block[k * height..].split_at_mut(height);
            let below = dot(column, column);
            if below == 0.0 {
                continue;
            }
            let diagonal = -(row[k] * row[k] + below).sqrt().copysign(row[k]);
            let head = row[k] - diagonal;
            let scale = 1.0 / (diagonal * head);
            row[k] = diagonal;
            for (top, other) in row[k + 1..].iter_mut().zip(later.chunks_exact_mut(height)) {
                let factor = scale * (head * *top + dot(column, other));
                *top += factor * head;
                add_scaled(other, factor, column);
            }
        }
    }

    /// The weights of the fit that uses only the first `count` columns.
    pub fn solve(&self, count: usize) -> Vec<f64> {
        let mut weights = vec![0.0; count];
        for k in (0..count).rev() {
            let row = self.row(k);
            weights[k] = (row[self.size] - dot(&row[k + 1..count], &weights[k + 1..])) / row[k];
        }
        weights
    }

    /// Turns a feature row a into q = R^-T a. Running sums of q_k times the projections are the
    /// predictions of the leading fits, and running sums of q_k^2 are their leverages.
    pub fn orthonormalise(&self, features: &mut [f64]) {
        for k in 0..self.size {
            let row = self.row(k);
            features[k] /= row[k];
            let factor = -features[k];
            add_scaled(&mut features[k + 1..], factor, &row[k + 1..self.size]);
        }
    }

    /// Adds A times `weights` to y: undoes fitting the residuals of those weights.
    pub fn add_fit(&mut self, weights: &[f64]) {
        for row in self.rows.chunks_exact_mut(self.size + 1) {
            row[self.size] += dot(row, weights);
        }
    }
}
