//! Where the same training of u and v ends from each size of start.

use super::problem::{Equations, Measures, Problem};
use super::settings::{GREATEST_INIT, LEAST_INIT};
use crate::job::{Each, Step, Task};
use overfit_math::underdetermined::{Descent, Parameters};
use overfit_math::vector::logspace;
use std::rc::Rc;

const STARTS: usize = 13;
const STEPS_PER_SLICE: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    pub equations: Equations,
    pub rate: f64,
    pub steps: usize,
}

pub struct Endings {
    pub starts: Vec<f64>,
    /// `None` for a run that diverged.
    pub ends: Each<Option<Measures>>,
}

impl Endings {
    pub fn new(&plan: &Plan) -> Self {
        let starts = logspace(LEAST_INIT, GREATEST_INIT, STARTS);
        // Solved in the first slice, to keep that work out of a drag.
        let mut problem = None;
        Self {
            starts: starts.clone(),
            ends: Each::new(STARTS, move |index| {
                let problem = problem.get_or_insert_with(|| Rc::new(Problem::new(&plan.equations)));
                train(problem.clone(), plan, starts[index])
            }),
        }
    }
}

fn train(
    problem: Rc<Problem>,
    Plan { rate, steps, .. }: Plan,
    init: f64,
) -> Task<Option<Measures>> {
    let mut descent = Descent::new(&problem.system, Parameters::Squares { init }, rate);
    let mut taken = 0;
    Task::in_slices(move || {
        let slice = STEPS_PER_SLICE.min(steps - taken);
        let is_stable = (0..slice).all(|_| descent.step().is_ok());
        taken += slice;
        if is_stable && taken < steps {
            return Step::At(taken as f64 / steps as f64);
        }
        let end = problem.measure(&descent);
        Step::Done((is_stable && !end.course().is_far_above_start()).then_some(end))
    })
}
