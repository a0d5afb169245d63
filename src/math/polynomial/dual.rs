//! Ridge weights by way of the dual system (K + alpha C^-1) a = y, with w = Phi' a. Phi holds the
//! powers of z at each distinct x, C the counts, and K = Phi Phi' serves every sample of the points.
//!
//! This squares the condition number, so each answer comes with a bound on its error.

use super::newton::Factor;
use super::penalty::Penalty;
use super::points::{Points, Sample};
use crate::vector::{add_scaled, dot, norm};
use nalgebra::{DMatrix, DVector};

pub struct Dual {
    penalty: Penalty,
    degree: usize,
    distinct_x: Vec<f64>,
    /// The rows of Phi.
    powers: Vec<Vec<f64>>,
    /// The rows of K, which leaves out a free intercept.
    kernel: Vec<Vec<f64>>,
    /// The greatest length of a row of powers, at the points or wherever the curve is wanted.
    pub reach: f64,
}

/// A sample's weights, and what is left to put right.
pub struct Solution<'a> {
    dual: &'a Dual,
    sample: &'a Sample,
    /// The index into `distinct_x` of each of the sample's x.
    groups: Vec<usize>,
    /// The system is L L'. Above the diagonal is no part of L.
    lower: DMatrix<f64>,
    /// With a free intercept, L^-1 times a vector of ones.
    for_ones: Option<DVector<f64>>,
    /// Taken out of y first, so that constant data give exactly constant fits.
    offset: f64,
    weights: Vec<f64>,
    /// The vector a. A free intercept makes it sum to zero.
    multipliers: Vec<f64>,
    /// The sum of the sizes of all that was added to `multipliers`.
    travelled: f64,
    residuals: DVector<f64>,
}

fn powers_of(z: f64, degree: usize) -> Vec<f64> {
    let powers = std::iter::successors(Some(1.0), |power| Some(power * z));
    powers.take(degree + 1).collect()
}

fn sum(values: &[f64]) -> f64 {
    values.iter().sum()
}

impl Dual {
    /// Alpha is positive. The error is bounded out to |z| = `farthest`, and at the points.
    pub fn new(points: &Points, degree: usize, penalty: Penalty, farthest: f64) -> Self {
        let z = Factor::z(points.scale);
        let distinct = points.distinct_x().iter();
        let powers: Vec<Vec<f64>> = distinct.map(|&x| powers_of(z.at(x), degree)).collect();
        let first = usize::from(penalty.free_intercept);
        let products = |row: &Vec<f64>| {
            let product = |other: &Vec<f64>| dot(&row[first..], &other[first..]);
            powers.iter().map(product).collect()
        };
        let lengths = powers.iter().map(|row| norm(row));
        Self {
            penalty,
            degree,
            distinct_x: points.distinct_x().to_vec(),
            kernel: powers.iter().map(products).collect(),
            reach: lengths.fold(norm(&powers_of(farthest, degree)), f64::max),
            powers,
        }
    }

    /// Both lists ascend. A branch here would often be mispredicted.
    fn groups_of(&self, sample: &Sample) -> Vec<usize> {
        let mut groups = vec![0; sample.x.len()];
        let mut found = 0;
        for (group, &x) in self.distinct_x.iter().enumerate() {
            let Some(&wanted) = sample.x.get(found) else {
                break;
            };
            groups[found] = group;
            found += usize::from(x == wanted);
        }
        groups
    }

