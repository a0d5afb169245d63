//! What the course of its errors says about the network.

use super::evaluation::Errors;
use super::learners::Learners;
use crate::data::Source;
use crate::figure::number::brief;
use crate::labs;
use crate::labs::instruments::balance::{Balance, Baseline, Scored, weigh};
use overfit_math::stats::{argmin, mean_squared_error, variance};
use std::fmt;

/// A curve with less than this share of the data's variance is flat.
const FLAT_BELOW: f64 = 1e-6;
/// A network starts almost flat, and needs this many steps to stop being so.
const FIRST_STEPS: usize = 10;
/// A training error above this share of a flat line's has learnt next to nothing.
const UNLEARNT_ABOVE: f64 = 0.95;
/// A wreck's training error is more than this many times its best.
const WRECK_RATIO: f64 = 1.25;
/// It is also more than this share of a flat line's.
const WRECK_ABOVE: f64 = 0.7;
/// A difference in error does not count if it is below this share of a flat line's error.
const NEGLIGIBLE: f64 = 0.02;
/// A curve whose squared miss of the truth is below this share of the truth's variance has its shape.
const CLOSE_TO_TRUTH: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub fit: Fit,
    pub now: Errors,
    pub twin: Option<Twin>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Untrained,
    /// The points share one x or one y.
    NoShape,
    Flat {
        has_decay: bool,
    },
    /// It has lost what it had learnt at `best`, which has the least training error.
    Wrecked {
        best: Errors,
        has_decay: bool,
    },
    /// Its error blew up, to `worst`, and it has not come close to the truth since.
    BlownUp {
        first: f64,
        worst: Errors,
    },
    /// It misses its own points by well more than their noise.
    Underfit,
    Untested,
    /// `best` has the least test error.
    Memorising {
        best: Errors,
    },
    /// Close to the known truth.
    Balanced,
    /// Nothing more is known than the two errors.
    Fitted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twin {
    Scores(f64),
    Diverged,
}

/// `history` is the main network's, which has not diverged.
pub fn judge(learners: &Learners, history: &[Errors], twin: Option<Twin>) -> Verdict {
    let now = history[history.len() - 1];
    let fit =
        without_a_test(learners, history, now).unwrap_or_else(|| tested(learners, history, now));
    let fit = match least(history, |errors| -errors.train) {
        Some(worst) if learners.main.trainer.blew_up_at.is_some() && fit != Fit::Balanced => {
            Fit::BlownUp {
                first: history[0].train,
                worst,
            }
        }
        _ => fit,
    };
    Verdict { fit, now, twin }
}

fn without_a_test(learners: &Learners, history: &[Errors], now: Errors) -> Option<Fit> {
    let seen = &learners.evaluation.train;
    let has_decay = learners.method.recipe.decay > 0.0;
    let outputs = learners.main.trainer.network.values(&seen.z);
    let flat_error = learners.evaluation.flat_error();
    let best = least(history, |errors| errors.train).unwrap_or(now);
    if now.step == 0 {
        Some(Fit::Untrained)
    } else if variance(&seen.z) == 0.0 || flat_error == 0.0 {
        Some(Fit::NoShape)
    } else if now.step > FIRST_STEPS && variance(&outputs) < FLAT_BELOW * variance(&seen.y) {
        Some(Fit::Flat { has_decay })
    } else if now.train > (WRECK_RATIO * best.train).max(WRECK_ABOVE * flat_error) {
        Some(Fit::Wrecked { best, has_decay })
    } else {
        now.test.is_nan().then_some(Fit::Untested)
    }
}

fn tested(learners: &Learners, history: &[Errors], now: Errors) -> Fit {
    let flat_error = learners.evaluation.flat_error();
    let best = least(history, |errors| errors.test).unwrap_or(now);
    let earlier = Vec::from_iter(
        history
            .iter()
            .map(|then| Scored::new((), then.train, then.test)),
    );
    let baseline = Baseline {
        flat: flat_error,
        margin: NEGLIGIBLE * flat_error,
    };
    let errors_part = matches!(
        weigh(now.train, now.test, earlier.iter(), baseline),
        Some((Balance::Overfit, _))
    );
    match &learners.problem.data().source {
        Some(source) => against_the_truth(learners, source, now, errors_part.then_some(best)),
        None if now.train > UNLEARNT_ABOVE * flat_error => Fit::Fitted,
        None if errors_part => Fit::Memorising { best },
        None => Fit::Fitted,
    }
}

