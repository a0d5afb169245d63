//! Which part of the error leads, or how well the bootstraps estimate the variance.

use super::refits::Redraw;
use super::settings::View;
use super::state::BiasVariance;
use super::tally::Parts;
use crate::figure::number::{brief, significant};
use crate::labs;
use crate::labs::common::model_sweep::Stop;
use overfit_math::stats::argmin;
use std::fmt;

/// A squared error too small to matter, given that the truths are about 1 high.
const NEGLIGIBLE: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pending(View),
    Decomposed {
        leader: Leader,
        parts: Parts,
        /// Where the sum is least, and that sum, once the sweep is in.
        least: Option<(Stop, f64)>,
    },
    TooFewBootstraps,
    /// The variance by each bootstrap.
    Estimated {
        rows: f64,
        /// `None` where the fit meets every point.
        residuals: Option<f64>,
        /// `None` for real data.
        real: Option<f64>,
    },
}

/// The part that makes up most of the error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leader {
    /// There is no error to speak of.
    Nothing,
    Noise,
    Bias,
    Variance,
    BiasAndVariance,
}

pub fn judge(lab: &BiasVariance) -> Verdict {
    let verdict = match lab.view {
        View::Decomposition => decompose(lab),
        View::Bootstrap => estimate(lab),
    };
    verdict.unwrap_or(Verdict::Pending(lab.view))
}

fn decompose(lab: &BiasVariance) -> Option<Verdict> {
    let parts = lab.current.borrow().finished(Redraw::Fresh)?;
    let leader = if parts.sum() < NEGLIGIBLE {
        Leader::Nothing
    } else if parts.bias2 + parts.variance < 0.25 * parts.noise {
        Leader::Noise
    } else if parts.bias2 > 2.0 * parts.variance {
        Leader::Bias
    } else if parts.variance > 2.0 * parts.bias2 {
        Leader::Variance
    } else {
        Leader::BiasAndVariance
    };
    let swept = lab.swept.borrow();
    let sums: Vec<f64> = swept.parts(Redraw::Fresh).iter().map(Parts::sum).collect();
    let best = argmin(&sums).filter(|_| swept.progress() >= 1.0);
    Some(Verdict::Decomposed {
        leader,
        parts,
        least: best.map(|best| (lab.sweep.stop(best), sums[best])),
    })
}

fn estimate(lab: &BiasVariance) -> Option<Verdict> {
    let current = lab.current.borrow();
    let variance = |redraw| Some(current.finished(redraw)?.variance);
    let rows = variance(Redraw::Rows)?;
    let residuals = variance(Redraw::Residuals)?;
    let real = match lab.plot.data.source {
        Some(_) => Some(variance(Redraw::Fresh)?),
        None => None,
    };
    if current.of(Redraw::Rows)?.wanted < 2 {
        return Some(Verdict::TooFewBootstraps);
    }
    Some(Verdict::Estimated {
        rows,
        residuals: (!residuals.is_nan()).then_some(residuals),
        real,
    })
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match *self {
            Self::Pending(_) | Self::Decomposed { least: None, .. } => "pending",
            Self::Decomposed {
                leader,
                parts,
                least: Some((_, least)),
            } => match leader {
                Leader::Nothing | Leader::Noise => "balanced",
                Leader::Bias => "underfit",
                // With few points, variance leads even in the best model.
                Leader::Variance if parts.sum() > 1.1 * least => "overfit",
                Leader::Variance => "mostly-variance",
                Leader::BiasAndVariance => "mixed",
            },
            Self::TooFewBootstraps => "undefined",
            Self::Estimated { .. } => "estimated",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending(View::Decomposition) => out.write_str("Fitting fresh data sets…"),
            Self::Pending(View::Bootstrap) => out.write_str("Resampling…"),
            Self::Decomposed {
                leader,
                parts,
                least,
            } => {
                write!(out, "{leader}. The parts add up to {}", brief(parts.sum()))?;
                write!(out, " against {} measured", brief(parts.test))?;
                let agree = (0.8..=1.25).contains(&(parts.test / parts.sum()));
                if !agree && leader != Leader::Nothing {
                    out.write_str(", so these data sets are too few to pin them down")?;
                }
                match least {
                    Some((stop, _)) => write!(out, "; the sum is least at {stop}."),
                    None => out.write_str("."),
                }
            }
            Self::TooFewBootstraps => {
                out.write_str("Estimating a variance takes at least 2 bootstraps.")
            }
            Self::Estimated {
                rows,
                residuals,
                real,
            } => {
                if real.is_none() {
                    out.write_str(
                        "Bias cannot be known for real data, because the truth is unknown. ",
                    )?;
                }
                out.write_str(&explain_estimates(rows, residuals, real))
            }
        }
    }
}

fn explain_estimates(rows: f64, residuals: Option<f64>, real: Option<f64>) -> String {
    match (residuals, real) {
        (None, _) => format!(
            "Resampling rows puts the variance at {}; the fit meets every point, so there are no residuals to resample.",
            brief(rows)
        ),
        (Some(residuals), Some(real)) if real > NEGLIGIBLE => format!(
            "Resampling rows gives {} times the real variance, and resampling residuals {} times.{}",
            significant(rows / real, 2),
            significant(residuals / real, 2),
            if rows > 3.0 * real.max(residuals) {
                " Redrawn rows leave gaps, where the fit swings freely."
            } else {
                ""
            }
        ),
        (Some(residuals), _) => format!(
            "Resampling rows puts the variance at {}, and resampling residuals at {}.",
            brief(rows),
            brief(residuals)
        ),
    }
}

impl fmt::Display for Leader {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Nothing => "With no noise, every fit all but matches the truth",
            Self::Noise => "Most of the error is noise, which no model can remove",
            Self::Bias => "Bias outweighs variance: the fits agree, but they are wrong together",
            Self::Variance => {
                "Variance outweighs bias: each fit follows the accidents of its own data"
            }
            Self::BiasAndVariance => "Bias and variance are of a size",
        })
    }
}
