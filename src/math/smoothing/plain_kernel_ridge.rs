//! Kernel ridge regression in 64 bits, for the many refits at an alpha that needs no more.

use super::kernel::Kernel;
use super::kernel_ridge::mean_y;
use crate::polynomial::Sample;
use crate::scaling::UnitScale;
use nalgebra::{DMatrix, DVector};

pub struct PlainKernelFit {
    kernel: Kernel,
    scale: UnitScale,
    offset: f64,
    centres: Vec<f64>,
    coefficients: DVector<f64>,
}

impl PlainKernelFit {
    /// `None` if alpha is too small for 64 bits. The sample is not empty.
    pub fn new(sample: &Sample, kernel: Kernel, centred: bool, alpha: f64) -> Option<Self> {
        if kernel.needs_precision(alpha) {
            return None;
        }
        let centres = sample.scale.all_z(&sample.x);
        let size = centres.len();
        // Cholesky's method reads only the lower triangle.
        let matrix = DMatrix::from_fn(size, size, |i, j| match i.checked_sub(j) {
            Some(0) => kernel.at::<f64>(centres[i], centres[i]) + alpha / sample.count[i],
            Some(_) => kernel.at(centres[i], centres[j]),
            None => 0.0,
        });
        let offset = if centred { mean_y(sample) } else { 0.0 };
        let targets = DVector::from_fn(size, |i, _| sample.mean[i] - offset);
        Some(Self {
            coefficients: matrix.cholesky()?.solve(&targets),
            kernel,
            scale: sample.scale,
            offset,
            centres,
        })
    }

    pub fn values(&self, x: &[f64]) -> Vec<f64> {
        let at = |&x: &f64| {
            let z = self.scale.z(x);
            let bumps = self.centres.iter().zip(&self.coefficients);
            let heights = bumps.map(|(&centre, a)| a * self.kernel.at::<f64>(z, centre));
            self.offset + heights.sum::<f64>()
        };
        x.iter().map(at).collect()
    }
}
