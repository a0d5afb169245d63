//! The posterior mean, refitted to resamples of the rows seen.

use super::model::Model;
use super::table::Frame;
use crate::figure::Values;
use crate::labs::instruments::Spread;
use overfit_math::bayes::{Observations, Prior};
use overfit_math::polynomial::{Penalty, Points, Refitter};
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

pub fn spread(plan: &BootstrapPlan) -> Spread<()> {
    let penalty = Penalty {
        alpha: plan.model.alpha,
        free_intercept: false,
    };
    // For a polynomial, the ridge solver gives the same curve and is much the quicker.
    let ridge = match plan.model.prior {
        Prior::Polynomial { degree } => {
            Some(Refitter::new(&plan.points, degree, penalty, &plan.grid))
        }
        Prior::Process(_) => None,
    };
    let BootstrapPlan {
        model,
        observations,
        points,
        frame,
        grid,
        seed,
    } = plan.clone();
    Spread::new(&plan.grid, seed, observations.z.len(), move |rows| {
        let centred = match &ridge {
            Some(ridge) => ridge.curve(&points.sample(rows)),
            None => model
                .given(&observations.rows(rows))
                .mean(&frame.scale.all_z(&grid)),
        };
        (frame.raised(centred), ())
    })
}
