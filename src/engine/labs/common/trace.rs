//! The step count of a training run, and its history for a logarithmic step axis.

use crate::figure::{Axis, Values};
use crate::labs::Training;
use crate::settings::Declaration;
use overfit_math::error::Diverged;

/// Recorded steps stand this ratio apart, which thins any run to a few hundred.
const THINNING: f64 = 1.03;

/// `T` is what the lab measures at a step.
pub struct Trace<T> {
    step: usize,
    limit: usize,
    is_halted: bool,
    rows: Vec<(usize, T)>,
}

impl<T> Trace<T> {
    pub fn new(limit: usize) -> Self {
        Self {
            step: 0,
            limit,
            is_halted: false,
            rows: Vec::new(),
        }
    }

    pub fn training(&self) -> Training {
        Training {
            step: self.step,
            limit: self.limit,
            stopped: self.is_halted || self.step >= self.limit,
            slow_steps: 0,
        }
    }

    /// Counts a step, or ends the run if it ran away.
    pub fn count(&mut self, outcome: Result<(), Diverged>) {
        match outcome {
            Ok(()) => self.step += 1,
            Err(Diverged) => self.is_halted = true,
        }
    }

    /// Whether the latest step is one to record.
    pub fn is_due(&self) -> bool {
        let is_far_enough = |(last, _): &(usize, T)| self.step as f64 >= THINNING * *last as f64;
        !self.is_halted && self.rows.last().is_none_or(is_far_enough)
    }

    pub fn record(&mut self, measures: T) {
        self.rows.push((self.step, measures));
    }

    /// The recorded steps from 1 on, ending with `now`.
    pub fn history<'a>(&'a self, now: &'a T) -> History<'a, T> {
        let recorded = self.rows.iter().map(|(step, measures)| (*step, measures));
        let earlier = recorded.filter(|(step, _)| *step < self.step);
        let latest = (self.step > 0).then_some((self.step, now));
        let rows: Vec<_> = earlier.chain(latest).collect();
        History {
            steps: rows.iter().map(|(step, _)| *step as f64).collect(),
            rows,
        }
    }
}

pub struct History<'a, T> {
    pub steps: Values,
    pub rows: Vec<(usize, &'a T)>,
}

impl<T> History<'_, T> {
    /// One quantity at each of the steps.
    pub fn of(&self, quantity: impl Fn(&T) -> f64) -> Values {
        self.rows.iter().map(|(_, row)| quantity(row)).collect()
    }
}

/// Spans all that `steps` allows, so that it holds still while that slider moves.
pub fn step_axis(steps: &Declaration) -> Axis {
    Axis::log("Step", 1.0, steps.bounds().map_or(1.0, |(_, most)| most))
}
