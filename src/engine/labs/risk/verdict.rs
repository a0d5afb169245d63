//! How the sample means of exactly this many points compare with the true risks.

use super::experiment::{Losses, SAMPLES};
use super::settings::View;
use super::state::Risk;
use crate::figure::number::{brief, counted};
use crate::labs;
use overfit_math::stats::quantile;
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pending,
    /// How many of the samples so far had a mean below the true risk.
    Counts {
        size: usize,
        samples: usize,
        fixed: usize,
        fitted: usize,
    },
    Gaps {
        size: usize,
        samples: usize,
        /// The standard deviation of the fixed curve's sample mean.
        scatter: f64,
        /// The fitted curve's median of risk minus sample mean.
        shortfall: f64,
    },
}

pub fn judge(lab: &Risk) -> Verdict {
    let experiment = lab.between_stops.as_ref().unwrap_or(&lab.at_stops);
    let size = lab.size();
    let all = experiment.losses_at(size as f64);
    let samples = all.len();
    if samples == 0 {
        return Verdict::Pending;
    }
    match lab.view {
        View::Losses => {
            let fixed =
                |losses: &&Losses| is_below(losses.fixed_mean, experiment.curves.fixed_risk);
            let fitted = |losses: &&Losses| is_below(losses.fitted_mean, losses.fitted_risk);
            Verdict::Counts {
                size,
                samples,
                fixed: all.iter().filter(fixed).count(),
                fitted: all.iter().filter(fitted).count(),
            }
        }
        View::Gaps => {
            let shortfalls: Vec<f64> = all.iter().map(Losses::shortfall).collect();
            Verdict::Gaps {
                size,
                samples,
                scatter: experiment.scatter(size as f64),
                shortfall: quantile(&shortfalls, 0.5),
            }
        }
    }
}

/// By more than rounding, which would otherwise decide where every point has the same loss.
fn is_below(mean: f64, risk: f64) -> bool {
    mean < (1.0 - 1e-12) * risk
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match *self {
            Self::Counts { samples, .. } if samples == SAMPLES => "counts",
            Self::Gaps { samples, .. } if samples == SAMPLES => "gaps",
            _ => "pending",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending => out.write_str("Drawing samples…"),
            Self::Counts {
                size,
                samples,
                fixed,
                fitted,
            } => write!(
                out,
                "In {samples} of {points}, the empirical risk was below the true risk {fixed} for the fixed curve, and {fitted} for the fitted curve.",
                samples = counted(samples, "sample", "samples"),
                points = counted(size, "point", "points"),
                fixed = counted(fixed, "time", "times"),
                fitted = counted(fitted, "time", "times"),
            ),
            Self::Gaps {
                size,
                scatter,
                shortfall,
                ..
            } => {
                write!(
                    out,
                    "With {points}, the empirical risk of the fixed curve has standard deviation {scatter}. ",
                    points = counted(size, "point", "points"),
                    scatter = brief(scatter),
                )?;
                let gap = brief(shortfall.abs());
                match shortfall < 0.0 {
                    true => write!(
                        out,
                        "For the fitted curve it is typically too high, by {gap}."
                    ),
                    false => write!(
                        out,
                        "For the fitted curve it is typically too low, by {gap}."
                    ),
                }
            }
        }
    }
}
