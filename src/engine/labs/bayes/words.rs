//! The verdict as sentences.

use super::verdict::{Bands, Finding, Judgement, Rival};
use crate::figure::number::{brief, percent, significant};
use crate::labs::Verdict;
use std::fmt;

/// Odds beyond this are not worth a number.
const LONGEST_ODDS: f64 = 1e6;

impl Verdict for Judgement {
    fn id(&self) -> &'static str {
        self.finding.id()
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.finding)?;
        self.bands
            .iter()
            .try_for_each(|bands| write!(out, " {bands}"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Prior => out.write_str(
                "The model has seen no points, so these curves come from the prior. Add the points one at a time.",
            ),
            Self::OnePoint => out.write_str(
                "One point gives the height of the curve at one x. The shape still comes from the prior.",
            ),
            Self::OneX => out.write_str(
                "All the points seen have the same x, so they give only the height of the curve there. The shape comes from the prior.",
            ),
            Self::Constant { is_sigma_arbitrary: true } => out.write_str(
                "All y are equal, so the mean is flat. There is no noise to estimate, so the width of the bands is arbitrary until you set sigma.",
            ),
            Self::Constant { is_sigma_arbitrary: false } => out.write_str(
                "All y are equal, so the mean is flat. The bands show only the noise that sigma assumes.",
            ),
            Self::Pending => out.write_str("Computing the evidence…"),
            Self::Overconfident { held } => write!(
                out,
                "The outer band should contain 95% of the points, but contains {held}. Raise sigma.",
                held = percent(*held)
            ),
            Self::TooStiff { held } => write!(
                out,
                "The outer band should contain 95% of the points, but contains {held}. Lower alpha.",
                held = percent(*held)
            ),
            Self::Overcautious { sigma, estimate } => write!(
                out,
                "Sigma is {sigma}, but the estimated noise is only {estimate}, so the bands are too wide. Lower sigma.",
                sigma = brief(*sigma),
                estimate = brief(*estimate)
            ),
            Self::Underfit(rival) | Self::Overfit(rival) => write_odds(out, rival),
            Self::Vague(rival) => {
                out.write_str("This prior is too broad. ")?;
                write_odds(out, rival)
            }
            Self::Balanced(Rival { knob, gain: ..=0.0, .. }) => write!(
                out,
                "This {setting} has the highest evidence. No points were held out to find it.",
                setting = knob.name()
            ),
            Self::Balanced(Rival { knob, value, .. }) => write!(
                out,
                "The evidence is highest at {setting} {value}, but it is not much lower here.",
                setting = knob.name(),
                value = brief(*value)
            ),
        }
    }
}

fn write_odds(out: &mut fmt::Formatter, rival: &Rival) -> fmt::Result {
    let (setting, value) = (rival.knob.name(), brief(rival.value));
    match rival.gain.exp() {
        LONGEST_ODDS.. => write!(
            out,
            "The evidence is over a million times higher at {setting} {value}."
        ),
        ratio => write!(
            out,
            "The evidence is {ratio} times higher at {setting} {value}.",
            ratio = significant(ratio, 2)
        ),
    }
}

impl fmt::Display for Bands {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Alike => out.write_str("The bootstrap band is similar to the posterior band."),
            Self::PosteriorWider { near } => write!(
                out,
                "Near {near}, the bootstrap band is much narrower than the posterior band."
            ),
            Self::BootstrapWider { near } => write!(
                out,
                "Near {near}, the bootstrap band is much wider than the posterior band."
            ),
        }
    }
}
