//! The app's kernels with nothing around them, for the benchmarks to time.

use js_sys::Float64Array;
use overfit_math::network::{Activation, Architecture, Network, Optimiser, Pass, Recipe, Trainer};
use overfit_math::polynomial::{Penalty, Points, Refitter};
use overfit_math::random::{Stream, resample};
use overfit_math::trees::{Boosting, Tree};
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

    /// The same for trees.
    #[wasm_bindgen(js_name = ofTrees)]
    pub fn of_trees(
        x: &[f64],
        y: &[f64],
        grid: &[f64],
        depth: usize,
        seed: u32,
        count: usize,
    ) -> Self {
        let points = Points::new(x, y);
        let tree = |k| Tree::on_line(&points.sample(&resample(seed, k, x.len())), depth);
        Self(
            (0..count)
                .map(|k| tree(k).values(depth, grid).into())
                .collect(),
        )
    }

    /// The curve after each round of boosted stumps.
    #[wasm_bindgen(js_name = ofBoosting)]
    pub fn of_boosting(x: &[f64], y: &[f64], grid: &[f64], rounds: usize, rate: f64) -> Self {
        let boosting = Boosting::new(Points::new(x, y).all(), rounds, rate, 1);
        let curves = boosting.values(&Vec::from_iter(1..=rounds), grid);
        Self(curves.into_iter().map(Rc::from).collect())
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
