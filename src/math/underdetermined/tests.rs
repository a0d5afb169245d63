use super::*;
use crate::error::SolveError;
use crate::feature_series::Family;
use crate::random::Stream;
use crate::stats::mean_squared_error;
use crate::vector::{dot, norm};
use nalgebra::DMatrix;
use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use std::rc::Rc;

fn random_system(seed: u32, equations: usize, weights: usize) -> System {
    let mut stream = Stream::new(seed, "system", 0);
    let mut draw = |count| (0..count).map(|_| stream.normal()).collect::<Vec<f64>>();
    let y = draw(equations);
    System::new((0..equations).map(|_| draw(weights)).collect(), y)
}

fn l1_norm(weights: &[f64]) -> f64 {
    weights.iter().map(|w| w.abs()).sum()
}

#[test]
fn fits_match_numpy_on_both_sides_of_the_threshold_however_features_arrive() {
    let curves = &fixture("least-norm.json")["curves"];
    let [z, y, at] = ["z", "y", "at"].map(|key| numbers(&curves[key]));
    for case in curves["fits"].as_array().unwrap() {
        let number = |key: &str| case[key].as_f64().unwrap();
        let family = match case["basis"].as_str().unwrap() {
            "fourier" => Family::Fourier,
            "monomial" => Family::Monomial,
            _ => Family::Legendre,
        };
        let features: Vec<_> = family
            .at(z.clone())
            .take(number("count") as usize)
            .collect();
        // Both sides lose digits in proportion to the condition number.
        let tolerance = 1e-9
            + if number("alpha") == 0.0 {
                1e-15 * number("condition")
            } else {
                0.0
            };
        assert!(tolerance < 1e-2, "{case}");
        for block in [1, 7, 1000] {
            let mut fit = WideningFit::new(z.len(), number("alpha"));
            features
                .chunks(block)
                .for_each(|columns| fit.extend(columns.to_vec()));
            let solution = fit.solve(&y);
            let expected = numbers(&case["f"]);
            let gap = mean_squared_error(&family.values(&solution.weights, &at), &expected).sqrt();
            assert!(gap < tolerance * norm(&expected), "{gap} in {case}");
            let train = dot(&solution.residuals, &solution.residuals) / z.len() as f64;
            assert_close(
                &[norm(&solution.weights), train],
                &[number("norm"), number("train")],
                Tolerance::Mixed {
                    absolute: tolerance,
                    relative: tolerance,
                },
            );
            let mut rebuilt = family.values(&solution.weights, &z);
            crate::vector::add_scaled(&mut rebuilt, 1.0, &solution.residuals);
            assert_close(
                &rebuilt,
                &y,
                Tolerance::Absolute(1e-12 + 1e-14 * number("norm")),
            );
        }
    }
}

#[test]
fn least_norm_solutions_match_linprog_and_lstsq() {
    for case in fixture("least-norm.json")["systems"].as_array().unwrap() {
        let rows = case["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(numbers)
            .collect();
        let system = System::new(rows, numbers(&case["y"]));
        assert_close(
            &system.least_l1().unwrap(),
            &numbers(&case["l1"]),
            Tolerance::Absolute(1e-9),
        );
        assert_close(
            &system.ridge(0.0),
            &numbers(&case["l2"]),
            Tolerance::Absolute(1e-11),
        );
    }
}

#[test]
fn each_solution_solves_the_equations_and_wins_in_its_own_norm() {
    for seed in 0..100 {
        let equations = 1 + seed as usize % 25;
        let system = random_system(seed, equations, equations + 1 + seed as usize % 31);
        let l1 = system.least_l1().unwrap();
        let l2 = system.ridge(0.0);
        assert!(
            norm(&system.misses(&l1)) < 1e-9 && norm(&system.misses(&l2)) < 1e-9,
            "seed {seed}"
        );
        assert!(
            l1_norm(&l1) < l1_norm(&l2) && norm(&l2) < norm(&l1),
            "seed {seed}"
        );
        assert!(l1.iter().filter(|&&w| w != 0.0).count() <= equations);
    }
}

#[test]
fn repeated_equations_are_solved_and_contradictory_ones_are_refused() {
    let with = |y: [f64; 2]| System::new(vec![vec![1.0, 2.0]; 2], y.into()).least_l1();
    assert_eq!(with([2.0, 2.0]), Ok(vec![0.0, 1.0]));
    assert_eq!(with([0.0, 0.0]), Ok(vec![0.0, 0.0]));
    assert_eq!(with([2.0, 3.0]), Err(SolveError::Inconsistent));
}

#[test]
fn the_curvature_is_close_to_the_largest_eigenvalue() {
    for seed in 0..20 {
        let system = random_system(seed, 40, 100);
        let exact = DMatrix::from_fn(40, 100, |i, j| system.rows[i][j])
            .singular_values()
            .max()
            .powi(2);
        assert!(
            (0.85..1.0 + 1e-12).contains(&(system.curvature() / exact)),
            "seed {seed}"
        );
    }
}

#[test]
fn steps_on_squares_follow_finite_differences_of_the_loss() {
    let system = Rc::new(random_system(1, 3, 5));
    let mut descent = Descent::new(&system, Parameters::Squares { init: 0.7 }, 1.0);
    let weights = |roots: &[f64]| {
        (0..5)
            .map(|j| roots[j].powi(2) - roots[j + 5].powi(2))
            .collect::<Vec<_>>()
    };
    let mut roots = vec![0.7; 10];
    for _ in 0..5 {
        let loss_with = |j: usize, shift: f64| {
            let mut moved = roots.clone();
            moved[j] += shift;
            norm(&system.misses(&weights(&moved))).powi(2) / 2.0
        };
        let slope = |j| (loss_with(j, 1e-6) - loss_with(j, -1e-6)) / 2e-6;
        roots = (0..10)
            .map(|j| roots[j] - descent.step_size * slope(j))
            .collect();
        descent.step().unwrap();
        assert_close(
            &descent.weights,
            &weights(&roots),
            Tolerance::Absolute(1e-8),
        );
    }
}
