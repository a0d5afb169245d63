//! The penalised polynomial and its resamples, which two of the views show.

use crate::data::Dataset;
use crate::figure::{Figure, Mark, Values};
use crate::labs::common::{
    BOOTSTRAPS, DEGREE, DataPlot, MOST_ROWS_CHECKED_AT_ONCE, Spread, penalty,
};
use crate::labs::{Context, Shared, Warning};
use overfit_math::design::Design;
use overfit_math::polynomial::{Penalty, Points, Polynomial, Refitter};
use overfit_math::random::resample;
use overfit_math::stats::mean_squared_error;
use std::rc::Rc;

/// All that the design matrix depends on.
#[derive(Clone, PartialEq)]
pub struct Model {
    pub data: Rc<Dataset>,
    pub degree: usize,
    pub free_intercept: bool,
}

impl Model {
    pub fn points(&self) -> Points {
        Points::new(&self.data.x, &self.data.y)
    }

    pub fn design(&self) -> Design {
        Design::new(&self.points().all(), self.degree, self.free_intercept)
    }

    pub fn penalty(&self, alpha: f64) -> Penalty {
        Penalty {
            alpha,
            free_intercept: self.free_intercept,
        }
    }
}

#[derive(PartialEq)]
struct Resampling {
    model: Model,
    alpha: f64,
    grid: Values,
    seed: u32,
}

pub struct Fit {
    pub model: Model,
    pub alpha: f64,
    pub plot: DataPlot,
    pub points: Points,
    pub polynomial: Polynomial,
    pub warnings: Vec<Warning>,
    is_checked: bool,
    seed: u32,
    refitter: Refitter,
    spread: Shared<Spread>,
}

impl Fit {
    pub fn new(context: &Context, data: &Rc<Dataset>, warning: Option<Warning>) -> Self {
        let settings = &context.settings;
        let penalty = penalty(settings);
        let model = Model {
            data: data.clone(),
            degree: settings.get(&DEGREE),
            free_intercept: penalty.free_intercept,
        };
        let plot = DataPlot::new(data);
        let points = model.points();
        let resampling = Resampling {
            model: model.clone(),
            alpha: penalty.alpha,
            grid: plot.grid.clone(),
            seed: context.seed(),
        };
        let spread = context
            .cache
            .reuse(resampling, |key| Spread::new(key.grid.clone()));
        spread.borrow_mut().want(settings.get(&BOOTSTRAPS));
        let mut fit = Self {
            polynomial: points.all().fit(model.degree, penalty),
            warnings: warning.into_iter().collect(),
            is_checked: false,
            refitter: Refitter::new(&points, model.degree, penalty, &plot.grid),
            spread,
            alpha: penalty.alpha,
            seed: context.seed(),
            model,
            plot,
            points,
        };
        if data.len() <= MOST_ROWS_CHECKED_AT_ONCE {
            fit.check();
        }
        fit
    }

    pub fn progress(&self) -> f64 {
        (3.0 * self.spread.borrow().progress() + f64::from(self.is_checked)) / 4.0
    }

    pub fn advance(&mut self) {
        if self.is_checked {
            self.fit_next_resample();
        } else {
            self.check();
        }
    }

    fn check(&mut self) {
        let penalty = self.model.penalty(self.alpha);
        let checked = self
            .points
            .checked_fit(self.model.degree, penalty, &self.plot.grid);
        self.warnings.extend(Warning::about_rounding(&checked));
        self.polynomial = checked.polynomial;
        self.is_checked = true;
    }

    fn fit_next_resample(&self) {
        let mut spread = self.spread.borrow_mut();
        let Some(k) = spread.next() else { return };
        let sample = self
            .points
            .sample(&resample(self.seed, k, self.points.len()));
        spread.push(self.refitter.curve(&sample));
    }

    pub fn figure(&self, label: &str, rival: Option<Mark>) -> Figure {
        let mut marks = self.spread.borrow().marks();
        marks.push(
            self.plot
                .fit(self.polynomial.values(&self.plot.grid), label),
        );
        marks.extend(rival);
        self.plot.figure("fit", "The fit", marks)
    }

    pub fn training_rmse(&self) -> f64 {
        self.training_rmse_of(&self.polynomial.values(&self.model.data.x))
    }

    /// `fitted` is at the data's own x.
    pub fn training_rmse_of(&self, fitted: &[f64]) -> f64 {
        let y = &self.model.data.y;
        let error = mean_squared_error(fitted, y).sqrt();
        let size = y.iter().fold(0.0, |size: f64, y| size.max(y.abs()));
        // An interpolating fit's error is known to be zero, and should not read as rounding error.
        let interpolates = self.alpha == 0.0
            && y.len() == self.points.distinct_x().len()
            && self.model.degree + 1 >= y.len();
        if interpolates && error <= 1e-10 * size {
            0.0
        } else {
            error
        }
    }
}
