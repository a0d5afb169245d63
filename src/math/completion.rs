//! Matrix completion by gradient descent on the factors of W = W_L ... W_1.

use crate::error::Diverged;
use crate::jacobi::orthogonalise;
use crate::random::Stream;
use crate::sorting::descending;
use crate::vector::{add_scaled, dot, norm};
use bytemuck::cast;
use nalgebra::SVector;
use std::array::from_fn;
use wide::f64x2;

pub const SIZE: usize = 20;

/// Row-major. A fixed size keeps a row of a product in registers, and steps free of allocation.
pub type Square = [[f64; SIZE]; SIZE];

/// In WASM, nalgebra's product of this size takes over twice as long.
fn times(left: &Square, right: &Square) -> Square {
    let mut product = [[0.0; SIZE]; SIZE];
    for (target, factors) in product.iter_mut().zip(left) {
        let mut sums = [f64x2::ZERO; SIZE / 2];
        for (&factor, row) in factors.iter().zip(right) {
            for (sum, &pair) in sums.iter_mut().zip(row.as_chunks::<2>().0) {
                *sum += factor * f64x2::new(pair);
            }
        }
        *target = cast(sums);
    }
    product
}

fn transposed(matrix: &Square) -> Square {
    from_fn(|i| from_fn(|j| matrix[j][i]))
}

/// Largest first. NaN if the matrix is not finite.
pub fn singular_values(matrix: &Square) -> Vec<f64> {
    let size = norm(matrix.as_flattened());
    if !size.is_finite() {
        return vec![f64::NAN; SIZE];
    }
    let mut rows = matrix.map(Vec::from);
    orthogonalise(&mut rows, SIZE, f64::EPSILON * size);
    descending(&rows.map(|row| norm(&row)))
}

/// The exponential of the entropy of the singular values, as shares of their sum.
pub fn effective_rank(singular_values: &[f64]) -> f64 {
    let total: f64 = singular_values.iter().sum();
    let shares = singular_values
        .iter()
        .map(|value| value / total)
        .filter(|&share| share != 0.0);
    shares.map(|share| -share * share.ln()).sum::<f64>().exp()
}

/// A matrix of which only some entries are seen.
pub struct Puzzle {
    pub truth: Square,
    pub seen: [[bool; SIZE]; SIZE],
}

impl Puzzle {
    /// Random singular vectors with these singular values. Every row and column has `per_row`
    /// entries seen: no method could fill in a row that chance had left almost empty.
    pub fn random(singular_values: &[f64], per_row: usize, seed: u32) -> Self {
        let [left, right] = [0, 1]
            .map(|side| orthonormal(singular_values.len(), Stream::new(seed, "matrix", side)));
        let entry = |i: usize, j: usize| {
            singular_values
                .iter()
                .enumerate()
                .map(|(k, s)| s * left[k][i] * right[k][j])
                .sum()
        };

        // Start from a band, then shuffle by swaps that keep every row's and column's count.
        let mut seen: [[bool; SIZE]; SIZE] = from_fn(|i| from_fn(|j| (i + j) % SIZE < per_row));
        let mut stream = Stream::new(seed, "seen entries", 0);
        for _ in 0..25 * SIZE * SIZE {
            let [a, b, c, d] = from_fn(|_| stream.index(SIZE));
            if seen[a][c] && seen[b][d] && !seen[a][d] && !seen[b][c] {
                seen[a][c] = false;
                seen[b][d] = false;
                seen[a][d] = true;
                seen[b][c] = true;
            }
        }
        Self {
            truth: from_fn(|i| from_fn(|j| entry(i, j))),
            seen,
        }
    }

    /// `guess` less the truth on the seen entries, or on the unseen ones, and zero elsewhere.
    fn misses(&self, guess: &Square, seen: bool) -> Square {
        from_fn(|i| {
            from_fn(|j| {
                if self.seen[i][j] == seen {
                    guess[i][j] - self.truth[i][j]
                } else {
                    0.0
                }
            })
        })
    }

    /// The error on those entries, relative to that of guessing zero.
    pub fn error(&self, guess: &Square, seen: bool) -> f64 {
        let size = |guess| norm(self.misses(guess, seen).as_flattened());
        size(guess) / size(&[[0.0; SIZE]; SIZE])
    }
}

/// Orthonormal vectors that give every row about the same weight. A row that mattered far more
/// than the others could not be inferred from them.
fn orthonormal(count: usize, mut stream: Stream) -> Vec<SVector<f64, SIZE>> {
    let rows: [Vec<f64>; SIZE] = from_fn(|_| (0..count).map(|_| stream.normal()).collect());
    let column = |k: usize| SVector::from_fn(|i, _| rows[i][k] / norm(&rows[i]));
    let mut vectors: Vec<SVector<f64, SIZE>> = (0..count).map(column).collect();
    SVector::orthonormalize(&mut vectors);
    vectors
}

