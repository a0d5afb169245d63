//! The app's kernels with nothing around them, for the benchmarks to time.

use js_sys::Float64Array;
use overfit_math::network::{Activation, Architecture, Network, Optimiser, Pass, Recipe, Trainer};
use overfit_math::polynomial::{Penalty, Points, Refitter};
use overfit_math::random::{Stream, resample};
use std::rc::Rc;
use wasm_bindgen::prelude::wasm_bindgen;

/// The curve of each resample on a grid, fitted and kept as the `fit` lab's bootstrap does it.
#[wasm_bindgen]
pub struct Curves(Vec<Rc<[f64]>>);

#[wasm_bindgen]
impl Curves {
    #[wasm_bindgen(constructor)]
    pub fn new(
        x: &[f64],
        y: &[f64],
        grid: &[f64],
        degree: usize,
        alpha: f64,
        seed: u32,
        count: usize,
    ) -> Self {
        let points = Points::new(x, y);
        let penalty = Penalty {
            alpha,
            free_intercept: true,
        };
        let refitter = Refitter::new(&points, degree, penalty, grid);
        let curve = |k| refitter.curve(&points.sample(&resample(seed, k, x.len())));
        Self((0..count).map(|k| curve(k).into()).collect())
    }

    /// One curve after another.
    pub fn values(&self) -> Vec<f64> {
        self.0.concat()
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
