//! The model on show: the first draw, fitted with as many features as the slider says.

use super::problem::{Curve, DIGITS_TESTED, Draw, Problem};
use super::trial::{Outcome, Score, Trial};
use crate::figure::Values;
use crate::job::{Job, Step, Task};

/// Up to this many features times points, the fit is ready for the first picture.
const INSTANT_SIZE: usize = 30_000;

pub struct Model {
    pub problem: Problem,
    pub draw: Draw,
    pub features: usize,
    pub alpha: f64,
    /// With its curve on the grid, kept because thousands of features are too slow for each frame.
    pub fit: Task<(Outcome, Option<Values>)>,
}

impl Model {
    pub fn new(problem: Problem, features: usize, alpha: f64, grid: Option<Values>) -> Self {
        let draw = problem.draw(0);
        let effort = match problem.curve {
            Some(_) => draw.points,
            None => DIGITS_TESTED,
        };
        let mut trial = Trial::new(draw.clone(), alpha);
        let (shown, level) = (problem.curve.clone().zip(grid), draw.level);
        let fit =
            Task::in_slices(move || trial.grow_to(features).map_or(Step::At(0.0), Step::Done)).map(
                move |outcome| {
                    let curve =
                        shown.map(|(curve, grid)| values(&curve, &outcome, level, &grid).into());
                    (outcome, curve)
                },
            );
        while !fit.is_done() && features * effort <= INSTANT_SIZE {
            fit.advance();
        }
        Self {
            problem,
            draw,
            features,
            alpha,
            fit,
        }
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        Some(&self.fit.result()?.0)
    }

    pub fn curve(&self) -> Option<Values> {
        self.fit.result()?.1.clone()
    }

    pub fn score(&self) -> Option<Score> {
        self.outcome().map(|outcome| outcome.score)
    }

    /// `None` for the digits, and until the fit is ready.
    pub fn values(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(values(
            self.problem.curve.as_ref()?,
            self.outcome()?,
            self.draw.level,
            x,
        ))
    }
}

fn values(curve: &Curve, outcome: &Outcome, level: f64, x: &[f64]) -> Vec<f64> {
    let values = curve.family.values(&outcome.weights, &curve.scale.all_z(x));
    values.iter().map(|value| value + level).collect()
}
