//! Known functions, and noisy samples of them.

use super::{Dataset, TypedTruth};
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;
use overfit_math::vector::linspace;

#[derive(Clone, Debug, PartialEq)]
pub enum Truth {
    Sine,
    Runge,
    Step,
    Typed(TypedTruth),
}

impl Truth {
    pub fn at(&self, x: f64) -> f64 {
        match self {
            Self::Sine => (std::f64::consts::PI * x).sin(),
            Self::Runge => 1.0 / (1.0 + 25.0 * x * x),
            Self::Step if x < 0.0 => -1.0,
            Self::Step => 1.0,
            Self::Typed(typed) => typed.at(x),
        }
    }

    /// The least and greatest x.
    pub fn range(&self) -> (f64, f64) {
        match self {
            Self::Typed(typed) => (typed.from, typed.to),
            _ => (-1.0, 1.0),
        }
    }

    /// The least and greatest value.
    pub fn extent(&self) -> (f64, f64) {
        match self {
            Self::Typed(typed) => typed.extent(),
            Self::Runge => (self.at(1.0), 1.0),
            Self::Sine | Self::Step => (-1.0, 1.0),
        }
    }

    /// The map from the range to [-1, 1].
    pub fn scale(&self) -> UnitScale {
        let (from, to) = self.range();
        UnitScale::of(&[from, to])
    }

    pub fn values(&self, x: &[f64]) -> Vec<f64> {
        x.iter().map(|&x| self.at(x)).collect()
    }
}

/// Where synthetic data come from: y = truth(x) + Gaussian noise, with x in the truth's range.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub truth: Truth,
    /// The noise's standard deviation.
    pub noise: f64,
    pub evenly_spaced: bool,
}

impl Source {
    /// Replicate 0 is the data set on show; the others are independent of it.
    pub fn draw(&self, n: usize, seed: u32, replicate: usize) -> Dataset {
        let (from, to) = self.truth.range();
        let x = if self.evenly_spaced {
            linspace(from, to, n)
        } else {
            let mut positions = Stream::new(seed, "data x", replicate);
            (0..n).map(|_| positions.uniform(from, to)).collect()
        };
        let mut noise = Stream::new(seed, "data noise", replicate);
        let y = x.iter().map(|&x| self.observe(x, &mut noise)).collect();
        Dataset {
            source: Some(self.clone()),
            ..Dataset::new(x, y, "x", "y")
        }
    }

    /// The centre and the size of y, for axes and for models that need numbers near 1. The built-in
    /// truths are of that size already.
    pub fn y_scale(&self) -> UnitScale {
        let Truth::Typed(typed) = &self.truth else {
            return UnitScale::IDENTITY;
        };
        let (low, high) = typed.extent();
        let mut scale = UnitScale::of(&[low, high]);
        scale.half_span = scale.half_span.max(self.noise);
        scale
    }

    pub fn observe(&self, x: f64, stream: &mut Stream) -> f64 {
        self.truth.at(x) + self.noise * stream.normal()
    }
}
