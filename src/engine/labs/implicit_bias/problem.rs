//! Equations with many solutions, and how far some weights are from those of least norm.

use super::settings::WEIGHTS;
use crate::labs::common::Course;
use overfit_math::random::Stream;
use overfit_math::stats::mean_squared_error;
use overfit_math::underdetermined::{Descent, System};
use overfit_math::vector::dot;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Equations {
    Plane {
        seed: u32,
    },
    Sparse {
        seed: u32,
        count: usize,
        nonzero: usize,
    },
}

pub struct Problem {
    pub system: Rc<System>,
    /// The weights behind the equations. In the plane there are none to find.
    pub truth: Option<Vec<f64>>,
    pub least_l1: Vec<f64>,
    pub least_l2: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Measures {
    pub from_l1: f64,
    pub from_l2: f64,
    /// |Xw - y| / |y|
    pub unsolved: f64,
    pub first_weights: [f64; 2],
}

impl Measures {
    pub fn course(&self) -> Course {
        Course {
            first: 1.0,
            now: self.unsolved,
        }
    }
}

impl Problem {
    pub fn new(equations: &Equations) -> Self {
        match *equations {
            Equations::Plane { seed } => Self::plane(seed),
            Equations::Sparse {
                seed,
                count,
                nonzero,
            } => Self::sparse(count, nonzero, seed),
        }
    }

    fn of(system: System, truth: Option<Vec<f64>>) -> Self {
        let undefined = |_| vec![f64::NAN; system.weight_count()];
        Self {
            least_l1: system.least_l1().unwrap_or_else(undefined),
            least_l2: system.ridge(0.0),
            system: Rc::new(system),
            truth,
        }
    }

    /// w_1 + c w_2 = c. Keeping c well above 1 makes the least-L1 solution unique.
    fn plane(seed: u32) -> Self {
        let slope = (15 + Stream::new(seed, "equation", 0).index(11)) as f64 / 10.0;
        Self::of(System::new(vec![vec![1.0, slope]], vec![slope]), None)
    }

    fn sparse(equations: usize, nonzero: usize, seed: u32) -> Self {
        let mut truth = vec![0.0; WEIGHTS];
        let mut stream = Stream::new(seed, "true weights", 0);
        for &j in &stream.permutation(WEIGHTS)[..nonzero] {
            truth[j] = stream.uniform(1.0, 2.0).copysign(stream.normal());
        }
        let mut entries = Stream::new(seed, "equations", 0);
        let rows = (0..equations)
            .map(|_| (0..WEIGHTS).map(|_| entries.normal()).collect())
            .collect();
        Self::of(System::solved_by(rows, &truth), Some(truth))
    }

    pub fn measure(&self, descent: &Descent) -> Measures {
        let weights = &descent.weights;
        let y = &self.system.y;
        Measures {
            from_l1: distance(weights, &self.least_l1),
            from_l2: distance(weights, &self.least_l2),
            unsolved: (descent.mean_squared_error() * y.len() as f64 / dot(y, y)).sqrt(),
            first_weights: [weights[0], weights[1]],
        }
    }
}

/// |weights - target| / |target|
pub fn distance(weights: &[f64], target: &[f64]) -> f64 {
    (mean_squared_error(weights, target) * target.len() as f64 / dot(target, target)).sqrt()
}
