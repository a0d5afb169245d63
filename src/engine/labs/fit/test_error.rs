//! The expected error on a new point, which only a known truth can give.

use crate::data::Source;
use crate::labs::common::MAX_DEGREE;
use crate::labs::common::known_truth::TrueRisk;
use overfit_math::polynomial::{Fits, Penalty, Points, Polynomial};
use std::cell::OnceCell;
use std::rc::Rc;

pub fn test_rmse(risk: &TrueRisk, polynomial: &Polynomial) -> f64 {
    risk.of(polynomial).sqrt()
}

#[derive(Clone, PartialEq)]
pub struct TestPlan {
    pub points: Rc<Points>,
    pub penalty: Penalty,
    pub source: Source,
}

pub struct TestErrors {
    pub risk: TrueRisk,
    plan: TestPlan,
    by_degree: OnceCell<Vec<f64>>,
}

impl TestErrors {
    pub fn new(plan: &TestPlan) -> Self {
        Self {
            risk: TrueRisk::new(plan.source.clone()),
            plan: plan.clone(),
            by_degree: OnceCell::new(),
        }
    }

    /// Takes one factorisation, the first time.
    pub fn by_degree(&self) -> &[f64] {
        self.by_degree.get_or_init(|| {
            let fits = Fits::new(&self.plan.points.all(), MAX_DEGREE, self.plan.penalty);
            let score = |degree| test_rmse(&self.risk, &fits.polynomial(degree));
            (0..=MAX_DEGREE).map(score).collect()
        })
    }
}
