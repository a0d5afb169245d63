//! One network in training: where its batches come from, and its errors so far.

use super::evaluation::{Errors, Evaluation, Rows};
use crate::data::Source;
use overfit_math::network::{Network, Pass, Recipe, Trainer};
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;

/// Errors are recorded each time the step count has grown by one part in this many.
const RECORD_EVERY: usize = 25;

#[derive(Clone, Copy)]
pub struct Method {
    pub recipe: Recipe,
    /// `None` uses every row at each step.
    pub batch: Option<usize>,
    pub jitter: f64,
}

pub enum Supply {
    Fixed(Rows),
    /// New points at every step, as many as stand in for the whole data set.
    Fresh {
        source: Source,
        y_scale: UnitScale,
        size: usize,
    },
}

pub struct Learner {
    pub trainer: Trainer,
    supply: Supply,
    method: Method,
    batch: Rows,
    draws: Stream,
    shakes: Stream,
    recorded: Vec<Errors>,
}

impl Learner {
    /// Learners with different numbers make independent random draws.
    pub fn new(network: Network, supply: Supply, method: Method, seed: u32, number: usize) -> Self {
        Self {
            trainer: Trainer::new(network, method.recipe, Stream::new(seed, "dropout", number)),
            supply,
            method,
            batch: Rows::default(),
            draws: Stream::new(seed, "batches", number),
            shakes: Stream::new(seed, "jitter", number),
            recorded: Vec::new(),
        }
    }

    /// The rows that it trains on, unless they are fresh at every step.
    pub fn rows(&self) -> Option<&Rows> {
        match &self.supply {
            Supply::Fixed(rows) => Some(rows),
            Supply::Fresh { .. } => None,
        }
    }

    /// With an evaluation, keeps a record of its errors.
    pub fn step(&mut self, pass: &mut Pass, evaluation: Option<&Evaluation>) {
        if self.trainer.diverged {
            return;
        }
        let is_due = |last: &Errors| self.trainer.steps > last.step + last.step / RECORD_EVERY;
        if let Some(evaluation) = evaluation
            && self.recorded.last().is_none_or(is_due)
        {
            self.recorded.push(evaluation.errors(&self.trainer));
        }
        if self.trainer.steps == 0 {
            self.fill_batch();
            self.trainer.prepare(pass, &self.batch.z, &self.batch.y);
        }
        self.fill_batch();
        self.trainer.step(pass, &self.batch.z, &self.batch.y);
    }

    fn fill_batch(&mut self) {
        let Method { batch, jitter, .. } = self.method;
        let size = batch.unwrap_or(match &self.supply {
            Supply::Fixed(rows) => rows.z.len(),
            Supply::Fresh { size, .. } => *size,
        });
        self.batch.z.clear();
        self.batch.y.clear();
        for place in 0..size {
            let (mut z, y) = self.point(place);
            if jitter > 0.0 {
                z += jitter * self.shakes.normal();
            }
            self.batch.z.push(z);
            self.batch.y.push(y);
        }
    }

    /// The z and y for this place in a batch.
    fn point(&mut self, place: usize) -> (f64, f64) {
        match &self.supply {
            Supply::Fixed(rows) => {
                let row = match self.method.batch {
                    Some(_) => self.draws.index(rows.z.len()),
                    None => place,
                };
                (rows.z[row], rows.y[row])
            }
            Supply::Fresh {
                source, y_scale, ..
            } => {
                let z = self.draws.uniform(-1.0, 1.0);
                let y = source.observe(source.truth.scale().x(z), &mut self.draws);
                (z, y_scale.z(y))
            }
        }
    }

    /// The recorded errors from step 0 on, ending with those of the network as it is now.
    pub fn history(&self, evaluation: &Evaluation) -> Vec<Errors> {
        let now = evaluation.errors(&self.trainer);
        let earlier = self.recorded.iter().filter(|errors| errors.step < now.step);
        earlier.copied().chain([now]).collect()
    }
}
