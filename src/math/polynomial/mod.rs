//! Polynomial ridge regression: minimises |y - f|^2 + alpha |w|^2 over the monomial weights of
//! z, and takes alpha = 0 as the limit from above. See docs/mathematics.md for the method.

mod checked;
mod dual;
mod fits;
mod least_norm;
mod leave_one_out;
mod many_bits;
mod mirrored;
mod newton;
mod penalty;
mod points;
mod refitter;
#[cfg(test)]
mod tests;

pub use checked::{CheckedFit, Doubt, TOLERANCE};
pub use fits::Fits;
pub use leave_one_out::{LeaveOneOut, Residuals};
pub use newton::Polynomial;
pub use penalty::Penalty;
pub use points::{Points, Sample};
pub use refitter::Refitter;
