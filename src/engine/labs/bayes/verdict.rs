//! What the evidence makes of the model, and how the posterior's band compares with the bootstrap's.

use super::model::Knob;
use super::state::Bayes;
use super::sweep::Favourite;
use crate::figure::Values;
use crate::job::Job;
use overfit_math::stats::argmin;

/// A gap in log evidence that counts: odds of about 20 to 1.
const CLEAR_GAIN: f64 = 3.0;
/// With fewer points, neither the share in the band nor the estimate of the noise means much.
const FEWEST_TO_CHECK: usize = 8;
const LEAST_HELD: f64 = 0.8;
/// A sigma this many times the estimate, or that many times less, is itself the fault.
const WRONG_SIGMA: f64 = 3.0;
/// Only a sigma below this share of the estimate can be why the band misses many points.
const LOW_SIGMA: f64 = 0.8;
/// Degrees of freedom beyond the favourite's that make a model overfit.
const SPARE_FREEDOM: f64 = 1.0;
/// The band of fewer resamples is narrow for want of them.
const FEWEST_RESAMPLES: usize = 20;
/// Bands whose widths are within this ratio everywhere are alike.
const ALIKE: f64 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub finding: Finding,
    /// Once the resamples are in, and if the finding leaves anything to compare.
    pub bands: Option<Bands>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Prior,
    OnePoint,
    OneX,
    Constant {
        is_sigma_arbitrary: bool,
    },
    Pending,
    Overconfident {
        held: f64,
    },
    /// The band misses many points although sigma suits their scatter, and no one setting mends it.
    TooStiff {
        held: f64,
    },
    Overcautious {
        sigma: f64,
        estimate: f64,
    },
    Underfit(Rival),
    Overfit(Rival),
    /// The rival's curve is about as flexible, but its prior wastes less on other curves.
    Vague(Rival),
    Balanced(Rival),
}

/// The value of one knob that has the most evidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rival {
    pub knob: Knob,
    pub value: f64,
    /// In log evidence, over the model on show.
    pub gain: f64,
}

/// At the x where the two bands for the curve differ most.
#[derive(Clone, Debug, PartialEq)]
pub enum Bands {
    Alike,
    PosteriorWider { near: String },
    BootstrapWider { near: String },
}

impl Finding {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Prior => "prior",
            Self::OnePoint => "one-point",
            Self::OneX => "one-x",
            Self::Constant { .. } => "constant",
            Self::Pending => "pending",
            Self::Overconfident { .. } => "overconfident",
            Self::Overcautious { .. } => "overcautious",
            Self::Underfit(_) | Self::TooStiff { .. } => "underfit",
            Self::Overfit(_) => "overfit",
            Self::Vague(_) => "vague",
            Self::Balanced(_) => "balanced",
        }
    }
}

pub fn judge(lab: &Bayes) -> Judgement {
    match without_a_pattern(lab) {
        Some(finding) => Judgement {
            finding,
            bands: None,
        },
        None => Judgement {
            finding: weigh(lab).unwrap_or(Finding::Pending),
            bands: compare_bands(lab),
        },
    }
}

fn without_a_pattern(lab: &Bayes) -> Option<Finding> {
    match lab.observations.z.as_slice() {
        [] => Some(Finding::Prior),
        _ if lab.noise.is_absent && lab.seen > 1 => Some(Finding::Constant {
            is_sigma_arbitrary: lab.noise.is_estimated,
        }),
        [_] => Some(Finding::OnePoint),
        [first, rest @ ..] => rest.iter().all(|z| z == first).then_some(Finding::OneX),
    }
}

/// `None` until both sweeps are in.
fn weigh(lab: &Bayes) -> Option<Finding> {
    let sigma = lab.noise.sigma;
    let estimate = lab.noise.estimate;
    let by_shape = lab.by_shape.favourite(sigma)?;
    let by_alpha = lab.by_alpha.favourite(sigma)?;
    let gain = |favourite: Favourite| favourite.log_evidence - lab.log_evidence();
    // The figure shows the shape, so alpha is blamed only where it clearly matters more.
    let to_beat = match gain(by_shape) > CLEAR_GAIN {
        true => gain(by_shape) + CLEAR_GAIN,
        false => CLEAR_GAIN,
    };
    let favourite = if gain(by_alpha) > to_beat {
        by_alpha
    } else {
        by_shape
    };
    let rival = Rival {
        knob: favourite.knob,
        value: favourite.value,
        gain: gain(favourite),
    };

    let can_check = lab.seen >= FEWEST_TO_CHECK;
    let is_beaten = rival.gain > CLEAR_GAIN;
    let misses_many = can_check && lab.held < LEAST_HELD;
    Some(
        if misses_many
            && (WRONG_SIGMA * sigma < estimate || (!is_beaten && sigma < LOW_SIGMA * estimate))
        {
            Finding::Overconfident { held: lab.held }
        } else if misses_many && !is_beaten {
            Finding::TooStiff { held: lab.held }
        } else if can_check && sigma > WRONG_SIGMA * estimate {
            Finding::Overcautious { sigma, estimate }
        } else if is_beaten {
            let rivals_freedom = favourite
                .model
                .given(&lab.observations)
                .degrees_of_freedom();
            match lab.posterior.degrees_of_freedom() - rivals_freedom {
                ..0.0 => Finding::Underfit(rival),
                SPARE_FREEDOM.. => Finding::Overfit(rival),
                _ => Finding::Vague(rival),
            }
        } else {
            Finding::Balanced(rival)
        },
    )
}

fn compare_bands(lab: &Bayes) -> Option<Bands> {
    let bootstrap = lab.bootstrap.as_ref()?;
    if bootstrap.refits.wanted() < FEWEST_RESAMPLES || !bootstrap.is_done() {
        return None;
    }
    let resampled = widths(&bootstrap.band()?);
    let posterior = widths(&lab.curves.curve_band);
    let gaps = posterior.iter().zip(&resampled).map(|(&ours, &theirs)| {
        let differs = ours.max(theirs) > ALIKE * ours.min(theirs);
        if differs {
            -(ours - theirs).abs()
        } else {
            f64::NAN
        }
    });
    let Some(place) = argmin(&Vec::from_iter(gaps)) else {
        return Some(Bands::Alike);
    };
    let near = lab.plot.x.reading(lab.plot.grid[place]);
    Some(match posterior[place] > resampled[place] {
        true => Bands::PosteriorWider { near },
        false => Bands::BootstrapWider { near },
    })
}

fn widths([lower, upper]: &[Values; 2]) -> Vec<f64> {
    let pairs = upper.iter().zip(lower.iter());
    pairs.map(|(upper, lower)| upper - lower).collect()
}
