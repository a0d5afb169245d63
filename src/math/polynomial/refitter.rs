//! The curves of one model on many samples of the same points. Each comes from the dual system
//! where its error is provably small, and from the QR otherwise.

use super::checked::TOLERANCE;
use super::dual::Dual;
use super::mirrored::{MISMATCH, MirroredGrid};
use super::newton::Factor;
use super::penalty::Penalty;
use super::points::{Points, Sample};
use crate::vector::norm;

/// The greatest bound that the shortcut may have, as a share of the range of y.
pub(super) const SAFE_SHARE: f64 = TOLERANCE / 10.0;
/// The dual system grows with the distinct x. Beyond this many for each weight, the QR is quicker.
const MOST_X_PER_WEIGHT: usize = 2;
/// A solve and one refinement. What those leave is rounding, which a third would not remove.
const MOST_SOLVES: usize = 2;

pub struct Refitter {
    degree: usize,
    penalty: Penalty,
    grid: Vec<f64>,
    shortcut: Option<Shortcut>,
}

struct Shortcut {
    dual: Dual,
    grid: MirroredGrid,
    allowed_error: f64,
}

impl Refitter {
    pub fn new(points: &Points, degree: usize, penalty: Penalty, grid: &[f64]) -> Self {
        let is_small = points.distinct_x().len() <= MOST_X_PER_WEIGHT * (degree + 1);
        let shortcut = (penalty.alpha > 0.0 && is_small)
            .then(|| Shortcut::new(points, degree, penalty, grid))
            // Where it fails on the points themselves, trying it on each sample would waste time.
            .filter(|shortcut| shortcut.curve(&points.all()).is_some());
        Self {
            degree,
            penalty,
            grid: grid.to_vec(),
            shortcut,
        }
    }

    /// The values on the grid of the fit to a sample of the points.
    pub fn curve(&self, sample: &Sample) -> Vec<f64> {
        self.by_shortcut(sample)
            .unwrap_or_else(|| sample.fit(self.degree, self.penalty).values(&self.grid))
    }

    pub(super) fn by_shortcut(&self, sample: &Sample) -> Option<Vec<f64>> {
        self.shortcut.as_ref()?.curve(sample)
    }
}

impl Shortcut {
    fn new(points: &Points, degree: usize, penalty: Penalty, grid: &[f64]) -> Self {
        let to_z = Factor::z(points.scale);
        let z: Vec<f64> = grid.iter().map(|&x| to_z.at(x)).collect();
        let farthest = z.iter().fold(0.0, |farthest: f64, z| farthest.max(z.abs()));
        let (low, high) = points.y_extent();
        Self {
            dual: Dual::new(points, degree, penalty, farthest),
            grid: MirroredGrid::new(&z),
            allowed_error: SAFE_SHARE * (high - low),
        }
    }

    fn curve(&self, sample: &Sample) -> Option<Vec<f64>> {
        let mut solution = self.dual.start(sample)?;
        for _ in 0..MOST_SOLVES {
            solution.improve();
            let weights = solution.weights();
            // A z that is not quite the opposite of its partner moves the value along the curve.
            let steepest = weights.len() as f64 * self.dual.reach * norm(&weights[1..]);
            if solution.error() + MISMATCH * steepest <= self.allowed_error {
                return Some(self.grid.values(&weights));
            }
        }
        None
    }
}
