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
    UndefinedOnResamples {
        statistic: &'static str,
        undefined: usize,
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
                "This kernel matrix is almost singular, even in 32-digit arithmetic, so alpha = {used} is used instead of {asked}.",
                used = brief(*used),
                asked = brief(*asked)
            ),
            Self::TooFewToTrainOn { asked, spared } => write!(
                out,
                "n is {asked}, but these data have only {points} available for training.",
                points = counted(*spared, "distinct point", "distinct points")
            ),
            Self::RoundingDecidesPeak => out.write_str(
                "Where the weights are above 10¹⁴, rounding error dominates, so the height and position of the peak are not reliable. Lower n or raise alpha.",
            ),
            Self::Subsample { used, rows } => write!(
                out,
                "For speed, this lab uses a random subsample of {used} of the {rows} rows."
            ),
            Self::Rounding(Doubt::Arithmetic) => out.write_str(
                "Rounding error dominates this curve, so it may be wrong. Lower the degree or raise alpha.",
            ),
            Self::Rounding(Doubt::LastDigits) => out.write_str(
                "Rounding error dominates this curve: a change in the 16th digit of the data would move it. Lower the degree or raise alpha.",
            ),
            Self::RoundingInRefits => out.write_str(
                "This curve needed extra precision. The errors and refits use ordinary precision, so they may be wrong.",
            ),
            Self::PowersFarFromZero => out.write_str(
                "So far from 0, the powers of x are almost collinear. Rounding error may dominate the weights, the errors and any penalised fit. Use powers of z.",
            ),
            Self::EmptyAxis { key, low, high } => write!(
                out,
                "An axis cannot run from {low} ({key}) to {high}, so its limits are ignored.",
                low = brief(*low),
                high = brief(*high)
            ),
            Self::TooFewNeighbours { asked, rows } => write!(
                out,
                "k is {asked}, but these data have only {points}, so all of them are used.",
                points = counted(*rows, "point", "points")
            ),
            Self::FitStalled => out.write_str(
                "This fit did not converge, because its weights keep growing. Lower the degree or raise alpha.",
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
                "Training was unstable at step {step}, so the weights are far from those of a stable run. Lower the learning rate."
            ),
            Self::LayersOutOfRange { asked, used } => write!(
                out,
                "The depth is {asked}, but this network has 1 to 3 hidden layers, so {used} is used."
            ),
            Self::TooManyForModel { asked, most } => write!(
                out,
                "n is {asked}, but for speed this model uses at most {most} points."
            ),
            Self::TooManyToRepeat { most } => write!(
                out,
                "With these models, the comparison is repeated on new data only for n up to {most}."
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
                "Training diverged on {diverged} of {resamples}, which the band leaves out. Lower the learning rate.",
                resamples = counted(*resamples, "resample", "resamples")
            ),
            Self::UndefinedOnResamples {
                statistic,
                undefined,
                resamples,
            } => write!(
                out,
                "The {statistic} is undefined on {undefined} of {resamples} resamples, which repeat a single value. They are left out."
            ),
            Self::RateCut {
                asked,
                used,
                uncut_above,
            } => write!(
                out,
                "A learning rate of {asked} is not stable here, so {used} is used. \
                 A rate above {uncut_above} is used as it is.",
                asked = brief(*asked),
                used = brief(*used)
            ),
        }
    }
}
