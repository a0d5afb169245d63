//! The penalised polynomial and its resamples, which two of the views show.

use super::MOST_ROWS;
use crate::figure::{Figure, Mark};
use crate::job::Jobs;
use crate::labs::Context;
use crate::labs::common::{DEGREE, penalty};
use crate::labs::instruments::{MainFit, Spread};
use overfit_math::design::Design;
use overfit_math::polynomial::{Penalty, Points};
use overfit_math::stats::mean_squared_error;
use std::rc::Rc;

/// All that the design matrix depends on.
#[derive(Clone, PartialEq)]
pub struct Features {
    pub points: Rc<Points>,
    pub degree: usize,
    pub free_intercept: bool,
}

impl Features {
    pub fn design(&self) -> Design {
        Design::new(&self.points.all(), self.degree, self.free_intercept)
    }

    pub fn penalty(&self, alpha: f64) -> Penalty {
        Penalty {
            alpha,
            free_intercept: self.free_intercept,
        }
    }

    pub fn ridge_weights(&self, alpha: f64) -> Vec<f64> {
        self.points
            .all()
            .fit(self.degree, self.penalty(alpha))
            .weights()
    }
}

pub struct Fit {
    pub main: MainFit,
    pub features: Features,
    pub alpha: f64,
    spread: Rc<Spread<bool>>,
}

impl Fit {
    pub fn new(context: &Context) -> Self {
        let Penalty {
            alpha,
            free_intercept,
        } = penalty(&context.settings);
        let main = MainFit::new(context, MOST_ROWS, |data| context.plot(data));
        Self {
            features: Features {
                points: main.points.clone(),
                degree: context.settings.get(&DEGREE),
                free_intercept,
            },
            spread: Spread::of_model(context, &main),
            alpha,
            main,
        }
    }

    /// Its own jobs, after those of a view.
    pub fn after<'a>(&'a self, jobs: Jobs<'a>) -> Jobs<'a> {
        jobs.and(1, &self.main.careful).and(3, &self.spread)
    }

    pub fn figure(&self, label: &str, rival: Option<Mark>) -> Figure {
        let curve = self.main.plot.fit(self.main.curve(), label);
        self.main
            .figure(self.spread.marks().into_iter().chain([curve]).chain(rival))
    }

    pub fn training_rmse(&self) -> f64 {
        self.training_rmse_of(&self.main.values(&self.main.plot.data.x))
    }

    /// `fitted` is at the data's own x.
    pub fn training_rmse_of(&self, fitted: &[f64]) -> f64 {
        let y = &self.main.plot.data.y;
        let error = mean_squared_error(fitted, y).sqrt();
        let size = y.iter().fold(0.0, |size: f64, y| size.max(y.abs()));
        // An interpolating fit's error is known to be zero, and should not read as rounding error.
        let interpolates = self.alpha == 0.0
            && y.len() == self.main.points.distinct_x().len()
            && self.features.degree + 1 >= y.len();
        if interpolates && error <= 1e-10 * size {
            0.0
        } else {
            error
        }
    }
}
