//! What a lab must say about a result besides its verdict.

use crate::figure::number::{brief, counted};
use overfit_math::polynomial::{CheckedFit, Doubt};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    AlphaStandsIn {
        used: f64,
        asked: f64,
    },
    TooFewToTrainOn {
        asked: usize,
        spared: usize,
    },
    RoundingDecidesPeak,
    Subsample {
        used: usize,
        rows: usize,
    },
    /// Rounding decides the main curve.
    Rounding(Doubt),
    /// The main curve is right, but only thanks to more bits than its refits get.
    RoundingInRefits,
    NothingUnseen,
    PowersFarFromZero,
    /// `key` is the setting of its lower limit.
    EmptyAxis {
        key: &'static str,
        low: f64,
        high: f64,
    },
    TooFewNeighbours {
        asked: usize,
        rows: usize,
    },
    /// An iterative fit stopped short of its minimum.
    FitStalled,
    Diverged,
    DivergedAt {
        step: usize,
    },
    BlewUp {
        step: usize,
    },
    LayersOutOfRange {
        asked: usize,
        used: usize,
    },
    TooManyForModel {
        asked: usize,
        most: usize,
    },
    TooManyToRepeat {
        most: usize,
    },
    TooMuchJunk {
        asked: usize,
        most: usize,
    },
    TargetBeyondAlpha,
    TwinDiverged,
    ResamplesDiverged {
        diverged: usize,
        resamples: usize,
    },
    RateCut {
        asked: f64,
        used: f64,
        uncut_above: f64,
    },
}

impl Warning {
    pub fn about_rounding(fit: &CheckedFit) -> Option<Self> {
        let refits = fit.needed_more_bits.then_some(Self::RoundingInRefits);
        fit.doubt.map(Self::Rounding).or(refits)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::AlphaStandsIn { used, asked } => write!(
                out,
                "This kernel matrix is too near singular even for 32-digit arithmetic, so alpha = {} stands in for {}.",
                brief(*used),
                brief(*asked)
            ),
            Self::TooFewToTrainOn { asked, spared } => write!(
                out,
                "n is {asked}, but these data can spare only {} for training.",
                counted(*spared, "distinct point")
            ),
            Self::RoundingDecidesPeak => out.write_str(
                "Where the weights pass 10¹⁴, rounding decides the fit, so the peak’s height and exact place are not reliable. Lower n or raise alpha.",
            ),
            Self::Subsample { used, rows } => write!(
                out,
                "To stay live, this lab uses a random subsample of {used} of the {rows} rows."
            ),
            Self::Rounding(Doubt::Arithmetic) => out.write_str(
                "Rounding decides this curve, so it may be wrong. Lower the degree or raise alpha.",
            ),
            Self::Rounding(Doubt::LastDigits) => out.write_str(
                "Rounding decides this curve: changing the data’s 16th digit would move it. Lower the degree or raise alpha.",
            ),
            Self::RoundingInRefits => out.write_str(
                "This curve needed extra precision. The errors and refits have none, so they may be off.",
            ),
            Self::PowersFarFromZero => out.write_str(
                "This far from 0, the powers of x are all but alike, so rounding may decide the weights, the errors and any penalised fit. Use powers of z.",
            ),
            Self::EmptyAxis { key, low, high } => write!(
                out,
                "An axis cannot run from {} ({key}) to {}, so its limits are ignored.",
                brief(*low),
                brief(*high)
            ),
            Self::TooFewNeighbours { asked, rows } => write!(
                out,
                "k is {asked}, but these data have only {}, so all of them are used.",
                counted(*rows, "point")
            ),
            Self::FitStalled => out.write_str(
                "This fit stopped short of its minimum, as its weights keep growing. Lower the degree or raise alpha.",
            ),
            Self::NothingUnseen => out.write_str(
                "These data have no unseen points to reveal. Hold out the latest part instead.",
            ),
            Self::Diverged => out.write_str("Training diverged. Lower the learning rate."),
            Self::DivergedAt { step } => write!(
                out,
                "Training diverged at step {step}. Lower the learning rate."
            ),
            Self::BlewUp { step } => write!(
                out,
                "The training error blew up at step {step}, so the weights are far from those of a stable run. Lower the learning rate."
            ),
            Self::LayersOutOfRange { asked, used } => write!(
                out,
                "The depth is {asked}, but this network has 1 to 3 hidden layers, so {used} is used."
            ),
            Self::TooManyForModel { asked, most } => write!(
                out,
                "n is {asked}, but to stay live this model takes at most {most} points."
            ),
            Self::TooManyToRepeat { most } => write!(
                out,
                "With these models, the comparison is repeated on fresh data only for n up to {most}."
            ),
            Self::TooMuchJunk { asked, most } => write!(
                out,
                "junk is {asked}, but a table of this size has room for only {most} more inputs."
            ),
            Self::TargetBeyondAlpha => out.write_str(
                "The target is so large or so small that the lasso’s path lies outside the range of alpha. Rescale the target.",
            ),
            Self::TwinDiverged => out.write_str("The twin diverged. Lower the learning rate."),
            Self::ResamplesDiverged {
                diverged,
                resamples,
            } => write!(
                out,
                "Training diverged on {diverged} of {}, which the band leaves out. Lower the learning rate.",
                counted(*resamples, "resample")
            ),
            Self::RateCut {
                asked,
                used,
                uncut_above,
            } => write!(
                out,
                "A learning rate of {} is not safe here, so {} is used. \
                 A rate above {uncut_above} is used as it is.",
                brief(*asked),
                brief(*used)
            ),
        }
    }
}
