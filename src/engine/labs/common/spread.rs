//! The curves of bootstrap resamples as they come in, with their band and centre lines.

use crate::figure::number::counted;
use crate::figure::{Dash, Ink, Mark, Values};
use overfit_math::stats::{mean_curve, quantile_curves};
use std::cell::RefCell;

/// With fewer resamples, the band's edges rest on a handful of curves.
const ROUGH_BELOW: usize = 200;

pub struct Spread {
    grid: Values,
    wanted: usize,
    /// May be more than are wanted, since resample k is the same whatever the count.
    curves: Vec<Values>,
    summary: RefCell<Summary>,
}

#[derive(Clone, Default)]
struct Summary {
    curves: usize,
    mean: Values,
    lower: Values,
    median: Values,
    upper: Values,
}

impl Spread {
    pub fn new(grid: Values) -> Self {
        Self {
            grid,
            wanted: 0,
            curves: Vec::new(),
            summary: RefCell::default(),
        }
    }

    /// Sets how many resamples to show. Curves that are already in are kept.
    pub fn want(&mut self, count: usize) {
        self.wanted = count;
    }

    pub fn wanted(&self) -> usize {
        self.wanted
    }

    fn shown(&self) -> &[Values] {
        &self.curves[..self.wanted.min(self.curves.len())]
    }

    /// The number of the resample to fit next, until all are in.
    pub fn next(&self) -> Option<usize> {
        (self.curves.len() < self.wanted).then_some(self.curves.len())
    }

    pub fn push(&mut self, values_on_grid: Vec<f64>) {
        self.curves.push(values_on_grid.into());
    }

    pub fn progress(&self) -> f64 {
        if self.wanted == 0 {
            1.0
        } else {
            self.shown().len() as f64 / self.wanted as f64
        }
    }

    /// Percentiles cost as much as the fits, so they are redone only when the count has doubled.
    fn summary(&self) -> Summary {
        let shown = self.shown();
        let count = shown.len();
        let mut summary = self.summary.borrow_mut();
        if count != summary.curves && (count == self.wanted || count >= 2 * summary.curves) {
            let [lower, median, upper] = quantile_curves(shown, 0.025).map(Values::from);
            *summary = Summary {
                curves: count,
                mean: mean_curve(shown).into(),
                lower,
                median,
                upper,
            };
        }
        summary.clone()
    }

    /// The edges of the middle 95% of the curves so far, if there are any.
    pub fn band(&self) -> Option<[Values; 2]> {
        let summary = self.summary();
        (summary.curves > 0).then_some([summary.lower, summary.upper])
    }

    /// The series `bootstrap-0`, `bootstrap-1`, ..., `lower`, `upper`, `mean` and `median`.
    pub fn marks(&self) -> Vec<Mark> {
        if self.shown().is_empty() {
            return Vec::new();
        }
        let Summary {
            curves,
            mean,
            lower,
            median,
            upper,
        } = self.summary();
        let rough = if curves < ROUGH_BELOW { " (rough)" } else { "" };
        let grid = || self.grid.clone();
        vec![
            Mark::cloud("bootstrap", grid(), self.shown().to_vec(), Ink::Spread),
            Mark::band("", grid(), lower, upper, Ink::Spread).label(format!(
                "middle 95% of {}{rough}",
                counted(curves, "resample")
            )),
            // A few wild curves throw the mean off the plot, so the median is the centre line.
            Mark::hidden("mean", grid(), mean),
            Mark::line("median", grid(), median, Ink::Spread)
                .dash(Dash::Dashed)
                .weight(0.65)
                .label("median"),
        ]
    }
}
