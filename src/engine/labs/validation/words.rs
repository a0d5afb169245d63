//! The id and the sentences of each verdict.

use super::commitment::Standing;
use super::coverage::DATA_SETS;
use super::score_plot::TIE_PERCENT;
use super::verdict::{Comparison, Pick, Split, Verdict};
use crate::figure::number::{brief, significant};
use crate::labs;
use std::fmt::{self, Display, Formatter};

impl labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::OnePoint | Self::Unrepresentable | Self::NoSpread => "undefined",
            Self::Picked { tied: 0, .. } => "picked",
            Self::Picked { .. } => "tied",
            Self::Revealed { standing, .. } => match standing {
                Standing::Made => "committed",
                Standing::Lapsed => "lapsed",
                Standing::Supposed => "revealed",
            },
            Self::SameModel => "same-model",
            Self::Compared(comparison) if !comparison.is_clear() => "unsure",
            Self::Compared(comparison) if comparison.lead > 0.0 => "beats",
            Self::Compared(_) => "trails",
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Pending => out.write_str("Computing the error of each model…"),
            Self::OnePoint => out.write_str(
                "Holding out the only point leaves nothing to fit, so no error can be computed.",
            ),
            Self::Unrepresentable => {
                out.write_str("The leave-one-out errors are too large to represent.")
            }
            Self::Picked {
                by_loo,
                tied,
                is_by_x,
                by_split,
            } => {
                match is_by_x {
                    true => write!(
                        out,
                        "Leaving out each x with all its rows chooses {by_loo}."
                    ),
                    false => write!(out, "Leave-one-out chooses {by_loo}."),
                }?;
                match tied {
                    0 => Ok(()),
                    1 => write!(out, " One other model is within {TIE_PERCENT}% of it."),
                    _ => write!(out, " {tied} other models are within {TIE_PERCENT}% of it."),
                }?;
                match by_split {
                    Some((Split::Folds(k), pick)) if pick.model == by_loo.model => {
                        write!(out, " {k}-fold cross-validation agrees.")
                    }
                    Some((Split::Folds(k), pick)) => {
                        write!(out, " {k}-fold cross-validation chooses {pick}.")
                    }
                    Some((Split::Single, pick)) if pick.model == by_loo.model => {
                        out.write_str(" The hold-out set agrees.")
                    }
                    Some((Split::Single, pick)) => write!(out, " The hold-out set chooses {pick}."),
                    None => Ok(()),
                }
            }
            Self::Revealed {
                standing,
                committed,
                by_loo,
                is_forecast,
            } => {
                write_reveal(out, *standing, committed, by_loo.as_ref())?;
                if *is_forecast {
                    out.write_str(" Leave-one-out does not test extrapolation.")?;
                }
                Ok(())
            }
            Self::SameModel => out.write_str(
                "The rival is the same model. Move either slider to compare two different models.",
            ),
            Self::NoSpread => out.write_str(
                "The differences have no measurable spread, so there is no standard error.",
            ),
            Self::Compared(comparison) => comparison.fmt(out),
        }
    }
}

fn write_reveal(
    out: &mut Formatter,
    standing: Standing,
    committed: &Pick,
    by_loo: Option<&Pick>,
) -> fmt::Result {
    let (model, error) = (&committed.model, brief(committed.error));
    match standing {
        Standing::Made => write!(
            out,
            "You committed to {model}. Its error on the unseen points is {error}."
        ),
        Standing::Lapsed => write!(
            out,
            "The data have changed, so this is no longer a fair test. With {model}, the error on the unseen points is {error}."
        ),
        Standing::Supposed => write!(
            out,
            "With {model}, the error on the unseen points is {error}."
        ),
    }?;
    match by_loo {
        Some(pick) if pick.model == *model => out.write_str(" Leave-one-out chooses it too."),
        Some(pick) => write!(
            out,
            " Leave-one-out chooses {model}, whose error on them is {error}.",
            model = pick.model,
            error = brief(pick.error)
        ),
        None => Ok(()),
    }
}

impl Display for Comparison {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (better, worse) = if self.lead > 0.0 {
            (&self.model, &self.rival)
        } else {
            (&self.rival, &self.model)
        };
        let gap = match self.lead.abs() {
            lead @ 0.95..10.0 => format!("{lead:.1}"),
            lead => significant(lead, 2),
        };
        write!(
            out,
            "The error is lower with {better} than with {worse}, by {gap} times the standard error."
        )?;
        if self.is_by_x {
            out.write_str(" Each x was left out with all its rows.")?;
        }
        if !self.is_clear() {
            out.write_str(" That may be chance.")?;
        }
        match self.covered {
            _ if self.worst.is_rivals && self.worst.rules_the_error() => write!(
                out,
                " The point at {x} gives {percentage:.0}% of the rival’s squared error, so this test is unreliable.",
                x = self.worst.x,
                percentage = 100.0 * self.worst.share
            ),
            Some(covered) => write!(
                out,
                " In {percentage:.0}% of {DATA_SETS} new data sets, the true difference was within two standard errors.",
                percentage = 100.0 * covered
            ),
            None if self.worst.rules_the_error() => write!(
                out,
                " The point at {x} gives {percentage:.0}% of the squared error, so this test is unreliable.",
                x = self.worst.x,
                percentage = 100.0 * self.worst.share
            ),
            None => Ok(()),
        }
    }
}

impl Display for Pick {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.model, brief(self.error))
    }
}
