//! Linear models of many inputs, which are standardised, with a free intercept. Each solver finds the
//! weights for every alpha at once, a step at a time.

mod lasso;
mod ridge;
pub mod screening;
mod standardised;
mod summary;
#[cfg(test)]
mod tests;

pub use lasso::Lasso;
pub use ridge::Ridge;
pub use standardised::{Scaling, Standardised};
pub use summary::{Summariser, Summary};

use crate::vector::{add_scaled, dot, norm};
use std::f64::consts::FRAC_1_SQRT_2;

/// Works towards a `Path`.
pub trait Solver {
    /// Takes one step. Returns a rough share of the work that is done, or `None` once all is.
    fn advance(&mut self) -> Option<f64>;

    fn into_path(self: Box<Self>) -> Box<dyn Path>;
}

pub trait Path {
    /// Those of the standardised inputs. Alpha = 0 is the limit from above.
    fn weights(&self, alpha: f64) -> Vec<f64>;
}

/// Takes out of `vector` its parts along an orthonormal `basis`, and returns their sizes.
fn project_out(vector: &mut [f64], basis: &[Vec<f64>]) -> Vec<f64> {
    let mut parts = vec![0.0; basis.len()];
    for _ in 0..2 {
        let length = norm(vector);
        for (part, direction) in parts.iter_mut().zip(basis) {
            let along = dot(direction, vector);
            add_scaled(vector, -along, direction);
            *part += along;
        }
        // If more has cancelled, errors would grow from one direction to the next without a second pass.
        if norm(vector) > FRAC_1_SQRT_2 * length {
            break;
        }
    }
    parts
}

/// Scales `vector` to length 1, unless it is zero. Returns the length that it had.
fn normalise(vector: &mut [f64]) -> f64 {
    let length = norm(vector);
    if length > 0.0 {
        vector.iter_mut().for_each(|entry| *entry /= length);
    }
    length
}
