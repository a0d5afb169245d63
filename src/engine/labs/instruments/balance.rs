//! The one rule that says whether a fit underfits, is balanced or overfits, beside other models on the
//! same points. Errors are RMSE, or error rates.

use std::f64::consts::SQRT_2;

/// Errors as ratios of the least held-out error. `FAR` is twice the squared error.
const AS_GOOD: f64 = 1.05;
const NEAR: f64 = 1.1;
const FAR: f64 = SQRT_2;
/// An error below this share of a constant's is as good as none.
pub const NEGLIGIBLE: f64 = 1e-6;

/// A model and its errors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored<M> {
    pub model: M,
    pub train: f64,
    pub held_out: f64,
    /// Of models that are as good, one of these is advised: for example, one with no penalty.
    pub is_preferred: bool,
}

impl<M> Scored<M> {
    pub fn new(model: M, train: f64, held_out: f64) -> Self {
        Self {
            model,
            train,
            held_out,
            is_preferred: true,
        }
    }
}

/// What errors are measured against.
#[derive(Clone, Copy)]
pub struct Baseline {
    /// The error of the best constant.
    pub flat: f64,
    /// Errors that differ by no more than this are as good as each other.
    pub margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Balance {
    Underfit,
    Exact,
    Good,
    /// As good as any, but none is much better than a constant.
    NoPattern,
    Fair,
    Overfit,
    /// Far behind, and its training error does not say why.
    Beaten,
}

impl Balance {
    pub fn id(self) -> &'static str {
        match self {
            Self::Underfit => "underfit",
            Self::Exact | Self::Good | Self::NoPattern | Self::Fair => "balanced",
            Self::Overfit => "overfit",
            Self::Beaten => "beaten",
        }
    }
}

/// The balance of a fit with these errors, and the model to try instead. `None` if no rival has a finite error.
pub fn weigh<'a, M>(
    train: f64,
    held_out: f64,
    rivals: impl Iterator<Item = &'a Scored<M>> + Clone,
    Baseline { flat, margin }: Baseline,
) -> Option<(Balance, &'a Scored<M>)> {
    let negligible = NEGLIGIBLE * flat;
    let (least, simplest) = best_among(rivals.clone(), negligible)?;
    if held_out <= negligible {
        return Some((Balance::Exact, simplest));
    }
    if held_out <= (NEAR * least).max(least + margin) {
        let balance = if NEAR * least < flat {
            Balance::Good
        } else {
            Balance::NoPattern
        };
        return Some((balance, simplest));
    }

    // Between two dips, following the points more closely is as good a cure as any.
    let is_between_dips = rivals
        .clone()
        .any(|rival| rival.train < train && rival.held_out <= NEAR * least);
    // A fit can swing wildly even though the very best model is freer still, as on noiseless data.
    let stiffer_cure = || {
        let (error, stiffer) = best_among(rivals.filter(|rival| rival.train >= train), negligible)?;
        let halfway = held_out.sqrt() * least.sqrt();
        (train < least.max(held_out / 2.0) && error <= halfway.max(held_out / 4.0))
            .then_some(stiffer)
    };
    let cure = (simplest.train >= train)
        .then_some(simplest)
        .or_else(stiffer_cure);
    let is_far = !held_out.is_finite() || held_out > FAR * least;
    let has_learnt_noise = FAR * train < least && !is_between_dips;
    Some(match cure {
        Some(_) if is_far && train >= held_out => (Balance::Beaten, simplest),
        Some(cure) if is_far || has_learnt_noise => (Balance::Overfit, cure),
        None if is_far || train > least => (Balance::Underfit, simplest),
        _ => (Balance::Fair, simplest),
    })
}

/// The least held-out error, or a negligible one if that is greater, and of the models that are as
/// good, the one that follows the points least closely.
fn best_among<'a, M>(
    models: impl Iterator<Item = &'a Scored<M>> + Clone,
    negligible: f64,
) -> Option<(f64, &'a Scored<M>)> {
    let finite = models.filter(|scored| scored.held_out.is_finite());
    let least = finite
        .clone()
        .map(|scored| scored.held_out)
        .reduce(f64::min)?;
    let closeness = |scored: &Scored<M>| -scored.train.max(negligible);
    let simplest = finite
        .filter(|scored| scored.held_out <= negligible.max(AS_GOOD * least))
        .min_by(|a, b| {
            b.is_preferred
                .cmp(&a.is_preferred)
                .then(closeness(a).total_cmp(&closeness(b)))
        })?;
    Some((least.max(negligible), simplest))
}