    /// Starts from zero weights, for a sample of the same points. `None` if it is empty, or if
    /// rounding has left the system singular.
    pub fn start<'a>(&'a self, sample: &'a Sample) -> Option<Solution<'a>> {
        let Penalty {
            alpha,
            free_intercept,
        } = self.penalty;
        let groups = self.groups_of(sample);
        let rows = groups.len();
        let typical = *sample.mean.get(rows / 2)?;
        let offset = if free_intercept { typical } else { 0.0 };

        // Cholesky reads only the lower triangle.
        let mut matrix = vec![0.0; rows * rows];
        for (j, column) in matrix.chunks_mut(rows).enumerate() {
            let kernel = &self.kernel[groups[j]][..];
            for (entry, &group) in column[j..].iter_mut().zip(&groups[j..]) {
                *entry = kernel[group];
            }
            column[j] += alpha / sample.count[j];
        }
        let lower = DMatrix::from_vec(rows, rows, matrix)
            .cholesky()?
            .unpack_dirty();
        let ones = || DVector::from_vec(vec![1.0; rows]);
        Some(Solution {
            dual: self,
            sample,
            groups,
            for_ones: free_intercept.then(|| lower.solve_lower_triangular_unchecked(&ones())),
            lower,
            offset,
            weights: vec![0.0; self.degree + 1],
            multipliers: vec![0.0; rows],
            travelled: 0.0,
            residuals: DVector::from_vec(sample.mean.iter().map(|y| y - offset).collect()),
        })
    }
}

impl Solution<'_> {
    /// Solves for the residuals. They are then found again from the weights, and not from K, in
    /// which the digits were lost.
    pub fn improve(&mut self) {
        let Dual {
            penalty, powers, ..
        } = self.dual;
        let steps = &mut self.residuals;
        self.lower.solve_lower_triangular_unchecked_mut(steps);
        // The intercept rises by just enough to bring the multipliers to a sum of zero.
        let intercept = self.for_ones.as_ref().map(|ones| {
            let ones = ones.as_slice();
            let rise = (sum(&self.multipliers) + dot(ones, steps.as_slice())) / dot(ones, ones);
            add_scaled(steps.as_mut_slice(), -rise, ones);
            self.weights[0] + rise
        });
        self.lower.tr_solve_lower_triangular_unchecked_mut(steps);
        let steps = steps.as_slice();
        for (&step, &group) in steps.iter().zip(&self.groups) {
            add_scaled(&mut self.weights, step, &powers[group]);
        }
        self.weights[0] = intercept.unwrap_or(self.weights[0]);
        add_scaled(&mut self.multipliers, 1.0, steps);
        self.travelled += steps.iter().map(|step| step.abs()).sum::<f64>();

        let Sample { mean, count, .. } = self.sample;
        for (i, residual) in self.residuals.as_mut_slice().iter_mut().enumerate() {
            let miss = mean[i] - self.offset - dot(&powers[self.groups[i]], &self.weights);
            *residual = miss - penalty.alpha * self.multipliers[i] / count[i];
        }
    }

    /// A bound on the error of the curve. docs/mathematics.md derives it.
    pub fn error(&self) -> f64 {
        let Dual {
            penalty,
            degree,
            reach,
            ..
        } = *self.dual;
        let counts = &self.sample.count;
        let rows = counts.len();
        let rounding = (rows + 2 * degree + 4) as f64 * f64::EPSILON / 2.0;

        // The weights answer to a y that is off by the residuals, and by the rounding in those.
        let unseen = rounding * (reach * norm(&self.weights) + penalty.alpha * self.travelled);
        let square = |(count, residual): (&f64, &f64)| count * (residual.abs() + unseen).powi(2);
        let squares = counts.iter().zip(self.residuals.as_slice()).map(square);
        let y_error = squares.sum::<f64>().sqrt();
        // They also stray from Phi' a, and the multipliers from a sum of zero.
        let imbalance = f64::from(penalty.free_intercept) * sum(&self.multipliers).abs();
        let stray = 2.0 * rounding * self.travelled + imbalance;
        (reach / penalty.alpha.sqrt() + 1.0) * y_error
            + (2.0 * reach * reach + penalty.alpha) * stray
    }

    /// The monomial weights of z.
    pub fn weights(&self) -> Vec<f64> {
        let mut weights = self.weights.clone();
        weights[0] += self.offset;
        weights
    }
}
