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
                out.write_str("The only weight is the free intercept, so there is nothing to penalise.")
            }
            Self::MinimumNorm { zeros, all } => write!(
                out,
                "With {zeros} of {} exactly 0, many curves fit equally well: this is the minimum-norm fit.",
                counted(all, "eigenvalue")
            ),
            Self::OneDirection => {
                out.write_str("With a single eigenvalue, no direction is weaker than another.")
            }
            Self::Unpenalised { condition } => write!(
                out,
                "Without a penalty, noise moves the weights {} times as far in the weakest direction as in the strongest.",
                brief(condition.sqrt())
            ),
            Self::DataRule => out.write_str(
                "Alpha is below every eigenvalue, so the data outweigh the penalty in every direction.",
            ),
            Self::PenaltyRules { free_intercept } => write!(
                out,
                "Alpha is above every eigenvalue, so the penalty outweighs the data and pulls the curve towards {}.",
                if free_intercept { "the mean of y" } else { "zero" }
            ),
            Self::MadeRegular { damped, zeros, all, condition } => write!(
                out,
                "Alpha is above {damped} of {all} eigenvalues, including {zeros} at exactly 0. The matrix was singular; now its condition number is {}.",
                brief(condition)
            ),
            Self::Damped { damped, all, plain_condition, condition } => write!(
                out,
                "Alpha is above {damped} of {all} eigenvalues, so it damps {}. The condition number falls from {} to {}.",
                if damped == 1 { "that direction" } else { "those directions" },
                brief(plain_condition),
                brief(condition)
            ),
        }
    }
}
