//! One model's errors at each number of points: on fresh samples of synthetic data, or on random
//! subsets of any other rows.

use crate::data::{Dataset, Source};
use crate::data_settings::N;
use crate::figure::number::counted;
use crate::figure::{Axis, Values};
use crate::job::Each;
use crate::labs::Context;
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::instruments::{Checks, MainFit, Score, Sweep, score};
use crate::labs::models::{Family, Model};
use overfit_math::polynomial::Points;
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::quantile;
use overfit_math::vector::logspace;
use std::rc::Rc;

const SIZE_STOPS: usize = 25;
const MOST_SYNTHETIC_POINTS: usize = 2000;
/// Odd, so that a median is the error of one sample.
const MOST_SAMPLES: usize = 15;
/// The samples of the largest size take no more rows than this together.
const MOST_ROWS_SAMPLED: usize = 30_000;
/// A model that must be refitted for each row is taken up to this share of the rows that it can bear.
const SHARE_IF_REFITTED: usize = 4;

#[derive(Clone, PartialEq)]
enum Supply {
    Rows(Rc<Dataset>),
    Draws(Source),
}

#[derive(Clone, PartialEq)]
struct Plan {
    supply: Supply,
    model: Model,
    risk: Option<Rc<TrueRisk>>,
    seed: u32,
}

pub struct LearningCurve {
    sizes: Values,
    /// Every size of the first sample, then of the second, so that a rough curve comes early.
    pub scores: Each<Vec<Score>>,
}

impl LearningCurve {
    pub fn reuse(context: &Context, fit: &MainFit, checks: &Checks) -> Rc<Self> {
        let data = &fit.plot.data;
        let plan = Plan {
            supply: data
                .source
                .clone()
                .map_or_else(|| Supply::Rows(data.clone()), Supply::Draws),
            model: fit.model.clone(),
            risk: checks.risk.clone(),
            seed: context.seed(),
        };
        context.cache.reuse(plan, Self::new)
    }

    fn new(plan: &Plan) -> Self {
        let most = match &plan.supply {
            Supply::Rows(data) => data.len(),
            Supply::Draws(_) => {
                MOST_SYNTHETIC_POINTS.min(plan.model.kind.most_rows / SHARE_IF_REFITTED)
            }
        };
        let mut sizes = logspace(2.0_f64.min(most as f64), most as f64, SIZE_STOPS);
        sizes.iter_mut().for_each(|size| *size = size.round());
        sizes.dedup();
        let samples = (MOST_ROWS_SAMPLED.min(plan.model.kind.most_rows.saturating_mul(4)) / most)
            .min(MOST_SAMPLES)
            | 1;
        let plan = plan.clone();
        Self {
            sizes: sizes[..].into(),
            scores: Each::new(samples * sizes.len(), move |index| {
                let points = plan.sample(sizes[index % sizes.len()] as usize, index / sizes.len());
                let checks = Checks {
                    risk: plan.risk.clone(),
                    ..Checks::on(&Rc::new(points))
                };
                score(&checks, Family::alone(plan.model.clone()))
            }),
        }
    }

    pub fn sweep(&self, fit: &MainFit) -> Sweep {
        let label = match self.scores.wanted() / self.sizes.len() {
            1 => "Points".into(),
            count => format!(
                "Points, median of {sets}",
                sets = counted(count, "data set", "data sets")
            ),
        };
        let (least, most) = (self.sizes[0], self.sizes[self.sizes.len() - 1]);
        Sweep {
            key: N.key,
            places: self.sizes.clone(),
            here: fit.points.len() as f64,
            axis: Axis::log(label, 0.9 * least, 1.1 * most).measuring("Points"),
        }
    }

    /// At each size, over the samples so far. A mean would be that of the wildest fit.
    pub fn medians(&self) -> Vec<Score> {
        let scores = self.scores.results();
        let at = |place: usize| {
            let median = |error: fn(&Score) -> f64| {
                let samples = scores
                    .iter()
                    .flatten()
                    .skip(place)
                    .step_by(self.sizes.len());
                quantile(
                    &Vec::from_iter(samples.map(error).filter(|error| !error.is_nan())),
                    0.5,
                )
            };
            Score {
                train: median(|score| score.train),
                loo: median(|score| score.loo),
                test: median(|score| score.test),
                ..Score::unknown()
            }
        };
        (0..self.sizes.len()).map(at).collect()
    }
}

impl Plan {
    fn sample(&self, size: usize, number: usize) -> Points {
        match &self.supply {
            Supply::Draws(source) => {
                let drawn = source.draw(size, self.seed, number);
                Points::new(&drawn.x, &drawn.y)
            }
            Supply::Rows(data) => {
                let order =
                    Stream::new(self.seed, "learning curve", number).permutation(data.len());
                let drawn = data.rows(&order[..size]);
                let mut points = Points::new(&drawn.x, &drawn.y);
                // As in a resample, z keeps the meaning that all the rows gave it.
                points.scale = UnitScale::of(&data.x);
                points
            }
        }
    }
}
