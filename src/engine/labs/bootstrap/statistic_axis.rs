//! The axis along which the statistic is measured.

use super::state::Bootstrap;
use super::words::label;
use crate::figure::Axis;
use overfit_math::bootstrap::{Statistic, Summary};
use overfit_math::stats::extent;

/// Takes in the `landmarks`, and all but the far outliers of each of the `samples`.
pub fn statistic_axis(lab: &Bootstrap, samples: &[&[f64]], landmarks: &[f64]) -> Axis {
    let name = label(lab.statistic);
    let label = match lab.statistic {
        Statistic::Slope | Statistic::Correlation => name,
        _ => format!("{name} of {}", lab.plot.data.y_label),
    };
    let ends = samples.iter().filter_map(|values| without_outliers(values));
    let (low, high) = extent(ends.flatten().chain(landmarks.iter().copied())).unwrap_or_default();
    if Summary::of(&[low, high]).is_constant() {
        return Axis::linear(label, low, low);
    }
    // Round ends hold still through a small change of the data.
    let step = ((high - low) / 10.0).log2().ceil().exp2();
    let round_up = |end: f64| (end / step + 0.25).ceil() * step;
    Axis::linear(label, -round_up(-low), round_up(high))
}

fn without_outliers(values: &[f64]) -> Option<[f64; 2]> {
    let (least, greatest) = extent(values.iter().copied())?;
    let Summary { lower, upper, .. } = Summary::of(values);
    Some(match upper - lower {
        width if width > 0.0 => [
            least.max(lower - 2.0 * width),
            greatest.min(upper + 2.0 * width),
        ],
        _ => [least, greatest],
    })
}
