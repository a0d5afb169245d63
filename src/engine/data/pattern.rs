//! Synthetic points of two classes in the plane.

use super::classes::Classes;
use super::dataset::Dataset;
use overfit_math::random::Stream;
use std::f64::consts::{PI, TAU};

/// Coordinates are kept to this many parts of a unit, so that an edited copy makes a short link.
const FINENESS: f64 = 1e4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Moons,
    Circles,
    Spiral,
    Xor,
}

/// A pattern with Gaussian noise of this standard deviation on both coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Population {
    pub pattern: Pattern,
    pub noise: f64,
}

impl Pattern {
    fn place(self, class: bool, stream: &mut Stream) -> [f64; 2] {
        let along = stream.uniform(0.0, 1.0);
        let across = if self == Self::Xor {
            stream.uniform(0.0, 2.0)
        } else {
            0.0
        };
        self.at(class, along, across)
    }

    /// `along` runs from 0 to 1. Only the corners, which are no curve, have an `across`.
    pub(super) fn at(self, class: bool, along: f64, across: f64) -> [f64; 2] {
        let sign = if class { 1.0 } else { -1.0 };
        let polar = |radius: f64, angle: f64| [radius * angle.cos(), radius * angle.sin()];
        match self {
            Self::Moons => {
                let [x, y] = polar(1.0, PI * along);
                if class { [1.0 - x, 0.5 - y] } else { [x, y] }
            }
            Self::Circles => polar(if class { 0.6 } else { 1.5 }, TAU * along),
            Self::Spiral => {
                // The root spreads the points about evenly along an arm.
                let turns = 0.15 + 1.1 * along.sqrt();
                polar(sign * 2.8 * turns, TAU * turns)
            }
            Self::Xor => {
                let x = 4.0 * along - 2.0;
                [x, -sign * x.signum() * across]
            }
        }
    }
}

impl Population {
    /// The classes alternate, and a larger sample begins with a smaller one.
    pub fn draw(self, count: usize, seed: u32, replicate: usize) -> Dataset {
        let mut stream = Stream::new(seed, "pattern", replicate);
        let classes: Vec<bool> = (0..count).map(|row| row % 2 == 1).collect();
        let point = |&class: &bool| {
            let place = self.pattern.place(class, &mut stream);
            let noisy = place.map(|value| value + self.noise * stream.normal());
            let [x, y] = noisy.map(|value| (value * FINENESS).round() / FINENESS + 0.0);
            (x, y)
        };
        let (x, y) = classes.iter().map(point).unzip();
        Dataset {
            classes: Some(Classes::new(classes)),
            ..Dataset::new(x, y, "x", "y")
        }
    }
}
