//! Double descent: the minimum-norm fit as its features pass the number of points.

mod fit_figures;
mod formula;
mod model;
mod problem;
mod settings;
mod sweep;
mod sweep_figures;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

use super::common::{ALPHA, DataPlot};
use super::{Button, Context, Group, Lab, Part, Readout, Run, Scene, Warning};
use crate::data_settings::{DATA, Data, NOISE, SPACING, Spacing};
use crate::figure::Ink;
use crate::figure::Metric;
use crate::job::{Job, Jobs};
use model::Model;
use problem::{Curve, Problem};
use settings::{BASIS, FEATURES, MAX_POINTS, POINTS, REPEATS, VIEW, is_curve};
use std::rc::Rc;
use sweep::{Plan, Sweep};

/// Weights this many times the size of y leave 64-bit arithmetic about one correct digit.
const ROUNDING_LIMIT: f64 = 1e14;

pub static LAB: Lab = Lab {
    id: "double-descent",
    title: "Double descent",
    summary: "Follow the test error when there are more features than points.",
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
    groups: &[Group::ErrorAxis(Some(Metric::Mse)), Group::DataAxes],
    reseed: |_| Some("New data sets"),
    start,
};

struct DoubleDescent {
    model: Model,
    /// `None` for the digits.
    plot: Option<DataPlot>,
    sweep: Rc<Sweep>,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let alpha = settings.get(&ALPHA);
    let problem = Problem {
        curve: is_curve(settings).then(|| Curve::new(&context.data, settings.get(&BASIS))),
        n: settings.get(&POINTS),
        seed: context.seed(),
    };
    let plot = problem
        .curve
        .as_ref()
        .map(|curve| context.plot(&curve.data));
    let grid = plot.as_ref().map(|plot| plot.grid.clone());
    let model = Model::new(problem.clone(), settings.get(&FEATURES), alpha, grid);
    let plan = Plan {
        problem,
        threshold: model.draw.points,
        alpha,
    };
    let sweep = context.cache.reuse(plan, Sweep::new);
    sweep
        .scores
        .want(settings.get(&REPEATS) * sweep.widths.len());
    Box::new(DoubleDescent { model, plot, sweep })
}

impl Run for DoubleDescent {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn()
            .and(1, &self.model.fit)
            .and(15, &self.sweep.scores)
    }

    fn scene(&self) -> Scene {
        let model = &self.model;
        let sweep = &*self.sweep;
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
        Readout::new(
            "threshold",
            "Interpolation threshold",
            model.draw.points as f64,
        ),
        Readout::awaiting("train_error", "Training error", train).ink(Ink::Train),
        Readout::awaiting("test_error", "Test error", test).ink(Ink::Test),
        Readout::awaiting("weight_norm", "Weight norm", norm).ink(Ink::Fit),
    ]
}

fn warnings(sweep: &Sweep) -> Vec<Warning> {
    let plan = &sweep.plan;
    let Some(curve) = &plan.problem.curve else {
        return Vec::new();
    };
    let mut warnings = Vec::new();
    if plan.threshold < plan.problem.n {
        warnings.push(Warning::TooFewToTrainOn {
            asked: plan.problem.n,
            spared: plan.threshold,
        });
    }
    let is_huge = |norm: f64| norm > ROUNDING_LIMIT * curve.spread;
    if sweep.scores.is_done() && sweep.medians(|score| score.norm).into_iter().any(is_huge) {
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
    if model.problem.curve.is_none() && points < MAX_POINTS {
        let label = format!("Train on {MAX_POINTS} images");
        buttons.push(Button::new(label, [POINTS.to(MAX_POINTS)]));
    }
    buttons
}
