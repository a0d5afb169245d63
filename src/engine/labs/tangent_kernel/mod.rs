//! A finite network beside the closed-form prediction for an infinitely wide one.

mod finite;
mod kernel_map;
mod settings;
mod subject;
mod sweep;
#[cfg(test)]
mod tests;
mod verdict;
mod view;

use crate::data_settings::{DATA, Data, N, NOISE, SPACING};
use crate::job::{Each, Jobs};
use crate::labs::common::networks::RATE;
use crate::labs::{Context, Group, Lab, Part, Run, Scene, Training};
use crate::settings::Place;
use finite::Plan;
use settings::{KERNEL, STEPS, Shown, WIDTH};
use std::cell::RefCell;
use std::rc::Rc;
use subject::{Subject, SubjectKey};
use sweep::Drifts;

pub static LAB: Lab = Lab {
    id: "tangent-kernel",
    title: "The neural tangent kernel",
    summary: "Compare a network’s training with the prediction of one formula.",
    part: Part::Modern,
    settings: &[
        &WIDTH,
        &STEPS,
        // Low enough that narrow networks, whose kernels grow, seldom start to oscillate.
        &RATE.default(0.2).place(Place::Main),
        &DATA.default(Data::SINE),
        &KERNEL,
        &N.default(8),
        &NOISE.default(0.1),
        &SPACING,
    ],
    groups: &[Group::DataAxes],
    reseed: |_| Some("New random draw"),
    start,
};

struct TangentKernel {
    subject: Rc<RefCell<Subject>>,
    sweep: Rc<Drifts>,
    shown: Shown,
}

fn start(context: &Context) -> Box<dyn Run> {
    let settings = &context.settings;
    let plan = Plan {
        data: context.data.clone(),
        seed: context.seed(),
        limits: context.x_limits(),
        rate: settings.get(&RATE),
        steps: settings.get(&STEPS),
    };
    let key = SubjectKey {
        plan: plan.clone(),
        width: settings.get(&WIDTH),
    };
    Box::new(TangentKernel {
        subject: context
            .cache
            .reuse(key, |key| RefCell::new(Subject::new(key))),
        sweep: context.cache.reuse(plan, Drifts::new),
        shown: settings.get(&KERNEL),
    })
}

impl Run for TangentKernel {
    /// A network costs in proportion to its width.
    fn jobs<'a>(&'a self) -> Jobs<'a> {
        let weighted = |jobs: Jobs<'a>, (width, networks): &'a (usize, Each<f64>)| {
            jobs.and((width * networks.wanted() / 128) as u8, networks)
        };
        self.sweep.by_width.iter().fold(Jobs::in_turn(), weighted)
    }

    fn training(&self) -> Option<Training> {
        Some(self.subject.borrow().finite.training())
    }

    fn train(&mut self) {
        self.subject.borrow_mut().finite.step();
    }

    fn scene(&self) -> Scene {
        view::scene(&self.subject.borrow(), &self.sweep, self.shown)
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.subject.borrow().curve_at(x))
    }
}
