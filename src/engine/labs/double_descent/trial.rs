//! One draw's model, widened a slice at a time and scored.

use super::problem::{Draw, Inputs};
use crate::data::Digit;
use overfit_math::feature_series::{Features, weighted_sum};
use overfit_math::stats::{argmax, mean_squared_error};
use overfit_math::underdetermined::{Solution, WideningFit};
use overfit_math::vector::{dot, norm};

const FEATURES_PER_SLICE: usize = 48;

pub struct Trial {
    draw: Draw,
    supply: Features,
    fit: WideningFit,
    /// Each feature so far at the test images. Those of a curve are cheaper to make again than to hold.
    tested: Vec<Vec<f64>>,
    /// The outputs solved so far at this width.
    solved: Vec<Output>,
}

struct Output {
    solution: Solution,
    /// At the test inputs.
    predictions: Vec<f64>,
}

/// Errors are mean squares for a curve, and the share read wrongly for the digits.
#[derive(Clone, Copy)]
pub struct Score {
    pub train: f64,
    pub test: f64,
    pub norm: f64,
}

pub struct Outcome {
    pub score: Score,
    /// Those of each output in turn.
    pub weights: Vec<f64>,
    /// The digit read in each test image. Empty for a curve.
    pub readings: Vec<usize>,
}

impl Trial {
    pub fn new(draw: Draw, alpha: f64) -> Self {
        Self {
            supply: draw.features(),
            fit: WideningFit::new(draw.points, alpha),
            tested: Vec::new(),
            solved: Vec::new(),
            draw,
        }
    }

    /// Does one slice of the work, and gives the outcome once the model has `width` features.
    pub fn grow_to(&mut self, width: usize) -> Option<Outcome> {
        let missing = width.saturating_sub(self.fit.features());
        if missing == 0 {
            return self.solve_next_output();
        }
        let mut columns: Vec<_> = self
            .supply
            .by_ref()
            .take(missing.min(FEATURES_PER_SLICE))
            .collect();
        if let Inputs::Images { .. } = self.draw.inputs {
            self.tested.extend(
                columns
                    .iter_mut()
                    .map(|column| column.split_off(self.draw.points)),
            );
        }
        self.fit.extend(columns);
        None
    }

    fn solve_next_output(&mut self) -> Option<Outcome> {
        let (taught, tested) = self.draw.targets[self.solved.len()].split_at(self.draw.points);
        let solution = self.fit.solve(taught);
        let predictions = match &self.draw.inputs {
            Inputs::Line { z, family } => family.values(&solution.weights, &z[taught.len()..]),
            Inputs::Images { .. } => weighted_sum(&solution.weights, &self.tested, tested.len()),
        };
        self.solved.push(Output {
            solution,
            predictions,
        });
        (self.solved.len() == self.draw.targets.len()).then(|| self.outcome())
    }

    fn outcome(&mut self) -> Outcome {
        let solved = std::mem::take(&mut self.solved);
        let weights: Vec<f64> = solved
            .iter()
            .flat_map(|output| &output.solution.weights)
            .copied()
            .collect();
        let norm = norm(&weights);
        match self.draw.inputs {
            Inputs::Line { .. } => Outcome {
                score: self.curve_score(&solved[0], norm),
                weights,
                readings: Vec::new(),
            },
            Inputs::Images { .. } => {
                let readings = strongest(solved[0].predictions.len(), |label, i| {
                    solved[label].predictions[i]
                });
                Outcome {
                    score: self.digits_score(&solved, &readings, norm),
                    weights,
                    readings,
                }
            }
        }
    }

    fn curve_score(&self, output: &Output, norm: f64) -> Score {
        let points = self.draw.points;
        let residuals = &output.solution.residuals;
        Score {
            train: dot(residuals, residuals) / points as f64,
            test: mean_squared_error(&output.predictions, &self.draw.targets[0][points..]),
            norm,
        }
    }

    fn digits_score(&self, outputs: &[Output], readings: &[usize], norm: f64) -> Score {
        let points = self.draw.points;
        let targets = &self.draw.targets;
        let learnt = strongest(points, |label, i| {
            targets[label][i] - outputs[label].solution.residuals[i]
        });
        let share_misread = |read: &[usize], first: usize| {
            let misread = read
                .iter()
                .zip(first..)
                .filter(|&(&label, i)| targets[label][i] == 0.0);
            misread.count() as f64 / read.len() as f64
        };
        Score {
            train: share_misread(&learnt, 0),
            test: share_misread(readings, points),
            norm,
        }
    }
}

/// For each image, the label whose output is largest.
fn strongest(images: usize, output: impl Fn(usize, usize) -> f64) -> Vec<usize> {
    let read = |image| {
        let outputs: Vec<f64> = (0..Digit::LABELS)
            .map(|label| output(label, image))
            .collect();
        argmax(&outputs).unwrap_or(0)
    };
    (0..images).map(read).collect()
}
