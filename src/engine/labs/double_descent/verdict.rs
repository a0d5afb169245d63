//! Where the model on show stands, and what the median test error does as features are added.

use super::model::Model;
use super::sweep::Sweep;
use crate::figure::number::{brief, counted};
use crate::job::Job;
use crate::labs::Verdict;
use overfit_math::stats::argmin;
use std::cmp::Ordering;
use std::fmt;

/// A peak is tall if it is this many times the error on both sides of it.
const TALL_SQUARED_ERROR: f64 = 5.0;
/// An error rate cannot pass 1, so its peak is far lower than that of a squared error.
const TALL_ERROR_RATE: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DescentVerdict {
    pub features: usize,
    pub points: usize,
    pub is_digits: bool,
    pub is_penalised: bool,
    pub course: Course,
}

/// Errors are medians: of the best model below the threshold, of the worst after it, and of the widest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Course {
    Pending { draw: usize, draws: usize },
    TooFewPoints,
    ConstantY,
    DoubleDescent { small: f64, peak: f64, widest: f64 },
    NoSecondDescent { small: f64, widest: f64 },
    NoTallPeak { small: f64, widest: f64 },
}

pub fn judge(model: &Model, sweep: &Sweep) -> DescentVerdict {
    DescentVerdict {
        features: model.features,
        points: model.draw.points,
        is_digits: model.problem.curve.is_none(),
        is_penalised: model.alpha > 0.0,
        course: course(sweep),
    }
}

fn course(sweep: &Sweep) -> Course {
    let plan = &sweep.plan;
    if !sweep.scores.is_done() {
        return Course::Pending {
            draw: sweep.complete_draws() + 1,
            draws: sweep.repeats(),
        };
    }
    let test = sweep.medians(|score| score.test);
    let below = sweep
        .widths
        .partition_point(|&width| width < plan.threshold);
    let Some(best) = argmin(&test[..below]) else {
        return Course::TooFewPoints;
    };
    let curve = plan.problem.curve.as_ref();
    if curve.is_some_and(|curve| curve.data.y.iter().all(|&y| y == curve.data.y[0])) {
        return Course::ConstantY;
    }
    let small = test[best];
    let widest = test[test.len() - 1];
    let peak = test[best..].iter().copied().fold(small, f64::max);
    let tall = curve.map_or(TALL_ERROR_RATE, |_| TALL_SQUARED_ERROR);
    let is_worse_than_flat = curve.is_some_and(|curve| widest > curve.spread.powi(2));
    if peak > tall * small.max(widest) {
        Course::DoubleDescent {
            small,
            peak,
            widest,
        }
    } else if widest > 100.0 * small && is_worse_than_flat {
        Course::NoSecondDescent { small, widest }
    } else {
        Course::NoTallPeak { small, widest }
    }
}

impl Verdict for DescentVerdict {
    fn id(&self) -> &'static str {
        match self.course {
            Course::Pending { .. } => "pending",
            Course::TooFewPoints => "too-few-points",
            Course::ConstantY => "constant",
            Course::DoubleDescent { .. } => "double-descent",
            Course::NoSecondDescent { .. } => "no-second-descent",
            Course::NoTallPeak { .. } => "no-peak",
        }
    }
}

impl fmt::Display for DescentVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let features = counted(self.features, "feature", "features");
        let points = match self.is_digits {
            true => counted(self.points, "image", "images"),
            false => counted(self.points, "point", "points"),
        };
        match self.features.cmp(&self.points) {
            _ if self.is_penalised => {
                write!(out, "This is the ridge fit, with {features} for {points}.")
            }
            Ordering::Less => write!(
                out,
                "This is the least-squares fit, with {features} for {points}."
            ),
            Ordering::Equal => write!(
                out,
                "With {features} for {points}, exactly one fit interpolates."
            ),
            Ordering::Greater => write!(
                out,
                "This is the minimum-norm fit, with {features} for {points}."
            ),
        }?;
        write!(out, " {}", self.course)
    }
}

impl fmt::Display for Course {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Pending { draw, draws } => write!(out, "Fitting data set {draw} of {draws}…"),
            Self::TooFewPoints => out.write_str(
                "There are too few distinct points to compare small models with large ones.",
            ),
            Self::ConstantY => out.write_str("Every y is the same, so every model fits exactly."),
            Self::DoubleDescent {
                small,
                peak,
                widest,
            } => write!(
                out,
                "Median test error peaks at {peak}, then falls to {widest}. The best small model has {small}.",
                peak = brief(peak),
                widest = brief(widest),
                small = brief(small)
            ),
            Self::NoSecondDescent { small, widest } => write!(
                out,
                "Median test error has no second descent, and ends at {widest}. The best small model has {small}.",
                widest = brief(widest),
                small = brief(small)
            ),
            Self::NoTallPeak { small, widest } => write!(
                out,
                "Median test error has no high peak, and ends at {widest}. The best small model has {small}.",
                widest = brief(widest),
                small = brief(small)
            ),
        }
    }
}
