//! Refitting on resamples of the rows, and the spread of the curves.

use super::main_fit::MainFit;
use crate::figure::number::counted;
use crate::figure::{Dash, Ink, Mark, Values};
use crate::job::{Each, Job, Task};
use crate::labs::Context;
use crate::labs::common::BOOTSTRAPS;
use overfit_math::polynomial::Points;
use overfit_math::random::resample;
use overfit_math::stats::{mean_curve, quantile_curves};
use std::cell::RefCell;
use std::rc::Rc;

/// With fewer resamples, the band's edges rest on a handful of curves.
const ROUGH_BELOW: usize = 200;

/// What `refit` makes of the rows of each resample. Resample k is the same whatever the count, which
/// starts at 0.
pub fn bootstrap<T>(
    seed: u32,
    rows: usize,
    mut refit: impl FnMut(Vec<usize>) -> Task<T> + 'static,
) -> Each<T> {
    Each::new(0, move |k| refit(resample(seed, k, rows)))
}

/// The curves of resamples as they come in, each with a `T` that says more about its fit.
pub struct Spread<T> {
    grid: Values,
    pub refits: Each<(Values, T)>,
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

impl Spread<bool> {
    /// With whether each resample has too few distinct x to fix the weights.
    pub fn of_model(context: &Context, fit: &MainFit) -> Rc<Self> {
        let key = (
            fit.model.clone(),
            fit.points.clone(),
            fit.plot.grid.clone(),
            context.seed(),
        );
        let spread = context.cache.reuse(key, |(model, points, grid, seed)| {
            let (refit, weights) = (
                model.refitter(points, grid),
                model.estimator().free_weights(),
            );
            let points = points.clone();
            Self::new(grid, *seed, points.len(), move |rows| {
                (refit(rows), has_fewer_x(&points, rows, weights))
            })
        });
        spread.refits.want(context.settings.get(&BOOTSTRAPS));
        spread
    }
}

fn has_fewer_x(points: &Points, rows: &[usize], count: usize) -> bool {
    let mut is_seen = vec![
        false;
        if count > 0 {
            points.distinct_x().len()
        } else {
            0
        }
    ];
    let new_x = rows
        .iter()
        .filter(|&&row| !std::mem::replace(&mut is_seen[points.row(row).0], true));
    new_x.take(count).count() < count
}

impl<T: 'static> Spread<T> {
    /// `refit` gives the curve of some rows on the grid.
    pub fn new(
        grid: &Values,
        seed: u32,
        rows: usize,
        refit: impl Fn(&[usize]) -> (Vec<f64>, T) + 'static,
    ) -> Self {
        let refits = bootstrap(seed, rows, move |rows| {
            let (curve, more) = refit(&rows);
            Task::ready((curve.into(), more))
        });
        Self {
            grid: grid.clone(),
            refits,
            summary: RefCell::default(),
        }
    }

    fn curves(&self) -> Vec<Values> {
        self.refits
            .results()
            .iter()
            .map(|(curve, _)| curve.clone())
            .collect()
    }

    /// Percentiles cost as much as the fits, so they are redone only when the count has doubled.
    fn summary(&self, curves: &[Values]) -> Summary {
        let mut summary = self.summary.borrow_mut();
        if curves.len() != summary.curves && (self.is_done() || curves.len() >= 2 * summary.curves)
        {
            *summary = Summary::of(curves);
        }
        summary.clone()
    }

    /// The edges of the middle 95% of the curves so far, if there are any.
    pub fn band(&self) -> Option<[Values; 2]> {
        let summary = self.summary(&self.curves());
        (summary.curves > 0).then_some([summary.lower, summary.upper])
    }

    pub fn marks(&self) -> Vec<Mark> {
        let curves = self.curves();
        self.summary(&curves).marks(&self.grid, curves)
    }
}

impl<T: 'static> Job for Spread<T> {
    fn progress(&self) -> f64 {
        self.refits.progress()
    }

    fn advance(&self) {
        self.refits.advance();
    }
}

/// For curves that are still changing.
pub fn spread_marks(grid: &Values, curves: Vec<Values>) -> Vec<Mark> {
    Summary::of(&curves).marks(grid, curves)
}

impl Summary {
    fn of(curves: &[Values]) -> Self {
        let [lower, median, upper] = quantile_curves(curves, 0.025).map(Values::from);
        Self {
            curves: curves.len(),
            mean: mean_curve(curves).into(),
            lower,
            median,
            upper,
        }
    }

    /// The series `bootstrap-0`, `bootstrap-1`, ..., `lower`, `upper`, `mean` and `median`.
    fn marks(self, grid: &Values, curves: Vec<Values>) -> Vec<Mark> {
        if curves.is_empty() {
            return Vec::new();
        }
        let resamples = counted(self.curves, "resample", "resamples");
        let key = match self.curves < ROUGH_BELOW {
            true => format!("middle 95% of {resamples} (rough)"),
            false => format!("middle 95% of {resamples}"),
        };
        vec![
            Mark::cloud("bootstrap", grid.clone(), curves, Ink::Spread),
            Mark::band("", grid.clone(), self.lower, self.upper, Ink::Spread).label(key),
            // A few wild curves throw the mean off the plot, so the median is the centre line.
            Mark::hidden("mean", grid.clone(), self.mean),
            Mark::line("median", grid.clone(), self.median, Ink::Spread)
                .dash(Dash::Dashed)
                .weight(0.65)
                .label("median"),
        ]
    }
}
