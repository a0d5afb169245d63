//! Which part of the error leads, or how well the bootstraps estimate the variance.

use super::refits::Redraw;
use super::settings::View;
use super::state::BiasVariance;
use super::tally::Parts;
use crate::figure::number::{brief, significant};
use crate::job::Job;
use crate::labs;
use crate::labs::instruments::balance::{Balance, Baseline, Scored, weigh};
use crate::labs::models::Model;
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
        /// By the shared rule, with the model whose sum is least, once the sweep is in.
        judged: Option<(Balance, Model)>,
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
    let parts = lab.current.finished(Redraw::Fresh)?;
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
    Some(Verdict::Decomposed {
        leader,
        parts,
        judged: weigh_in_sweep(lab, parts),
    })
}

fn weigh_in_sweep(lab: &BiasVariance, parts: Parts) -> Option<(Balance, Model)> {
    let swept = lab
        .swept
        .is_done()
        .then(|| lab.swept.parts(Redraw::Fresh))?;
    let scored = |parts: &Parts| Scored::new((), parts.train.sqrt(), parts.sum().sqrt());
    let rivals = Vec::from_iter(swept.iter().chain([&parts]).map(scored));
    let flat = lab.main.plot.data.source.as_ref()?.y_scale().half_span;
    let own = scored(&parts);
    let balance = weigh(
        own.train,
        own.held_out,
        rivals.iter(),
        Baseline { flat, margin: 0.0 },
    );
    let best = argmin(&Vec::from_iter(swept.iter().map(Parts::sum))).unwrap_or(0);
    Some((
        balance.map_or(Balance::Beaten, |(balance, _)| balance),
        lab.swept.path.model(best),
    ))
}

fn estimate(lab: &BiasVariance) -> Option<Verdict> {
    let current = &lab.current;
    let variance = |redraw| Some(current.finished(redraw)?.variance);
    let rows = variance(Redraw::Rows)?;
    let residuals = variance(Redraw::Residuals)?;
    let real = match lab.main.plot.data.source {
        Some(_) => Some(variance(Redraw::Fresh)?),
        None => None,
    };
    if current.of(Redraw::Rows).next()?.wanted() < 2 {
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
            Self::Pending(_) | Self::Decomposed { judged: None, .. } => "pending",
            Self::Decomposed {
                judged: Some((balance @ (Balance::Underfit | Balance::Overfit), _)),
                ..
            } => balance.id(),
            // No model of the sweep does much better.
            Self::Decomposed { leader, .. } => match leader {
                Leader::Nothing | Leader::Noise => "balanced",
                Leader::Bias => "mostly-bias",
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
            Self::Pending(View::Decomposition) => out.write_str("Fitting new data sets…"),
            Self::Pending(View::Bootstrap) => out.write_str("Resampling…"),
            Self::Decomposed {
                leader,
                parts,
                ref judged,
            } => {
                let (sum, test) = (brief(parts.sum()), brief(parts.test));
                write!(
                    out,
                    "{leader} The parts add up to {sum}, and the measured test error is {test}."
                )?;
                if !(0.8..=1.25).contains(&(parts.test / parts.sum())) && leader != Leader::Nothing
                {
                    out.write_str(" Use more data sets.")?;
                }
                judged
                    .iter()
                    .try_for_each(|(_, best)| write!(out, " The sum is lowest with {best}."))
            }
            Self::TooFewBootstraps => {
                out.write_str("At least 2 resamples are needed to estimate a variance.")
            }
            Self::Estimated {
                rows,
                residuals,
                real,
            } => {
                if real.is_none() {
                    out.write_str(
                        "For real data the true function is unknown, so the bias is unknown. ",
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
            "Resampling rows gives a variance of {rows}. The fit passes through every point, so there are no residuals to resample.",
            rows = brief(rows)
        ),
        (Some(residuals), Some(real)) if real > NEGLIGIBLE => {
            let ratios = format!(
                "Resampling rows gives {rows} times the true variance. Resampling residuals gives {residuals} times the true variance.",
                rows = significant(rows / real, 2),
                residuals = significant(residuals / real, 2)
            );
            match rows > 3.0 * real.max(residuals) {
                true => {
                    format!("{ratios} Resampled rows leave gaps in x, where the fit varies a lot.")
                }
                false => ratios,
            }
        }
        (Some(residuals), _) => format!(
            "Resampling rows gives a variance of {rows}. Resampling residuals gives {residuals}.",
            rows = brief(rows),
            residuals = brief(residuals)
        ),
    }
}

impl fmt::Display for Leader {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Nothing => "There is no noise, and every fit equals the true function.",
            Self::Noise => "Most of the error is noise, which no model can remove.",
            Self::Bias => "Squared bias is larger than variance.",
            Self::Variance => "Variance is larger than squared bias.",
            Self::BiasAndVariance => "Squared bias and variance are about equal.",
        })
    }
}
