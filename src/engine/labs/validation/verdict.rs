//! What the scores say at each stage. The sentences are in `words`.

use super::commitment::{Commitment, Standing};
use super::coverage::Coverage;
use super::score_plot::winners;
use super::settings::Method;
use super::state::{Rival, Stage, Validation};
use crate::labs::models::Model;
use overfit_math::folds::LossDifference;
use overfit_math::stats::{argmax, argmin, extent};

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Pending,
    OnePoint,
    Unrepresentable,
    Picked {
        by_loo: Pick,
        /// How many others come close to it.
        tied: usize,
        /// Each x was left out with all its rows.
        is_by_x: bool,
        by_split: Option<(Split, Pick)>,
    },
    Revealed {
        standing: Standing,
        committed: Pick,
        /// `None` until every model is scored.
        by_loo: Option<Pick>,
        /// The unseen points all lie beyond the data.
        is_forecast: bool,
    },
    SameModel,
    NoSpread,
    Compared(Comparison),
}

/// A model, and the error that speaks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub model: Model,
    pub error: f64,
}

/// The way of holding out that is scored beside leave-one-out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    Folds(usize),
    Single,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub model: Model,
    pub rival: Model,
    /// How far the model's error lies below the rival's, in standard errors.
    pub lead: f64,
    pub worst: WorstPoint,
    /// Each x was left out with all its rows.
    pub is_by_x: bool,
    /// The share of fresh data sets on which two standard errors were enough.
    pub covered: Option<f64>,
}

/// The point that is missed most, and its share of that model's squared error.
#[derive(Clone, Debug, PartialEq)]
pub struct WorstPoint {
    /// As the x axis would show it.
    pub x: String,
    pub share: f64,
    /// Whether it is the rival that misses it, and by far more than the model misses any.
    pub is_rivals: bool,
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
    pub fn of(lab: &Validation, own: &[f64], rivals: &[f64]) -> Self {
        let greatest = |losses: &[f64]| losses.iter().copied().fold(0.0, f64::max);
        let is_rivals = greatest(rivals) > 2.0 * greatest(own);
        let losses = if is_rivals { rivals } else { own };
        let row = argmax(losses).unwrap_or(0);
        Self {
            x: lab.main.plot.x.reading(lab.x_of_losses()[row]),
            share: losses[row] / losses.iter().sum::<f64>(),
            is_rivals,
        }
    }

    pub fn rules_the_error(&self) -> bool {
        self.share > 0.3
    }
}

pub fn judge(lab: &Validation) -> Verdict {
    match &lab.stage {
        _ if lab.main.points.len() == 1 => Verdict::OnePoint,
        Stage::Choosing => pick(lab),
        Stage::Revealed(commitment) => reveal(lab, commitment),
        Stage::Comparing(rival) => compare(lab, rival),
    }
}

fn pick(lab: &Validation) -> Verdict {
    let Some(scores) = lab.swept.finished() else {
        return Verdict::Pending;
    };
    let winners = winners(lab);
    let Some(&best) = winners.first() else {
        return Verdict::Unrepresentable;
    };
    let pick = |index: usize, error| Pick {
        model: lab.swept.path.model(index),
        error,
    };
    let by_split = argmin(&Vec::from_iter(scores.iter().map(|score| score.folds)));
    Verdict::Picked {
        by_loo: pick(best, scores[best].held_out()),
        tied: winners.len() - 1,
        is_by_x: scores[best].loo_x.is_some(),
        by_split: Split::of(lab).zip(by_split.map(|index| pick(index, scores[index].folds))),
    }
}

fn reveal(lab: &Validation, commitment: &Commitment) -> Verdict {
    let by_loo = winners(lab).first().map(|&index| Pick {
        model: lab.swept.path.model(index),
        error: lab.swept.so_far()[index].unseen,
    });
    let (_, last_seen) = extent(lab.main.plot.data.x.iter().copied()).unwrap_or_default();
    Verdict::Revealed {
        standing: commitment.standing,
        committed: Pick {
            model: commitment.model.clone(),
            error: commitment.error,
        },
        by_loo,
        is_forecast: commitment.unseen.x.iter().all(|&x| x > last_seen),
    }
}

fn compare(lab: &Validation, rival: &Rival) -> Verdict {
    if rival.model == lab.main.model {
        return Verdict::SameModel;
    }
    let Some((score, rivals)) = lab.own.get().zip(rival.score.get()) else {
        return Verdict::Pending;
    };
    let difference = LossDifference::between(score.held_out_losses(), rivals.held_out_losses());
    let lead = -difference.mean / difference.standard_error;
    if !lead.is_finite() {
        return Verdict::NoSpread;
    }
    let covered = rival.coverage.as_ref().and_then(Coverage::covered);
    Verdict::Compared(Comparison {
        model: lab.main.model.clone(),
        rival: rival.model.clone(),
        lead,
        worst: WorstPoint::of(lab, score.held_out_losses(), rivals.held_out_losses()),
        is_by_x: score.loo_x.is_some(),
        covered: covered.filter(|covered| covered.is_finite()),
    })
}
