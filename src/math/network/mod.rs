//! A fully connected network from one input to one output: its gradient, exact Hessian, tangent
//! kernel and training. The loss is half the mean squared error.

mod activation;
mod hessian;
mod layer;
mod pass;
mod product;
mod tangent;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trainer;

pub use activation::Activation;
pub use hessian::Spectrum;
pub use pass::Pass;
pub use tangent::{InfiniteNetwork, infinite_kernel};
pub use trainer::{Optimiser, Recipe, Trainer};

use super::random::Stream;
use layer::Layer;

/// Few enough points that a wide layer's values stay in the processor's cache.
const POINTS_PER_PASS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Hidden layers.
    pub depth: usize,
    /// Units in each hidden layer.
    pub width: usize,
    pub activation: Activation,
}

#[derive(Clone)]
pub struct Network {
    pub shape: Shape,
    layers: Vec<Layer>,
    /// Layer after layer: the weights with one row per input, then the biases.
    pub weights: Vec<f64>,
}

impl Network {
    fn zero(shape: Shape, gain: impl Fn(usize) -> f64) -> Self {
        let (mut layers, mut start) = (Vec::new(), 0);
        for k in 0..=shape.depth {
            let inputs = if k == 0 { 1 } else { shape.width };
            let outputs = if k == shape.depth { 1 } else { shape.width };
            layers.push(Layer { inputs, outputs, start, gain: if k == 0 { 1.0 } else { gain(inputs) } });
            start += (inputs + 1) * outputs;
        }
        Self { shape, layers, weights: vec![0.0; start] }
    }

    /// The usual parameterisation, starting close to a flat line.
    pub fn standard(shape: Shape, stream: &mut Stream) -> Self {
        let mut network = Self::zero(shape, |_| 1.0);
        let (least_slope, variance) = match shape.activation {
            Activation::Relu => (1.0, 2.0),
            Activation::Tanh => (2.0, 1.0),
        };
        // The first layer's bends are spread over [-1, 1]: with one input, a bend outside is wasted.
        for unit in 0..shape.width {
            let sign = if stream.index(2) == 0 { 1.0 } else { -1.0 };
            let slope = sign * least_slope * stream.uniform(1.0, 2.0);
            let bend = 2.0 * (unit as f64 + stream.uniform(0.0, 1.0)) / shape.width as f64 - 1.0;
            (network.weights[unit], network.weights[shape.width + unit]) = (slope, -slope * bend);
        }
        for (k, layer) in network.layers.iter().enumerate().skip(1) {
            let variance = if k == shape.depth { 0.01 } else { variance };
            let deviation = (variance / layer.inputs as f64).sqrt();
            network.weights[layer.weights()].fill_with(|| deviation * stream.normal());
        }
        network
    }

    /// The tangent-kernel parameterisation: every weight and bias is standard normal, and layers
    /// after the first multiply their weights by sqrt(2 / width).
    pub fn tangent(shape: Shape, stream: &mut Stream) -> Self {
        let mut network = Self::zero(shape, |inputs| (2.0 / inputs as f64).sqrt());
        network.weights.fill_with(|| stream.normal());
        network
    }

    pub fn values(&self, z: &[f64]) -> Vec<f64> {
        let (mut pass, mut values) = (Pass::default(), Vec::with_capacity(z.len()));
        for points in z.chunks(POINTS_PER_PASS) {
            values.extend_from_slice(pass.forward(self, points));
        }
        values
    }

    /// The value at each `z` of each unit of each hidden layer, indexed as `[layer][unit][point]`.
    pub fn unit_values(&self, z: &[f64]) -> Vec<Vec<Vec<f64>>> {
        let (mut pass, width) = (Pass::default(), self.shape.width);
        pass.forward(self, z);
        let column = |rows: &[f64], unit| rows.iter().skip(unit).step_by(width).copied().collect();
        let units = |rows: &Vec<f64>| (0..width).map(|unit| column(rows, unit)).collect();
        pass.values[1..=self.shape.depth].iter().map(units).collect()
    }
}
