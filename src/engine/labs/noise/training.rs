//! A polynomial trained on noisy copies, beside the curves that it is measured against.

use super::settings::{
    DROPOUT, JITTER, LOW_DEGREE, METHOD, Method, OPTIMISER, Optimiser, RATE, STEPS, USUAL_RATE,
};
use crate::labs::common::{Course, DataPlot, Diverged, Trace, spread_or_one, subsample};
use crate::labs::{Context, Warning};
use overfit_math::noisy::{Learner, Noise, NoisyProblem};
use overfit_math::polynomial::{Penalty, Points, Polynomial};
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::{mean, mean_squared_error};
use overfit_math::vector::{horner, linspace};

const MOST_ROWS: usize = 500;
/// Distances between curves are measured at this many places, evenly spread over the data.
const PROBES: usize = 41;
/// The share of the highest stable rate that leaves a margin.
const SAFE_SHARE: f64 = 0.95;

/// The size of the gradient steps.
#[derive(Clone, Copy)]
pub struct Rate {
    pub asked: f64,
    pub used: f64,
    pub safe: f64,
}

impl Rate {
    fn new(asked: f64, problem: &NoisyProblem) -> Self {
        let safe = SAFE_SHARE * problem.highest_rate();
        let used = if asked > USUAL_RATE {
            asked
        } else {
            asked.min(safe)
        };
        Self { asked, used, safe }
    }
}

/// The trained curve's RMS distance from the curves of the two penalties.
pub struct Distances {
    pub to_exact: f64,
    pub to_approximation: f64,
}

pub struct NoisyTraining {
    pub plot: DataPlot,
    pub subsampled: Option<Warning>,
    pub seed: u32,
    pub scale: UnitScale,
    /// The mean and spread that standardise y. All weights are in those units.
    level: f64,
    pub spread: f64,
    pub problem: NoisyProblem,
    pub plain: Polynomial,
    pub exact: Vec<f64>,
    pub approximation: Option<Vec<f64>>,
    /// `None` when solving on all copies.
    pub rate: Option<Rate>,
    pub learner: Learner,
    stream: Stream,
    /// The design matrix of the latest step.
    pub copy: Vec<f64>,
    pub trace: Trace<Distances>,
}

impl NoisyTraining {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let seed = context.seed();
        let degree = settings.get(&LOW_DEGREE);
        let (data, subsampled) = subsample(&context.data, MOST_ROWS, seed);
        let scale = UnitScale::of(&data.x);
        let level = mean(&data.y);
        let spread = spread_or_one(&data.y);
        let problem = NoisyProblem {
            z: scale.all_z(&data.x),
            y: data.y.iter().map(|y| (y - level) / spread).collect(),
            degree,
            noise: match settings.get(&METHOD) {
                Method::Jitter => Noise::Jitter(settings.get(&JITTER)),
                Method::Dropout => Noise::Dropout(settings.get(&DROPOUT)),
            },
        };
        let takes_steps = settings.get(&OPTIMISER) == Optimiser::Gradient;
        let rate = takes_steps.then(|| Rate::new(settings.get(&RATE), &problem));
        Self {
            plot: context.plot(&data),
            plain: Points::new(&data.x, &data.y)
                .all()
                .fit(degree, Penalty::NONE),
            exact: problem.minimiser(),
            approximation: problem.small_noise_minimiser(),
            learner: match rate {
                Some(rate) => Learner::gradient(degree, rate.used),
                None => Learner::copies(degree),
            },
            stream: Stream::new(seed, "training noise", 0),
            copy: Vec::new(),
            trace: Trace::new(settings.get(&STEPS)),
            subsampled,
            seed,
            scale,
            level,
            spread,
            problem,
            rate,
        }
    }

    pub fn step(&mut self) {
        self.copy = self.problem.draw(&mut self.stream);
        let outcome = self.learner.learn(&self.copy, &self.problem.y);
        self.trace.count(outcome);
        if self.trace.is_due() {
            self.trace.record(self.distances());
        }
    }

    pub fn values(&self, weights: &[f64], x: &[f64]) -> Vec<f64> {
        let value = |&x: &f64| self.level + self.spread * horner(weights, self.scale.z(x));
        x.iter().map(value).collect()
    }

    pub fn distances(&self) -> Distances {
        let weights = self.learner.weights();
        Distances {
            to_exact: self.distance(&weights, &self.exact),
            to_approximation: self.distance_to_approximation(&weights),
        }
    }

    pub fn approximation_error(&self) -> f64 {
        self.distance_to_approximation(&self.exact)
    }

    /// The penalty that the noise amounts to, if that is plain ridge: for jitter on a line.
    pub fn ridge_alpha(&self) -> Option<f64> {
        match self.problem.noise {
            Noise::Jitter(size) if self.problem.degree == 1 => {
                Some(self.problem.z.len() as f64 * size * size)
            }
            _ => None,
        }
    }

    /// Only gradient steps can diverge.
    pub fn divergence(&self) -> Option<Diverged> {
        self.rate?;
        let NoisyProblem { z, y, .. } = &self.problem;
        let rmse = |weights| self.spread * mean_squared_error(&curve(weights, z), y).sqrt();
        let weights = self.learner.weights();
        let course = Course {
            first: rmse(&[0.0]),
            now: rmse(&weights),
        };
        Diverged::judge(self.trace.training(), course)
    }

    fn distance_to_approximation(&self, weights: &[f64]) -> f64 {
        let approximation = self.approximation.as_ref();
        approximation.map_or(f64::NAN, |other| self.distance(weights, other))
    }

    fn distance(&self, first: &[f64], second: &[f64]) -> f64 {
        let z = linspace(-1.0, 1.0, PROBES);
        self.spread * mean_squared_error(&curve(first, &z), &curve(second, &z)).sqrt()
    }
}

fn curve(weights: &[f64], z: &[f64]) -> Vec<f64> {
    z.iter().map(|&z| horner(weights, z)).collect()
}
