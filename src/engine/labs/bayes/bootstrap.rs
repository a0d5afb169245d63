//! The posterior mean, refitted to resamples of the rows seen.

use super::model::Model;
use super::table::Frame;
use crate::figure::Values;
use crate::labs::common::Spread;
use overfit_math::bayes::{Observations, Prior};
use overfit_math::polynomial::{Penalty, Points, Refitter};
use overfit_math::random::resample;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub struct BootstrapPlan {
    pub model: Model,
    pub observations: Rc<Observations>,
    /// The whole table. A polynomial's observations are its first rows.
    pub points: Rc<Points>,
    pub frame: Frame,
    pub grid: Values,
    pub seed: u32,
}

pub struct Bootstrap {
    plan: BootstrapPlan,
    /// For a polynomial, the ridge solver gives the same curve and is much the quicker.
    ridge: Option<Refitter>,
    pub spread: Spread,
}

impl Bootstrap {
    pub fn new(plan: &BootstrapPlan) -> Self {
        let penalty = Penalty {
            alpha: plan.model.alpha,
            free_intercept: false,
        };
        let ridge = match plan.model.prior {
            Prior::Polynomial { degree } => {
                Some(Refitter::new(&plan.points, degree, penalty, &plan.grid))
            }
            Prior::Process(_) => None,
        };
        Self {
            plan: plan.clone(),
            ridge,
            spread: Spread::new(plan.grid.clone()),
        }
    }

    /// With no rows seen, there is nothing to resample.
    pub fn want(&mut self, count: usize) {
        let has_rows = !self.plan.observations.z.is_empty();
        self.spread.want(if has_rows { count } else { 0 });
    }

    pub fn advance(&mut self) {
        let Some(k) = self.spread.next() else { return };
        let plan = &self.plan;
        let rows = resample(plan.seed, k, plan.observations.z.len());
        let centred = match &self.ridge {
            Some(ridge) => ridge.curve(&plan.points.sample(&rows)),
            None => {
                let posterior = plan.model.given(&plan.observations.rows(&rows));
                posterior.mean(&plan.frame.scale.all_z(&plan.grid))
            }
        };
        self.spread.push(plan.frame.raised(centred));
    }
}
