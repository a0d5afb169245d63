//! What a prior and some rows say about the curve.

use super::evidence::Evidence;
use super::observations::Observations;
use super::process::Process;
use super::weights::{Weights, binomial_scales};
use crate::random::Stream;
use crate::smoothing::Kernel;
use nalgebra::DVector;

/// Down to here, 64 bits give a Gaussian process about six digits.
pub const LEAST_ALPHA: f64 = 1e-8;

/// Degrees go up to `HIGHEST_DEGREE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prior {
    /// The same variance for the weight of every power of z.
    Polynomial {
        degree: usize,
    },
    Process(Kernel),
}

pub struct Posterior(Form);

enum Form {
    Weights(Weights),
    Process(Process),
}

impl Posterior {
    /// `alpha` is at least `LEAST_ALPHA`. With no rows, the result is the prior.
    pub fn new(prior: Prior, alpha: f64, observations: &Observations) -> Self {
        let weights = |scales| Form::Weights(Weights::new(scales, alpha, observations));
        Self(match prior {
            Prior::Polynomial { degree } => weights(vec![1.0; degree + 1]),
            // This kernel's matrix spans too many powers of ten for a Cholesky factorisation.
            Prior::Process(Kernel::Polynomial { degree }) => weights(binomial_scales(degree)),
            Prior::Process(kernel) => Form::Process(Process::new(kernel, alpha, observations)),
        })
    }

    pub fn mean(&self, z: &[f64]) -> Vec<f64> {
        let mean = match &self.0 {
            Form::Weights(weights) => weights.mean(z),
            Form::Process(process) => process.mean(z),
        };
        mean.data.into()
    }

    /// Of the curve, in units of sigma^2. A new point's is 1 more.
    pub fn variance(&self, z: &[f64]) -> Vec<f64> {
        match &self.0 {
            Form::Weights(weights) => weights.variance(z),
            Form::Process(process) => process.variance(z),
        }
    }

    /// Whether `draws` takes time in proportion to the cube of the number of places.
    pub fn draws_slowly(&self) -> bool {
        matches!(self.0, Form::Process(_))
    }

    /// Curves from the posterior. Each keeps its random numbers, so it moves as the posterior does.
    pub fn draws(&self, z: &[f64], sigma: f64, seed: u32, count: usize) -> Vec<Vec<f64>> {
        let mean = DVector::from_vec(self.mean(z));
        let root = match &self.0 {
            Form::Weights(weights) => weights.covariance_root(z),
            Form::Process(process) => process.covariance_root(z),
        };
        let draw = |k| {
            let mut stream = Stream::new(seed, "posterior", k);
            let normals = DVector::from_fn(root.ncols(), |_, _| sigma * stream.normal());
            (&root * normals + &mean).data.into()
        };
        (0..count).map(draw).collect()
    }

    pub fn evidence(&self) -> Evidence {
        match &self.0 {
            Form::Weights(weights) => weights.evidence,
            Form::Process(process) => process.evidence,
        }
    }

    /// The trace of the hat matrix.
    pub fn degrees_of_freedom(&self) -> f64 {
        let freedom = match &self.0 {
            Form::Weights(weights) => weights.degrees_of_freedom(),
            Form::Process(process) => process.degrees_of_freedom(),
        };
        // With no rows, rounding would leave a trace of either sign.
        freedom.clamp(0.0, self.evidence().rows as f64)
    }
}
