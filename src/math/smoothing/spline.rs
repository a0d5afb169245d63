//! The natural cubic spline that minimises |y - f|^2 + alpha * integral of f''(z)^2 dz.
//!
//! It is the posterior mean when f' is a Brownian motion with a flat prior on its start and the
//! noise has variance alpha, so one pass from each end finds it in linear time. The passes only
//! ever add variances. Banded normal equations subtract them, and fail when two x nearly coincide.

use super::score::Score;
use crate::polynomial::{Points, Sample};

/// Keeps the cube of a gap in z from underflowing.
const LEAST_GAP: f64 = 1e-50;

/// What some of the points say about the curve at one knot: the slope s has mean `slope` and
/// precision `certainty`, and given s the value is `base + lever * s` with variance `variance`.
#[derive(Clone, Copy, Default)]
struct Belief {
    base: f64,
    lever: f64,
    variance: f64,
    slope: f64,
    certainty: f64,
}

impl Belief {
    fn observed(mean: f64, count: f64, alpha: f64) -> Self {
        Self {
            base: mean,
            variance: alpha / count,
            ..Self::default()
        }
    }

    fn value(self) -> f64 {
        self.base + self.lever * self.slope
    }

    /// The same evidence, seen from `step` further along z. The step may be negative.
    fn moved(self, step: f64) -> Self {
        let gap = step.abs().max(LEAST_GAP);
        let half = gap.copysign(step) / 2.0;
        let kept = 1.0 / (1.0 + self.certainty * gap);
        let arm = self.lever + half;
        Self {
            base: self.base + arm * (self.certainty * gap * kept) * self.slope,
            lever: half + arm * kept,
            variance: self.variance + gap.powi(3) / 12.0 + arm * arm * gap * kept,
            slope: self.slope,
            certainty: self.certainty * kept,
        }
    }

    /// Adds independent evidence, if there is any.
    fn and(self, other: Option<Self>) -> Self {
        let Some(other) = other else { return self };
        let total = self.variance + other.variance;
        let arm = self.lever - other.lever;
        let certainty = self.certainty + other.certainty + arm * arm / total;
        let evidence = self.certainty * self.slope
            + other.certainty * other.slope
            + arm * (other.base - self.base) / total;
        let share = self.variance / total;
        Self {
            base: self.base + share * (other.base - self.base),
            lever: self.lever * (other.variance / total) + share * other.lever,
            variance: share * other.variance,
            // One distinct x says nothing about slope, and the curve is taken to be flat.
            slope: if certainty > 0.0 {
                evidence / certainty
            } else {
                0.0
            },
            certainty,
        }
    }
}

pub struct Spline {
    sample: Sample,
    alpha: f64,
    /// Taken out of y first, so that constant data give an exactly constant curve.
    offset: f64,
    /// At each knot, what all the other knots say.
    others: Vec<Option<Belief>>,
    /// At each knot, the value less the offset, and the slope in z.
    knots: Vec<(f64, f64)>,
}

impl Spline {
    /// `sample` must not be empty.
    pub fn new(sample: Sample, alpha: f64) -> Self {
        let size = sample.x.len();
        let offset = sample.mean[0];
        let own = |i: usize| Belief::observed(sample.mean[i] - offset, sample.count[i], alpha);
        let pass = |from: usize, to: usize, known: Option<Belief>| {
            Some(
                own(from)
                    .and(known)
                    .moved((sample.x[to] - sample.x[from]) / sample.scale.half_span),
            )
        };
        let mut others = vec![None; size];
        for i in 1..size {
            others[i] = pass(i - 1, i, others[i - 1]);
        }
        let mut from_right = None;
        for i in (1..size).rev() {
            from_right = pass(i, i - 1, from_right);
            others[i - 1] = from_right.map(|right| right.and(others[i - 1]));
        }
        let knots = (0..size)
            .map(|i| own(i).and(others[i]))
            .map(|all| (all.value(), all.slope))
            .collect();
        Self {
            sample,
            alpha,
            offset,
            others,
            knots,
        }
    }

    /// At each knot: its x, the value, and the slope in x.
    pub fn knots(&self) -> impl Iterator<Item = [f64; 3]> {
        let half_span = self.sample.scale.half_span;
        let knots = self.sample.x.iter().zip(&self.knots);
        knots.map(move |(&x, (value, slope))| [x, self.offset + value, slope / half_span])
    }

    /// The values at `x`, in the data's own units. Beyond the end knots the curve is straight.
    pub fn values(&self, x: &[f64]) -> Vec<f64> {
        let knots = &self.sample.x;
        let half_span = self.sample.scale.half_span;
        let at = |x: f64| {
            let next = knots.partition_point(|&knot| knot <= x);
            let i = next.saturating_sub(1);
            let (value, slope) = self.knots[i];
            let along = (x - knots[i]) / half_span;
            if next == 0 || next == knots.len() {
                return value + slope * along;
            }
            let (end_value, end_slope) = self.knots[next];
            let t = (x - knots[i]) / (knots[next] - knots[i]);
            value
                + (end_value - value) * t * t * (3.0 - 2.0 * t)
                + along * (1.0 - t) * (slope * (1.0 - t) - end_slope * t)
        };
        x.iter().map(|&x| self.offset + at(x)).collect()
    }

    /// `points` are the rows whose whole sample was fitted.
    pub fn score(&self, points: &Points) -> Score {
        let leverage = |(others, count): (&Option<Belief>, &f64)| match others {
            Some(others) if others.certainty > 0.0 => {
                let doubt = others.variance + others.lever * others.lever / others.certainty;
                doubt / (doubt + self.alpha / count)
            }
            _ => 1.0,
        };
        let freedom = self
            .others
            .iter()
            .zip(&self.sample.count)
            .map(leverage)
            .sum();
        let residuals = |row| {
            let (i, y) = points.row(row);
            let y = y - self.offset;
            let mean = self.sample.mean[i] - self.offset;
            let rest = self.sample.count[i] - 1.0;
            let without = if rest > 0.0 {
                Some(
                    Belief::observed(mean + (mean - y) / rest, rest, self.alpha)
                        .and(self.others[i]),
                )
            } else {
                self.others[i]
            };
            (
                y - self.knots[i].0,
                y - without.map_or(f64::NAN, Belief::value),
            )
        };
        let without_x = |(mean, others): (&f64, &Option<Belief>)| {
            mean - self.offset - others.map_or(f64::NAN, Belief::value)
        };
        Score {
            residuals: (0..points.len()).map(residuals).collect(),
            without_x: self
                .sample
                .mean
                .iter()
                .zip(&self.others)
                .map(without_x)
                .collect(),
            degrees_of_freedom: freedom,
        }
    }
}
