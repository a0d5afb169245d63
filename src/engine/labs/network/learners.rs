//! Networks that start from the same weights and take each step in turn.

use super::evaluation::{Evaluation, Rows};
use super::learner::{Learner, Method, Supply};
use super::settings::{
    ACTIVATION, BATCH, DEPTH, DROPOUT, HOLDOUT, JITTER, OPTIMISER, STEPS, Stepping, TWIN, WIDTH,
};
use crate::data::Dataset;
use crate::data_settings::SEED;
use crate::job::Job;
use crate::labs::axes::Limits;
use crate::labs::common::networks::{self, DECAY, Problem, RATE};
use crate::labs::common::{Course, Diverged};
use crate::labs::{Context, Training};
use crate::settings::Settings;
use overfit_math::network::{Architecture, Network, Optimiser, Pass, Recipe};
use overfit_math::random::{Stream, resample};
use overfit_math::sorting::ascending_whole;
use std::cell::RefCell;
use std::rc::Rc;

const MOST_ROWS: usize = 300;
/// One row in this many is held out of real data.
const HELD_OUT_EVERY: usize = 5;

/// All that training depends on, which the number of resamples is not.
#[derive(PartialEq)]
pub struct Plan {
    data: Rc<Dataset>,
    settings: Settings,
    limits: Limits,
}

impl Plan {
    pub fn of(context: &Context) -> Self {
        let mut settings = context.settings.clone();
        for (setting, _) in context
            .settings
            .iter()
            .filter(|(setting, _)| setting.is_view_only)
        {
            settings.reset(setting.key);
        }
        Self {
            data: context.data.clone(),
            settings,
            limits: context.x_limits(),
        }
    }
}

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
    seed: u32,
    /// Where they all started.
    first: Network,
    pass: Pass,
}

impl Learners {
    pub fn new(
        Plan {
            data,
            settings,
            limits,
        }: &Plan,
    ) -> Self {
        let seed = settings.get(&SEED) as u32;
        let problem = Problem::new(data, MOST_ROWS, seed, *limits);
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
            resampled: Vec::new(),
            evaluation: Evaluation::new(&problem, &seen, &held_out),
            limit: settings.get(&STEPS),
            pass: Pass::default(),
            problem,
            method,
            seen,
            held_out,
            seed,
            first,
        }
    }

    /// New ones start from step 0, and catch up with the main network.
    pub fn want_resamples(&mut self, count: usize) {
        self.resampled.truncate(count);
        for k in self.resampled.len()..count {
            let picks = resample(self.seed, k, self.seen.len());
            let rows = Vec::from_iter(picks.into_iter().map(|pick| self.seen[pick]));
            let supply = Supply::Fixed(Rows::of(&self.problem, &rows));
            self.resampled.push(Learner::new(
                self.first.clone(),
                supply,
                self.method,
                self.seed,
                2 + k,
            ));
        }
    }

    /// Steps one network only, so that a slice stays short however many there are. The main one goes last.
    pub fn take_turn(&mut self) {
        let step = self.main.trainer.steps;
        let is_due =
            |learner: &&mut Learner| learner.trainer.steps == step && !learner.trainer.diverged;
        if let Some(learner) = self.resampled.iter_mut().find(is_due) {
            learner.step(&mut self.pass, None);
        } else {
            let next = self.twin.as_mut().filter(is_due).unwrap_or(&mut self.main);
            next.step(&mut self.pass, Some(&self.evaluation));
        }
    }

    /// The steps by which a resampled network is behind. A step of the main one that diverged counts.
    fn lag(&self, learner: &Learner) -> usize {
        let goal = self.main.trainer.steps + usize::from(self.main.trainer.diverged);
        if learner.trainer.diverged {
            0
        } else {
            goal.saturating_sub(learner.trainer.steps)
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

/// Catching up.
impl Job for RefCell<Learners> {
    fn progress(&self) -> f64 {
        let all = self.borrow();
        let behind: usize = all.resampled.iter().map(|learner| all.lag(learner)).sum();
        1.0 - behind as f64 / ((all.main.trainer.steps + 1) * all.resampled.len().max(1)) as f64
    }

    fn advance(&self) {
        let all = &mut *self.borrow_mut();
        if let Some(k) = (0..all.resampled.len()).max_by_key(|&k| all.lag(&all.resampled[k])) {
            all.resampled[k].step(&mut all.pass, None);
        }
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
