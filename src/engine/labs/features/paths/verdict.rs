//! What the errors at this alpha say, beside those at the others.

use super::study::HeldOut;
use super::{Now, Paths, count_nonzero};
use crate::figure::number::brief;
use crate::labs::instruments::balance::{Balance, Baseline, Scored, weigh};
use std::fmt;

#[derive(Debug)]
pub enum Verdict {
    Pending,
    OneRow,
    Weighed(Balance, Facts),
}

#[derive(Debug)]
pub struct Facts {
    train: f64,
    held_out: f64,
    /// How many have a weight, and how many there are.
    real: [usize; 2],
    junk: [usize; 2],
    best_alpha: f64,
    least: f64,
}

impl Verdict {
    pub(super) fn of(paths: &Paths, now: &Now) -> Self {
        let Paths { study, sweep, .. } = paths;
        let (Some(whole), Some(validation), Some(fit), Some(held_out)) = (
            study.whole(),
            study.validation(),
            &now.fit,
            now.cross_validated,
        ) else {
            return Self::Pending;
        };
        let rival = |(&train, at): (_, &HeldOut)| Scored::new((), train, at.mse.sqrt());
        let rivals = Vec::from_iter(whole.train.iter().zip(&validation.curve).map(rival));
        let baseline = Baseline {
            flat: study.flat,
            margin: 0.0,
        };
        let weighed = weigh(fit.train, held_out, rivals.iter(), baseline);
        let Some(((balance, _), [best, _])) = weighed.zip(validation.choices()) else {
            return Self::OneRow;
        };
        let (real, junk) = fit.weights.split_at(study.problem.data.input_count());
        let facts = Facts {
            train: fit.train,
            held_out,
            real: [count_nonzero(real), real.len()],
            junk: [count_nonzero(junk), junk.len()],
            best_alpha: sweep.places[best],
            least: rivals[best].held_out,
        };
        Self::Weighed(balance, facts)
    }
}

impl crate::labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::OneRow => "one-row",
            Self::Weighed(balance, _) => balance.id(),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (balance, facts) = match self {
            Self::Pending => return out.write_str("Fitting the whole table, and then each fold…"),
            Self::OneRow => return out.write_str("Cross-validation needs at least two rows."),
            Self::Weighed(balance, facts) => (balance, facts),
        };
        let ([nonzero, inputs], [nonzero_junk, junk]) = (facts.real, facts.junk);
        let [train, held_out, least, alpha] =
            [facts.train, facts.held_out, facts.least, facts.best_alpha].map(brief);
        match balance {
            Balance::Exact => out.write_str("The fit predicts the held-out rows exactly."),
            Balance::Good if junk > 0 => write!(
                out,
                "The fit uses {nonzero} of {inputs} real inputs and {nonzero_junk} of {junk} junk inputs. Its cross-validation error is {held_out}."
            ),
            Balance::Good => write!(
                out,
                "The fit uses {nonzero} of the {inputs} inputs. Its cross-validation error is {held_out}, and the least at any alpha is {least}."
            ),
            Balance::NoPattern => write!(
                out,
                "Cross-validation error is {held_out}. No alpha predicts much better than the mean of the target."
            ),
            Balance::Overfit => write!(
                out,
                "Training error is {train}, but cross-validation error is {held_out}. At alpha = {alpha} it falls to {least}."
            ),
            Balance::Underfit => write!(
                out,
                "The penalty is too strong: even training error is {train}. At alpha = {alpha}, cross-validation error is only {least}."
            ),
            Balance::Fair | Balance::Beaten => write!(
                out,
                "Cross-validation error is {held_out}. At alpha = {alpha} it falls to {least}."
            ),
        }
    }
}
