//! Gradient descent on equations with many solutions: the two-weight and sparse views.

use super::endings::{Endings, Plan};
use super::problem::{Equations, Measures, Problem};
use super::settings::{EQUATIONS, INIT, MODEL, Model, NONZERO, RATE, STEPS, VIEW, View};
use crate::labs::Context;
use crate::labs::common::{LastSteps, Trace};
use overfit_math::underdetermined::{Descent, Parameters};
use std::rc::Rc;

pub struct Solving {
    pub problem: Rc<Problem>,
    pub parameters: Parameters,
    pub descent: Descent,
    pub trace: Trace<Measures>,
    pub last_steps: LastSteps,
    /// Only u and v have a start to sweep.
    pub endings: Option<Rc<Endings>>,
}

impl Solving {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let seed = context.seed();
        let plan = Plan {
            equations: match settings.get(&VIEW) {
                View::Plane => Equations::Plane { seed },
                _ => Equations::Sparse {
                    seed,
                    count: settings.get(&EQUATIONS),
                    nonzero: settings.get(&NONZERO),
                },
            },
            rate: settings.get(&RATE),
            steps: settings.get(&STEPS),
        };
        let init = settings.get(&INIT);
        let parameters = match settings.get(&MODEL) {
            Model::Squares => Parameters::Squares { init },
            Model::Plain => Parameters::Plain,
        };
        let problem = context.cache.reuse(plan.equations, Problem::new);
        let descent = Descent::new(&problem.system, parameters, plan.rate);
        let endings = || context.cache.reuse(plan, Endings::new);
        Self {
            problem,
            parameters,
            descent,
            trace: Trace::new(plan.steps),
            last_steps: LastSteps::default(),
            endings: (parameters != Parameters::Plain).then(endings),
        }
    }

    pub fn step(&mut self) {
        self.trace.count(self.descent.step());
        self.last_steps
            .note(self.trace.training(), &self.descent.weights);
        if self.trace.is_due() {
            self.trace.record(self.measure());
        }
    }

    pub fn measure(&self) -> Measures {
        self.problem.measure(&self.descent)
    }
}
