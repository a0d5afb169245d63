//! Kernel ridge regression, f = offset + sum of a_i k(z, z_i). Rows with equal x share one
//! coefficient, so that (K + alpha / counts) a = mean y - offset stays regular at alpha = 0.

use super::gaussian::GaussianInterpolant;
use super::inverse_cholesky::InverseCholesky;
use super::kernel::{Kernel, KernelTable};
use crate::double_double::{DoubleDouble, less_offset, precise_dot};
use crate::polynomial::{Penalty, Points, Polynomial, Sample};
use crate::vector::dot;

/// What stands in for alpha = 0 where no method reaches it, as a share of the kernel matrix's largest entry.
const LEAST_ALPHA: f64 = 1e-22;

/// What the fits to one data set share, whatever their alpha and rows.
pub struct KernelRidge {
    pub kernel: Kernel,
    pub points: Points,
    /// Over the distinct x, in increasing order.
    pub matrix: KernelTable,
    /// Whether the offset is the mean y of the rows fitted, and not 0.
    pub centred: bool,
    is_precise: bool,
}

pub enum KernelFit {
    Dual(Dual),
    /// A polynomial kernel with fewer features than points has a singular matrix. As alpha falls
    /// to 0 the coefficients grow without bound, while the curve tends to this polynomial.
    LeastSquares(Polynomial),
    /// Wide RBF bumps at alpha = 0, whose coefficients cancel by more digits than are held.
    Gaussian(GaussianInterpolant),
}

pub struct Dual {
    pub offset: f64,
    /// One per distinct x of the whole data set; zero for those not in the sample.
    pub coefficients: Vec<DoubleDouble>,
    /// Set where the alpha asked for was beyond the arithmetic, and this one was used.
    pub stand_in: Option<f64>,
    pub(super) alpha: f64,
    pub(super) inverse: InverseCholesky,
}

impl KernelRidge {
    /// It can be fitted at `least_alpha` or more.
    pub fn new(points: Points, kernel: Kernel, centred: bool, least_alpha: f64) -> Self {
        let z = points.scale.all_z(points.distinct_x());
        let is_precise = kernel.needs_precision(least_alpha);
        Self {
            matrix: kernel.table(&z, &z, is_precise),
            kernel,
            points,
            centred,
            is_precise,
        }
    }

    /// What `KernelFit::values` needs for these x.
    pub fn table(&self, x: &[f64]) -> KernelTable {
        let scale = self.points.scale;
        let centres = scale.all_z(self.points.distinct_x());
        self.kernel
            .table(&scale.all_z(x), &centres, self.is_precise)
    }

    pub fn largest_entry(&self) -> f64 {
        self.matrix
            .iter()
            .enumerate()
            .map(|(i, row)| row[i].rounded())
            .fold(0.0, f64::max)
    }

    /// `sample` comes from `self.points`, and must not be empty.
    pub fn fit(&self, sample: &Sample, alpha: f64) -> KernelFit {
        if let Kernel::Polynomial { degree } = self.kernel
            && alpha == 0.0
            && sample.x.len() > degree + 1
        {
            return KernelFit::LeastSquares(sample.fit(degree, Penalty::NONE));
        }
        let distinct = self.points.distinct_x();
        let places: Vec<usize> = sample
            .x
            .iter()
            .map(|x| distinct.partition_point(|d| d < x))
            .collect();
        let factorise = |alpha: f64| {
            InverseCholesky::new(places.len(), |i, j| {
                self.matrix[places[i]][places[j]]
                    + if i == j { alpha / sample.count[i] } else { 0.0 }.into()
            })
        };
        let offset = if self.centred { mean_y(sample) } else { 0.0 };
        let mut inverse = factorise(alpha);
        let mut stand_in = None;
        if !inverse.is_accurate(|i| self.matrix[places[i]][places[i]].rounded()) {
            if let Kernel::Rbf { length } = self.kernel
                && alpha == 0.0
                && let Some(interpolant) = GaussianInterpolant::new(sample, length, offset)
            {
                return KernelFit::Gaussian(interpolant);
            }
            let least = LEAST_ALPHA * self.largest_entry();
            inverse = factorise(least);
            stand_in = Some(least);
        }
        let targets = less_offset(&sample.mean, offset);
        let mut coefficients = vec![DoubleDouble::default(); distinct.len()];
        for (&place, coefficient) in places.iter().zip(inverse.solve(&targets)) {
            coefficients[place] = coefficient;
        }
        KernelFit::Dual(Dual {
            offset,
            coefficients,
            stand_in,
            alpha: stand_in.unwrap_or(alpha),
            inverse,
        })
    }
}

impl KernelFit {
    /// `table` is `KernelRidge::table` of `x`.
    pub fn values(&self, x: &[f64], table: &KernelTable) -> Vec<f64> {
        match self {
            Self::Dual(dual) => table
                .iter()
                .map(|row| dual.offset + precise_dot(row, &dual.coefficients).rounded())
                .collect(),
            Self::LeastSquares(polynomial) => polynomial.values(x),
            Self::Gaussian(interpolant) => interpolant.values(x),
        }
    }

    pub fn dual(&self) -> Option<&Dual> {
        if let Self::Dual(dual) = self {
            Some(dual)
        } else {
            None
        }
    }
}

/// Summed as offsets from the first, so that the mean of a constant is exact.
pub(super) fn mean_y(sample: &Sample) -> f64 {
    let offsets: Vec<f64> = sample.mean.iter().map(|y| y - sample.mean[0]).collect();
    sample.mean[0] + dot(&offsets, &sample.count) / sample.count.iter().sum::<f64>()
}
