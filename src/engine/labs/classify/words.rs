//! The verdict as sentences.

use super::errors::{RareClass, Score};
use super::model::Family;
use super::verdict::{Finding, Verdict};
use crate::figure::number::{counted, percent};
use crate::labs::instruments::balance::Balance;
use std::fmt;

impl Verdict {
    fn errors(&self, fit: Score) -> String {
        let (train, test) = (percent(fit.train), percent(fit.held_out));
        match self.has_test_set {
            true => format!("Training error is {train}, and test error is {test}."),
            false => format!("Training error is {train}, and cross-validation error is {test}."),
        }
    }
}

fn advise(balance: Balance, fit: Score, advice: Score) -> String {
    let error = percent(advice.held_out);
    match (balance, fit.model.family) {
        (Balance::Exact | Balance::Good | Balance::NoPattern, _) => {
            "No other setting that was tried does much better.".into()
        }
        (_, family) if family == advice.model.family => {
            format!(
                "A better choice is {model}, with error {error}.",
                model = advice.model
            )
        }
        (Balance::Underfit, Family::Network { .. }) => {
            format!(
                "With nearest neighbours, it falls to {error}. Try a lower alpha, or more layers or steps."
            )
        }
        (Balance::Underfit, Family::Logistic { alpha }) if alpha > 0.0 => {
            format!("With nearest neighbours, it falls to {error}. Try a lower alpha.")
        }
        (Balance::Overfit, Family::Logistic { .. } | Family::Network { .. }) => {
            format!("With nearest neighbours, it falls to {error}. Try a higher alpha.")
        }
        _ => format!("With nearest neighbours, it falls to {error}."),
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.finding {
            Finding::Pending => out.write_str("Computing the error rates…"),
            Finding::Training => out.write_str("The network has not finished training."),
            Finding::Diverged => out.write_str("Training diverged, so the figure shows the last step before that."),
            Finding::OnePoint => out.write_str(
                "There is only one point, so the model predicts its class everywhere. Add a point of the other class to see a boundary.",
            ),
            Finding::OneClass => out.write_str(
                "All points have the same class, so the model predicts it everywhere. Add a point of the other class to see a boundary.",
            ),
            Finding::TooFew { rows } => write!(out, "{rows} points are too few to estimate the error rate on new points."),
            Finding::NoPattern { fit, .. } if self.rare.is_some() => out.write_str(&self.errors(fit)),
            Finding::NoPattern { fit, guessing } => write!(
                out,
                "{errors} No model that was tried does much better than guessing, whose error rate is {guessing}.",
                errors = self.errors(fit),
                guessing = percent(guessing)
            ),
            Finding::Judged { balance, fit, advice } => write!(out, "{} {}", self.errors(fit), advise(balance, fit, advice)),
        }?;
        self.rare
            .iter()
            .try_for_each(|rare| write!(out, " {rare}"))?;
        if self.is_separated {
            out.write_str(
                " The classes are separable, so at alpha 0 the weights grow without limit.",
            )?;
        }
        if self.clashes > 0 {
            let points = counted(self.clashes, "point", "points");
            write!(
                out,
                " Some points of different classes have the same inputs, so every model misclassifies at least {points}."
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for RareClass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            names: [rare, common],
            count,
            rows,
            ..
        } = self;
        let ([on_rare, on_common], ranking) = (self.errors.map(percent), percent(self.ranking));
        write!(
            out,
            "The class “{rare}” is rare, with {count} of {rows} points. The error rate is {on_rare} on “{rare}” and {on_common} on “{common}”. \
             The model ranks a rare point above a common one {ranking} of the time."
        )
    }
}
