//! The densities of a pattern's two classes: each a curve blurred by Gaussian noise, by quadrature.

use super::pattern::{Pattern, Population};
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::stats::extent;
use std::f64::consts::TAU;

const NODES: usize = 192;
/// With less noise the classes do not meet, and the boundary is halfway between their curves.
const LEAST_NOISE: f64 = 0.01;
/// Further from the curves, in standard deviations, nothing counts.
const REACH: f64 = 5.0;
/// A term whose logarithm is this far below the greatest adds nothing to a sum.
const NEGLIGIBLE: f64 = 20.0;

pub struct Densities {
    population: Population,
    noise: f64,
    /// For each class, places along its curve with their weights.
    nodes: [Vec<([f64; 2], f64)>; 2],
}

impl Densities {
    /// The overlap is summed over so many strips, each of as many cells.
    pub const STRIPS: usize = 96;

    pub fn of(population: Population) -> Self {
        let pattern = population.pattern;
        let even = UniformAverage::midpoints(0.0, 1.0, NODES).x;
        // The spiral runs fastest at its start, so its nodes are even in the root of `along`.
        let node = |class, t: f64| match pattern {
            Pattern::Spiral => (pattern.at(class, t * t, 0.0), 2.0 * t / NODES as f64),
            _ => (pattern.at(class, t, 0.0), 1.0 / NODES as f64),
        };
        let nodes = [false, true].map(|class| even.iter().map(|&t| node(class, t)).collect());
        Self {
            population,
            noise: population.noise.max(LEAST_NOISE),
            nodes,
        }
    }

    /// Positive where class 1 is the likelier. For the corners, only its sign is that of the log odds.
    pub fn log_odds(&self, place: [f64; 2]) -> f64 {
        match self.population.pattern {
            Pattern::Xor => -place[0] * place[1],
            _ => self.log_density(true, place) - self.log_density(false, place),
        }
    }

    fn log_density(&self, class: bool, [x, y]: [f64; 2]) -> f64 {
        let nodes = &self.nodes[usize::from(class)];
        let sharpness = 0.5 / (self.noise * self.noise);
        let exponent = |[u, v]: [f64; 2]| sharpness * ((x - u) * (x - u) + (y - v) * (y - v));
        let least = nodes
            .iter()
            .map(|node| exponent(node.0))
            .fold(f64::INFINITY, |a, b| if b < a { b } else { a });
        let terms = nodes
            .iter()
            .map(|&(place, weight)| (exponent(place) - least, weight));
        let sum: f64 = terms
            .filter(|term| term.0 < NEGLIGIBLE)
            .map(|(excess, weight)| weight * (-excess).exp())
            .sum();
        (sum / (TAU * self.noise * self.noise)).ln() - least
    }

    /// One strip's part of the Bayes error, which is half the integral of the lesser density.
    pub fn overlap_in(&self, strip: usize) -> f64 {
        if self.population.pattern == Pattern::Xor {
            return corners_error(self.population.noise) / Self::STRIPS as f64;
        }
        let [across, up] = [0, 1].map(|axis| {
            let (low, high) =
                extent(self.nodes.iter().flatten().map(|node| node.0[axis])).unwrap_or_default();
            UniformAverage::midpoints(
                low - REACH * self.noise,
                high + REACH * self.noise,
                Self::STRIPS,
            )
            .x
        });
        let lesser = |&x: &f64| {
            let [zero, one] = [false, true].map(|class| self.log_density(class, [x, up[strip]]));
            zero.min(one).exp()
        };
        across.iter().map(lesser).sum::<f64>() * (across[1] - across[0]) * (up[1] - up[0]) / 2.0
    }
}

/// A point is misread if the noise carries it over exactly one axis, from a distance that is uniform on 0 to 2.
fn corners_error(noise: f64) -> f64 {
    let deviations = UniformAverage::midpoints(0.0, 8.0, 2000);
    let crossing = |&z: &f64| (-z * z / 2.0).exp() / TAU.sqrt() * (noise * z / 2.0).min(1.0);
    let chance = 8.0 * deviations.of(deviations.x.iter().map(crossing));
    2.0 * chance * (1.0 - chance)
}
