//! The verdict on a training run that has blown up, which is the same in every lab.

use crate::figure::number::brief;
use crate::labs::{Scene, Training, Verdict, Warning};
use std::fmt;

/// An error more than this many times its first is far above it.
const FAR: f64 = 2.0;

/// A run's training error, in whatever units the lab shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    pub first: f64,
    pub now: f64,
}

impl Course {
    pub fn is_far_above_start(self) -> bool {
        self.now > FAR * self.first
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Diverged {
    /// This step ran away, so it was undone and training was given up.
    Halted { step: usize },
    /// Training took all its steps, and ended far above its start.
    Ended(Course),
    /// Far above its start with steps still to take. Networks often come back from that.
    Rising(Course),
}

impl Diverged {
    pub fn judge(training: Training, course: Course) -> Option<Self> {
        if training.stopped && training.step < training.limit {
            let step = training.step + 1;
            Some(Self::Halted { step })
        } else if !course.is_far_above_start() {
            None
        } else if training.stopped {
            Some(Self::Ended(course))
        } else {
            Some(Self::Rising(course))
        }
    }

    /// An empty scene with the lab's own verdict, unless training diverged.
    pub fn scene_or<V: Verdict>(diverged: Option<Self>, judge: impl FnOnce() -> V) -> Scene {
        match diverged {
            None => Scene::new(judge()),
            Some(diverged) => Scene {
                warnings: Vec::from_iter(diverged.warning()),
                ..Scene::new(diverged)
            },
        }
    }

    /// For pages that hide the caption.
    fn warning(self) -> Option<Warning> {
        match self {
            Self::Halted { step } => Some(Warning::DivergedAt { step }),
            Self::Ended(_) => Some(Warning::Diverged),
            Self::Rising(_) => None,
        }
    }
}

impl Verdict for Diverged {
    fn id(&self) -> &'static str {
        "diverged"
    }
}

impl fmt::Display for Diverged {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Halted { step } => write!(
                out,
                "Training diverged at step {step}, so the figures show the step before. \
                 Lower the learning rate."
            ),
            Self::Ended(Course { first, now }) => write!(
                out,
                "Training diverged: the training error rose from {first} to {now}. Lower the learning rate.",
                first = brief(first),
                now = brief(now)
            ),
            Self::Rising(Course { first, now }) => write!(
                out,
                "Training is diverging: the training error has risen from {first} to {now}. It may still recover.",
                first = brief(first),
                now = brief(now)
            ),
        }
    }
}
