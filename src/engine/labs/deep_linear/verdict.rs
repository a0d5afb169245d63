//! Whether the product fits the seen entries, and fills in the rest.

use super::completion::{Completion, Measures};
use crate::figure::number::brief;
use crate::labs;
use crate::labs::common::Shortfall;
use overfit_math::completion::effective_rank;
use std::fmt;

/// A relative error below this counts as a fit.
const CLOSE: f64 = 0.1;
/// Until the unseen error is this many times the seen one, both may just be on their way down.
const PARTED: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    NotFitted {
        seen: f64,
        shortfall: Shortfall,
    },
    /// A single matrix, whose unseen entries stay where they started.
    NoGradient {
        unseen: f64,
    },
    Completed {
        depth: usize,
        rank: f64,
        unseen: f64,
    },
    Missed {
        rank: f64,
        unseen: f64,
    },
}

pub fn judge(run: &Completion, now: &Measures) -> Verdict {
    let Measures { seen, unseen, .. } = *now;
    let depth = run.depth;
    let rank = effective_rank(&now.singular_values);
    if seen > CLOSE || (CLOSE..PARTED * seen).contains(&unseen) {
        let shortfall = run.last_steps.shortfall(run.trace.training());
        Verdict::NotFitted { seen, shortfall }
    } else if depth == 1 {
        Verdict::NoGradient { unseen }
    } else if unseen < CLOSE {
        Verdict::Completed {
            depth,
            rank,
            unseen,
        }
    } else {
        Verdict::Missed { rank, unseen }
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::NotFitted { .. } => "underfit",
            Self::NoGradient { .. } | Self::Missed { .. } => "overfit",
            Self::Completed { .. } => "balanced",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let percent = |error: f64| format!("{}%", brief(100.0 * error));
        match *self {
            Self::NotFitted { seen, shortfall } => write!(
                out,
                "The error on the observed entries is still {seen}. {shortfall}",
                seen = percent(seen)
            ),
            Self::NoGradient { unseen } => write!(
                out,
                "A single matrix fits the observed entries. The missing entries have zero gradient, \
                 so the error on them is {unseen}.",
                unseen = percent(unseen)
            ),
            Self::Completed {
                depth,
                rank,
                unseen,
            } => write!(
                out,
                "With depth {depth} and no penalty, W has effective rank {rank}. \
                 The error on the missing entries is only {unseen}.",
                rank = brief(rank),
                unseen = percent(unseen)
            ),
            Self::Missed { rank, unseen } => write!(
                out,
                "W fits the observed entries, with effective rank {rank}. But the error on the missing entries is {unseen}.",
                rank = brief(rank),
                unseen = percent(unseen)
            ),
        }
    }
}
