//! The data, and the noise that each copy of them gets.

use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Noise {
    /// Adds Gaussian noise of this standard deviation to z. Above 0.
    Jitter(f64),
    /// Zeroes each feature but the constant with this probability, and scales up the survivors so
    /// that each keeps its mean. Between 0 and 1, exclusive.
    Dropout(f64),
}

/// Fitting monomial weights of z to `y`, with fresh noise every time a row is seen.
pub struct NoisyProblem {
    pub z: Vec<f64>,
    pub y: Vec<f64>,
    pub degree: usize,
    pub noise: Noise,
}

impl NoisyProblem {
    /// One noisy copy of the design matrix, column by column.
    pub fn draw(&self, stream: &mut Stream) -> Vec<f64> {
        match self.noise {
            Noise::Jitter(size) => {
                let moved: Vec<f64> = self.z.iter().map(|z| z + size * stream.normal()).collect();
                powers(&moved, self.degree)
            }
            Noise::Dropout(rate) => {
                let mut design = powers(&self.z, self.degree);
                design[self.z.len()..]
                    .iter_mut()
                    .for_each(|feature| *feature *= dropout_mask(rate, stream));
                design
            }
        }
    }
}

/// What inverted dropout multiplies one feature by.
pub fn dropout_mask(rate: f64, stream: &mut Stream) -> f64 {
    if stream.uniform(0.0, 1.0) < rate {
        0.0
    } else {
        1.0 / (1.0 - rate)
    }
}

/// The design matrix, column by column.
pub(super) fn powers(z: &[f64], degree: usize) -> Vec<f64> {
    let mut design = vec![1.0; z.len()];
    for (below, z) in z.iter().cycle().take(degree * z.len()).enumerate() {
        design.push(design[below] * z);
    }
    design
}
