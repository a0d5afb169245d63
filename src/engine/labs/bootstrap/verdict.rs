//! What the resamples say about the number, and how far they can be trusted.

use super::coverage::{Coverage, DATA_SETS};
use super::state::{Bootstrap, ENOUGH_RESAMPLES, LEAST_FOR_INTERVAL};
use super::words::name;
use crate::figure::Axis;
use crate::figure::number::{brief, percent};
use crate::labs;
use overfit_math::bootstrap::{Statistic, Summary};
use overfit_math::random::resample;
use std::fmt;

/// With fewer points, the interval of a mean covers less than about 92% of the time.
const SMALL_BELOW: usize = 20;
/// Intervals that keep their promise fall to this share in only 3% of batches of 100.
const TOO_LOW: f64 = 0.9;
/// And they reach this in 4%.
const TOO_HIGH: f64 = 0.99;
/// A standard error this many times the true one is clearly too large.
const OVERSTATED: f64 = 1.3;

#[derive(Debug)]
pub enum Verdict {
    Pending,
    OnePoint,
    /// The statistic is undefined on the data themselves.
    Undefined(Statistic),
    NoResamples {
        statistic: Statistic,
        estimate: f64,
    },
    Resample {
        statistic: Statistic,
        number: usize,
        left_out: usize,
        rows: usize,
        value: f64,
    },
    Constant(Statistic),
    /// The share of resamples that repeat the sample's own.
    Maximum(f64),
    Interval {
        statistic: Statistic,
        estimate: f64,
        summary: Summary,
        true_error: Option<f64>,
        fault: Option<Fault>,
    },
    NoIntervals,
    Coverage {
        statistic: Statistic,
        covering: usize,
        defined: usize,
        is_truth_known: bool,
        fault: Option<Fault>,
    },
}

/// Why intervals do not cover 95% of the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Maximum,
    NoTrueMaximum,
    FewResamples,
    FewPoints,
    EvenSpacing,
    /// For none of those reasons.
    TooNarrow,
}

pub fn of_histogram(lab: &Bootstrap, summary: &Summary) -> Verdict {
    let (statistic, estimate, values) = (lab.statistic, lab.estimate, lab.values());
    let rows = lab.plot.data.len();
    match values.len() {
        _ if rows == 1 => Verdict::OnePoint,
        _ if !estimate.is_finite() => Verdict::Undefined(statistic),
        0 => Verdict::NoResamples {
            statistic,
            estimate,
        },
        number @ ..LEAST_FOR_INTERVAL => {
            let mut is_left_out = vec![true; rows];
            for row in resample(lab.seed, number - 1, rows) {
                is_left_out[row] = false;
            }
            let left_out = is_left_out.iter().filter(|&&is_out| is_out).count();
            Verdict::Resample {
                statistic,
                number,
                left_out,
                rows,
                value: values[number - 1],
            }
        }
        _ if summary.is_constant() => Verdict::Constant(statistic),
        drawn if statistic == Statistic::Max => {
            let repeats = values.iter().filter(|&&value| value == estimate).count();
            Verdict::Maximum(repeats as f64 / drawn as f64)
        }
        _ => {
            let is_wide = |truth: f64| summary.standard_error > OVERSTATED * truth;
            let true_error = lab.true_standard_error();
            let fault = known_fault(lab, rows, true_error.is_some_and(is_wide));
            Verdict::Interval {
                statistic,
                estimate,
                summary: *summary,
                true_error,
                fault,
            }
        }
    }
}

pub fn of_coverage(lab: &Bootstrap, coverage: &Coverage) -> Verdict {
    let statistic = lab.statistic;
    match coverage.tally() {
        _ if coverage.rows == 1 => Verdict::OnePoint,
        _ if coverage.target.is_nan() => Verdict::Undefined(statistic),
        None => Verdict::Pending,
        Some(_) if coverage.is_constant() => Verdict::Constant(statistic),
        Some((_, 0)) => Verdict::NoIntervals,
        Some((covering, defined)) => {
            let share = covering as f64 / defined as f64;
            let fault = match statistic {
                Statistic::Max if coverage.target.is_infinite() => Some(Fault::NoTrueMaximum),
                Statistic::Max if share <= TOO_LOW => Some(Fault::Maximum),
                _ => known_fault(lab, coverage.rows, share >= TOO_HIGH)
                    .filter(|&fault| fault == Fault::EvenSpacing || share < 0.95)
                    .or((share <= TOO_LOW).then_some(Fault::TooNarrow)),
            };
            Verdict::Coverage {
                statistic,
                covering,
                defined,
                is_truth_known: lab.true_value.is_some(),
                fault,
            }
        }
    }
}

