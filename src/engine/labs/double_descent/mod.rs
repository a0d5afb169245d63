//! Double descent: the minimum-norm fit as its features pass the number of points.

mod fit_figures;
mod formula;
mod model;
mod settings;
mod sweep;
mod sweep_figures;
mod task;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use super::common::{ALPHA, DataPlot};
use super::{Button, Context, Lab, Part, Readout, Run, Scene, Shared, Warning};
use crate::data_settings::{DATA, Data, NOISE, SPACING, Spacing};
use crate::figure::Ink;
use model::Model;
use settings::{BASIS, FEATURES, MAX_POINTS, POINTS, REPEATS, VIEW, is_curve};
use sweep::{Plan, Sweep};
use task::{Curve, Task};

/// Weights this many times the size of y leave 64-bit arithmetic about one correct digit.
const ROUNDING_LIMIT: f64 = 1e14;

pub static LAB: Lab = Lab {
    id: "double-descent",
    title: "Double descent",
    summary: "Add features past the perfect fit, and watch the test error peak and then fall again.",
    part: Part::Modern,
    settings: &[
        &FEATURES,
        &POINTS,
        &ALPHA.presets(&[0.0, 1e-6, 1e-3, 0.1]),
        &VIEW,
        &BASIS,
        &DATA.default(Data::SINE).when(is_curve),
        &NOISE.default(0.2),
        &SPACING.default(Spacing::Random),
        &REPEATS,
    ],
    reseed: |_| Some("New draws"),
    start,
};

struct DoubleDescent {
    model: Model,
    /// `None` for the digits.
    plot: Option<DataPlot>,
    sweep: Shared<Sweep>,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let alpha = settings.get(&ALPHA);
    let task = Task {
        curve: is_curve(settings).then(|| Curve::new(&context.data, settings.get(&BASIS))),
        n: settings.get(&POINTS),
        seed: context.seed(),
    };
    let plot = task.curve.as_ref().map(|curve| DataPlot::new(&curve.data));
    let grid = plot.as_ref().map(|plot| plot.grid.clone());
    let model = Model::new(task.clone(), settings.get(&FEATURES), alpha, grid);
    let plan = Plan {
        task,
        threshold: model.draw.points,
        alpha,
    };
    let sweep = context.cache.reuse(plan, Sweep::new);
    sweep.borrow_mut().repeats = settings.get(&REPEATS);
    Box::new(DoubleDescent { model, plot, sweep })
}

impl Run for DoubleDescent {
    fn progress(&self) -> f64 {
        (f64::from(self.model.outcome().is_some()) + 15.0 * self.sweep.borrow().progress()) / 16.0
    }

    fn advance(&mut self) {
        match self.model.outcome() {
            None => self.model.advance(),
            Some(_) => self.sweep.borrow_mut().advance(),
        }
    }

    fn scene(&self) -> Scene {
        let model = &self.model;
        let sweep = &*self.sweep.borrow();
        let shown = match &self.plot {
            Some(plot) => fit_figures::curve(model, plot),
            None => fit_figures::digits(model),
        };
        Scene {
            figures: vec![
                sweep_figures::error(model, sweep),
                shown,
                sweep_figures::norm(model, sweep),
            ],
            readouts: readouts(model),
            formula: formula::formula(model),
            warnings: warnings(sweep),
            buttons: buttons(model),
            data: self.plot.as_ref().map(|plot| plot.data.clone()),
            ..Scene::new(verdict::judge(model, sweep))
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.model.values(x)
    }
}

fn readouts(model: &Model) -> Vec<Readout> {
    let score = model.score();
    let train = score.map(|score| score.train);
    let test = score.map(|score| score.test);
    let norm = score.map(|score| score.norm);
    vec![
        Readout::new("threshold", "Threshold", model.draw.points as f64),
        Readout::awaiting("train_error", "Training error", train).ink(Ink::Train),
        Readout::awaiting("test_error", "Test error", test).ink(Ink::Test),
        Readout::awaiting("weight_norm", "Weight norm", norm).ink(Ink::Fit),
    ]
}

fn warnings(sweep: &Sweep) -> Vec<Warning> {
    let plan = &sweep.plan;
    let Some(curve) = &plan.task.curve else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    if plan.threshold < plan.task.n {
        warnings.push(Warning::TooFewToTrainOn {
            asked: plan.task.n,
            spared: plan.threshold,
        });
    }
    let is_huge = |norm: f64| norm > ROUNDING_LIMIT * curve.spread;
    if sweep.progress() == 1.0 && sweep.medians(|score| score.norm).into_iter().any(is_huge) {
        warnings.push(Warning::RoundingDecidesPeak);
    }
    warnings
}

fn buttons(model: &Model) -> Vec<Button> {
    let points = model.draw.points;
    let mut buttons = Vec::new();
    if model.features != points {
        buttons.push(Button::new("Go to p = n", [FEATURES.to(points)]));
    }
    if model.task.curve.is_none() && points < MAX_POINTS {
        let label = format!("Train on {MAX_POINTS} images");
        buttons.push(Button::new(label, [POINTS.to(MAX_POINTS)]));
    }
    buttons
}
