//! Gradient steps on a network. After the first, a step allocates nothing.

use super::{Network, Pass};
use crate::math::random::Stream;

const MOMENTUM: f64 = 0.95;
const ADAM_MEMORY: (f64, f64) = (0.9, 0.999);
/// For targets of about unit size, a mean squared error beyond this has diverged.
const WILDEST_ERROR: f64 = 1e8;
/// Added to every gradient. Without it a silent unit's weights and moments decay into subnormal
/// numbers, on which processors are many times slower.
const GRADIENT_FLOOR: f64 = 1e-40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optimiser {
    Descent,
    /// Polyak's heavy ball.
    Momentum,
    Adam,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub optimiser: Optimiser,
    pub rate: f64,
    /// The loss gains `decay / 2` times the sum of the squared weights and biases.
    pub decay: f64,
    pub dropout: f64,
}

pub struct Trainer {
    pub network: Network,
    pub steps: usize,
    /// The next step blew up, and was undone.
    pub diverged: bool,
    is_prepared: bool,
    recipe: Recipe,
    masks: Stream,
    previous: Vec<f64>,
    gradient: Vec<f64>,
    velocity: Vec<f64>,
    squares: Vec<f64>,
}

impl Trainer {
    /// `masks` draws the units that dropout silences.
    pub fn new(network: Network, recipe: Recipe, masks: Stream) -> Self {
        let zeros = || vec![0.0; network.weights.len()];
        let (gradient, velocity, squares) = (zeros(), zeros(), zeros());
        let previous = network.weights.clone();
        Self {
            network,
            steps: 0,
            diverged: false,
            is_prepared: false,
            recipe,
            masks,
            previous,
            gradient,
            velocity,
            squares,
        }
    }

    /// Steps along the gradient found last, then finds the next on this batch, which shows at once
    /// whether the step diverged. A first step that was not prepared uses this batch for both.
    pub fn step(&mut self, pass: &mut Pass, z: &[f64], y: &[f64]) {
        if !self.is_prepared {
            self.prepare(pass, z, y);
        }
        if self.diverged {
            return;
        }
        self.previous.copy_from_slice(&self.network.weights);
        self.update();
        self.prepare(pass, z, y);
        if self.diverged {
            self.network.weights.copy_from_slice(&self.previous);
        } else {
            self.steps += 1;
        }
    }

    /// Finds the gradient for the next step on this batch.
    pub fn prepare(&mut self, pass: &mut Pass, z: &[f64], y: &[f64]) {
        let Recipe { decay, dropout, .. } = self.recipe;
        for (gradient, weight) in self.gradient.iter_mut().zip(&self.network.weights) {
            *gradient = decay * weight + GRADIENT_FLOOR;
        }
        let dropout = (dropout > 0.0).then_some((dropout, &mut self.masks));
        let error = pass.add_gradient(&self.network, (z, y), dropout, &mut self.gradient);
        self.diverged = error.is_nan() || error > WILDEST_ERROR;
        self.is_prepared = true;
    }

    fn update(&mut self) {
        let rate = self.recipe.rate;
        let parameters = self.network.weights.iter_mut().zip(&self.gradient).zip(&mut self.velocity);
        match self.recipe.optimiser {
            Optimiser::Descent => parameters.for_each(|((weight, gradient), _)| *weight -= rate * gradient),
            Optimiser::Momentum => parameters.for_each(|((weight, gradient), velocity)| {
                *velocity = MOMENTUM * *velocity + gradient;
                *weight -= rate * *velocity;
            }),
            Optimiser::Adam => {
                let ((first, second), t) = (ADAM_MEMORY, self.steps as i32 + 1);
                let rate = rate * (1.0 - second.powi(t)).sqrt() / (1.0 - first.powi(t));
                for (((weight, gradient), velocity), square) in parameters.zip(&mut self.squares) {
                    *velocity = first * *velocity + (1.0 - first) * gradient;
                    *square = second * *square + (1.0 - second) * gradient * gradient;
                    *weight -= rate * *velocity / (square.sqrt() + 1e-8);
                }
            }
        }
    }
}
