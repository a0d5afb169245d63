//! The posterior of a Gaussian process whose kernel depends only on distance, and is 1 at 0.

use super::evidence::Evidence;
use super::observations::Observations;
use crate::smoothing::Kernel;
use nalgebra::{Cholesky, DMatrix, DVector};

/// Added to a covariance before curves are drawn from it, as a share of the prior's variance.
/// Rounding cannot outweigh it in a matrix of up to several hundred rows.
const JITTER: f64 = 1e-10;

fn between(kernel: Kernel, rows: &[f64], columns: &[f64]) -> DMatrix<f64> {
    DMatrix::from_fn(rows.len(), columns.len(), |i, j| {
        kernel.at(rows[i], columns[j])
    })
}

pub struct Process {
    kernel: Kernel,
    alpha: f64,
    centres: Vec<f64>,
    /// Lower triangular, with L L' = K + alpha I.
    l: DMatrix<f64>,
    coefficients: DVector<f64>,
    pub evidence: Evidence,
}

impl Process {
    pub fn new(kernel: Kernel, alpha: f64, observations: &Observations) -> Self {
        let Observations { z, y, .. } = observations;
        let l = lifted_root(between(kernel, z, z), alpha);
        let whitened = l.solve_lower_triangular_unchecked(&DVector::from_column_slice(y));
        let log_ratio = |i| 2.0 * (l[(i, i)] / alpha.sqrt()).ln();
        Self {
            evidence: Evidence {
                rows: z.len(),
                misfit: alpha * whitened.norm_squared(),
                log_determinant: (0..z.len()).map(log_ratio).sum(),
            },
            coefficients: l.tr_solve_lower_triangular_unchecked(&whitened),
            centres: z.clone(),
            kernel,
            alpha,
            l,
        }
    }

    pub fn mean(&self, z: &[f64]) -> DVector<f64> {
        let cross = between(self.kernel, &self.centres, z);
        cross.tr_mul(&self.coefficients)
    }

    /// A column for each z, whose square is the share of the prior's variance that the rows remove.
    fn explained(&self, z: &[f64]) -> DMatrix<f64> {
        let cross = between(self.kernel, &self.centres, z);
        self.l.solve_lower_triangular_unchecked(&cross)
    }

    pub fn variance(&self, z: &[f64]) -> Vec<f64> {
        let explained = self.explained(z);
        let left = |j| (1.0 - explained.column(j).norm_squared()).max(0.0) / self.alpha;
        (0..z.len()).map(left).collect()
    }

    /// Times its transpose, it is the covariance.
    pub fn covariance_root(&self, z: &[f64]) -> DMatrix<f64> {
        let explained = self.explained(z);
        let left = between(self.kernel, z, z) - explained.tr_mul(&explained);
        lifted_root(left, JITTER) / self.alpha.sqrt()
    }

    pub fn degrees_of_freedom(&self) -> f64 {
        let size = self.centres.len();
        let identity = DMatrix::identity(size, size);
        let inverse = self.l.solve_lower_triangular_unchecked(&identity);
        size as f64 - self.alpha * inverse.norm_squared()
    }
}

/// The Cholesky factor of a covariance with `lift` added to its diagonal.
fn lifted_root(mut covariance: DMatrix<f64>, lift: f64) -> DMatrix<f64> {
    for i in 0..covariance.nrows() {
        covariance[(i, i)] += lift;
    }
    let factor = Cholesky::new(covariance).expect("the lift outweighs rounding");
    factor.unpack()
}
