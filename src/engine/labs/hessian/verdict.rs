//! What the eigenvalues say about the place that training has reached.

use super::curvatures::Curvatures;
use super::descent::{Descent, Move};
use crate::figure::number::brief;
use crate::labs;
use std::fmt;

/// An RMSE below this, in the network's own units, is a perfect fit.
const PERFECT_BELOW: f64 = 1e-8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub ground: Ground,
    pub weights: usize,
    /// The move on show, and the training error after it.
    pub moved: Option<(Move, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Perfect { stiff: usize },
    Saddle { downward: usize },
    Penalised { least_curvature: f64 },
    Imperfect { stiff: usize },
    Unknown,
}

pub fn judge(descent: &Descent, curvatures: &Curvatures, moved: Option<(Move, f64)>) -> Verdict {
    let weights = curvatures.values.len();
    let downward = curvatures.downward;
    let error = descent.problem.rmse(descent.network()) / descent.problem.y_unit;
    let ground = match curvatures.stiff {
        None => Ground::Unknown,
        Some(stiff) if error < PERFECT_BELOW => Ground::Perfect { stiff },
        Some(_) if downward > 0 => Ground::Saddle { downward },
        Some(_) if descent.plan.decay > 0.0 => Ground::Penalised {
            least_curvature: curvatures.values[weights - 1],
        },
        Some(stiff) => Ground::Imperfect { stiff },
    };
    Verdict {
        ground,
        weights,
        moved,
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self.ground {
            Ground::Perfect { .. } => "perfect",
            Ground::Saddle { .. } => "saddle",
            Ground::Penalised { .. } => "penalised",
            Ground::Imperfect { .. } => "imperfect",
            Ground::Unknown => "unknown",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let weights = self.weights;
        match self.ground {
            Ground::Perfect { stiff } => write!(
                out,
                "Training error is 0. The loss is stiff (has high curvature) in {stiff} of {weights} directions."
            ),
            Ground::Saddle { downward } => write!(
                out,
                "This is not a minimum: the loss has negative curvature in {downward} of {weights} directions."
            ),
            Ground::Penalised { least_curvature } => write!(
                out,
                "With weight decay, the smallest eigenvalue is {least}, and training error is above 0.",
                least = brief(least_curvature)
            ),
            Ground::Imperfect { stiff } => write!(
                out,
                "Training error is above 0. The loss is stiff (has high curvature) in {stiff} of {weights} directions."
            ),
            Ground::Unknown => {
                return out.write_str("The eigenvalues could not be computed for these weights.");
            }
        }?;
        match self.moved {
            Some((by, error)) => write!(
                out,
                " After a move of {distance} along eigenvector {number}, training error is {error}.",
                distance = brief(by.distance),
                number = by.eigenvector + 1,
                error = brief(error)
            ),
            None => Ok(()),
        }
    }
}