fn known_fault(lab: &Bootstrap, rows: usize, is_too_wide: bool) -> Option<Fault> {
    let source = lab.plot.data.source.as_ref();
    if is_too_wide && source.is_some_and(|source| source.evenly_spaced) {
        Some(Fault::EvenSpacing)
    } else if rows < SMALL_BELOW {
        Some(Fault::FewPoints)
    } else {
        (lab.count < ENOUGH_RESAMPLES).then_some(Fault::FewResamples)
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::OnePoint | Self::Constant(_) => "flat",
            Self::Undefined(_) | Self::NoIntervals => "undefined",
            Self::NoResamples { .. } => "estimate",
            Self::Resample { .. } => "resample",
            Self::Maximum(_) => "fails",
            Self::Interval { .. } => "interval",
            Self::Coverage { fault, .. } => match fault {
                None => "covers",
                Some(Fault::Maximum | Fault::NoTrueMaximum) => "fails",
                Some(Fault::EvenSpacing) => "too-wide",
                Some(Fault::FewResamples | Fault::FewPoints | Fault::TooNarrow) => "too-narrow",
            },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending => write!(out, "Drawing {DATA_SETS} data sets, and finding the interval of each…"),
            Self::OnePoint => out.write_str("With one point, every resample is the same, so the bootstrap can measure nothing. Add more points."),
            Self::Undefined(Statistic::Slope) => out.write_str("Every point has the same x, so there is no slope. Choose another statistic."),
            Self::Undefined(_) => out.write_str("There is no correlation when x or y is constant. Choose another statistic."),
            Self::NoResamples { statistic, estimate } => write!(
                out,
                "The {name} of these points is {estimate}. Resamples will show how sure that number is.",
                name = name(statistic),
                estimate = brief(estimate),
            ),
            Self::Resample { statistic, number, left_out, rows, value } => write!(
                out,
                "Resample {number} draws {rows} points with replacement, and leaves out {left_out} of the original {rows}. Its {name} is {value}.",
                name = name(statistic),
                value = brief(value),
            ),
            Self::Constant(statistic) => write!(
                out,
                "Every resample gives the same {name}, so the standard error is 0. New data could still give another {name}.",
                name = name(statistic),
            ),
            Self::Maximum(share) => write!(
                out,
                "The bootstrap fails for the maximum: {share} of resamples give the sample’s own maximum, and none can give more.",
                share = percent(share),
            ),
            Self::Interval { statistic, estimate, summary, true_error, fault } => {
                let axis = Axis::linear("", summary.lower, summary.upper);
                let [estimate, lower, upper] = [estimate, summary.lower, summary.upper].map(|value| axis.reading(value));
                write!(
                    out,
                    "The {name} is {estimate}, with a standard error of {error}. Its 95% interval runs from {lower} to {upper}.",
                    name = name(statistic),
                    error = brief(summary.standard_error),
                )?;
                match (fault, true_error) {
                    (Some(fault), _) => write!(out, " {fault}"),
                    (None, Some(error)) => write!(out, " Fresh data sets show that the true standard error is {}.", brief(error)),
                    (None, None) => Ok(()),
                }
            }
            Self::NoIntervals => out.write_str("An interval needs at least two resamples. Raise the number of bootstraps."),
            Self::Coverage { statistic, covering, defined, is_truth_known, fault } => {
                let name = name(statistic);
                match is_truth_known {
                    true => write!(out, "The 95% interval covers the true {name} in {covering} of {defined} fresh data sets.")?,
                    false => write!(
                        out,
                        "The table stands in for the unknown truth: {covering} of {defined} intervals cover its {name}."
                    )?,
                }
                match fault {
                    Some(fault) => write!(out, " {fault}"),
                    None if covering == defined => Ok(()),
                    None => out.write_str(" That is close to 95%."),
                }
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Maximum => "The bootstrap fails: no resample can pass its sample’s maximum.",
            Self::NoTrueMaximum => {
                "Gaussian noise has no upper limit, so no interval can reach it."
            }
            Self::FewResamples => "With so few resamples, the interval tends to be too narrow.",
            Self::FewPoints => "With so few points, the interval tends to be too narrow.",
            Self::EvenSpacing => {
                "It is too wide: resamples vary x, but these evenly spaced x never vary."
            }
            Self::TooNarrow => "That is clearly below 95%, so the intervals are too narrow.",
        })
    }
}
