//! A truth that a person typed, on the range that they gave.

use crate::figure::number::brief;
use crate::formula::{Formula, FormulaError};
use overfit_math::stats::{argmax, extent};
use overfit_math::vector::linspace;
use thiserror::Error;

const PROBES: usize = 2001;
/// A truth's greatest size, well short of where the fourth powers of errors would overflow.
const MOST_VALUE: f64 = 1e30;
/// The range's least width, as a share of its distance from 0.
const LEAST_WIDTH: f64 = 1e-9;
/// A peak that grows by this ratio when it is looked at closely is taken for a pole.
const POLE_GROWTH: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedTruth {
    pub formula: Formula,
    pub from: f64,
    pub to: f64,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum TruthError {
    #[error(transparent)]
    Formula(#[from] FormulaError),
    #[error("its range must rise, but from is {} and to is {}", brief(*.from), brief(*.to))]
    Range { from: f64, to: f64 },
    #[error("it is not finite at x = {}. Change the range first, or the formula", brief(*.0))]
    NotFinite(f64),
    #[error("it is beyond {MOST_VALUE:e} at x = {}", brief(*.0))]
    TooLarge(f64),
}

pub fn check_range(from: f64, to: f64) -> Result<(), TruthError> {
    let least = LEAST_WIDTH * from.abs().max(to.abs()).max(LEAST_WIDTH);
    (to - from > least)
        .then_some(())
        .ok_or(TruthError::Range { from, to })
}

impl TypedTruth {
    pub fn check(self) -> Result<(), TruthError> {
        let probes = linspace(self.from, self.to, PROBES);
        let mut peak = self.peak(&probes)?;
        let first_height = self.formula.at(peak).abs();
        // A pole, as of tan, usually lies between two probes.
        let mut reach = probes[1] - probes[0];
        for _ in 0..12 {
            let low = self.from.max(peak - reach);
            let high = self.to.min(peak + reach);
            peak = self.peak(&linspace(low, high, 21))?;
            reach /= 10.0;
        }
        if self.formula.at(peak).abs() > POLE_GROWTH * first_height {
            return Err(TruthError::NotFinite(peak));
        }
        Ok(())
    }

    /// The one of `probes` where the truth is furthest from 0.
    fn peak(self, probes: &[f64]) -> Result<f64, TruthError> {
        let size_at = |&x: &f64| match self.formula.at(x).abs() {
            size if !size.is_finite() => Err(TruthError::NotFinite(x)),
            size if size > MOST_VALUE => Err(TruthError::TooLarge(x)),
            size => Ok(size),
        };
        let sizes: Vec<f64> = probes.iter().map(size_at).collect::<Result<_, _>>()?;
        Ok(probes[argmax(&sizes).unwrap_or_default()])
    }

    /// The least and greatest value, near enough for an axis.
    pub fn extent(self) -> (f64, f64) {
        let probes = linspace(self.from, self.to, 201);
        extent(probes.into_iter().map(|x| self.formula.at(x))).unwrap_or_default()
    }

    pub fn covers_any(self, x: &[f64]) -> bool {
        x.iter().any(|x| (self.from..=self.to).contains(x))
    }
}
