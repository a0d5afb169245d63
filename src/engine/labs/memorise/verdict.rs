//! Whether the network has fitted its examples, and whether that has taught it anything.

use super::settings::View;
use super::study::{Measures, Study};
use crate::figure::number::{counted, percent};
use crate::labs;
use crate::labs::common::History;
use std::fmt;

/// The greatest training error that counts as a fit.
const FITTED: f64 = 0.02;
/// The greatest test error at which the table counts as filled in.
const GROKKED: f64 = 0.05;
/// With a test error below this, the network knows well more than a list of facts.
const GLIMPSED: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub stage: Stage,
    pub now: Measures,
    /// The error of a blind guess.
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Untrained,
    NotFitted,
    /// It has fitted digits whose labels are all true.
    Reads {
        fitted_at: usize,
    },
    FitsFalseLabels {
        fitted_at: usize,
        false_labels: usize,
    },
    /// It has fitted the seen sums, but not filled in the rest.
    Memorised {
        fitted_at: usize,
    },
    PartOfTheRule,
    Grokked {
        fitted_at: usize,
        grokked_at: usize,
    },
}

pub fn judge(study: &Study, history: &History<Measures>, now: Measures) -> Verdict {
    let step = study.trace.training().step;
    let first = |holds: fn(&Measures) -> bool| {
        let row = history.rows.iter().find(|(_, then)| holds(then));
        row.map_or(step, |(step, _)| *step)
    };
    let fitted_at = first(|then| then.train <= FITTED);
    let false_labels = study.task.train.false_labels;
    let stage = match study.view {
        _ if step == 0 => Stage::Untrained,
        _ if now.train > FITTED => Stage::NotFitted,
        View::Labels if false_labels == 0 => Stage::Reads { fitted_at },
        View::Labels => Stage::FitsFalseLabels {
            fitted_at,
            false_labels,
        },
        View::Grokking if now.test > GLIMPSED => Stage::Memorised { fitted_at },
        View::Grokking if now.test > GROKKED => Stage::PartOfTheRule,
        View::Grokking => Stage::Grokked {
            fitted_at,
            grokked_at: first(|then| then.test <= GROKKED),
        },
    };
    Verdict {
        stage,
        now,
        chance: study.task.chance(),
    }
}

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self.stage {
            Stage::Untrained => "untrained",
            Stage::NotFitted => "underfit",
            Stage::Reads { .. } | Stage::Grokked { .. } => "balanced",
            Stage::FitsFalseLabels { .. } | Stage::Memorised { .. } | Stage::PartOfTheRule => {
                "overfit"
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [train, test, chance] = [self.now.train, self.now.test, self.chance].map(percent);
        write!(out, "Training error is {train}, and test error is {test}. ")?;
        match self.stage {
            Stage::Untrained => out.write_str("Before training, the weights are random."),
            Stage::NotFitted => {
                out.write_str("The network does not fit all its training examples.")
            }
            Stage::PartOfTheRule => out.write_str("The network has learnt only part of the rule."),
            Stage::Reads { fitted_at } => write!(
                out,
                "The network fitted the true labels by step {fitted_at}."
            ),
            Stage::FitsFalseLabels {
                fitted_at,
                false_labels,
            } => write!(
                out,
                "By step {fitted_at} the network had memorised its training set, which has {labels}. \
                 Guessing has an error rate of {chance}.",
                labels = counted(false_labels, "wrong label", "wrong labels")
            ),
            Stage::Memorised { fitted_at } => write!(
                out,
                "By step {fitted_at} the network had memorised the training sums. Guessing has an error rate of {chance}."
            ),
            Stage::Grokked {
                fitted_at,
                grokked_at,
            } => write!(
                out,
                "The network fitted the training sums by step {fitted_at}, and learnt the rule by step {grokked_at}."
            ),
        }
    }
}