/// `parting` is where the test error was least, if it has risen since while training error fell.
fn against_the_truth(
    learners: &Learners,
    source: &Source,
    now: Errors,
    parting: Option<Errors>,
) -> Fit {
    let data = learners.problem.data();
    let noise_in_points = mean_squared_error(&source.truth.values(&data.x), &data.y);
    let allowance =
        CLOSE_TO_TRUTH * variance(&learners.evaluation.test.y) * learners.problem.y_unit.powi(2);
    // Only a curve that is nearer to the points than the truth is can have learnt their noise.
    if let Some(best) = parting.filter(|_| now.train.powi(2) < noise_in_points) {
        Fit::Memorising { best }
    } else if now.train.powi(2) > noise_in_points + allowance {
        Fit::Underfit
    } else if now.test.powi(2) < source.noise.powi(2) + allowance && parting.is_none() {
        Fit::Balanced
    } else {
        Fit::Fitted
    }
}

fn least(history: &[Errors], error: fn(&Errors) -> f64) -> Option<Errors> {
    let errors: Vec<f64> = history.iter().map(error).collect();
    argmin(&errors).map(|place| history[place])
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self.fit {
            Fit::Untrained => "untrained",
            Fit::NoShape => "no-shape",
            Fit::Wrecked { .. } => "wrecked",
            Fit::BlownUp { .. } => "diverged",
            Fit::Flat { .. } | Fit::Underfit => "underfit",
            Fit::Untested => "untested",
            Fit::Memorising { .. } => "overfit",
            Fit::Balanced => "balanced",
            Fit::Fitted => "fitted",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let train = brief(self.now.train);
        let test = brief(self.now.test);
        let errors = format!("Training error is {train}, and test error is {test}.");
        let advice = |has_decay| match has_decay {
            true => "Lower the learning rate or the weight decay.",
            false => "Lower the learning rate.",
        };
        match self.fit {
            Fit::Untrained => write!(
                out,
                "Before training, the weights are random. Training error is {train}."
            ),
            Fit::NoShape => write!(
                out,
                "These points determine only a constant, so there is no shape to learn. \
                 Training error is {train}."
            ),
            Fit::Flat { has_decay } => write!(
                out,
                "The output does not depend on x. {advice} A wider network may also help.",
                advice = advice(has_decay)
            ),
            Fit::Wrecked { best, has_decay } => write!(
                out,
                "Training error has risen from {least} at step {step} to {train}. {advice}",
                least = brief(best.train),
                step = best.step,
                advice = advice(has_decay)
            ),
            Fit::BlownUp { first, worst } => write!(
                out,
                "Training was unstable: the training error rose from {first} to {most} at step {step}, and is now {train}. Lower the learning rate.",
                first = brief(first),
                most = brief(worst.train),
                step = worst.step
            ),
            Fit::Underfit => write!(
                out,
                "{errors} The network has learnt only part of the true function."
            ),
            Fit::Untested => write!(
                out,
                "Training error is {train}. No rows are held out, so there is no test error."
            ),
            Fit::Memorising { best } => write!(
                out,
                "Training error has fallen to {train}, \
                 but test error has risen from {least} at step {step} to {test}.",
                least = brief(best.test),
                step = best.step
            ),
            Fit::Balanced => write!(out, "{errors} The network is close to the true function."),
            Fit::Fitted => out.write_str(&errors),
        }?;
        match self.twin {
            Some(Twin::Scores(test)) => write!(
                out,
                " The twin, which trains on new data, has test error {test}.",
                test = brief(test)
            ),
            Some(Twin::Diverged) => out.write_str(" The twin, which trains on new data, diverged."),
            None => Ok(()),
        }
    }
}
