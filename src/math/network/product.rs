//! The matrix product behind every pass. nalgebra's allocates, and has no f64 kernel for WASM SIMD.

use crate::math::vector::{add_scaled, dot};

/// A row-major matrix times a number, perhaps transposed.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    cells: &'a [f64],
    scale: f64,
    row_step: usize,
    column_step: usize,
}

impl<'a> Factor<'a> {
    pub fn new(scale: f64, cells: &'a [f64], columns: usize) -> Self {
        Self { cells, scale, row_step: columns, column_step: 1 }
    }

    pub fn transposed(self) -> Self {
        Self { row_step: self.column_step, column_step: self.row_step, ..self }
    }

    fn at(self, row: usize, column: usize) -> f64 {
        self.scale * self.cells[row * self.row_step + column * self.column_step]
    }
}

/// `target += left * right`, where `target` and `right` are row-major with this many columns.
pub fn add_product(target: &mut [f64], left: Factor, right: &[f64], columns: usize) {
    if columns == 1 {
        return add_product_with_column(target, left, right);
    }
    let inner = right.len() / columns;
    let right_row = |k: usize| &right[k * columns..][..columns];
    for (pair, rows) in target.chunks_mut(2 * columns).enumerate() {
        let (row, (upper, lower)) = (2 * pair, rows.split_at_mut(columns));
        let blocked = if lower.is_empty() { 0 } else { inner / 4 * 4 };
        for k in (0..blocked).step_by(4) {
            let four = |row| [left.at(row, k), left.at(row, k + 1), left.at(row, k + 2), left.at(row, k + 3)];
            add_block(upper, lower, [four(row), four(row + 1)], &right[k * columns..]);
        }
        for k in blocked..inner {
            add_scaled(upper, left.at(row, k), right_row(k));
            if !lower.is_empty() {
                add_scaled(lower, left.at(row + 1, k), right_row(k));
            }
        }
    }
}

/// Two target rows from four source rows: the largest block that fits in sixteen SIMD registers.
#[inline]
fn add_block(upper: &mut [f64], lower: &mut [f64], [a, b]: [[f64; 4]; 2], source: &[f64]) {
    let n = upper.len();
    let lower = &mut lower[..n];
    let (p, q, r, s) = (&source[..n], &source[n..][..n], &source[2 * n..][..n], &source[3 * n..][..n]);
    for j in 0..n {
        upper[j] += (a[0] * p[j] + a[1] * q[j]) + (a[2] * r[j] + a[3] * s[j]);
        lower[j] += (b[0] * p[j] + b[1] * q[j]) + (b[2] * r[j] + b[3] * s[j]);
    }
}

/// A single column has nothing to run along, so the loops run along `left` instead.
fn add_product_with_column(target: &mut [f64], left: Factor, column: &[f64]) {
    if left.column_step == 1 {
        for (row, cell) in target.iter_mut().enumerate() {
            *cell += left.scale * dot(&left.cells[row * left.row_step..], column);
        }
    } else {
        for (cells, value) in left.cells.chunks(left.column_step).zip(column) {
            add_scaled(target, left.scale * value, cells);
        }
    }
}
