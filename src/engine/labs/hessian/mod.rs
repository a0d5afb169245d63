//! Badly determined weights: the Hessian of a network with more weights than points.

mod curvatures;
mod descent;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::figure::Metric;
use crate::labs::common::networks::{DECAY, RATE};
use crate::labs::{Context, Group, Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use descent::{Descent, Move, Plan};
use settings::{DEPTH, DISTANCE, EIGENVECTOR, STEPS, WIDTH, architecture};
use std::cell::RefCell;
use std::rc::Rc;

pub static LAB: Lab = Lab {
    id: "hessian",
    title: "The Hessian of a network",
    summary: "Find which directions in a network’s weights the data determine.",
    part: Part::Modern,
    settings: &[
        &EIGENVECTOR,
        &DISTANCE,
        &STEPS,
        &DATA.default(Data::SINE),
        &N.default(6).place(Place::Main),
        &WIDTH,
        &DEPTH,
        &DECAY.place(Place::More),
        &RATE.default(0.2),
        &NOISE,
        &SPACING,
    ],
    groups: &[Group::ErrorAxis(Some(Metric::Rmse)), Group::DataAxes],
    reseed: |_| Some("New random draw"),
    start,
};

struct Probe {
    descent: Rc<RefCell<Descent>>,
    chosen: Move,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let plan = Plan {
        data: context.data.clone(),
        seed: context.seed(),
        limits: context.x_limits(),
        architecture: architecture(settings),
        rate: settings.get(&RATE),
        decay: settings.get(&DECAY),
        steps: settings.get(&STEPS),
    };
    let chosen = Move {
        eigenvector: settings
            .get(&EIGENVECTOR)
            .min(plan.architecture.weight_count())
            - 1,
        distance: settings.get(&DISTANCE),
    };
    let descent = context
        .cache
        .reuse(plan, |plan| RefCell::new(Descent::new(plan)));
    Box::new(Probe { descent, chosen })
}

impl Run for Probe {
    fn training(&self) -> Option<Training> {
        Some(self.descent.borrow().training())
    }

    fn train(&mut self) {
        self.descent.borrow_mut().step();
    }

    fn scene(&self) -> Scene {
        view::scene(&self.descent.borrow(), self.chosen)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        let descent = self.descent.borrow();
        Some(descent.problem.predict(descent.network(), x))
    }
}
