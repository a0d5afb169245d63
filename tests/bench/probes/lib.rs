//! The app's kernels with nothing around them, for the benchmarks to time.

use js_sys::Float64Array;
use overfit_math::network::{Activation, Architecture, Network, Optimiser, Pass, Recipe, Trainer};
use overfit_math::polynomial::{Penalty, Points, Refitter};
use overfit_math::random::{Stream, resample};
use wasm_bindgen::prelude::wasm_bindgen;

/// Fills `curves` with the curve of each resample on `grid`, one after another.
#[wasm_bindgen(js_name = resampleCurves)]
pub fn resample_curves(
    x: &[f64],
    y: &[f64],
    grid: &[f64],
    degree: usize,
    alpha: f64,
    seed: u32,
    curves: &Float64Array,
) {
    let points = Points::new(x, y);
    let penalty = Penalty {
        alpha,
        free_intercept: true,
    };
    let refitter = Refitter::new(&points, degree, penalty, grid);
    for k in 0..curves.length() as usize / grid.len() {
        let curve = refitter.curve(&points.sample(&resample(seed, k, x.len())));
        curves
            .subarray((k * grid.len()) as u32, ((k + 1) * grid.len()) as u32)
            .copy_from(&curve);
    }
}

/// The weights of a tanh network after full-batch steps of Adam.
#[wasm_bindgen(js_name = trainNetwork)]
pub fn train_network(
    z: &[f64],
    y: &[f64],
    width: usize,
    depth: usize,
    rate: f64,
    steps: usize,
) -> Float64Array {
    let architecture = Architecture {
        depth,
        width,
        activation: Activation::Tanh,
    };
    let recipe = Recipe {
        optimiser: Optimiser::Adam,
        rate,
        decay: 0.0,
        dropout: 0.0,
    };
    let mut stream = Stream::new(1, "", 0);
    let network = Network::standard(architecture, &mut stream);
    let mut trainer = Trainer::new(network, recipe, stream);
    let mut pass = Pass::default();
    for _ in 0..steps {
        trainer.step(&mut pass, z, y);
    }
    trainer.network.weights[..].into()
}
