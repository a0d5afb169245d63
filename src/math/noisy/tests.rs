use super::expected::gauss_hermite;
use super::*;
use crate::polynomial::{Penalty, Points};
use crate::random::Stream;
use crate::stats::{mean, variance};
use crate::vector::{horner, linspace};
use overfit_testing::{Tolerance, assert_close};

const NOISES: [Noise; 2] = [Noise::Jitter(0.25), Noise::Dropout(0.3)];

/// Every x comes twice.
fn problem(seed: u32, degree: usize, noise: Noise) -> NoisyProblem {
    let z = linspace(-1.0, 1.0, 8).repeat(2);
    let mut stream = Stream::new(seed, "y", 0);
    let y = z
        .iter()
        .map(|z| (3.0 * z).sin() + 0.3 * stream.normal())
        .collect();
    NoisyProblem {
        z,
        y,
        degree,
        noise,
    }
}

fn gap(first: &[f64], second: &[f64]) -> f64 {
    linspace(-1.0, 1.0, 21)
        .iter()
        .map(|&z| (horner(first, z) - horner(second, z)).abs())
        .fold(0.0, f64::max)
}

#[test]
fn the_quadrature_gives_the_moments_of_a_normal() {
    for count in 1..=13 {
        let mut expected = 1.0;
        for power in (0..2 * count as i32).step_by(2) {
            let found = gauss_hermite(count)
                .iter()
                .map(|(node, weight)| weight * node.powi(power))
                .sum();
            assert_close(&[found], &[expected], Tolerance::Relative(1e-9));
            expected *= f64::from(power + 1);
        }
    }
}

#[test]
fn the_expected_loss_is_the_mean_over_sampled_noise() {
    for (seed, noise) in (0..6).zip(NOISES.into_iter().cycle()) {
        let problem = problem(seed, 3, noise);
        let mut stream = Stream::new(seed, "draws", 0);
        let weights = [0.3, 1.5, -0.4, -2.0];
        let rows = problem.z.len();
        let loss = |design: Vec<f64>| -> f64 {
            let fitted = |i: usize| {
                (0..4)
                    .map(|j| weights[j] * design[j * rows + i])
                    .sum::<f64>()
            };
            (0..rows).map(|i| (problem.y[i] - fitted(i)).powi(2)).sum()
        };
        let losses: Vec<f64> = (0..20_000)
            .map(|_| loss(problem.draw(&mut stream)))
            .collect();
        let standard_error = (variance(&losses) / losses.len() as f64).sqrt();
        assert!((mean(&losses) - problem.expected_loss(&weights)).abs() < 4.0 * standard_error);
    }
}

#[test]
fn the_expected_loss_is_level_at_its_minimiser() {
    for (degree, noise) in (0..=12).flat_map(|degree| NOISES.map(|noise| (degree, noise))) {
        let problem = problem(1, degree, noise);
        for j in 0..=degree {
            let [below, above] = [-1e-3, 1e-3].map(|nudge| {
                let mut weights = problem.minimiser();
                weights[j] += nudge;
                problem.expected_loss(&weights)
            });
            assert_close(&[below], &[above], Tolerance::Relative(1e-10));
        }
    }
}

#[test]
fn jitter_on_a_line_is_exactly_ridge() {
    for seed in 0..20 {
        let size = 0.03 * f64::from(seed + 1);
        let problem = problem(seed, 1, Noise::Jitter(size));
        let penalty = Penalty {
            alpha: 16.0 * size * size,
            free_intercept: true,
        };
        let ridge = Points::new(&problem.z, &problem.y)
            .all()
            .fit(1, penalty)
            .weights();
        assert_close(&problem.minimiser(), &ridge, Tolerance::Absolute(1e-12));
        assert_close(
            &problem.small_noise_minimiser().unwrap(),
            &ridge,
            Tolerance::Absolute(1e-12),
        );
    }
}

#[test]
fn the_slope_penalty_is_right_to_second_order_where_the_residuals_vanish() {
    let error = |size| {
        let mut problem = problem(0, 3, Noise::Jitter(size));
        problem.y = problem
            .z
            .iter()
            .map(|&z| horner(&[0.3, 1.5, -0.4, -2.0], z))
            .collect();
        // Jitter also blurs the curve by s^2 f'' / 2, which the weights undo.
        let mut weights = problem.small_noise_minimiser().unwrap();
        weights[0] -= size * size * weights[2];
        weights[1] -= 3.0 * size * size * weights[3];
        gap(&weights, &problem.minimiser())
    };
    assert_close(
        &[error(0.004) / error(0.002)],
        &[16.0],
        Tolerance::Relative(0.02),
    );
}

#[test]
fn both_learners_converge_to_the_minimiser_of_the_expected_loss() {
    for noise in NOISES {
        for make in [|| Learner::gradient(3, 0.05), || Learner::copies(3)] {
            let run = |seed| {
                let problem = problem(seed, 3, noise);
                let mut learner = make();
                let mut stream = Stream::new(seed, "training", 0);
                [1_000, 24_000].map(|steps| {
                    assert!((0..steps).all(|_| {
                        learner
                            .learn(&problem.draw(&mut stream), &problem.y)
                            .is_ok()
                    }));
                    gap(&learner.weights(), &problem.minimiser())
                })
            };
            let (early, late): (Vec<f64>, Vec<f64>) = (0..20).map(run).map(|[a, b]| (a, b)).unzip();
            assert!(
                late.iter().all(|&gap| gap < 0.02) && mean(&late) < mean(&early) / 3.0,
                "{noise:?} {early:?} {late:?}"
            );
        }
    }
}
