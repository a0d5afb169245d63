//! Polynomials trained on noisy copies of their inputs, and the penalised fits that they approach.

mod expected;
mod learner;
mod problem;
mod stability;
#[cfg(test)]
mod tests;

pub use learner::Learner;
pub use problem::{Noise, NoisyProblem, dropout_mask};
