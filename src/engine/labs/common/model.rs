//! A polynomial model: a degree and a penalty.

use super::settings::{DEGREE, penalty};
use crate::figure::number::brief;
use crate::settings::Settings;
use overfit_math::polynomial::{Fits, Penalty, Polynomial, Sample};
use std::fmt;
use std::ops::RangeInclusive;

/// Checking a fit for rounding costs several more fits. With more rows, a drag would feel it.
pub const MOST_ROWS_CHECKED_AT_ONCE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub degree: usize,
    pub penalty: Penalty,
}

impl Model {
    pub fn read(settings: &Settings) -> Self {
        Self {
            degree: settings.get(&DEGREE),
            penalty: penalty(settings),
        }
    }

    /// Another model with the same treatment of the intercept.
    pub fn with(self, degree: usize, alpha: f64) -> Self {
        Self {
            degree,
            penalty: Penalty {
                alpha,
                ..self.penalty
            },
        }
    }

    pub fn is_penalised(self) -> bool {
        self.penalty.alpha > 0.0
    }

    pub fn fit(self, sample: &Sample) -> Polynomial {
        sample.fit(self.degree, self.penalty)
    }

    pub fn alone(self) -> Family {
        Family {
            degrees: self.degree..=self.degree,
            penalty: self.penalty,
        }
    }
}

/// "degree 3", or "degree 3 with alpha 0.1".
impl fmt::Display for Model {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "degree {}", self.degree)?;
        if self.is_penalised() {
            write!(out, " with alpha {}", brief(self.penalty.alpha))?;
        }
        Ok(())
    }
}

/// Models that one factorisation serves.
#[derive(Clone, PartialEq)]
pub struct Family {
    pub degrees: RangeInclusive<usize>,
    pub penalty: Penalty,
}

impl Family {
    pub fn size(&self) -> usize {
        self.degrees.clone().count()
    }

    pub fn factorise(&self, sample: &Sample) -> Fits {
        Fits::new(sample, *self.degrees.end(), self.penalty)
    }

    pub fn fit(&self, sample: &Sample) -> Vec<Polynomial> {
        let fits = self.factorise(sample);
        self.degrees
            .clone()
            .map(|degree| fits.polynomial(degree))
            .collect()
    }
}
