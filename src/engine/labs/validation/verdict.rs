//! What the scores say at each stage. The sentences are in `words`.

use super::commitment::{Commitment, Standing};
use super::coverage::Coverage;
use super::settings::Method;
use super::state::{Rival, Stage, Validation};
use crate::labs::common::model_sweep::Stop;
use crate::labs::common::{Model, rmse};
use overfit_math::folds::LossDifference;
use overfit_math::stats::{argmax, extent};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pending,
    OnePoint,
    Unrepresentable,
    Picked {
        by_loo: Pick,
        /// The degrees or alphas that come close to it.
        tied: Vec<f64>,
        by_split: Option<(Split, Pick)>,
    },
    Revealed {
        standing: Standing,
        committed: Tested,
        /// `None` until every model is scored.
        by_loo: Option<Tested>,
        /// The unseen points all lie beyond the data.
        is_forecast: bool,
    },
    SameModel,
    NoSpread,
    Compared(Comparison),
}

/// The place of the least score, and that score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pick {
    pub stop: Stop,
    pub error: f64,
}

/// A model, and its error on the unseen points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tested {
    pub model: Model,
    pub error: f64,
}

/// The way of holding out that is scored beside leave-one-out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    Folds(usize),
    Single,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub model: Model,
    pub rival: Model,
    /// How far the model's error lies below the rival's, in standard errors.
    pub lead: f64,
    pub worst: WorstPoint,
    /// The share of fresh data sets on which two standard errors were enough.
    pub covered: Option<f64>,
}

/// The point that a model misses most, and its share of the squared error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorstPoint {
    pub x: f64,
    pub share: f64,
}

impl Split {
    pub fn of(lab: &Validation) -> Option<Self> {
        match lab.method {
            Method::LeaveOneOut => None,
            Method::KFold => Some(Self::Folds(lab.folds.len())),
            Method::Random | Method::Latest => Some(Self::Single),
        }
    }
}

impl Comparison {
    pub fn is_clear(&self) -> bool {
        self.lead.abs() >= 2.0
    }
}

impl WorstPoint {
    pub fn of(x: &[f64], losses: &[f64]) -> Self {
        let row = argmax(losses).unwrap_or(0);
        Self {
            x: x[row],
            share: losses[row] / losses.iter().sum::<f64>(),
        }
    }

    pub fn rules_the_error(self) -> bool {
        self.share > 0.3
    }
}

pub fn judge(lab: &Validation) -> Verdict {
    match &lab.stage {
        _ if lab.points.len() == 1 => Verdict::OnePoint,
        Stage::Choosing => pick(lab),
        Stage::Revealed(commitment) => reveal(lab, commitment),
        Stage::Comparing(rival) => compare(lab, rival),
    }
}

fn pick(lab: &Validation) -> Verdict {
    let swept = lab.swept.borrow();
    if swept.progress() < 1.0 {
        return Verdict::Pending;
    }
    let winners = swept.winners();
    let Some((&best, tied)) = winners.split_first() else {
        return Verdict::Unrepresentable;
    };
    let by_split = swept.best_by(|score| score.held_out).map(|index| Pick {
        stop: lab.sweep.stop(index),
        error: swept.done[index].held_out,
    });
    Verdict::Picked {
        by_loo: Pick {
            stop: lab.sweep.stop(best),
            error: swept.done[best].loo,
        },
        tied: tied.iter().map(|&index| lab.sweep.places[index]).collect(),
        by_split: Split::of(lab).zip(by_split),
    }
}

fn reveal(lab: &Validation, commitment: &Commitment) -> Verdict {
    let swept = lab.swept.borrow();
    let by_loo = swept.best_by(|score| score.loo).map(|index| Tested {
        model: lab.sweep.model(index),
        error: swept.done[index].unseen,
    });
    let (_, last_seen) = extent(lab.plot.data.x.iter().copied()).unwrap_or_default();
    Verdict::Revealed {
        standing: commitment.standing,
        committed: Tested {
            model: commitment.model,
            error: rmse(&commitment.polynomial, &commitment.unseen),
        },
        by_loo,
        is_forecast: commitment.unseen.x.iter().all(|&x| x > last_seen),
    }
}

fn compare(lab: &Validation, rival: &Rival) -> Verdict {
    if rival.model == lab.sweep.current {
        return Verdict::SameModel;
    }
    let Some(score) = lab.score() else {
        return Verdict::Pending;
    };
    let difference = LossDifference::between(&score.losses, &rival.losses);
    let lead = -difference.mean / difference.standard_error;
    if !lead.is_finite() {
        return Verdict::NoSpread;
    }
    let covered = rival.coverage.as_ref().and_then(Coverage::covered);
    Verdict::Compared(Comparison {
        model: lab.sweep.current,
        rival: rival.model,
        lead,
        worst: WorstPoint::of(&lab.plot.data.x, &score.losses),
        covered: covered.filter(|covered| covered.is_finite()),
    })
}
