mod allocation;
mod infinite_width;
mod shapes;

use super::*;
use crate::error::SolveError;
use crate::random::Stream;
use crate::stats::{mean, mean_squared_error};
use crate::vector::{add_scaled, dot, linspace};
use nalgebra::{DMatrix, DVector};
use overfit_testing::{Tolerance, assert_close, fixture, numbers};

const FINITE_DIFFERENCES: Tolerance = Tolerance::Mixed {
    absolute: 1e-6,
    relative: 1e-6,
};
const DESCENT: Recipe = Recipe {
    optimiser: Optimiser::Descent,
    rate: 0.3,
    decay: 0.0,
    dropout: 0.0,
};

/// Networks of each activation, depth and parameterisation, with points to fit. The sizes leave
/// every remainder that the blocked product can meet.
fn cases() -> Vec<(Network, Vec<f64>, Vec<f64>)> {
    let mut stream = Stream::new(0, "cases", 0);
    let mut cases = Vec::new();
    for activation in [Activation::Relu, Activation::Tanh] {
        for depth in 1..=4 {
            for (width, n) in [(1, 3), (2, 1), (4, 8), (5, 6), (7, 5)] {
                for make in [Network::standard, Network::tangent] {
                    let mut network = make(
                        Architecture {
                            depth,
                            width,
                            activation,
                        },
                        &mut stream,
                    );
                    // Zero biases would put units exactly on ReLU's corner.
                    network
                        .weights
                        .iter_mut()
                        .for_each(|weight| *weight += 0.2 * stream.normal());
                    let mut draw = || (0..n).map(|_| stream.uniform(-1.0, 1.0)).collect();
                    cases.push((network, draw(), draw()));
                }
            }
        }
    }
    cases
}

/// Central differences of `function` by each weight in turn.
fn differences(network: &Network, function: impl Fn(&Network) -> Vec<f64>) -> Vec<f64> {
    let by = |k: usize| {
        let [above, below] = [1e-6, -1e-6].map(|step| {
            let mut moved = network.clone();
            moved.weights[k] += step;
            function(&moved)
        });
        above
            .into_iter()
            .zip(below)
            .map(|(above, below)| (above - below) / 2e-6)
    };
    (0..network.weights.len()).flat_map(by).collect()
}

/// The mean squared error and the gradient, always with the same dropout masks.
fn backpropagate(network: &Network, z: &[f64], y: &[f64], dropout: f64) -> (f64, Vec<f64>) {
    let mut gradient = vec![0.0; network.weights.len()];
    let mut masks = Stream::new(0, "masks", 0);
    (
        Pass::default().add_gradient(network, z, y, Some((dropout, &mut masks)), &mut gradient),
        gradient,
    )
}

fn shallow(width: usize, seed: u32) -> Network {
    Network::tangent(
        Architecture {
            depth: 1,
            width,
            activation: Activation::Relu,
        },
        &mut Stream::new(seed, "wide", 0),
    )
}

#[test]
fn tanh_matches_the_standard_library() {
    // Once among eight, and once left over.
    let tanh = |x: f64| {
        let mut values = [x; 9];
        activation::apply_tanh(&mut values);
        assert_eq!(values[0].to_bits(), values[8].to_bits());
        values[0]
    };
    for x in
        linspace(-25.0, 25.0, 100_001)
            .into_iter()
            .chain([0.0, 1e-300, 1e300, f64::NEG_INFINITY])
    {
        assert!((tanh(x) - x.tanh()).abs() < 1e-15, "{x}");
    }
    assert!(tanh(f64::NAN).is_nan());
}

#[test]
fn gradients_match_finite_differences() {
    for (network, z, y) in cases() {
        let expected = differences(&network, |moved| {
            vec![mean_squared_error(&moved.values(&z), &y) / 2.0]
        });
        assert_close(
            &backpropagate(&network, &z, &y, 0.0).1,
            &expected,
            FINITE_DIFFERENCES,
        );
        let expected = differences(&network, |moved| {
            vec![backpropagate(moved, &z, &y, 0.3).0 / 2.0]
        });
        assert_close(
            &backpropagate(&network, &z, &y, 0.3).1,
            &expected,
            FINITE_DIFFERENCES,
        );
    }
}

