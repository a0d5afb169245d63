//! Whether the network does what the formula predicts.

use super::subject::Subject;
use crate::figure::number::{brief, counted};
use crate::labs;
use overfit_math::network::InfiniteNetwork;
use std::fmt;

/// Curves closer than this, in the network's own units, look alike.
const CLOSE_WITHIN: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub width: usize,
    pub drift: f64,
    /// The RMS distance between the network and the prediction.
    pub gap: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Untrained,
    /// The rate is too high for an infinite network. `error` is the finite one's training RMSE.
    PredictionDiverges {
        highest_rate: f64,
        error: f64,
    },
    Follows(Comparison),
    Strays(Comparison),
}

/// For a network that has not diverged itself.
pub fn judge(subject: &Subject, comparison: Comparison) -> Verdict {
    let finite = &subject.finite;
    let highest_rate = subject.infinite.as_ref().map(InfiniteNetwork::highest_rate);
    if finite.training().step == 0 {
        Verdict::Untrained
    } else if comparison.gap < CLOSE_WITHIN * finite.problem.y_unit {
        Verdict::Follows(comparison)
    } else if let Some(highest_rate) = highest_rate.filter(|&rate| finite.plan.rate > rate) {
        Verdict::PredictionDiverges {
            highest_rate,
            error: finite.course().now,
        }
    } else {
        Verdict::Strays(comparison)
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Untrained => "untrained",
            Self::PredictionDiverges { .. } => "prediction-diverges",
            Self::Follows(_) => "follows",
            Self::Strays(_) => "strays",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (comparison, finding) = match *self {
            Self::Untrained => {
                return out.write_str(
                    "Both curves start flat, because the network’s initial output is subtracted.",
                );
            }
            Self::PredictionDiverges {
                highest_rate,
                error,
            } => {
                return write!(
                    out,
                    "An infinitely wide network diverges at any learning rate above {rate}, so the \
                     prediction fails. This finite network has training error {error}.",
                    rate = brief(highest_rate),
                    error = brief(error)
                );
            }
            Self::Follows(comparison) => (comparison, "The network follows the prediction."),
            Self::Strays(comparison) => (comparison, "The network differs from the prediction."),
        };
        write!(
            out,
            "{finding} The distance between them is {gap}. With {units}, the kernel has changed by {drift}%.",
            gap = brief(comparison.gap),
            units = counted(comparison.width, "unit", "units"),
            drift = brief(100.0 * comparison.drift)
        )
    }
}
