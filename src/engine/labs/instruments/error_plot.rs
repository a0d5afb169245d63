//! The one way in which errors are drawn and read out. Red is always the error on points that the fit
//! did not see.

use super::scores::Score;
use super::sweep::Sweep;
use crate::figure::{Axis, Dash, Figure, Ink, Mark, Metric, Symbol};
use crate::labs::Readout;
use overfit_math::polynomial::Points;
use overfit_math::scatter::noise_estimate;
use overfit_math::sorting::sorted_by;
use overfit_math::stats::{argmin, extent, variance};

/// Rows are ample if even the least training error is this share of the least held-out one.
const AMPLE: f64 = 0.7;
/// Errors within this ratio of each other are best compared on a linear axis.
const CLOSE: f64 = 4.0;

/// One kind of error.
#[derive(Clone, Copy)]
pub struct Curve {
    pub id: &'static str,
    pub label: &'static str,
    /// The id and the label.
    pub readout: [&'static str; 2],
    pub ink: Ink,
    pub dash: Dash,
    pub error: fn(&Score) -> f64,
}

pub const TRAIN: Curve = Curve {
    id: "train",
    label: "training",
    readout: ["train_rmse", "Training RMSE"],
    ink: Ink::Train,
    dash: Dash::Dashed,
    error: |score| score.train,
};

pub const LOO: Curve = Curve {
    id: "loo",
    label: "leave-one-out",
    readout: ["loo_rmse", "Leave-one-out RMSE"],
    ink: Ink::Test,
    dash: Dash::Solid,
    error: |score| score.loo,
};

pub const LOO_X: Curve = Curve {
    id: "loo-x",
    label: "each x left out",
    readout: ["loo_x_rmse", "RMSE, each x left out"],
    ink: Ink::Test,
    dash: Dash::Dashed,
    error: Score::held_out,
};

pub const TEST: Curve = Curve {
    id: "test",
    label: "test",
    readout: ["test_rmse", "Test RMSE"],
    ink: Ink::Test,
    dash: Dash::Dotted,
    error: |score| score.test,
};

/// Training and leave-one-out error, and where x repeats, the error that judges the models.
pub fn usual_curves(has_repeats: bool) -> Vec<Curve> {
    [TRAIN, LOO]
        .into_iter()
        .chain(has_repeats.then_some(LOO_X))
        .collect()
}

impl Curve {
    pub fn line(self, sweep: &Sweep, errors: impl IntoIterator<Item = f64>) -> Mark {
        sweep
            .line(self.id, errors, self.ink)
            .dash(self.dash)
            .label(self.label)
    }

    /// Its line over `scores`, and its dot for the model on show.
    pub fn marks(self, sweep: &Sweep, scores: &[Score], now: Option<&Score>) -> [Mark; 2] {
        sweep.with_dot(
            self.line(sweep, scores.iter().map(self.error)),
            now.map(self.error),
        )
    }

    pub fn readout(self, now: Option<&Score>) -> Readout {
        Readout::awaiting(self.readout[0], self.readout[1], now.map(self.error)).ink(self.ink)
    }
}

/// The figure `error`, with no curves yet. `flat` is the error of a constant.
pub fn figure(sweep: &Sweep, y: Axis, metric: Option<Metric>, flat: f64) -> Figure {
    let title = format!("Error against {setting}", setting = sweep.key);
    sweep
        .figure("error", title, y)
        .of_errors_up_to(metric, 1.5 * flat)
}

/// A ring at the least of the errors, once there is one for every place.
pub fn best_mark(sweep: &Sweep, errors: &[f64]) -> Mark {
    let best = argmin(errors).filter(|_| errors.len() == sweep.places.len());
    let (x, y): (Vec<f64>, Vec<f64>) = best
        .map(|best| (sweep.places[best], errors[best]))
        .into_iter()
        .unzip();
    ring("best", x, y).label("lowest error")
}

pub fn ring(id: &str, x: Vec<f64>, y: Vec<f64>) -> Mark {
    Mark::points(id, x, y, Ink::Test)
        .symbol(Symbol::Ring)
        .weight(1.7)
}

/// The errors on some points, before any model is tried.
#[derive(Clone, Copy)]
pub struct ErrorRange {
    /// The standard deviation of y, which is the error of a constant.
    pub flat: f64,
    scatter: f64,
}

impl ErrorRange {
    pub fn of(points: &Points) -> Self {
        let flat = variance(&Vec::from_iter(
            (0..points.len()).map(|row| points.row(row).1),
        ))
        .sqrt();
        Self {
            flat,
            scatter: noise_estimate(points).min(flat),
        }
    }

    /// From a share of the scatter between neighbouring points to a multiple of the spread of y.
    pub fn logarithmic(self, foot: f64, top: f64) -> Axis {
        match self.flat {
            0.0 => Axis::log_with_zero("RMSE", 1e-3, 10.0),
            flat => Axis::log_with_zero("RMSE", foot * self.scatter.max(1e-3 * flat), top * flat),
        }
    }

    /// For `scores`, which stand while the sliders move. It is linear unless some are wild. With
    /// `zooms`, it may leave out the stiffest. `noise` is the least that a test error can be.
    pub fn suited_to(self, scores: &[Score], noise: Option<f64>, zooms: bool) -> Axis {
        let stiffest_first = sorted_by(scores, |score| -score.train);
        let (best, worst) =
            extent(scores.iter().map(Score::held_out)).unwrap_or((0.0, f64::INFINITY));
        let (floor, _) = extent(scores.iter().map(|score| score.train)).unwrap_or_default();
        let flat = 1.1 * self.flat.max(stiffest_first[0].loo);
        // With ample rows all that matters happens in a narrow range, from the second stiffest model on.
        let elbow = stiffest_first
            .get(1)
            .filter(|_| zooms)
            .map_or(flat, |second| best + 2.0 * (second.loo - best));
        let high = elbow.min(flat).max(1.25 * best);
        if floor > AMPLE * best && high < CLOSE * best {
            let least = floor.min(noise.unwrap_or(floor));
            Axis::linear(
                "RMSE",
                if zooms {
                    (least - 0.08 * (high - least)).max(0.0)
                } else {
                    0.0
                },
                high,
            )
        } else if 0.0 < worst && worst < 1.5 * flat && flat < 3.0 * CLOSE * best {
            Axis::linear("RMSE", 0.0, flat.max(1.1 * worst))
        } else {
            self.logarithmic(0.1, 40.0)
        }
    }
}
