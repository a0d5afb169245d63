//! What a fit's errors say about it, beside those of other models, and the sentences that say it.

use super::balance::{Balance, Baseline, Scored, weigh};
use super::bootstrap::Spread;
use super::main_fit::MainFit;
use super::scores::{Member, Score};
use crate::figure::number::{brief, counted};
use crate::job::Job;
use crate::labs::Verdict;
use crate::labs::models::Model;
use overfit_math::stats::variance;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum FitVerdict {
    /// `level` is as the y axis would show it.
    Flat {
        cause: Flatness,
        level: String,
    },
    /// The fit's own errors come in before those of the other models.
    Pending(Option<Errors>),
    Unrepresentable,
    Judged {
        balance: Balance,
        errors: Errors,
        /// The model to try instead.
        advice: Scored<Model>,
        /// A penalty pulls it towards zero, so that even on its own points it is worse than their mean.
        is_shrunk: bool,
        minimum_norm: Option<MinimumNorm>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Errors {
    pub train: f64,
    pub held_out: f64,
    /// Each x was left out with all its rows.
    pub is_by_x: bool,
}

/// Why the data leave nothing to judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flatness {
    OnePoint,
    OneX,
    OneY,
}

/// Where weights outnumber distinct points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MinimumNorm {
    Fit { weights: usize, distinct: usize },
    Resamples { count: usize, of: usize },
}

/// `own` and `rivals` are `None` until they are in.
pub fn judge(
    fit: &MainFit,
    own: Option<&Score>,
    rivals: Option<[&[Scored<Member>]; 2]>,
    spread: &Spread<bool>,
) -> FitVerdict {
    let data = &fit.plot.data;
    if let Some(cause) = flatness(fit) {
        let level = fit.plot.y.reading(fit.values(&data.x[..1])[0]);
        return FitVerdict::Flat { cause, level };
    }
    let errors = own.map(|own| Errors {
        train: own.train,
        held_out: own.held_out(),
        is_by_x: own.loo_x.is_some(),
    });
    let Some((errors, rivals)) = errors.zip(rivals) else {
        return FitVerdict::Pending(errors);
    };
    let flat = variance(&data.y).sqrt();
    let baseline = Baseline { flat, margin: 0.0 };
    let Some((balance, advice)) = weigh(
        errors.train,
        errors.held_out,
        rivals.into_iter().flatten(),
        baseline,
    ) else {
        return FitVerdict::Unrepresentable;
    };
    FitVerdict::Judged {
        balance,
        errors,
        advice: Scored::new(advice.model.model(), advice.train, advice.held_out),
        is_shrunk: balance == Balance::Underfit
            && errors.train > 1.01 * flat
            && fit.model.kind.is_smooth,
        minimum_norm: minimum_norm(fit, spread),
    }
}

fn flatness(fit: &MainFit) -> Option<Flatness> {
    let y = &fit.plot.data.y;
    let is_level = |values: &[f64]| {
        values
            .iter()
            .all(|value| (value - y[0]).abs() <= 1e-12 * y[0].abs())
    };
    match (y.len(), fit.points.distinct_x().len()) {
        (1, _) => Some(Flatness::OnePoint),
        (_, 1) => Some(Flatness::OneX),
        _ => (y.iter().all(|&other| other == y[0]) && is_level(&fit.curve()))
            .then_some(Flatness::OneY),
    }
}

fn minimum_norm(fit: &MainFit, spread: &Spread<bool>) -> Option<MinimumNorm> {
    let (weights, distinct) = (
        fit.model.estimator().free_weights(),
        fit.points.distinct_x().len(),
    );
    if weights > distinct {
        return Some(MinimumNorm::Fit { weights, distinct });
    }
    let refits = spread.refits.results();
    let count = refits.iter().filter(|(_, is_short)| *is_short).count();
    (count > 0 && spread.is_done()).then_some(MinimumNorm::Resamples {
        count,
        of: refits.len(),
    })
}

impl Verdict for FitVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Flat { .. } => "flat",
            Self::Pending(_) => "pending",
            Self::Unrepresentable => "undefined",
            Self::Judged { balance, .. } => balance.id(),
        }
    }
}

impl fmt::Display for FitVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Flat {
                cause: Flatness::OnePoint,
                level,
            } => write!(
                out,
                "One point says nothing about slope, so the fit is flat at {level}. Leaving it out leaves nothing to fit."
            ),
            Self::Flat {
                cause: Flatness::OneX,
                level,
            } => {
                write!(
                    out,
                    "Every point has the same x, so the data fix only a level. The fit is flat at {level}."
                )
            }
            Self::Flat {
                cause: Flatness::OneY,
                level,
            } => {
                write!(
                    out,
                    "Every y is the same, so the fit is the constant {level}. Resampling cannot move it."
                )
            }
            Self::Pending(None) => out.write_str("Leaving out each point in turn…"),
            Self::Pending(Some(errors)) => write!(out, "{errors} Trying other settings…"),
            Self::Unrepresentable => {
                out.write_str("The leave-one-out error is too large to represent.")
            }
            Self::Judged {
                balance,
                errors,
                advice,
                is_shrunk,
                minimum_norm,
            } => {
                let (model, error) = (&advice.model, brief(advice.held_out));
                match balance {
                    _ if *is_shrunk => write!(
                        out,
                        "{errors} The penalty pulls the curve towards zero, so a flat line does better."
                    ),
                    Balance::Exact => {
                        write!(out, "{errors} The fit is exact, apart from rounding.")
                    }
                    Balance::Good => write!(
                        out,
                        "{errors} No other setting that was tried does much better."
                    ),
                    Balance::NoPattern => write!(
                        out,
                        "{errors} No setting that was tried does much better than a flat line."
                    ),
                    Balance::Fair => write!(
                        out,
                        "{errors} A slightly better choice is {model}, with error {error}."
                    ),
                    _ => write!(
                        out,
                        "{errors} A better choice is {model}, with error {error}."
                    ),
                }?;
                minimum_norm.map_or(Ok(()), |note| write!(out, " {note}"))
            }
        }
    }
}

impl fmt::Display for Errors {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (train, held_out) = (brief(self.train), brief(self.held_out));
        match self.is_by_x {
            _ if !self.held_out.is_finite() => {
                write!(
                    out,
                    "Training error is {train}, and leave-one-out error is too large to represent."
                )
            }
            true => write!(
                out,
                "Training error is {train}. When each x is left out with all its rows, the error is {held_out}."
            ),
            false => write!(
                out,
                "Training error is {train}, and leave-one-out error is {held_out}."
            ),
        }
    }
}

impl fmt::Display for MinimumNorm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Fit { weights, distinct } => write!(
                out,
                "With {weights} weights for {distinct} distinct points, many curves fit equally well: this is the minimum-norm fit."
            ),
            Self::Resamples { count, of } => write!(
                out,
                "In {count} of {resamples}, too few points are distinct, so the minimum-norm fit is used.",
                resamples = counted(of, "resample", "resamples")
            ),
        }
    }
}
