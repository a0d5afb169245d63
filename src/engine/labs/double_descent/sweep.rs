//! Scores against the number of features, one draw after another.

use super::task::Task;
use super::trial::{Score, Trial};
use overfit_math::sorting::ascending_whole;
use overfit_math::stats::quantile;
use std::iter::successors;

/// The widest model has this many features per training point.
const CURVE_REACH: usize = 50;
pub const DIGITS_REACH: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub task: Task,
    /// The number of training points in a draw.
    pub threshold: usize,
    pub alpha: f64,
}

pub struct Sweep {
    pub plan: Plan,
    pub widths: Vec<usize>,
    /// How many draws count. More may be in, since draw k is the same whatever this is.
    pub repeats: usize,
    /// Every width of the first draw, then of the second, and so on.
    scores: Vec<Score>,
    trial: Option<Trial>,
}

/// Near-equal ratios, every width close to the threshold, and smaller ratios on either side of it.
fn widths(threshold: usize, widest: usize) -> Vec<usize> {
    let ladder = successors(Some(1), |&width| Some(width + (width / 4).max(1)));
    let shoulders = [80, 90, 95, 105, 110, 120].map(|percent| threshold * percent / 100);
    let close = threshold.saturating_sub(3)..=threshold + 3;
    let mut widths: Vec<usize> = ladder
        .take_while(|&width| width < widest * 9 / 10)
        .chain(shoulders)
        .chain(close)
        .chain([widest])
        .collect();
    widths.retain(|&width| width > 0);
    widths = ascending_whole(&widths);
    widths.dedup();
    widths
}

impl Sweep {
    pub fn new(plan: &Plan) -> Self {
        let reach = match plan.task.curve {
            Some(_) => CURVE_REACH,
            None => DIGITS_REACH,
        };
        Self {
            plan: plan.clone(),
            widths: widths(plan.threshold, reach * plan.threshold),
            repeats: 1,
            scores: Vec::new(),
            trial: None,
        }
    }

    pub fn progress(&self) -> f64 {
        (self.scores.len() as f64 / (self.repeats * self.widths.len()) as f64).min(1.0)
    }

    pub fn advance(&mut self) {
        let repeat = self.complete_draws();
        let place = self.scores.len() % self.widths.len();
        let trial = self
            .trial
            .get_or_insert_with(|| Trial::new(self.plan.task.draw(repeat), self.plan.alpha));
        if let Some(outcome) = trial.grow_to(self.widths[place]) {
            self.scores.push(outcome.score);
            self.trial.take_if(|_| place + 1 == self.widths.len());
        }
    }

    pub fn complete_draws(&self) -> usize {
        self.scores.len() / self.widths.len()
    }

    /// How many draws the quantiles rest on: those that are complete, or else the first so far.
    pub fn draws(&self) -> usize {
        self.complete_draws().clamp(1, self.repeats)
    }

    pub fn medians(&self, part: fn(&Score) -> f64) -> Vec<f64> {
        self.quantiles(part, 0.5, self.draws())
    }

    /// At each width, a quantile of one part of the score over the first `draws`. NaN until known.
    pub fn quantiles(&self, part: fn(&Score) -> f64, fraction: f64, draws: usize) -> Vec<f64> {
        let at = |place: usize| {
            let scores = self
                .scores
                .iter()
                .skip(place)
                .step_by(self.widths.len())
                .take(draws);
            quantile(&scores.map(part).collect::<Vec<_>>(), fraction)
        };
        (0..self.widths.len()).map(at).collect()
    }
}
