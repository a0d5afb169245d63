//! Functions from a basis: fit by hand, one weight at a time.

mod figures;
mod formula;
mod problem;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;

use super::{Button, Context, Group, Lab, Part, Readout, Run, Scene};
use crate::data_settings::{DATA, N, NOISE, SPACING, is_synthetic};
use crate::figure::Ink;
use crate::figure::Metric;
use nalgebra::DVector;
use problem::{Problem, Statement};
use settings::{BASIS, CELLS, RESIDUALS, TERMS, UNIT_FOR, WEIGHTS};
use std::rc::Rc;

pub static LAB: Lab = Lab {
    id: "basis",
    title: "Basis functions",
    summary: "Build a curve by hand, as a weighted sum of fixed functions.",
    part: Part::Classical,
    settings: &[
        &WEIGHTS[0],
        &WEIGHTS[1],
        &WEIGHTS[2],
        &WEIGHTS[3],
        &WEIGHTS[4],
        &WEIGHTS[5],
        &WEIGHTS[6],
        &WEIGHTS[7],
        &BASIS,
        &DATA,
        &TERMS,
        &N,
        &NOISE,
        &SPACING,
        &RESIDUALS,
        &CELLS,
        &UNIT_FOR,
    ],
    groups: &[Group::ErrorAxis(Some(Metric::Mse)), Group::DataAxes],
    reseed: |settings| is_synthetic(settings).then_some("New data"),
    start,
};

struct ByHand {
    problem: Rc<Problem>,
    weights: DVector<f64>,
    show_residuals: bool,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let basis = settings::basis(settings);
    let statement = Statement {
        data: context.data.clone(),
        limits: context.x_limits(),
        basis,
        unit_for: settings.get(&UNIT_FOR),
    };
    Box::new(ByHand {
        problem: context.cache.reuse(statement, Problem::new),
        weights: DVector::from_fn(basis.size, |j, _| settings.get(&WEIGHTS[j])),
        show_residuals: settings.get(&RESIDUALS),
    })
}

impl Run for ByHand {
    fn scene(&self) -> Scene {
        let problem = &*self.problem;
        let weights = &self.weights;
        Scene {
            figures: vec![
                figures::sum(problem, weights, self.show_residuals),
                figures::basis(problem.basis),
                figures::loss(problem, weights),
            ],
            readouts: vec![
                Readout::new("loss", "Your loss", problem.loss(weights)).ink(Ink::Train),
                Readout::new("least_loss", "Minimum loss", problem.least.loss).ink(Ink::Muted),
            ],
            formula: formula::formula(problem, weights),
            buttons: buttons(problem),
            data: Some(problem.plot.data.clone()),
            ..Scene::new(verdict::judge(problem, weights))
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.problem.values(&self.weights, x))
    }
}

/// Each replaces every weight, so it is free to choose the unit afresh.
fn buttons(problem: &Problem) -> Vec<Button> {
    let size = problem.basis.size;
    let set_weights = |label, weights: &DVector<f64>| {
        // Adding 0 turns -0 into 0.
        let changes = WEIGHTS
            .iter()
            .zip(weights)
            .map(|(setting, weight)| setting.to(weight + 0.0));
        Button::new(label, changes.chain([UNIT_FOR.to(size)]))
    };
    vec![
        set_weights("Solve by least squares", &problem.least.weights),
        set_weights("Set weights to 0", &DVector::zeros(size)),
    ]
}
