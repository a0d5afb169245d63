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
/// The values near a gap have a limit once they agree to this share of their size.
const LIMIT_AGREEMENT: f64 = 1e-5;

#[derive(Clone, Debug, PartialEq)]
pub struct TypedTruth {
    pub formula: Formula,
    pub from: f64,
    pub to: f64,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum TruthError {
    #[error(transparent)]
    Formula(#[from] FormulaError),
    #[error("Its range must increase, but from is {start} and to is {end}.", start = brief(*.from), end = brief(*.to))]
    Range { from: f64, to: f64 },
    #[error("It is not finite at x = {x}. Change the range first, or change the formula.", x = brief(*.0))]
    NotFinite(f64),
    #[error("Its size is above {MOST_VALUE:e} at x = {x}.", x = brief(*.0))]
    TooLarge(f64),
}

pub fn check_range(from: f64, to: f64) -> Result<(), TruthError> {
    let least = LEAST_WIDTH * from.abs().max(to.abs()).max(LEAST_WIDTH);
    (to - from > least)
        .then_some(())
        .ok_or(TruthError::Range { from, to })
}

impl TypedTruth {
    /// Where the formula has a gap that its limit fills, as sin(x)/x has at 0, this is the limit.
    pub fn at(&self, x: f64) -> f64 {
        // A grid can miss 0 by a rounding error, and there (exp(x) - 1)/x is all rounding error.
        let is_near_zero = x.abs() < 1e-14 * (self.to - self.from);
        let is_gap_at_zero = is_near_zero && self.formula.at(0.0).is_nan();
        let x = if is_gap_at_zero { 0.0 } else { x };
        match self.formula.at(x) {
            value if value.is_nan() && self.covers_any(&[x]) => self.limit(x).unwrap_or(value),
            value => value,
        }
    }

    /// From both sides, or from one at an end of the range. It stops at the first step that agrees
    /// with the one before, since rounding spoils the smallest steps.
    fn limit(&self, x: f64) -> Option<f64> {
        let sides = |power: i32| {
            let step = (self.to - self.from) * 0.1_f64.powi(power);
            let before = if x > self.from { x - step } else { x + step };
            let after = if x < self.to { x + step } else { x - step };
            [before, after].map(|x| self.formula.at(x))
        };
        let middle = |[before, after]: [f64; 2]| before.midpoint(after);
        let farthest = sides(2);
        (3..13).find_map(|power| {
            let (far, near) = (sides(power), sides(power + 1));
            let size = farthest
                .iter()
                .chain(&near)
                .fold(0.0, |size, y| y.abs().max(size));
            let agrees = |y: &f64| (y - middle(near)).abs() <= LIMIT_AGREEMENT * size;
            // The error of the middle falls with the square of the step, so most of it can be removed.
            let limit = middle(near) + (middle(near) - middle(far)) / 99.0;
            far.iter().chain(&near).all(agrees).then_some(limit)
        })
    }

    pub fn check(&self) -> Result<(), TruthError> {
        let probes = linspace(self.from, self.to, PROBES);
        let mut peak = self.peak(&probes)?;
        let first_height = self.at(peak).abs();
        // A pole, as of tan, usually lies between two probes.
        let mut reach = probes[1] - probes[0];
        for _ in 0..12 {
            let low = self.from.max(peak - reach);
            let high = self.to.min(peak + reach);
            peak = self.peak(&linspace(low, high, 21))?;
            reach /= 10.0;
        }
        if self.at(peak).abs() > POLE_GROWTH * first_height {
            return Err(TruthError::NotFinite(peak));
        }
        Ok(())
    }

    /// The one of `probes` where the truth is furthest from 0.
    fn peak(&self, probes: &[f64]) -> Result<f64, TruthError> {
        let size_at = |&x: &f64| match self.at(x).abs() {
            size if !size.is_finite() => Err(TruthError::NotFinite(x)),
            size if size > MOST_VALUE => Err(TruthError::TooLarge(x)),
            size => Ok(size),
        };
        let sizes: Vec<f64> = probes.iter().map(size_at).collect::<Result<_, _>>()?;
        Ok(probes[argmax(&sizes).unwrap_or_default()])
    }

    /// The least and greatest value, near enough for an axis.
    pub fn extent(&self) -> (f64, f64) {
        let probes = linspace(self.from, self.to, 201);
        extent(probes.into_iter().map(|x| self.at(x))).unwrap_or_default()
    }

    pub fn covers_any(&self, x: &[f64]) -> bool {
        x.iter().any(|x| (self.from..=self.to).contains(x))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn truth(text: &str, from: f64, to: f64) -> TypedTruth {
        let formula = Formula::read(text).unwrap();
        TypedTruth { formula, from, to }
    }

    #[test]
    fn a_gap_is_filled_by_its_limit() {
        for (text, from, to, gap, limit, tolerance) in [
            ("sin(x)/x", -1.0, 1.0, 0.0, 1.0, 1e-14),
            ("sin(x)/x", -30.0, 30.0, 0.0, 1.0, 1e-12),
            ("sin(pi x)/(pi x)", 0.0, 5.0, 0.0, 1.0, 1e-12),
            ("(1 - cos(x))/x^2", -1.0, 1.0, 0.0, 0.5, 1e-7),
            ("(exp(x) - 1)/x", -1.0, 1.0, 1e-16, 1.0, 1e-9),
            ("(x^2 - 1)/(x - 1)", 0.0, 2.0, 1.0, 2.0, 1e-9),
            ("x log(x)", 0.0, 1.0, 0.0, 0.0, 1e-6),
            ("x sin(1/x)", -1.0, 1.0, 0.0, 0.0, 1e-6),
            ("exp(-1/x^2)", -1.0, 1.0, 0.0, 0.0, 0.0),
        ] {
            let truth = truth(text, from, to);
            assert_eq!(truth.check(), Ok(()), "{text}");
            let found = truth.at(gap);
            assert!((found - limit).abs() <= tolerance, "{text}: {found}");
        }
    }

    #[test]
    fn a_gap_without_a_limit_is_refused() {
        for text in ["1/x", "1/x^2", "log(|x|)", "|x|/x", "sin(1/x)", "cos(1/x)"] {
            let refusal = truth(text, -1.0, 1.0).check();
            assert_eq!(refusal, Err(TruthError::NotFinite(0.0)), "{text}");
        }
        let refusal = truth("sqrt(x)", -1.0, 1.0).check();
        assert_eq!(refusal, Err(TruthError::NotFinite(-1.0)));
    }
}
