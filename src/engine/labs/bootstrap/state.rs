//! One run: the resamples of the points on show and, where it is known, the truth behind them.

use super::coverage::Coverage;
use super::settings::{STATISTIC, VIEW, View};
use crate::data::{Dataset, Source};
use crate::job::{Each, Job, Task};
use crate::labs::Context;
use crate::labs::common::known_truth::steady_plot;
use crate::labs::common::{BOOTSTRAPS, DataPlot};
use crate::labs::instruments::bootstrap;
use overfit_math::bootstrap::{Population, Statistic, Summary};
use std::cell::{Cell, Ref};
use std::rc::Rc;

/// The data sets that make up the real sampling distribution.
const FRESH_DATA_SETS: usize = 5000;
/// With fewer resamples, the ends of an interval rest on a handful of them. At least this many are
/// computed, to set the histogram's axis.
pub const ENOUGH_RESAMPLES: usize = 200;

/// With fewer, the picture and the caption tell of the latest resample, and not of the interval.
pub const LEAST_FOR_INTERVAL: usize = 20;

pub struct Bootstrap {
    pub statistic: Statistic,
    pub plot: DataPlot,
    pub seed: u32,
    /// How many resamples are asked for.
    pub count: usize,
    pub estimate: f64,
    pub resamples: Rc<Resamples>,
    /// Known for synthetic data only.
    pub true_value: Option<f64>,
    /// The statistic on fresh data sets, for synthetic data only.
    pub fresh_values: Option<Rc<Each<f64>>>,
    /// In that view only.
    pub coverage: Option<Rc<Coverage>>,
}

/// They are computed ahead of being drawn, so that the histogram's axis holds still as it fills.
pub struct Resamples {
    pub values: Each<f64>,
    drawn: Cell<usize>,
}

impl Resamples {
    pub fn draw_next(&self) {
        if self.values.results().len() == self.drawn.get() {
            self.values.advance();
        }
        self.drawn.set(self.drawn.get() + 1);
    }
}

impl Bootstrap {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings,
            data,
            cache,
            ..
        } = context;
        let (statistic, count, seed) = (
            settings.get(&STATISTIC),
            settings.get(&BOOTSTRAPS),
            context.seed(),
        );
        let resamples = cache.reuse(
            (statistic, data.clone(), seed),
            |(statistic, data, seed)| Resamples {
                values: resampled(*statistic, data.clone(), *seed),
                drawn: Cell::new(0),
            },
        );
        resamples.values.want(count.max(ENOUGH_RESAMPLES));
        resamples.drawn.set(resamples.drawn.get().min(count));

        let estimate = statistic.of(&data.x, &data.y);
        let source = || data.source.clone();
        let true_value = source().map(|source| *cache.reuse((statistic, source), true_value));
        let fresh_values =
            source().map(|source| cache.reuse((statistic, source, data.len(), seed), fresh_values));
        let coverage = (settings.get(&VIEW) == View::Coverage)
            .then(|| Coverage::reuse(context, statistic, count, true_value.unwrap_or(estimate)));
        Self {
            statistic,
            plot: steady_plot(context, data),
            seed,
            count,
            estimate,
            resamples,
            true_value,
            fresh_values,
            coverage,
        }
    }

    /// How many resamples are in the histogram. Only its own view draws them one at a time.
    pub fn drawn(&self) -> usize {
        match self.coverage {
            None => self.resamples.drawn.get(),
            Some(_) => self.resamples.values.results().len().min(self.count),
        }
    }

    /// The statistic on each of them.
    pub fn values(&self) -> Ref<'_, [f64]> {
        Ref::map(self.resamples.values.results(), |all| &all[..self.drawn()])
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.values())
    }

    /// `None` until it is computed, and for ever if the truth is unknown.
    pub fn true_standard_error(&self) -> Option<f64> {
        let fresh = self.fresh_values.as_ref().filter(|fresh| fresh.is_done())?;
        Some(Summary::of(&fresh.results()).standard_error)
    }
}

/// The statistic on each resample of `data`.
pub fn resampled(statistic: Statistic, data: Rc<Dataset>, seed: u32) -> Each<f64> {
    bootstrap(seed, data.len(), move |rows| {
        let pick = |all: &[f64]| Vec::from_iter(rows.iter().map(|&row| all[row]));
        Task::ready(statistic.of(&pick(&data.x), &pick(&data.y)))
    })
}

fn true_value((statistic, source): &(Statistic, Source)) -> f64 {
    let population = Population {
        curve: &|x| source.truth.at(x),
        range: source.truth.range(),
        noise: source.noise,
    };
    population.value(*statistic)
}

fn fresh_values(key: &(Statistic, Source, usize, u32)) -> Each<f64> {
    let (statistic, source, rows, seed) = key.clone();
    Each::new(FRESH_DATA_SETS, move |k| {
        let data = source.draw(rows, seed, k + 1);
        Task::ready(statistic.of(&data.x, &data.y))
    })
}
