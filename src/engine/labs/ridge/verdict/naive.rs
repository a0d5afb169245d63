//! Whether the naive solver finds the same curve as the careful one.

use crate::figure::number::{brief, counted};
use crate::labs::Verdict;
use crate::labs::ridge::fit::Fit;
use overfit_math::design::Spectrum;
use overfit_math::stats::{mean_squared_error, variance};
use std::fmt;

/// A gap is the RMS distance between the two curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NaiveVerdict {
    BreaksDown,
    Agrees {
        gap: f64,
    },
    /// `swamped` eigenvalues lie below rounding error.
    Misses {
        gap: f64,
        swamped: usize,
    },
}

impl NaiveVerdict {
    /// `naive` is that solver's curve on the plot's grid, if it found one.
    pub fn of(fit: &Fit, spectrum: &Spectrum, naive: Option<&[f64]>) -> Self {
        let Some(naive) = naive else {
            return Self::BreaksDown;
        };
        let gap = mean_squared_error(naive, &fit.main.curve()).sqrt();
        let y = &fit.main.plot.data.y;
        if gap <= 1e-3 * variance(y).sqrt() + 1e-9 * y[0].abs() {
            return Self::Agrees { gap };
        }
        let values = &spectrum.eigenvalues;
        let rounding_error = f64::EPSILON * values.first().unwrap_or(&0.0);
        let swamped = values
            .iter()
            .filter(|&value| value + fit.alpha < rounding_error)
            .count();
        Self::Misses { gap, swamped }
    }
}

impl Verdict for NaiveVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::BreaksDown => "naive-breaks-down",
            Self::Agrees { .. } => "naive-agrees",
            Self::Misses { .. } => "naive-misses",
        }
    }
}

impl fmt::Display for NaiveVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::BreaksDown => out.write_str(
                "The naive solver fails: in 16-digit arithmetic the matrix is singular.",
            ),
            Self::Agrees { gap } => write!(
                out,
                "The naive solver agrees with the stable solver. Their curves differ by {gap}.",
                gap = brief(gap)
            ),
            Self::Misses { gap, swamped: 0 } => write!(
                out,
                "The naive solver’s curve is wrong by {gap}, because the smallest eigenvalue is close to the rounding error.",
                gap = brief(gap)
            ),
            Self::Misses { gap, swamped } => write!(
                out,
                "The naive solver’s curve is wrong by {gap}, because the rounding error is larger than {eigenvalues}.",
                gap = brief(gap),
                eigenvalues = counted(swamped, "eigenvalue", "eigenvalues")
            ),
        }
    }
}
