//! Scores against the number of features, one draw after another.

use super::problem::Problem;
use super::trial::{Score, Trial};
use crate::job::{Each, Step, Task};
use overfit_math::sorting::ascending_whole;
use overfit_math::stats::quantile;
use std::cell::RefCell;
use std::iter::successors;
use std::rc::Rc;

/// The widest model has this many features per training point.
const CURVE_REACH: usize = 50;
pub const DIGITS_REACH: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub problem: Problem,
    /// The number of training points in a draw.
    pub threshold: usize,
    pub alpha: f64,
}

pub struct Sweep {
    pub plan: Plan,
    pub widths: Vec<usize>,
    /// Every width of the first draw, then of the second, and so on.
    pub scores: Each<Score>,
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
        let reach = match plan.problem.curve {
            Some(_) => CURVE_REACH,
            None => DIGITS_REACH,
        };
        let widths = widths(plan.threshold, reach * plan.threshold);
        let (problem, alpha, ladder) = (plan.problem.clone(), plan.alpha, widths.clone());
        let mut trial = None;
        let score = move |index: usize| {
            let place = index % ladder.len();
            let begin = || {
                Rc::new(RefCell::new(Trial::new(
                    problem.draw(index / ladder.len()),
                    alpha,
                )))
            };
            let (growing, width) = (trial.get_or_insert_with(begin).clone(), ladder[place]);
            trial.take_if(|_| place + 1 == ladder.len());
            Task::in_slices(move || {
                let outcome = growing.borrow_mut().grow_to(width);
                outcome.map_or(Step::At(0.0), |outcome| Step::Done(outcome.score))
            })
        };
        Self {
            plan: plan.clone(),
            widths,
            scores: Each::new(0, score),
        }
    }

    /// How many draws count.
    pub fn repeats(&self) -> usize {
        self.scores.wanted() / self.widths.len()
    }

    pub fn complete_draws(&self) -> usize {
        self.scores.results().len() / self.widths.len()
    }

    /// How many draws the quantiles rest on: those that are complete, or else the first so far.
    pub fn draws(&self) -> usize {
        self.complete_draws().max(1)
    }

    pub fn medians(&self, part: fn(&Score) -> f64) -> Vec<f64> {
        self.quantiles(part, 0.5, self.draws())
    }

    /// At each width, a quantile of one part of the score over the first `draws`. NaN until known.
    pub fn quantiles(&self, part: fn(&Score) -> f64, fraction: f64, draws: usize) -> Vec<f64> {
        let all = self.scores.results();
        let at = |place: usize| {
            let scores = all
                .iter()
                .skip(place)
                .step_by(self.widths.len())
                .take(draws);
            quantile(&scores.map(part).collect::<Vec<_>>(), fraction)
        };
        (0..self.widths.len()).map(at).collect()
    }
}
