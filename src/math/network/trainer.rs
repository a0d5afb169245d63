//! Gradient steps on a network. After the first, a step allocates nothing.

use super::model::Network;
use super::pass::Pass;
use crate::error::Diverged;
use crate::random::Stream;
use crate::vector::{add_scaled, combine};

const MOMENTUM: f64 = 0.95;
const ADAM_GRADIENT_MEMORY: f64 = 0.9;
const ADAM_SQUARE_MEMORY: f64 = 0.999;
/// The shorter memory is usual in studies of grokking, where gradients shrink quickly.
const ADAMW_SQUARE_MEMORY: f64 = 0.98;
const ADAM_EPSILON: f64 = 1e-8;
/// Targets have about unit size, so a first batch that is missed by less was only lucky.
const LEAST_FIRST_ERROR: f64 = 1.0;
/// An error of this many times the first has blown up, whether or not it comes down again.
const BLOWN_UP: f64 = 100.0;
/// Added to every gradient. Without it a silent unit's weights and moments decay into subnormal
/// numbers, on which processors are many times slower.
const GRADIENT_FLOOR: f64 = 1e-40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Optimiser {
    Descent,
    /// Polyak's heavy ball.
    Momentum,
    Adam,
    /// Adam with decoupled decay: each step first shrinks the weights by `rate * decay` of themselves.
    AdamW,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub optimiser: Optimiser,
    pub rate: f64,
    /// Except with AdamW, the loss gains `decay / 2` times the sum of the squared weights and biases.
    pub decay: f64,
    pub dropout: f64,
}

pub struct Trainer {
    pub network: Network,
    pub steps: usize,
    /// The next step blew up, and was undone.
    pub diverged: bool,
    /// The first step whose error blew up.
    pub blew_up_at: Option<usize>,
    /// The error on the first batch, once there has been one.
    first_error: Option<f64>,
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
        let gradient = zeros();
        let velocity = zeros();
        let squares = zeros();
        let previous = network.weights.clone();
        Self {
            network,
            steps: 0,
            diverged: false,
            blew_up_at: None,
            first_error: None,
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
        if self.first_error.is_none() {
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

    pub fn set_rate(&mut self, rate: f64) {
        self.recipe.rate = rate;
    }

    /// Finds the gradient for the next step on this batch.
    pub fn prepare(&mut self, pass: &mut Pass, z: &[f64], y: &[f64]) {
        let Recipe {
            optimiser,
            decay,
            dropout,
            ..
        } = self.recipe;
        let penalty = if optimiser == Optimiser::AdamW {
            0.0
        } else {
            decay
        };
        combine(&mut self.gradient, &self.network.weights, |_, weight| {
            penalty * weight + GRADIENT_FLOOR
        });
        let dropout = (dropout > 0.0).then_some((dropout, &mut self.masks));
        let error = pass.add_gradient(&self.network, z, y, dropout, &mut self.gradient);
        let first_error = *self.first_error.get_or_insert(error.max(LEAST_FIRST_ERROR));
        self.diverged = Diverged::check(error, first_error).is_err();
        if error > BLOWN_UP * first_error {
            self.blew_up_at.get_or_insert(self.steps + 1);
        }
    }

    fn update(&mut self) {
        let rate = self.recipe.rate;
        match self.recipe.optimiser {
            Optimiser::Descent => add_scaled(&mut self.network.weights, -rate, &self.gradient),
            Optimiser::Momentum => {
                combine(&mut self.velocity, &self.gradient, |velocity, gradient| {
                    MOMENTUM * velocity + gradient
                });
                add_scaled(&mut self.network.weights, -rate, &self.velocity);
            }
            Optimiser::Adam => self.update_by_adam(ADAM_SQUARE_MEMORY),
            Optimiser::AdamW => {
                add_scaled(
                    &mut self.network.weights,
                    -rate * self.recipe.decay,
                    &self.previous,
                );
                self.update_by_adam(ADAMW_SQUARE_MEMORY);
            }
        }
    }

    fn update_by_adam(&mut self, square_memory: f64) {
        let step = self.steps as i32 + 1;
        let rate = self.recipe.rate * (1.0 - square_memory.powi(step)).sqrt()
            / (1.0 - ADAM_GRADIENT_MEMORY.powi(step));
        combine(&mut self.velocity, &self.gradient, |velocity, gradient| {
            ADAM_GRADIENT_MEMORY * velocity + (1.0 - ADAM_GRADIENT_MEMORY) * gradient
        });
        combine(&mut self.squares, &self.gradient, |square, gradient| {
            square_memory * square + (1.0 - square_memory) * gradient * gradient
        });
        // The gradient has been used, so its room can hold the change.
        let change = &mut self.gradient;
        change.copy_from_slice(&self.velocity);
        combine(change, &self.squares, |velocity, square| {
            rate * velocity / (square.sqrt() + ADAM_EPSILON)
        });
        add_scaled(&mut self.network.weights, -1.0, change);
    }
}
