//! The verdict as sentences.

use super::verdict::{Bands, Finding, Judgement, Rival};
use crate::figure::number::{brief, significant};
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
                "No points have been seen, so these curves come from the prior alone. Let the points in one at a time.",
            ),
            Self::OnePoint => out.write_str(
                "One point says something about the curve’s height there. Its shape still comes from the prior.",
            ),
            Self::OneX => out.write_str(
                "All the points seen share one x, so they tell only the curve’s height there. Its shape comes from the prior.",
            ),
            Self::Constant { is_sigma_arbitrary: true } => out.write_str(
                "All y are equal, so the mean is flat. There is no noise to estimate: the bands’ width is arbitrary until you set sigma.",
            ),
            Self::Constant { is_sigma_arbitrary: false } => out.write_str(
                "All y are equal, so the mean is flat. The bands show only the noise that sigma assumes.",
            ),
            Self::Pending => out.write_str("Weighing the evidence…"),
            Self::Overconfident { held } => write!(
                out,
                "The outer band should hold 95% of the points, but holds {:.0}%: they miss by more than sigma allows. Raise sigma.",
                100.0 * held
            ),
            Self::TooStiff { held } => write!(
                out,
                "This prior is too stiff: the outer band should hold 95% of the points, but holds {:.0}%. Lower alpha, and let the curve bend more.",
                100.0 * held
            ),
            Self::Overcautious { sigma, estimate } => write!(
                out,
                "Sigma is {}, but neighbouring points scatter by only {}, so the bands are too wide. Lower sigma.",
                brief(*sigma),
                brief(*estimate)
            ),
            Self::Underfit(rival) => write!(out, "This prior is too stiff: {}.", odds(rival)),
            Self::Overfit(rival) => {
                write!(out, "This prior allows more than the data need: {}.", odds(rival))
            }
            Self::Vague(rival) => write!(
                out,
                "This prior spends its belief on curves unlike the data: {}.",
                odds(rival)
            ),
            Self::Balanced(Rival { knob, gain: ..=0.0, .. }) => write!(
                out,
                "This {} has the most evidence, and no points were held out to find it.",
                knob.name()
            ),
            Self::Balanced(Rival { knob, value, .. }) => write!(
                out,
                "The evidence leans to {} {}, but this one is not far behind.",
                knob.name(),
                brief(*value)
            ),
        }
    }
}

fn odds(rival: &Rival) -> String {
    let ratio = rival.gain.exp();
    let times = if ratio > LONGEST_ODDS {
        "over a million".into()
    } else {
        significant(ratio, 2)
    };
    let name = rival.knob.name();
    let value = brief(rival.value);
    format!("{name} {value} has {times} times the evidence")
}

impl fmt::Display for Bands {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Alike => out.write_str("The bootstrap’s band is much like the posterior’s."),
            Self::PosteriorWider { near } => write!(
                out,
                "Near {near} the bootstrap’s band is much the narrower: it shows only how the fit varies with the points, not what they leave unknown."
            ),
            Self::BootstrapWider { near } => write!(
                out,
                "Near {near} the bootstrap’s band is much the wider: the fit there depends on which points are drawn more than the model expects."
            ),
        }
    }
}
