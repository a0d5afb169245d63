//! The training and leave-one-out scores, which stand before and after the reveal.

use super::state::Validation;
use crate::figure::{Axis, Figure, Metric};
use crate::labs::Readout;
use crate::labs::instruments::Score;
use crate::labs::instruments::error_plot::{self, Curve, ErrorRange, ring, usual_curves};
use overfit_math::stats::argmin;

/// Errors within this many per cent of the least are tied with it.
pub const TIE_PERCENT: f64 = 2.0;

fn curves(lab: &Validation, more: Option<Curve>) -> impl Iterator<Item = Curve> {
    usual_curves(lab.swept.checks.has_repeats())
        .into_iter()
        .chain(more)
}

pub fn score_readouts(lab: &Validation, more: Option<Curve>) -> Vec<Readout> {
    let now = lab.own.get();
    curves(lab, more)
        .map(|curve| curve.readout(now.as_ref()))
        .collect()
}

pub fn score_figure(lab: &Validation, more: Option<Curve>) -> Figure {
    let (sweep, scores, now) = (&lab.sweep, lab.swept.so_far(), lab.own.get());
    let range = ErrorRange::of(&lab.main.points);
    let (places, errors) = winners(lab)
        .into_iter()
        .map(|index| (sweep.places[index], scores[index].held_out()))
        .unzip();
    error_plot::figure(sweep, score_axis(range), Some(Metric::Rmse), range.flat)
        .with(curves(lab, more).flat_map(|curve| curve.marks(sweep, &scores, now.as_ref())))
        .with([ring("tied", places, errors).label(format!("within {TIE_PERCENT}% of the best"))])
}

/// The model of least held-out error, then those tied with it, once all are scored.
pub fn winners(lab: &Validation) -> Vec<usize> {
    let errors = Vec::from_iter(lab.swept.finished().iter().flatten().map(Score::held_out));
    let Some(best) = argmin(&errors) else {
        return Vec::new();
    };
    let limit = (1.0 + TIE_PERCENT / 100.0) * errors[best];
    let tied = (0..errors.len()).filter(|&i| i != best && errors[i] <= limit);
    [best].into_iter().chain(tied).collect()
}

/// Closer in than the fit lab's, because here the contest is between the good models.
pub fn score_axis(range: ErrorRange) -> Axis {
    range.logarithmic(0.15, 5.0)
}
