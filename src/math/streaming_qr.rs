//! Penalised least squares by Householder QR, fed rows in blocks so that memory does not grow
//! with the data. One factorisation answers for every leading set of columns.
//!
//! nalgebra's QR cannot take further rows or skip the zeros of the penalty. In WASM, factorising a
//! resample with it takes over three times as long as all of our fit and its curve.

use crate::vector::{add_scaled, dot, pairs};
use wide::f64x2;

/// Two rows of four columns, which are reflected together.
type Tile = [f64x2; 4];

/// Rows on their way into a triangle, with y as the last column and zeros to make up whole tiles.
pub struct Block {
    height: usize,
    /// Down the first four columns, then down the next four.
    tiles: Vec<Tile>,
}

impl Block {
    /// Sets rows `2 i` and `2 i + 1` of column `j`.
    pub fn set(&mut self, i: usize, j: usize, values: f64x2) {
        self.tiles[j / 4 * self.height + i][j % 4] = values;
    }
}

/// The length of a row with room for y, in whole tiles.
fn stride(size: usize) -> usize {
    (size + 1).next_multiple_of(4)
}

/// R and Q'y for the problem |y - Aw|^2 + sum of penalty_j w_j^2.
#[derive(Clone)]
pub struct StreamingQr {
    size: usize,
    /// Row-major; each row of R is followed by its entry of Q'y, and then by zeros.
    rows: Vec<f64>,
}

impl StreamingQr {
    /// Starts with no data and one penalty per weight.
    pub fn new(penalties: &[f64]) -> Self {
        let size = penalties.len();
        let mut rows = vec![0.0; size * stride(size)];
        for (j, penalty) in penalties.iter().enumerate() {
            rows[j * stride(size) + j] = penalty.sqrt();
        }
        Self { size, rows }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn row(&self, k: usize) -> &[f64] {
        &self.rows[k * stride(self.size)..][..self.size + 1]
    }

    /// Entry `k` of Q'y.
    pub fn projection(&self, k: usize) -> f64 {
        self.row(k)[self.size]
    }

    /// Adds rows. `columns` come one after another, with y as the last.
    pub fn absorb(&mut self, columns: &[f64]) {
        let rows = columns.len() / (self.size + 1);
        let mut block = self.empty_block(rows);
        for j in 0..=self.size {
            for (i, values) in pairs(&columns[j * rows..][..rows]).enumerate() {
                block.set(i, j, values);
            }
        }
        self.absorb_block(block);
    }

    pub fn empty_block(&self, rows: usize) -> Block {
        let height = rows.div_ceil(2);
        Block {
            height,
            tiles: bytemuck::zeroed_vec(height * stride(self.size) / 4),
        }
    }

    pub fn absorb_block(&mut self, block: Block) {
        let Block { height, mut tiles } = block;
        let mut mirror = vec![f64x2::ZERO; height];
        for (k, row) in self.rows.chunks_exact_mut(stride(self.size)).enumerate() {
            let later = &mut tiles[k / 4 * height..];
            // Column k is taken out. Zeros stay zero, so its tiles can be reflected whole.
            let mut squares = f64x2::ZERO;
            for (entry, tile) in mirror.iter_mut().zip(later.iter_mut()) {
                *entry = std::mem::take(&mut tile[k % 4]);
                squares += *entry * *entry;
            }
            let below = squares.reduce_add();
            // What rounding leaves of dependent columns can be too small to divide by.
            if below < f64::MIN_POSITIVE {
                continue;
            }
            let top = std::mem::take(&mut row[k]);
            let diagonal = -(top * top + below).sqrt().copysign(top);
            let head = top - diagonal;
            let tops = &mut row.as_chunks_mut().0[k / 4..];
            reflect(&mirror, head, 1.0 / (diagonal * head), tops, later);
            row[k] = diagonal;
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
        for row in self.rows.chunks_exact_mut(stride(self.size)) {
            row[self.size] += dot(row, weights);
        }
    }
}

/// Applies the reflection along (`head`, `mirror`) to each column, whose first entry is in `tops`.
fn reflect(mirror: &[f64x2], head: f64, scale: f64, tops: &mut [[f64; 4]], tiles: &mut [Tile]) {
    for (group, top) in tops.iter_mut().enumerate() {
        let tiles = &mut tiles[group * mirror.len()..][..mirror.len()];
        let mut along = [f64x2::ZERO; 4];
        for (tile, &entry) in tiles.iter().zip(mirror) {
            for j in 0..4 {
                along[j] += entry * tile[j];
            }
        }
        let mut shares = [f64x2::ZERO; 4];
        for j in 0..4 {
            let share = scale * (head * top[j] + along[j].reduce_add());
            top[j] += head * share;
            shares[j] = f64x2::splat(share);
        }
        for (tile, &entry) in tiles.iter_mut().zip(mirror) {
            for j in 0..4 {
                tile[j] += shares[j] * entry;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Stream;
    use nalgebra::{DMatrix, DVector};
    use overfit_testing::{Tolerance, assert_close};

    #[test]
    fn blocks_of_any_shape_give_what_a_plain_qr_of_the_stacked_system_does() {
        for case in 0..300 {
            let mut stream = Stream::new(0, "triangle", case);
            let size = 1 + stream.index(13);
            let rows = 1 + stream.index(20);
            let alpha = stream.uniform(0.01, 2.0);
            let data = DMatrix::from_fn(rows, size + 1, |_, _| stream.normal());
            let mut qr = StreamingQr::new(&vec![alpha; size]);
            let first = stream.index(rows);
            qr.absorb(data.rows(0, first).clone_owned().as_slice());
            qr.absorb(data.rows(first, rows - first).clone_owned().as_slice());

            let penalty = |i, j| if i == rows + j { alpha.sqrt() } else { 0.0 };
            let stacked = DMatrix::from_fn(rows + size, size, |i, j| {
                if i < rows {
                    data[(i, j)]
                } else {
                    penalty(i, j)
                }
            })
            .qr();
            let y = DVector::from_fn(
                rows + size,
                |i, _| if i < rows { data[(i, size)] } else { 0.0 },
            );
            let plain = stacked
                .r()
                .solve_upper_triangular(&stacked.q().tr_mul(&y))
                .unwrap();
            assert_close(
                &qr.solve(size),
                plain.as_slice(),
                Tolerance::Absolute(1e-11),
            );
        }
    }
}