pub struct Factorisation {
    /// W_1 first.
    layers: Vec<Square>,
    /// W_1, W_2 W_1, and so on.
    partial: Vec<Square>,
    /// The whole product after the last stable step.
    pub product: Square,
}

impl Factorisation {
    /// Gaussian factors whose product has singular values of root mean square about `init`.
    pub fn random(depth: usize, init: f64, seed: u32) -> Self {
        let deviation = init.powf(1.0 / depth as f64) / (SIZE as f64).sqrt();
        let layer = |l| {
            let mut stream = Stream::new(seed, "factor", l);
            from_fn(|_| from_fn(|_| deviation * stream.normal()))
        };
        Self::of((0..depth.max(1)).map(layer).collect())
    }

    fn of(layers: Vec<Square>) -> Self {
        let mut factors = Self {
            partial: layers.clone(),
            product: layers[0],
            layers,
        };
        factors.product = factors.multiply();
        factors
    }

    fn multiply(&mut self) -> Square {
        self.partial[0] = self.layers[0];
        for l in 1..self.layers.len() {
            self.partial[l] = times(&self.layers[l], &self.partial[l - 1]);
        }
        self.partial[self.layers.len() - 1]
    }

    /// One step on half the sum of squared errors over the seen entries. A step that runs away
    /// leaves `product` as it was.
    pub fn step(&mut self, puzzle: &Puzzle, rate: f64) -> Result<(), Diverged> {
        let mut back = puzzle.misses(&self.product, true);
        for l in (1..self.layers.len()).rev() {
            let gradient = times(&back, &transposed(&self.partial[l - 1]));
            back = times(&transposed(&self.layers[l]), &back);
            add_scaled(
                self.layers[l].as_flattened_mut(),
                -rate,
                gradient.as_flattened(),
            );
        }
        add_scaled(
            self.layers[0].as_flattened_mut(),
            -rate,
            back.as_flattened(),
        );

        let product = self.multiply();
        let squares = |matrix: &Square| dot(matrix.as_flattened(), matrix.as_flattened());
        // A small start misses by the truth itself, and a wild product by its own size.
        Diverged::check(squares(&product), squares(&puzzle.truth))?;
        self.product = product;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use overfit_testing::{Tolerance, assert_close};

    #[test]
    fn steps_follow_finite_differences_at_every_depth() {
        let puzzle = Puzzle::random(&[3.0, 1.5], 8, 1);
        for depth in 1..=4 {
            let mut factors = Factorisation::random(depth, 1.0, 2);
            let before = factors.layers.clone();
            factors.step(&puzzle, 0.01).unwrap();
            for (l, i, j) in
                (0..depth).flat_map(|l| (0..SIZE).map(move |i| (l, i, (7 * i + l) % SIZE)))
            {
                let loss_with = |shift: f64| {
                    let mut layers = before.clone();
                    layers[l][i][j] += shift;
                    norm(
                        puzzle
                            .misses(&Factorisation::of(layers).product, true)
                            .as_flattened(),
                    )
                    .powi(2)
                        / 2.0
                };
                let slope = (loss_with(1e-5) - loss_with(-1e-5)) / 2e-5;
                assert_close(
                    &[(before[l][i][j] - factors.layers[l][i][j]) / 0.01],
                    &[slope],
                    Tolerance::Absolute(1e-8),
                );
            }
        }
    }

    #[test]
    fn a_puzzle_has_its_singular_values_and_is_evenly_seen() {
        for seed in 0..10 {
            let Puzzle { truth, seen } = Puzzle::random(&[3.0, 2.0, 1.0], 7, seed);
            assert_close(
                &singular_values(&truth)[..4],
                &[3.0, 2.0, 1.0, 0.0],
                Tolerance::Absolute(1e-12),
            );
            for (i, row) in seen.iter().enumerate() {
                assert_eq!(row.iter().filter(|&&cell| cell).count(), 7);
                assert_eq!(seen.iter().filter(|row| row[i]).count(), 7);
            }
        }
    }

    #[test]
    fn effective_rank_counts_equal_values_and_discounts_small_ones() {
        let ranks = [&[2.0, 2.0, 2.0, 0.0][..], &[5.0], &[2.0, 1.0, 1.0]].map(effective_rank);
        assert_close(&ranks, &[3.0, 1.0, 8f64.sqrt()], Tolerance::Relative(1e-14));
        assert!(effective_rank(&singular_values(&[[f64::NAN; SIZE]; SIZE])).is_nan());
    }
}
