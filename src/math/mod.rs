//! Bases, solvers, resampling, kernels and networks. Knows nothing of labs or pixels.

pub mod double_double;
pub mod polynomial;
pub mod random;
pub mod scaling;
pub mod stats;
pub mod triangle;
pub mod vector;

// Foundations
pub mod folds;
pub mod gauss_legendre;
pub mod linear_basis;

// Regularisers
pub mod design;
pub mod noisy;
pub mod smoothing;
pub mod wide_functions;

// Networks
pub mod network;

// Beyond interpolation
pub mod completion;
pub mod feature_series;
pub mod underdetermined;
