//! The ways in which a computation can fail.

use thiserror::Error;

#[derive(Clone, Copy, Debug, Error, PartialEq)]
pub enum SolveError {
    #[error("the matrix is singular")]
    Singular,
    #[error("the numbers are too large to compute with")]
    NotFinite,
    #[error("the equations have no solution")]
    Inconsistent,
    #[error("the solver did not converge")]
    NoConvergence,
}

/// A gradient step ran away, and its result was not kept.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
#[error("gradient descent diverged")]
pub struct Diverged;

impl Diverged {
    /// How many times its first size an error must reach for training to be given up. It is high
    /// because a network can come back from an error a thousand times its first.
    const GROWTH: f64 = 1e4;

    /// Compares two squared errors. NaN has run away too.
    pub(crate) fn check(squared_error: f64, at_start: f64) -> Result<(), Self> {
        let is_within_reach = squared_error <= Self::GROWTH * Self::GROWTH * at_start;
        is_within_reach.then_some(()).ok_or(Self)
    }
}
