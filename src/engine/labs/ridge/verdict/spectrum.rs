//! Where alpha lies among the eigenvalues.

use crate::figure::number::{brief, counted};
use crate::labs::Verdict;
use crate::labs::ridge::fit::Fit;
use overfit_math::design::Spectrum;
use std::fmt;

/// Counts are of eigenvalues.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpectrumVerdict {
    NothingToPenalise,
    MinimumNorm {
        zeros: usize,
        all: usize,
    },
    OneDirection,
    Unpenalised {
        condition: f64,
    },
    DataRule,
    PenaltyRules {
        free_intercept: bool,
    },
    MadeRegular {
        damped: usize,
        zeros: usize,
        all: usize,
        condition: f64,
    },
    Damped {
        damped: usize,
        all: usize,
        plain_condition: f64,
        condition: f64,
    },
}

impl SpectrumVerdict {
    pub fn of(fit: &Fit, spectrum: &Spectrum) -> Self {
        let values = &spectrum.eigenvalues;
        let all = values.len();
        let zeros = values.iter().filter(|&&value| value == 0.0).count();
        let damped = values.iter().filter(|&&value| value < fit.alpha).count();
        let condition = spectrum.condition(fit.alpha);
        let is_plain = fit.alpha == 0.0;
        if all == 0 {
            Self::NothingToPenalise
        } else if is_plain && zeros > 0 {
            Self::MinimumNorm { zeros, all }
        } else if is_plain && all == 1 {
            Self::OneDirection
        } else if is_plain {
            Self::Unpenalised { condition }
        } else if damped == 0 {
            Self::DataRule
        } else if damped == all {
            Self::PenaltyRules {
                free_intercept: fit.features.free_intercept,
            }
        } else if zeros > 0 {
            Self::MadeRegular {
                damped,
                zeros,
                all,
                condition,
            }
        } else {
            Self::Damped {
                damped,
                all,
                plain_condition: spectrum.condition(0.0),
                condition,
            }
        }
    }
}

impl Verdict for SpectrumVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::NothingToPenalise => "nothing-to-penalise",
            Self::MinimumNorm { .. } => "minimum-norm",
            Self::OneDirection | Self::Unpenalised { .. } => "unpenalised",
            Self::DataRule => "data-rule",
            Self::PenaltyRules { .. } => "penalty-rules",
            Self::MadeRegular { .. } | Self::Damped { .. } => "damped",
        }
    }
}

impl fmt::Display for SpectrumVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NothingToPenalise => {
                out.write_str("The only weight is the intercept, and it is not penalised.")
            }
            Self::MinimumNorm { zeros, all } => write!(
                out,
                "With {zeros} of {eigenvalues} exactly 0, many curves fit equally well. This is the minimum-norm fit.",
                eigenvalues = counted(all, "eigenvalue", "eigenvalues")
            ),
            Self::OneDirection => {
                out.write_str("There is only one eigenvalue, so the condition number is 1.")
            }
            Self::Unpenalised { condition } => write!(
                out,
                "With no penalty, noise moves the weights {ratio} times as far along the last eigenvector as along the first.",
                ratio = brief(condition.sqrt())
            ),
            Self::DataRule => out.write_str(
                "Alpha is below every eigenvalue, so the data matter more than the penalty in every direction.",
            ),
            Self::PenaltyRules { free_intercept: true } => out.write_str(
                "Alpha is above every eigenvalue, so the penalty shrinks the whole curve towards the mean of y.",
            ),
            Self::PenaltyRules { free_intercept: false } => out.write_str(
                "Alpha is above every eigenvalue, so the penalty shrinks the whole curve towards zero.",
            ),
            Self::MadeRegular { damped, zeros, all, condition } => write!(
                out,
                "Alpha is above {damped} of {all} eigenvalues, including {zeros} at exactly 0. The matrix was singular, and now its condition number is {condition}.",
                condition = brief(condition)
            ),
            Self::Damped { damped, all, plain_condition, condition } => write!(
                out,
                "Alpha is above {damped} of {all} eigenvalues, so the weights shrink most in {directions}. The condition number falls from {before} to {after}.",
                directions = counted(damped, "direction", "directions"),
                before = brief(plain_condition),
                after = brief(condition)
            ),
        }
    }
}
