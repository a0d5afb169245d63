//! The data and basis in units that let one slider range suit any y:
//! f(x) = level + unit * sum of w_j phi_j(z).

use crate::data::Dataset;
use crate::labs::axes::Limits;
use crate::labs::common::DataPlot;
use nalgebra::{DMatrix, DVector};
use overfit_math::linear_basis::{Basis, least_squares};
use overfit_math::scaling::UnitScale;
use overfit_math::stats::{mean, variance};
use std::rc::Rc;

pub const WEIGHT_LIMIT: f64 = 2.0;

#[derive(PartialEq)]
pub struct Statement {
    pub data: Rc<Dataset>,
    pub limits: Limits,
    pub basis: Basis,
    /// The number of terms that the unit is chosen for.
    pub unit_for: usize,
}

pub struct Problem {
    pub plot: DataPlot,
    pub basis: Basis,
    pub scale: UnitScale,
    /// The mean of y, rounded.
    pub level: f64,
    pub unit: f64,
    pub least: LeastSquares,
    regression: Regression,
}

pub struct LeastSquares {
    /// The least round number, no less than the spread of y, that puts `weights` on the sliders.
    unit: f64,
    /// With no more decimals than matter.
    pub weights: DVector<f64>,
    pub loss: f64,
    pub rank: usize,
    /// The size of the largest weight, in the units of y.
    largest: f64,
}

struct Regression {
    design: DMatrix<f64>,
    /// y less the level.
    targets: DVector<f64>,
    /// The loss of the best constant.
    flat_loss: f64,
}

impl Problem {
    pub fn new(statement: &Statement) -> Self {
        let Statement {
            ref data,
            limits,
            basis,
            unit_for,
        } = *statement;
        let scale = UnitScale::of(&data.x);
        let centre = mean(&data.y);
        let flat_loss = variance(&data.y);
        let spread = [flat_loss.sqrt(), centre.abs() / 10.0]
            .into_iter()
            .find(|&size| size > 1e-150)
            .unwrap_or(1.0);
        let grain = 10f64.powf((round_up(spread).log10() + 0.01).floor() - 1.0);
        let level = if flat_loss == 0.0 {
            centre
        } else {
            (centre / grain).round() * grain
        };

        let z = scale.all_z(&data.x);
        let with_terms = |size| Regression {
            design: Basis { size, ..basis }.design(&z),
            targets: DVector::from_iterator(data.len(), data.y.iter().map(|y| y - level)),
            flat_loss,
        };
        let regression = with_terms(basis.size);
        Self {
            plot: DataPlot::new(data).within(limits),
            basis,
            scale,
            level,
            unit: with_terms(unit_for).solve(spread).unit,
            least: regression.solve(spread),
            regression,
        }
    }

    pub fn values(&self, weights: &DVector<f64>, x: &[f64]) -> Vec<f64> {
        let sums = self.basis.design(&self.scale.all_z(x)) * weights;
        sums.iter()
            .map(|sum| self.level + self.unit * sum)
            .collect()
    }

    pub fn loss(&self, weights: &DVector<f64>) -> f64 {
        self.regression.loss(weights, self.unit)
    }

    pub fn is_least(&self, loss: f64) -> bool {
        is_as_low(loss, self.least.loss)
    }

    /// Whether the sliders reach least squares in the present unit.
    pub fn reaches_least(&self) -> bool {
        self.least.largest / WEIGHT_LIMIT <= self.unit
    }

    /// How the loss changes with each weight alone.
    pub fn valleys(&self, weights: &DVector<f64>) -> Vec<Valley> {
        let residuals = self.regression.residuals(weights, self.unit);
        let count = residuals.len() as f64;
        let valley = |(j, column): (usize, nalgebra::DVectorView<f64>)| {
            // A function that is zero at every point, to rounding, cannot change the loss.
            let size = column.norm_squared();
            let shift = if size > 1e-20 * count {
                column.dot(&residuals) / size
            } else {
                0.0
            };
            Valley {
                bottom: weights[j] + shift / self.unit,
                floor: (&residuals - column * shift).norm_squared() / count,
                curvature: self.unit * self.unit * size / count,
            }
        };
        self.regression
            .design
            .column_iter()
            .enumerate()
            .map(valley)
            .collect()
    }
}

impl Regression {
    fn residuals(&self, weights: &DVector<f64>, unit: f64) -> DVector<f64> {
        &self.targets - &self.design * weights * unit
    }

    /// Mean squared error. What is only rounding error reads as zero.
    fn loss(&self, weights: &DVector<f64>, unit: f64) -> f64 {
        let loss = self.residuals(weights, unit).norm_squared() / self.targets.len() as f64;
        if loss < 1e-24 * self.flat_loss {
            0.0
        } else {
            loss
        }
    }

    fn solve(&self, spread: f64) -> LeastSquares {
        let (solution, rank) = least_squares(&self.design, &self.targets);
        let largest = solution.amax();
        let unit = round_up(spread.max(largest / WEIGHT_LIMIT));
        let exact = (solution / unit).map(|weight| weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT));
        let loss = self.loss(&exact, unit);
        let rounded = |decimals| {
            let shift = 10f64.powi(decimals);
            exact.map(|weight| (weight * shift).round() / shift)
        };
        let short = (3..15)
            .map(rounded)
            .find(|weights| is_as_low(self.loss(weights, unit), loss));
        LeastSquares {
            unit,
            weights: short.unwrap_or(exact),
            loss,
            rank,
            largest,
        }
    }
}

/// The parabola that the loss follows as one weight moves.
pub struct Valley {
    pub bottom: f64,
    floor: f64,
    curvature: f64,
}

impl Valley {
    pub fn at(&self, weight: f64) -> f64 {
        self.floor + self.curvature * (weight - self.bottom).powi(2)
    }

    /// The best weight that the slider reaches.
    pub fn lowest_in_reach(&self) -> f64 {
        self.bottom.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)
    }
}

fn is_as_low(loss: f64, least: f64) -> bool {
    loss <= least * (1.0 + 1e-7)
}

/// The next of 1, 2, 5, 10, 20, ...
fn round_up(value: f64) -> f64 {
    let decade = 10f64.powf(value.log10().floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|digit| digit * decade)
        .find(|&round| round >= value)
        .unwrap_or(10.0 * decade)
}
