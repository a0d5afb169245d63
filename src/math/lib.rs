//! Bases, solvers, resampling, kernels, trees and networks. Knows nothing of labs or the page.

pub mod bayes;
pub mod classification;
pub mod completion;
pub mod contour;
pub mod coverage;
pub mod design;
pub mod double_double;
pub mod error;
pub mod feature_series;
pub mod folds;
pub mod gauss_legendre;
mod jacobi;
pub mod linear_basis;
mod nearest;
pub mod network;
pub mod noisy;
pub mod polynomial;
pub mod random;
pub mod scaling;
pub mod scatter;
pub mod smoothing;
pub mod sorting;
pub mod stats;
mod streaming_qr;
pub mod trees;
pub mod underdetermined;
pub mod vector;
