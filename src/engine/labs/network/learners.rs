//! Networks that start from the same weights and take each step in turn.

use super::evaluation::{Evaluation, Rows};
use super::learner::{Learner, Method, Supply};
use super::settings::{
    ACTIVATION, BATCH, DEPTH, DROPOUT, HOLDOUT, JITTER, OPTIMISER, RESAMPLES, STEPS, Stepping,
    TWIN, WIDTH,
};
use crate::labs::common::networks::{self, DECAY, Problem, RATE};
use crate::labs::common::{Course, Diverged};
use crate::labs::{Context, Training};
use crate::settings::Settings;
use overfit_math::network::{Architecture, Network, Optimiser, Pass, Recipe};
use overfit_math::random::{Stream, resample};
use overfit_math::sorting::ascending_whole;

const MOST_ROWS: usize = 300;
/// One row in this many is held out of real data.
const HELD_OUT_EVERY: usize = 5;

pub struct Learners {
    pub problem: Problem,
    pub method: Method,
    pub limit: usize,
    /// Row numbers.
    pub seen: Vec<usize>,
    pub held_out: Vec<usize>,
    pub evaluation: Evaluation,
    pub main: Learner,
    pub twin: Option<Learner>,
    pub resampled: Vec<Learner>,
    /// Where they all started.
    first: Network,
    /// Whose turn it is: the resampled networks, then the twin, then the main one.
    turn: usize,
    pass: Pass,
}

impl Learners {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let seed = context.seed();
        let problem = Problem::new(&context.data, MOST_ROWS, seed);
        let source = problem.data().source.clone();
        let n = problem.z.len();

        let holds_out = source.is_none() && settings.get(&HOLDOUT);
        let order = Stream::new(seed, "holdout", 0).permutation(n);
        let (held_out, seen) = order.split_at(if holds_out { n / HELD_OUT_EVERY } else { 0 });
        let [held_out, seen] = [held_out, seen].map(ascending_whole);

        let architecture = Architecture {
            depth: settings.get(&DEPTH),
            width: settings.get(&WIDTH),
            activation: settings.get(&ACTIVATION),
        };
        let first = Network::standard(architecture, &mut Stream::new(seed, "weights", 0));
        let method = method(settings);
        let learner = |supply, number| Learner::new(first.clone(), supply, method, seed, number);
        let on_resample = |k| {
            let picks = resample(seed, k, seen.len());
            let rows: Vec<usize> = picks.into_iter().map(|pick| seen[pick]).collect();
            learner(Supply::Fixed(Rows::of(&problem, &rows)), 2 + k)
        };
        Self {
            main: learner(Supply::Fixed(Rows::of(&problem, &seen)), 0),
            twin: source.filter(|_| settings.get(&TWIN)).map(|source| {
                learner(
                    Supply::Fresh {
                        y_scale: source.y_scale(),
                        source,
                        size: n,
                    },
                    1,
                )
            }),
            resampled: (0..settings.get(&RESAMPLES)).map(on_resample).collect(),
            evaluation: Evaluation::new(&problem, &seen, &held_out),
            limit: settings.get(&STEPS),
            turn: 0,
            pass: Pass::default(),
            problem,
            method,
            seen,
            held_out,
            first,
        }
    }

    /// Steps one network only, so that a slice stays short however many there are.
    pub fn take_turn(&mut self) {
        let turn = self.turn;
        self.turn += 1;
        if let Some(learner) = self.resampled.get_mut(turn) {
            learner.step(&mut self.pass, None);
        } else if let Some(twin) = self.twin.as_mut().filter(|_| turn == self.resampled.len()) {
            twin.step(&mut self.pass, Some(&self.evaluation));
        } else {
            self.main.step(&mut self.pass, Some(&self.evaluation));
            self.turn = 0;
        }
    }

    pub fn training_of(&self, learner: &Learner) -> Training {
        networks::training(&learner.trainer, self.limit)
    }

    pub fn divergence(&self, learner: &Learner, course: Course) -> Option<Diverged> {
        self.problem.divergence(self.training_of(learner), course)
    }

    /// Whether the twin or a resampled network has diverged for good.
    pub fn has_lost(&self, learner: &Learner) -> bool {
        let rows = learner.rows().unwrap_or(&self.evaluation.test);
        let course = || Course {
            first: self.evaluation.rmse(&self.first, rows),
            now: self.evaluation.rmse(&learner.trainer.network, rows),
        };
        self.training_of(learner).stopped && self.divergence(learner, course()).is_some()
    }
}

fn method(settings: &Settings) -> Method {
    let stepping = settings.get(&OPTIMISER);
    Method {
        recipe: Recipe {
            optimiser: match stepping {
                Stepping::Adam => Optimiser::Adam,
                Stepping::FullBatch | Stepping::Stochastic => Optimiser::Descent,
            },
            rate: settings.get(&RATE),
            decay: settings.get(&DECAY),
            dropout: settings.get(&DROPOUT),
        },
        batch: (stepping == Stepping::Stochastic).then(|| settings.get(&BATCH)),
        jitter: settings.get(&JITTER),
    }
}
