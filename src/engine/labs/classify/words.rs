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
            false => format!("Training error is {train}, and cross-validated error is {test}."),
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
            format!("With {}, it falls to {error}.", advice.model)
        }
        (Balance::Underfit, Family::Network { .. }) => {
            format!("Nearest neighbours reach {error}. Try a lower alpha, or more layers or steps.")
        }
        (Balance::Underfit, Family::Logistic { alpha }) if alpha > 0.0 => {
            format!("Nearest neighbours reach {error}. Try a lower alpha.")
        }
        (Balance::Overfit, Family::Logistic { .. } | Family::Network { .. }) => {
            format!("Nearest neighbours reach {error}. Try a higher alpha.")
        }
        _ => format!("Nearest neighbours reach {error}."),
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.finding {
            Finding::Pending => out.write_str("Counting the errors…"),
            Finding::Training => out.write_str("The network is part of the way through its training."),
            Finding::Diverged => out.write_str("Training diverged, so the picture stops at the last usable step."),
            Finding::OnePoint => out.write_str(
                "There is only one point, so the whole plane gets its class. Add one of the other class to see a boundary.",
            ),
            Finding::OneClass => out.write_str(
                "Every point is of one class, so the whole plane gets that class. Add one of the other to see a boundary.",
            ),
            Finding::TooFew { rows } => write!(out, "{rows} points are too few to tell how well this boundary would do on new ones."),
            Finding::NoPattern { fit, .. } if self.rare.is_some() => out.write_str(&self.errors(fit)),
            Finding::NoPattern { fit, guessing } => write!(
                out,
                "{} No boundary that was tried does much better than a guess, whose error is {}.",
                self.errors(fit),
                percent(guessing)
            ),
            Finding::Judged { balance, fit, advice } => write!(out, "{} {}", self.errors(fit), advise(balance, fit, advice)),
        }?;
        self.rare
            .iter()
            .try_for_each(|rare| write!(out, " {rare}"))?;
        if self.is_separated {
            out.write_str(
                " The classes are separable, so at alpha 0 the weights would grow for ever: this is one perfect boundary of many.",
            )?;
        }
        if self.clashes > 0 {
            let points = counted(self.clashes, "point");
            write!(
                out,
                " Points of both classes coincide, so any boundary gets at least {points} wrong."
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
            "But “{rare}” is rare, with {count} of {rows} points: the error is {on_rare} on “{rare}” and {on_common} on “{common}”. \
             The model ranks a rare point above a common one {ranking} of the time."
        )
    }
}
