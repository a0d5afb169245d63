//! The intervals of many fresh data sets, and how many of them cover the true value.

use super::state::{Bootstrap, resampled};
use super::statistic_axis::statistic_axis;
use crate::data::Dataset;
use crate::figure::{Axis, Figure, Ink, Mark, Symbol, Ticks, Values};
use crate::job::{Each, Job, Step, Task};
use crate::labs::Context;
use overfit_math::bootstrap::{Statistic, Summary};
use overfit_math::random::Stream;
use std::rc::Rc;

pub const DATA_SETS: usize = 100;
/// A data set that is drawn from a larger table has only this many rows, so that the view ends in seconds.
const MOST_ROWS: usize = 2000;
const ROWS_PER_SLICE: usize = 10_000;

pub struct Coverage {
    /// What the intervals should cover.
    pub target: f64,
    /// Of each data set.
    pub rows: usize,
    pub intervals: Each<Interval>,
}

pub struct Interval {
    pub data: Rc<Dataset>,
    /// That of its resamples.
    pub seed: u32,
    pub estimate: f64,
    pub summary: Summary,
}

impl Coverage {
    pub fn reuse(context: &Context, statistic: Statistic, count: usize, target: f64) -> Rc<Self> {
        let key = (
            statistic,
            context.data.clone(),
            context.seed(),
            count,
            target.to_bits(),
        );
        context.cache.reuse(key, |key| {
            let (statistic, data, seed, count, target) = key.clone();
            let rows = data.len().min(MOST_ROWS);
            let make = move |k| {
                let mut stream = Stream::new(seed, "coverage", k);
                let fresh = match &data.source {
                    Some(source) => source.draw(rows, seed, k + 1),
                    // With no known truth, the table stands in for the population.
                    None => data.rows(&Vec::from_iter((0..rows).map(|_| stream.index(data.len())))),
                };
                interval(
                    statistic,
                    Rc::new(fresh),
                    stream.index(u32::MAX as usize) as u32,
                    count,
                )
            };
            Self {
                target: f64::from_bits(target),
                rows,
                intervals: Each::new(DATA_SETS, make),
            }
        })
    }

    /// How many intervals cover the target, and how many are defined. `None` until all are in.
    pub fn tally(&self) -> Option<(usize, usize)> {
        let all = self.intervals.results();
        let defined = || all.iter().filter(|one| one.summary.is_defined());
        let covering = defined().filter(|one| one.summary.covers(self.target));
        self.intervals
            .is_done()
            .then(|| (covering.count(), defined().count()))
    }

    /// Whether every interval is just the target, as on constant data.
    pub fn is_constant(&self) -> bool {
        let all = self.intervals.results();
        let mut defined = all
            .iter()
            .map(|one| one.summary)
            .filter(Summary::is_defined)
            .peekable();
        defined.peek().is_some() && defined.all(|one| one.is_constant() && one.covers(self.target))
    }

    pub fn figure(&self, lab: &Bootstrap) -> Figure {
        let all = self.intervals.results();
        let column = |read: &dyn Fn(&Interval) -> f64| Values::from_iter(all.iter().map(read));
        let numbers = Values::from_iter((1..=all.len()).map(|number| number as f64));
        let lower = column(&|one| one.summary.lower);
        let upper = column(&|one| one.summary.upper);
        let estimates = column(&|one| one.estimate);
        let covers = column(&|one| match one.summary.is_defined() {
            true => f64::from(one.summary.covers(self.target)),
            false => f64::NAN,
        });
        let marks_where = |covered: f64, ink: Ink, symbol: Symbol, weight: f64, label: &str| {
            let chosen = || (0..all.len()).filter(|&k| covers[k] == covered);
            let pick = |values: &Values| Values::from_iter(chosen().map(|k| values[k]));
            let ends = chosen().map(|k| [(numbers[k], lower[k]), (numbers[k], upper[k])]);
            [
                Mark::segments(ends, ink).weight(weight),
                Mark::points("", pick(&numbers), pick(&estimates), ink)
                    .symbol(symbol)
                    .weight(weight)
                    .label(label),
            ]
        };
        let (across, truth) = match lab.true_value {
            Some(_) => (format!("Fresh data set (n = {})", self.rows), "truth"),
            None => (
                format!("Sample from the table (n = {})", self.rows),
                "whole table",
            ),
        };
        let target = self.target.is_finite().then(|| {
            Mark::line(
                "truth",
                [0.0, DATA_SETS as f64 + 1.0],
                [self.target; 2],
                Ink::Truth,
            )
            .label(truth)
        });
        let series = [
            ("estimate", &estimates),
            ("lower", &lower),
            ("upper", &upper),
        ]
        .map(|(id, values)| Mark::hidden(id, numbers.clone(), values.clone()));
        Figure::new(
            "intervals",
            format!("{DATA_SETS} intervals"),
            Axis::linear(across, 0.0, DATA_SETS as f64 + 1.0).ticks(Ticks::Whole),
            statistic_axis(lab, &[&lower, &upper], &[self.target]),
        )
        .with(marks_where(1.0, Ink::Spread, Symbol::Dot, 0.55, "covers"))
        .with(marks_where(
            0.0,
            Ink::Highlight,
            Symbol::Cross,
            0.9,
            "misses",
        ))
        .with(series)
        .with(
            [
                Mark::hidden("covers", numbers.clone(), covers.clone())
                    .headed("Data set", "Covers"),
            ],
        )
        .with(target)
    }
}

fn interval(statistic: Statistic, data: Rc<Dataset>, seed: u32, count: usize) -> Task<Interval> {
    let values = resampled(statistic, data.clone(), seed);
    values.want(count);
    Task::in_slices(move || {
        let slice = 0..ROWS_PER_SLICE.div_ceil(data.len());
        slice
            .take_while(|_| !values.is_done())
            .for_each(|_| values.advance());
        match values.is_done() {
            false => Step::At(values.progress()),
            true => Step::Done(Interval {
                data: data.clone(),
                seed,
                estimate: statistic.of(&data.x, &data.y),
                summary: Summary::of(&values.results()),
            }),
        }
    })
}
