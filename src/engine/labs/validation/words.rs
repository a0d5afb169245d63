//! The id and the sentences of each verdict.

use super::commitment::Standing;
use super::coverage::DATA_SETS;
use super::score_plot::TIE_PERCENT;
use super::verdict::{Comparison, Pick, Split, Verdict};
use crate::figure::number::{brief, significant};
use crate::labs;
use crate::text::capitalised;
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
            Self::Pending => out.write_str("Scoring each model…"),
            Self::OnePoint => out.write_str(
                "Holding out the only point leaves nothing to fit, so no model can be scored.",
            ),
            Self::Unrepresentable => {
                out.write_str("The leave-one-out errors are too large to represent.")
            }
            Self::Picked { by_loo, tied, is_by_x, by_split } => {
                match is_by_x {
                    true => write!(out, "Leaving out each x with all its rows picks {by_loo}."),
                    false => write!(out, "Leave-one-out picks {by_loo}."),
                }?;
                match tied {
                    0 => Ok(()),
                    1 => write!(out, " One other model is within {TIE_PERCENT}% of it."),
                    _ => write!(out, " {tied} other models are within {TIE_PERCENT}% of it."),
                }?;
                match by_split {
                    Some((split, pick)) if pick.model == by_loo.model => write!(out, " The {split} score agrees."),
                    Some((split, pick)) => write!(out, " The {split} score picks {pick}."),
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
                    out.write_str(
                        " These points test forecasting, which leave-one-out does not estimate.",
                    )?;
                }
                Ok(())
            }
            Self::SameModel => {
                out.write_str("The rival is the same model. Move either slider to compare two.")
            }
            Self::NoSpread => out.write_str(
                "The differences have no spread that can be measured, so there is no standard error to go by.",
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
            "The data have changed, so this is no longer a blind test. With {model}, the error on the unseen points is {error}."
        ),
        Standing::Supposed => write!(
            out,
            "With {model}, the error on the unseen points is {error}."
        ),
    }?;
    match by_loo {
        Some(pick) if pick.model == *model => out.write_str(" Leave-one-out picks it too."),
        Some(pick) => write!(
            out,
            " Leave-one-out picks {}, whose error on them is {}.",
            pick.model,
            brief(pick.error)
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
        let (better, gap) = (capitalised(better), significant(self.lead.abs(), 2));
        write!(
            out,
            "{better} beats {worse} by {gap} times the standard error."
        )?;
        if !self.is_clear() {
            out.write_str(" That is too little to be sure.")?;
        }
        match self.covered {
            Some(covered) => write!(
                out,
                " Two standard errors covered the true difference in {:.0}% of {DATA_SETS} fresh data sets.",
                100.0 * covered
            ),
            None if self.worst.rules_the_error() => write!(
                out,
                " One point, at {}, gives {:.0}% of your model’s squared error, so the standard error is itself unreliable.",
                self.worst.x,
                100.0 * self.worst.share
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

impl Display for Split {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Folds(count) => write!(out, "{count}-fold"),
            Self::Single => out.write_str("hold-out"),
        }
    }
}
