//! The cubic smoothing spline.

use super::{Estimator, Fitted, LeaveOut, ModelKind, View, files};
use crate::figure::Ink;
use crate::figure::number::{brief, latex};
use crate::labs::common::ALPHA;
use crate::labs::{Download, Term};
use overfit_math::polynomial::{Points, Residuals};
use overfit_math::smoothing::{Score, Spline};

pub static SPLINE: ModelKind = ModelKind {
    id: "spline",
    label: "Spline",
    settings: &[&ALPHA.default(0.1)],
    options: &[],
    figure_settings: &[],
    is_nested: false,
    is_smooth: true,
    is_linear: true,
    most_rows: usize::MAX,
    search: None,
    name: |settings| {
        format!(
            "a spline at alpha {alpha}",
            alpha = brief(settings.get(&ALPHA))
        )
    },
    estimator: |settings| {
        Box::new(Smoothing {
            alpha: settings.get(&ALPHA),
        })
    },
};

struct Smoothing {
    alpha: f64,
}

impl Estimator for Smoothing {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        Box::new(Spline::new(points.sample(rows), self.alpha))
    }

    fn leave_out(&self, points: &Points, _: &[usize]) -> Option<Box<dyn LeaveOut>> {
        let score = Spline::new(points.all(), self.alpha).score(points);
        Some(Box::new(Scored {
            score,
            is_stand_in: false,
        }))
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        vec![
            Term::new(r"f \; \text{minimises} \; \sum_i (y_i - f(z_i))^2").ink(Ink::Fit),
            Term::new(format!(r"{{}} + {} \int f''(z)^2 \, dz", latex(self.alpha))),
        ]
    }
}

const PREDICT: &str = "# Cubic between the knots, and straight beyond them.
def predict(x):
    x = np.asarray(x, dtype=float)
    inside = np.clip(x, knot[0], knot[-1])
    i = np.searchsorted(knot, inside, side=\"right\") - 1
    j = np.minimum(i + 1, len(knot) - 1)
    along = inside - knot[i]
    t = along / np.where(i < j, knot[j] - knot[i], 1)
    bend = along * (1 - t) * (slope[i] * (1 - t) - slope[j] * t)
    return value[i] + (value[j] - value[i]) * t * t * (3 - 2 * t) + bend + slope[i] * (x - inside)
";

impl Fitted for Spline {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        Spline::values(self, x)
    }

    fn files(&self, view: &View) -> Vec<Download> {
        let column = |k: usize| self.knots().map(|knot| knot[k]).collect();
        files::from_columns(
            view,
            &[
                ("knot", column(0)),
                ("value", column(1)),
                ("slope", column(2)),
            ],
            PREDICT,
        )
    }
}

/// A smoother's own account of leaving rows out.
pub(super) struct Scored {
    pub score: Score,
    pub is_stand_in: bool,
}

impl LeaveOut for Scored {
    fn row(&self, row: usize) -> Residuals {
        let (train, held_out) = self.score.residuals[row];
        let has_others = self.score.residuals.len() > 1;
        Residuals {
            train: vec![train],
            held_out: vec![if has_others { held_out } else { f64::NAN }],
            refitted: false,
        }
    }

    fn without_x(&self, group: usize) -> Vec<f64> {
        vec![self.score.without_x[group]]
    }

    fn freedom(&self) -> f64 {
        self.score.degrees_of_freedom
    }

    fn is_stand_in(&self) -> bool {
        self.is_stand_in
    }
}
