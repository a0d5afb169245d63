//! Which of the many solutions gradient descent has reached.

use super::problem::{Measures, distance};
use super::solving::Solving;
use crate::figure::number::brief;
use crate::labs;
use crate::labs::common::Shortfall;
use std::fmt;

/// A relative distance or error below this counts as arrived.
const CLOSE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// `error` is relative to that at the start.
    Unsolved { error: f64, shortfall: Shortfall },
    /// There is no truth to recover in the plane.
    Solved {
        solution: Solution,
        recovery: Option<Recovery>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solution {
    LeastL1 { within: f64 },
    LeastL2 { within: f64 },
    Neither { from_l1: f64, from_l2: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recovery {
    Found,
    Missed,
    /// The solution of least L1 norm misses the truth too.
    TooFewEquations,
}

pub fn judge(run: &Solving, now: Measures) -> Verdict {
    if now.unsolved > CLOSE {
        return Verdict::Unsolved {
            error: now.unsolved,
            shortfall: run.last_steps.shortfall(run.trace.training()),
        };
    }
    let Measures {
        from_l1, from_l2, ..
    } = now;
    let solution = if from_l1.min(from_l2) > CLOSE {
        Solution::Neither { from_l1, from_l2 }
    } else if from_l1 < from_l2 {
        Solution::LeastL1 { within: from_l1 }
    } else {
        Solution::LeastL2 { within: from_l2 }
    };
    let problem = &*run.problem;
    let recovery = problem.truth.as_ref().map(|truth| {
        if distance(&run.descent.weights, truth) < CLOSE {
            Recovery::Found
        } else if distance(&problem.least_l1, truth) > CLOSE {
            Recovery::TooFewEquations
        } else {
            Recovery::Missed
        }
    });
    Verdict::Solved { solution, recovery }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Unsolved { .. } => "unsolved",
            Self::Solved { solution, .. } => match solution {
                Solution::LeastL1 { .. } => "least-l1",
                Solution::LeastL2 { .. } => "least-l2",
                Solution::Neither { .. } => "neither",
            },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Unsolved { error, shortfall } => write!(
                out,
                "The equations are not solved: training error is {percentage}% of its initial value. {shortfall}",
                percentage = brief(100.0 * error)
            ),
            Self::Solved { solution, recovery } => {
                write!(out, "{solution}")?;
                recovery.map_or(Ok(()), |recovery| write!(out, " {recovery}"))
            }
        }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::LeastL1 { within } => write!(
                out,
                "With no penalty, gradient descent is within {within} of the solution of minimum L1 norm.",
                within = brief(within)
            ),
            Self::LeastL2 { within } => write!(
                out,
                "With no penalty, gradient descent is within {within} of the solution of minimum L2 norm.",
                within = brief(within)
            ),
            Self::Neither { from_l1, from_l2 } => write!(
                out,
                "This solution is {from_l1} from the one of minimum L1 norm, and {from_l2} from the one of minimum L2 norm.",
                from_l1 = brief(from_l1),
                from_l2 = brief(from_l2)
            ),
        }
    }
}

impl fmt::Display for Recovery {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Found => "It has found the true weights.",
            Self::Missed => "It solves the equations, but these are not the true weights.",
            Self::TooFewEquations => {
                "With so few equations, even the minimum L1 norm does not give the true weights."
            }
        })
    }
}
