//! The network on show, with what it was like before training and what theory predicts of it.

use super::finite::{Finite, Plan};
use overfit_math::network::{InfiniteNetwork, Network};
use overfit_math::vector::add_scaled;

#[derive(PartialEq)]
pub struct SubjectKey {
    pub plan: Plan,
    pub width: usize,
}

pub struct Subject {
    pub finite: Finite,
    pub first: Network,
    pub infinite: Option<InfiniteNetwork>,
    first_on_grid: Vec<f64>,
}

impl Subject {
    pub fn new(key: &SubjectKey) -> Self {
        let problem = key.plan.problem();
        let finite = Finite::new(problem.clone(), &key.plan, key.width, 0);
        let first = finite.network().clone();
        Self {
            infinite: InfiniteNetwork::new(&problem.z, &problem.targets).ok(),
            first_on_grid: first.values(&problem.inputs(&problem.plot.grid)),
            finite,
            first,
        }
    }

    pub fn curve_at(&self, x: &[f64]) -> Vec<f64> {
        self.less(x, &self.first.values(&self.finite.problem.inputs(x)))
    }

    pub fn curve_on_grid(&self) -> Vec<f64> {
        self.less(&self.finite.problem.plot.grid, &self.first_on_grid)
    }

    /// Where an infinitely wide network would be after as many steps.
    pub fn prediction_at(&self, x: &[f64]) -> Vec<f64> {
        let problem = &self.finite.problem;
        let z = problem.inputs(x);
        let step = self.finite.training().step;
        problem.in_data_units(match &self.infinite {
            Some(infinite) => infinite.values(&z, self.finite.plan.rate, step),
            None => vec![f64::NAN; z.len()],
        })
    }

    fn less(&self, x: &[f64], first_outputs: &[f64]) -> Vec<f64> {
        let problem = &self.finite.problem;
        let mut outputs = self.finite.network().values(&problem.inputs(x));
        add_scaled(&mut outputs, -1.0, first_outputs);
        problem.in_data_units(outputs)
    }
}
