//! Whether training has found the penalised fit, and if not, what would help.

use super::settings::USUAL_RATE;
use super::training::NoisyTraining;
use crate::figure::number::{brief, counted};
use crate::labs;
use std::fmt;

/// Curves this close, as a share of y's spread, look like one.
const CLOSE: f64 = 0.03;
/// With fewer steps than this, too few is the likeliest reason for not arriving.
const ENOUGH_STEPS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Constant,
    Short {
        steps: usize,
        distance: f64,
        advice: Option<Advice>,
    },
    Arrived {
        steps: usize,
        distance: f64,
        remark: Option<Remark>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advice {
    LowerRate,
    MoreSteps,
    SolveOnCopies,
    /// Solving is limited by the rare large shifts that its copies have not yet seen.
    ManyMoreCopies,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    IsRidge { alpha: f64 },
    SlopePenaltyFails { error: f64 },
}

/// `distance` is from the trained curve, which has not diverged, to the penalised fit.
pub fn judge(run: &NoisyTraining, distance: f64) -> Verdict {
    let training = run.trace.training();
    let steps = training.step;
    if run.problem.degree == 0 {
        Verdict::Constant
    } else if distance > CLOSE * run.spread {
        let advice = training.stopped.then(|| advice(run, steps));
        Verdict::Short {
            steps,
            distance,
            advice,
        }
    } else {
        let remark = remark(run);
        Verdict::Arrived {
            steps,
            distance,
            remark,
        }
    }
}

fn advice(run: &NoisyTraining, steps: usize) -> Advice {
    match run.rate {
        None => Advice::ManyMoreCopies,
        Some(rate) if rate.used > rate.safe => Advice::LowerRate,
        Some(rate) if steps < ENOUGH_STEPS && rate.used == rate.asked => Advice::MoreSteps,
        Some(_) => Advice::SolveOnCopies,
    }
}

fn remark(run: &NoisyTraining) -> Option<Remark> {
    let error = run.approximation_error();
    match run.ridge_alpha() {
        Some(alpha) => Some(Remark::IsRidge { alpha }),
        None => (error > CLOSE * run.spread).then_some(Remark::SlopePenaltyFails { error }),
    }
}

impl Verdict {
    pub fn advice(self) -> Option<Advice> {
        match self {
            Self::Short { advice, .. } => advice,
            Self::Constant | Self::Arrived { .. } => None,
        }
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Constant => "constant",
            Self::Short { .. } => "short",
            Self::Arrived { .. } => "arrived",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Constant => out.write_str(
                "A constant does not depend on the input and is never dropped, so noise changes nothing.",
            ),
            Self::Short {
                steps,
                distance,
                advice,
            } => {
                write!(
                    out,
                    "After {steps}, the trained curve is still {distance} from the theory curve.",
                    steps = counted(steps, "step", "steps"),
                    distance = brief(distance)
                )?;
                advice.map_or(Ok(()), |advice| write!(out, " {advice}"))
            }
            Self::Arrived {
                steps,
                distance,
                remark,
            } => {
                write!(
                    out,
                    "After {steps}, the trained curve is only {distance} from the theory curve, which is a penalised fit.",
                    steps = counted(steps, "step", "steps"),
                    distance = brief(distance)
                )?;
                remark.map_or(Ok(()), |remark| write!(out, " {remark}"))
            }
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::LowerRate => write!(
                out,
                "Training may be unstable. Lower the learning rate to {USUAL_RATE}."
            ),
            Self::MoreSteps => out.write_str("Use many more steps."),
            Self::SolveOnCopies => {
                out.write_str("Gradient descent is slow here. Try solving on all copies.")
            }
            Self::ManyMoreCopies => {
                out.write_str("There are too few noisy copies to average out the noise.")
            }
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::IsRidge { alpha } => {
                write!(
                    out,
                    "For a line, this is ridge regression with alpha {alpha}.",
                    alpha = brief(alpha)
                )
            }
            Self::SlopePenaltyFails { error } => write!(
                out,
                "The slope penalty assumes small noise, and its fit differs by {error}.",
                error = brief(error)
            ),
        }
    }
}
