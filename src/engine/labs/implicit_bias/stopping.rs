//! Gradient descent on a noisy curve, beside the ridge fit that stopping early imitates.

use super::settings::{EQUATIONS, RATE, STEPS, WEIGHTS};
use crate::data::{Source, Truth};
use crate::data_settings::NOISE;
use crate::labs::Context;
use crate::labs::common::{Course, DataPlot, Diverged, LastSteps, Trace};
use overfit_math::feature_series::{Family, weighted_sum};
use overfit_math::stats::mean_squared_error;
use overfit_math::underdetermined::{Descent, Parameters, System};
use std::rc::Rc;

/// Their sizes fall with frequency, so descent learns the slow waves first.
const FEATURES: Family = Family::Fourier;

/// The weights, or the curves, of descent and of the ridge fit that it imitates.
pub struct Fits {
    pub trained: Vec<f64>,
    pub ridge: Vec<f64>,
}

/// Mean squared errors. Those of the tests are against the truth.
#[derive(Clone, Copy)]
pub struct Errors {
    pub train: f64,
    pub test: f64,
    pub ridge_test: f64,
}

pub struct Stopping {
    pub plot: DataPlot,
    system: Rc<System>,
    /// Each feature where the test error is measured, and the truth there.
    on_grid: Vec<Vec<f64>>,
    truth: Vec<f64>,
    /// The truth's own training error.
    pub noise_in_points: f64,
    first_error: f64,
    pub descent: Descent,
    pub trace: Trace<Errors>,
    pub last_steps: LastSteps,
}

impl Stopping {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let source = Source {
            truth: Truth::Sine,
            noise: settings.get(&NOISE),
            evenly_spaced: true,
        };
        let data = Rc::new(source.draw(settings.get(&EQUATIONS), context.seed(), 0));
        let plot = DataPlot::new(&data);
        let features_at = |x: &[f64]| FEATURES.at(x.to_vec()).take(WEIGHTS).collect::<Vec<_>>();
        let columns = features_at(&data.x);
        let row = |i: usize| columns.iter().map(|column| column[i]).collect();
        let rows = (0..data.len()).map(row).collect();
        let system = Rc::new(System::new(rows, data.y.to_vec()));
        let descent = Descent::new(&system, Parameters::Plain, settings.get(&RATE));
        Self {
            on_grid: features_at(&plot.grid),
            truth: source.truth.values(&plot.grid),
            noise_in_points: mean_squared_error(&source.truth.values(&data.x), &data.y),
            first_error: descent.mean_squared_error(),
            trace: Trace::new(settings.get(&STEPS)),
            last_steps: LastSteps::default(),
            plot: plot.within(context.x_limits()),
            system,
            descent,
        }
    }

    pub fn step(&mut self) {
        self.trace.count(self.descent.step());
        self.last_steps
            .note(self.trace.training(), &self.descent.weights);
        if self.trace.is_due() {
            self.trace.record(self.errors(&self.weights()));
        }
    }

    /// The penalty that the steps so far imitate. Infinite at the start.
    pub fn alpha(&self) -> f64 {
        1.0 / (self.descent.step_size * self.trace.training().step as f64)
    }

    pub fn weights(&self) -> Fits {
        let ridge = match self.trace.training().step {
            0 => Vec::new(),
            _ => self.system.ridge(self.alpha()),
        };
        Fits {
            trained: self.descent.weights.clone(),
            ridge,
        }
    }

    /// On the plot's grid.
    pub fn curves(&self, weights: &Fits) -> Fits {
        let curve = |weights| FEATURES.values(weights, &self.plot.grid);
        Fits {
            trained: curve(&weights.trained),
            ridge: curve(&weights.ridge),
        }
    }

    pub fn curve_at(&self, x: &[f64]) -> Vec<f64> {
        FEATURES.values(&self.descent.weights, x)
    }

    pub fn errors(&self, weights: &Fits) -> Errors {
        let test = |weights| {
            mean_squared_error(
                &weighted_sum(weights, &self.on_grid, self.truth.len()),
                &self.truth,
            )
        };
        Errors {
            train: self.descent.mean_squared_error(),
            test: test(&weights.trained),
            ridge_test: test(&weights.ridge),
        }
    }

    pub fn divergence(&self) -> Option<Diverged> {
        let course = Course {
            first: self.first_error,
            now: self.descent.mean_squared_error(),
        };
        Diverged::judge(self.trace.training(), course)
    }
}
