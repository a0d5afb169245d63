//! The shared verdict along alpha, and whether the kernel itself is at fault.

use super::Smoothers;
use crate::figure::number::brief;
use crate::job::Job;
use crate::labs::Verdict;
use crate::labs::instruments::Score;
use crate::labs::instruments::balance::Balance;
use crate::labs::instruments::fit_verdict::{self, Errors, FitVerdict, Flatness};
use overfit_math::stats::extent;
use std::fmt;

/// A kernel is at fault if no alpha brings it within this multiple of the spline's least error.
const POOR_KERNEL: f64 = 1.25;

#[derive(Clone, Debug, PartialEq)]
pub enum SmootherVerdict {
    AlongAlpha(FitVerdict),
    /// Alpha is as good as it can be, and a spline does much better.
    PoorKernel {
        errors: Errors,
        spline: f64,
    },
}

pub fn judge(lab: &Smoothers) -> SmootherVerdict {
    let rivals = lab.swept.as_rivals(true);
    let are_in = lab.swept.is_done() && lab.splines.is_done();
    let verdict = fit_verdict::judge(
        &lab.main,
        lab.own.get().as_ref(),
        are_in.then_some([&rivals, &[]]),
        &lab.spread,
    );
    let least =
        |scores: Vec<Score>| extent(scores.iter().map(Score::held_out)).map(|(least, _)| least);
    match (
        &verdict,
        least(lab.swept.so_far()),
        least(lab.splines.so_far()),
    ) {
        (
            &FitVerdict::Judged {
                balance: Balance::Good | Balance::NoPattern,
                errors,
                ..
            },
            Some(own),
            Some(spline),
        ) if own > POOR_KERNEL * spline => SmootherVerdict::PoorKernel { errors, spline },
        _ => SmootherVerdict::AlongAlpha(verdict),
    }
}

impl Verdict for SmootherVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::AlongAlpha(FitVerdict::Flat {
                cause: Flatness::OneY,
                ..
            }) => "constant",
            Self::AlongAlpha(FitVerdict::Flat { .. }) => "one-x",
            Self::AlongAlpha(FitVerdict::Unrepresentable) => "unscored",
            Self::AlongAlpha(verdict) => verdict.id(),
            Self::PoorKernel { .. } => "poor-kernel",
        }
    }
}

impl fmt::Display for SmootherVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AlongAlpha(verdict) => verdict.fmt(out),
            Self::PoorKernel { errors, spline } => write!(
                out,
                "{errors} No alpha does much better, but with a spline it falls to {spline}. This kernel does not suit the data.",
                spline = brief(*spline)
            ),
        }
    }
}
