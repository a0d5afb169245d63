//! How many weights each penalty switches off.

use crate::figure::number::counted;
use crate::labs::Verdict;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LassoVerdict {
    Pending,
    /// The path ended above this alpha.
    Stalled,
    Zeros {
        weights: usize,
        lasso: usize,
        ridge: usize,
    },
}

impl LassoVerdict {
    /// `lasso` holds the weights once the path has come as far as this alpha.
    pub fn of(ridge: &[f64], lasso: Option<&[f64]>, has_path_ended: bool) -> Self {
        let zeros = |weights: &[f64]| weights.iter().filter(|&&weight| weight == 0.0).count();
        match lasso {
            Some(lasso) => Self::Zeros {
                weights: lasso.len(),
                lasso: zeros(lasso),
                ridge: zeros(ridge),
            },
            None if has_path_ended => Self::Stalled,
            None => Self::Pending,
        }
    }
}

impl Verdict for LassoVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Stalled => "stalled",
            Self::Zeros { lasso: 0, .. } => "dense",
            Self::Zeros { .. } => "sparse",
        }
    }
}

impl fmt::Display for LassoVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending => out.write_str("Computing the lasso path…"),
            Self::Stalled => out.write_str(
                "These features are too highly correlated to compute the lasso at this alpha. Raise alpha.",
            ),
            Self::Zeros {
                weights,
                lasso,
                ridge,
            } => write!(
                out,
                "The lasso sets {lasso} of {weights} to exactly 0. Ridge regression sets {ridge} of them to 0.",
                weights = counted(weights, "weight", "weights")
            ),
        }
    }
}
