//! Bayesian regression on z: y is f(z) plus noise of variance sigma^2, and f has a Gaussian prior
//! with mean 0 and covariance k(z, z') sigma^2 / alpha. See docs/labs/bayes.md.

mod evidence;
mod observations;
mod posterior;
mod process;
#[cfg(test)]
mod tests;
mod weights;

pub use evidence::Evidence;
pub use observations::{Arrivals, Observations};
pub use posterior::{LEAST_ALPHA, Posterior, Prior};
