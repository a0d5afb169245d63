//! How near the weights are to least squares, and what would bring them nearer.

use super::problem::{Problem, Valley};
use crate::figure::number::{brief, subscripted};
use crate::labs::Verdict;
use nalgebra::DVector;
use overfit_math::stats::argmin;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BasisVerdict {
    LeastSquares {
        loss: f64,
    },
    /// Least squares, which the data do not make unique.
    OneOfMany {
        loss: f64,
        rank: usize,
        terms: usize,
    },
    Improvable {
        loss: f64,
        least: f64,
        advice: Advice,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    /// The weight of this number.
    Raise(usize),
    Lower(usize),
    NearlyThere,
    MoveSeveral,
    /// Least squares lies beyond the ends of the sliders.
    Snap,
}

pub fn judge(problem: &Problem, weights: &DVector<f64>) -> BasisVerdict {
    let loss = problem.loss(weights);
    let rank = problem.least.rank;
    let terms = weights.len();
    if !problem.is_least(loss) {
        BasisVerdict::Improvable {
            loss,
            least: problem.least.loss,
            advice: advise(problem, weights, loss),
        }
    } else if rank < terms {
        BasisVerdict::OneOfMany { loss, rank, terms }
    } else {
        BasisVerdict::LeastSquares { loss }
    }
}

fn advise(problem: &Problem, weights: &DVector<f64>, loss: f64) -> Advice {
    let valleys = problem.valleys(weights);
    let floor = |valley: &Valley| valley.at(valley.lowest_in_reach());
    let floors: Vec<f64> = valleys.iter().map(floor).collect();
    match argmin(&floors).filter(|&j| floors[j] < 0.99 * loss) {
        Some(j) if valleys[j].bottom > weights[j] => Advice::Raise(j),
        Some(j) => Advice::Lower(j),
        None if loss <= 1.02 * problem.least.loss => Advice::NearlyThere,
        None if problem.reaches_least() => Advice::MoveSeveral,
        None => Advice::Snap,
    }
}

impl Verdict for BasisVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::LeastSquares { .. } => "least-squares",
            Self::OneOfMany { .. } => "one-of-many",
            Self::Improvable { .. } => "improvable",
        }
    }
}

impl fmt::Display for BasisVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::LeastSquares { loss } => write!(
                out,
                "This is the least-squares fit. Its loss is {loss}, and no other weights give a lower loss.",
                loss = brief(loss)
            ),
            Self::OneOfMany { loss, rank, terms } => write!(
                out,
                "This is a least-squares fit, with loss {loss}. Other weights fit equally well, because these points determine only {rank} of the {terms} directions of the weights.",
                loss = brief(loss)
            ),
            Self::Improvable {
                loss,
                least,
                advice,
            } => write!(
                out,
                "Your loss is {loss}, and the minimum is {least}. {advice}",
                loss = brief(loss),
                least = brief(least)
            ),
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Raise(j) => write!(
                out,
                "The best single change is to raise {weight}.",
                weight = subscripted('w', j)
            ),
            Self::Lower(j) => write!(
                out,
                "The best single change is to lower {weight}.",
                weight = subscripted('w', j)
            ),
            Self::NearlyThere => out.write_str("You are within 2% of the minimum."),
            Self::MoveSeveral => {
                out.write_str("No single weight helps much now. Several must change together.")
            }
            Self::Snap => out.write_str(
                "The minimum is outside the range of the sliders. Solving by least squares will rescale them.",
            ),
        }
    }
}
