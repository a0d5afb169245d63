//! Small families of functions of z in [-1, 1], and least squares on them.

use nalgebra::{DMatrix, DVector};
use std::f64::consts::PI;

/// Directions whose singular value is below this share of the design's norm count as undetermined.
const RANK_CUT_OFF: f64 = 1e-10;
const MOST_SWEEPS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Polynomial,
    Radial,
    Fourier,
    Relu,
}

/// `size` functions, of which the first is always the constant 1.
#[derive(Clone, Copy)]
pub struct Basis {
    pub shape: Shape,
    pub size: usize,
}

impl Basis {
    /// Bumps and hinges divide [-1, 1] into cells of this width.
    pub fn cell(self) -> f64 {
        2.0 / (self.size.max(2) - 1) as f64
    }

    /// The left edge of the cell of function `j`, which is not the constant.
    pub fn knot(self, j: usize) -> f64 {
        2.0 * (j - 1) as f64 / (self.size - 1) as f64 - 1.0
    }

    pub fn at(self, j: usize, z: f64) -> f64 {
        match self.shape {
            _ if j == 0 => 1.0,
            Shape::Polynomial => z.powi(j as i32),
            Shape::Radial => (-0.5 * (2.0 * (z - self.knot(j)) / self.cell() - 1.0).powi(2)).exp(),
            Shape::Fourier if j % 2 == 1 => (j.div_ceil(2) as f64 * PI * z).sin(),
            Shape::Fourier => ((j / 2) as f64 * PI * z).cos(),
            Shape::Relu => (z - self.knot(j)).max(0.0),
        }
    }

    /// One row for each z and one column for each function.
    pub fn design(self, z: &[f64]) -> DMatrix<f64> {
        DMatrix::from_fn(z.len(), self.size, |row, j| self.at(j, z[row]))
    }
}

/// The least-squares weights of least norm, and the design's rank. One-sided Jacobi rotations make
/// the columns orthogonal: unlike nalgebra's SVD, they stay accurate when columns are dependent.
pub fn least_squares(design: &DMatrix<f64>, y: &DVector<f64>) -> (DVector<f64>, usize) {
    let size = design.ncols();
    let (mut columns, mut directions) = (design.clone(), DMatrix::identity(size, size));
    let negligible = RANK_CUT_OFF.powi(2) * design.norm_squared();
    for _ in 0..MOST_SWEEPS {
        let mut settled = true;
        for (i, j) in (0..size).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let [first, second, overlap] =
                [(i, i), (j, j), (i, j)].map(|(a, b)| columns.column(a).dot(&columns.column(b)));
            if overlap.abs() > 1e-14 * (first * second).sqrt() && first.min(second) > 1e-12 * negligible {
                let angle = (2.0 * overlap / (first - second)).atan() / 2.0;
                rotate(&mut columns, i, j, angle);
                rotate(&mut directions, i, j, angle);
                settled = false;
            }
        }
        if settled {
            break;
        }
    }
    let determined = (0..size).filter(|&j| columns.column(j).norm_squared() > negligible);
    determined.fold((DVector::zeros(size), 0), |(weights, rank), j| {
        let column = columns.column(j);
        (weights + directions.column(j) * (column.dot(y) / column.norm_squared()), rank + 1)
    })
}

fn rotate(matrix: &mut DMatrix<f64>, i: usize, j: usize, angle: f64) {
    let (sin, cos) = angle.sin_cos();
    for mut row in matrix.row_iter_mut() {
        (row[i], row[j]) = (cos * row[i] + sin * row[j], cos * row[j] - sin * row[i]);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::math::random::Stream;

    #[test]
    fn residuals_are_orthogonal_to_every_function_even_with_repeated_z() {
        for case in 0..2000 {
            let mut stream = Stream::new(0, "basis", case);
            let shape = [Shape::Polynomial, Shape::Radial, Shape::Fourier, Shape::Relu][case % 4];
            let basis = Basis { shape, size: 1 + stream.index(8) };
            let z: Vec<f64> = (0..=stream.index(14)).map(|_| stream.index(9) as f64 / 4.0 - 1.0).collect();
            let (design, y) = (basis.design(&z), DVector::from_fn(z.len(), |_, _| stream.normal()));
            let (weights, _) = least_squares(&design, &y);
            let slope = design.tr_mul(&(&y - &design * &weights)).amax();
            assert!(slope < 1e-9 * (1.0 + weights.amax()), "case {case}: {slope}");
        }
    }
}
