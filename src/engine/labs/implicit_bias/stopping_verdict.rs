//! Whether gradient descent should have stopped earlier.

use super::stopping::{Errors, Stopping};
use crate::figure::number::{brief, counted};
use crate::labs;
use crate::labs::common::{History, Shortfall};
use crate::labs::instruments::balance::{Balance, Baseline, Scored, weigh};
use overfit_math::stats::argmin;
use std::fmt;

/// A test error more than this many times another is clearly worse.
const CLEARLY: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub step: usize,
    pub test: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoppingVerdict {
    Untrained,
    FitsNoise {
        now: Stop,
        best: Stop,
    },
    Overshoots {
        now: Stop,
    },
    BesideRidge {
        now: Stop,
        alpha: f64,
        ridge_test: f64,
    },
}

/// The step of least test error, if the last one overfits beside the earlier ones.
pub fn better_stop(history: &History<Errors>, now: Errors) -> Option<Stop> {
    let (step, best) = history.rows[argmin(&history.of(|then| then.test))?];
    let earlier = Vec::from_iter(
        history
            .rows
            .iter()
            .map(|(_, then)| Scored::new((), then.train.sqrt(), then.test.sqrt())),
    );
    let (balance, _) = weigh(
        now.train.sqrt(),
        now.test.sqrt(),
        earlier.iter(),
        Baseline {
            flat: 1.0,
            margin: 0.0,
        },
    )?;
    (balance == Balance::Overfit).then_some(Stop {
        step,
        test: best.test,
    })
}

pub fn judge(run: &Stopping, errors: Errors, better: Option<Stop>) -> StoppingVerdict {
    let training = run.trace.training();
    let now = Stop {
        step: training.step,
        test: errors.test,
    };
    let overshoots = run.last_steps.shortfall(training) == Shortfall::Overshooting;
    // Only a curve that is nearer to the points than the truth is can have learnt their noise.
    let has_learnt_noise = errors.train < run.noise_in_points;
    match better {
        _ if now.step == 0 => StoppingVerdict::Untrained,
        Some(best) if has_learnt_noise => StoppingVerdict::FitsNoise { now, best },
        _ if overshoots && now.test > CLEARLY * errors.ridge_test => {
            StoppingVerdict::Overshoots { now }
        }
        _ => StoppingVerdict::BesideRidge {
            now,
            alpha: run.alpha(),
            ridge_test: errors.ridge_test,
        },
    }
}

impl labs::Verdict for StoppingVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Untrained => "untrained",
            Self::FitsNoise { .. } => "overfit",
            Self::Overshoots { .. } => "overshoots",
            Self::BesideRidge { .. } => "beside-ridge",
        }
    }
}

impl fmt::Display for StoppingVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let state = |now: Stop| {
            let (steps, test) = (counted(now.step, "step", "steps"), brief(now.test));
            format!("After {steps}, test error is {test}.")
        };
        match *self {
            Self::Untrained => {
                out.write_str("Every weight starts at zero, as it would with an infinite penalty.")
            }
            Self::FitsNoise { now, best } => write!(
                out,
                "{state} Gradient descent is fitting the noise. At step {step}, test error was only {test}.",
                state = state(now),
                step = best.step,
                test = brief(best.test)
            ),
            Self::Overshoots { now } => write!(out, "{} {}", state(now), Shortfall::Overshooting),
            Self::BesideRidge {
                now,
                alpha,
                ridge_test,
            } => write!(
                out,
                "{state} Ridge regression with alpha {alpha} gives {test}.",
                state = state(now),
                alpha = brief(alpha),
                test = brief(ridge_test)
            ),
        }
    }
}