#[test]
fn hessians_match_finite_differences_and_their_spectra_rebuild_them() {
    for (network, z, y) in cases() {
        let expected = differences(&network, |moved| {
            let mut gradient = backpropagate(moved, &z, &y, 0.0).1;
            add_scaled(&mut gradient, 0.1, &moved.weights);
            gradient
        });
        assert_close(
            network.hessian(&z, &y, 0.1).as_slice(),
            &expected,
            FINITE_DIFFERENCES,
        );

        let hessian = network.hessian(&z, &y, 0.0);
        let Eigenpairs { values, vectors } = Eigenpairs::of(hessian.clone()).unwrap();
        let basis = DMatrix::from_vec(values.len(), values.len(), vectors.concat());
        assert!(values.is_sorted_by(|a, b| a >= b));
        let rebuilt = &basis * DMatrix::from_diagonal(&DVector::from(values)) * basis.transpose();
        assert!((rebuilt - &hessian).amax() < 1e-12 * hessian.norm());
    }
    assert_eq!(
        Eigenpairs::of(DMatrix::from_element(2, 2, f64::NAN)).err(),
        Some(SolveError::NotFinite)
    );
}

#[test]
fn kernels_match_products_of_finite_differences() {
    for (network, z, _) in cases() {
        let slopes = differences(&network, |moved| moved.values(&z));
        let jacobian = DMatrix::from_vec(z.len(), network.weights.len(), slopes);
        assert_close(
            network.kernel(&z).as_slice(),
            (&jacobian * jacobian.transpose()).as_slice(),
            FINITE_DIFFERENCES,
        );
    }
}

#[test]
fn training_matches_scikit_learn() {
    let reference = fixture("networks.json");
    for case in reference["cases"].as_array().unwrap() {
        let activation = if case["activation"] == "relu" {
            Activation::Relu
        } else {
            Activation::Tanh
        };
        let optimiser = match case["optimiser"].as_str().unwrap() {
            "descent" => Optimiser::Descent,
            "momentum" => Optimiser::Momentum,
            _ => Optimiser::Adam,
        };
        let mut network = Network::zero(
            Architecture {
                depth: 2,
                width: 5,
                activation,
            },
            Shape::CURVE,
            |_| 1.0,
        );
        network.weights = numbers(&reference["start"]);
        let z = numbers(&reference["z"]);
        let y = numbers(&reference["y"]);
        let recipe = Recipe {
            optimiser,
            rate: 0.02,
            ..DESCENT
        };
        let mut trainer = Trainer::new(network, recipe, Stream::new(0, "", 0));
        (0..40).for_each(|_| trainer.step(&mut Pass::default(), &z, &y));
        assert_close(
            &trainer.network.values(&z),
            &numbers(&case["fitted"]),
            Tolerance::Absolute(1e-10),
        );
    }
}

#[test]
fn weight_decay_adds_its_gradient() {
    let (network, z, y) = cases().pop().unwrap();
    let mut expected: Vec<f64> = network
        .weights
        .iter()
        .map(|weight| weight * (1.0 - 0.3 * 0.1))
        .collect();
    add_scaled(&mut expected, -0.3, &backpropagate(&network, &z, &y, 0.0).1);
    let mut trainer = Trainer::new(
        network,
        Recipe {
            decay: 0.1,
            ..DESCENT
        },
        Stream::new(0, "", 0),
    );
    trainer.step(&mut Pass::default(), &z, &y);
    assert_close(
        &trainer.network.weights,
        &expected,
        Tolerance::Absolute(1e-14),
    );
}

#[test]
fn dropout_keeps_the_mean_of_a_layer() {
    let network = shallow(8, 0);
    let mut pass = Pass::default();
    let z = vec![0.3; 50_000];
    let mut gradient = vec![0.0; network.weights.len()];
    pass.add_gradient(
        &network,
        &z,
        &z,
        Some((0.4, &mut Stream::new(0, "masks", 0))),
        &mut gradient,
    );
    assert_close(
        &[mean(&pass.values[2])],
        &network.values(&[0.3]),
        Tolerance::Absolute(0.02),
    );
    assert!(crate::stats::variance(&pass.values[2]) > 0.01);
}

#[test]
fn a_shallow_relu_network_has_the_same_values_along_a_grid_as_point_by_point() {
    let z = linspace(-1.5, 1.5, 301);
    for width in [1, 2, 7, 500] {
        let architecture = Architecture {
            depth: 1,
            width,
            activation: Activation::Relu,
        };
        let mut network = Network::tangent(architecture, &mut Stream::new(0, "broken line", width));
        network.weights[width / 2] = 0.0;
        let one_by_one: Vec<f64> = z.iter().map(|&z| network.values(&[z])[0]).collect();
        assert_close(&network.values(&z), &one_by_one, Tolerance::Absolute(1e-12));
    }
}

#[test]
fn an_architecture_counts_the_weights_of_its_network() {
    for (depth, width) in [(1, 1), (1, 8), (2, 10), (4, 3)] {
        let architecture = Architecture {
            depth,
            width,
            activation: Activation::Tanh,
        };
        let network = Network::standard(architecture, &mut Stream::new(0, "weights", 0));
        assert_eq!(architecture.weight_count(), network.weights.len());
    }
}
