//! Fits that penalise the function and not a list of weights: smoothing splines and kernel ridge.

mod gaussian;
mod inverse_cholesky;
mod kernel;
mod kernel_ridge;
mod kernel_score;
mod plain_kernel_ridge;
mod score;
mod spline;
#[cfg(test)]
mod tests;

pub use kernel::{Kernel, KernelTable, Smoothness};
pub use kernel_ridge::{KernelFit, KernelRidge};
pub use plain_kernel_ridge::PlainKernelFit;
pub use score::Score;
pub use spline::Spline;
