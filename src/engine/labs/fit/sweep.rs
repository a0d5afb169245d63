//! One degree's errors at each alpha, or at each number of points.

use super::settings::Powers;
use super::test_error::test_rmse;
use crate::data::{Dataset, Source};
use crate::figure::Values;
use crate::labs::common::Model;
use crate::labs::common::known_truth::TrueRisk;
use overfit_math::polynomial::{ErrorCurves, Points};
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::quantile;
use overfit_math::vector::logspace;
use std::iter;
use std::rc::Rc;

pub const ALPHA_RANGE: (f64, f64) = (1e-12, 1e6);
/// Four to a decade.
const ALPHA_STOPS: usize = 73;
const SIZE_STOPS: usize = 25;
const MOST_SYNTHETIC_POINTS: usize = 2000;
/// Odd, so that a median is the error of one sample.
const MOST_SAMPLES: usize = 15;
/// The samples of the largest size take no more rows than this together.
const MOST_ROWS_SAMPLED: usize = 30_000;

/// Root mean squared errors. `test` is NaN where the truth is unknown.
#[derive(Clone, Copy)]
pub struct Errors {
    pub train: f64,
    pub loo: f64,
    pub test: f64,
}

#[derive(Clone, PartialEq)]
pub struct SweepPlan {
    pub varied: Varied,
    /// Its alpha is 0 where alpha is what varies.
    pub model: Model,
    pub powers: Powers,
    pub source: Option<Source>,
}

#[derive(Clone, PartialEq)]
pub enum Varied {
    Alpha(Rc<Dataset>),
    /// The size of a random subset of these rows.
    Rows {
        data: Rc<Dataset>,
        seed: u32,
    },
    /// The size of a fresh sample.
    Draws {
        source: Source,
        seed: u32,
    },
}

pub struct Sweep {
    /// The alphas or the sizes.
    pub places: Values,
    pub samples: usize,
    plan: SweepPlan,
    risk: Option<TrueRisk>,
    /// Every place for the first sample, then for the second, so that a rough curve comes early.
    done: Vec<Errors>,
    /// With its test error.
    in_hand: Option<(ErrorCurves, f64)>,
}

pub fn points_of(data: &Dataset, powers: Powers) -> Points {
    let mut points = Points::new(&data.x, &data.y);
    if powers == Powers::X {
        points.scale = UnitScale::IDENTITY;
    }
    points
}

fn sizes_up_to(most: usize) -> Values {
    let mut sizes = logspace(2.0_f64.min(most as f64), most as f64, SIZE_STOPS);
    sizes.iter_mut().for_each(|size| *size = size.round());
    sizes.dedup();
    sizes.into()
}

impl Sweep {
    pub fn new(plan: &SweepPlan) -> Self {
        let (least, greatest) = ALPHA_RANGE;
        let (places, samples) = match &plan.varied {
            Varied::Alpha(_) => (
                iter::once(0.0)
                    .chain(logspace(least, greatest, ALPHA_STOPS))
                    .collect(),
                1,
            ),
            Varied::Rows { data, .. } => (
                sizes_up_to(data.len()),
                (MOST_ROWS_SAMPLED / data.len()).min(MOST_SAMPLES) | 1,
            ),
            Varied::Draws { .. } => (sizes_up_to(MOST_SYNTHETIC_POINTS), MOST_SAMPLES),
        };
        Self {
            places,
            samples,
            plan: plan.clone(),
            risk: plan.source.clone().map(TrueRisk::new),
            done: Vec::new(),
            in_hand: None,
        }
    }

    pub fn progress(&self) -> f64 {
        self.done.len() as f64 / (self.places.len() * self.samples) as f64
    }

    pub fn advance(&mut self) {
        let (mut curves, test) = self.in_hand.take().unwrap_or_else(|| self.start_next());
        curves.advance();
        let degree = self.plan.model.degree;
        match curves.finished() {
            Some((train, loo)) => self.done.push(Errors {
                train: train[degree],
                loo: loo[degree],
                test,
            }),
            None => self.in_hand = Some((curves, test)),
        }
    }

    /// At each place, the median over the samples so far. A mean would be that of the wildest fit.
    pub fn curve(&self, error: fn(&Errors) -> f64) -> Vec<f64> {
        let median = |place| {
            let samples = self.done.iter().skip(place).step_by(self.places.len());
            let errors: Vec<f64> = samples.map(error).filter(|error| !error.is_nan()).collect();
            if errors.is_empty() {
                f64::NAN
            } else {
                quantile(&errors, 0.5)
            }
        };
        (0..self.places.len()).map(median).collect()
    }

    fn start_next(&self) -> (ErrorCurves, f64) {
        let SweepPlan {
            varied,
            mut model,
            powers,
            ..
        } = self.plan.clone();
        let place = self.places[self.done.len() % self.places.len()];
        let sample = self.done.len() / self.places.len();
        let points = match varied {
            Varied::Alpha(data) => {
                model.penalty.alpha = place;
                points_of(&data, powers)
            }
            Varied::Rows { data, seed } => {
                let order = Stream::new(seed, "learning curve", sample).permutation(data.len());
                let mut points = points_of(&data.rows(&order[..place as usize]), powers);
                // As in a resample, z keeps the meaning that all the rows gave it.
                if powers == Powers::Z {
                    points.scale = UnitScale::of(&data.x);
                }
                points
            }
            Varied::Draws { source, seed } => {
                points_of(&source.draw(place as usize, seed, sample), powers)
            }
        };
        let test = self
            .risk
            .as_ref()
            .map_or(f64::NAN, |risk| test_rmse(risk, &model.fit(&points.all())));
        (ErrorCurves::new(points, model.degree, model.penalty), test)
    }
}
