use super::*;
use crate::folds::{k_fold, kept_rows};
use crate::random::Stream;
use crate::stats::{mean, variance};
use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use serde_json::Value;

const AGREED: Tolerance = Tolerance::Mixed {
    absolute: 1e-7,
    relative: 1e-7,
};

fn summary(columns: &[Vec<f64>], rows: &[usize]) -> Summary {
    let mut summariser = Summariser::new(&Vec::from_iter(columns.iter().map(Vec::as_slice)), rows);
    while summariser.advance().is_some() {}
    summariser.into_summary()
}

fn path(is_lasso: bool, parts: &[&Summary]) -> (Box<dyn Path>, Scaling) {
    let (rows, scaling) = Standardised::of(parts);
    let mut solver: Box<dyn Solver> = match is_lasso {
        true => Box::new(Lasso::new(rows)),
        false => Box::new(Ridge::new(rows)),
    };
    while solver.advance().is_some() {}
    (solver.into_path(), scaling)
}

fn lists(value: &Value) -> Vec<Vec<f64>> {
    value.as_array().unwrap().iter().map(numbers).collect()
}

#[test]
fn weights_and_held_out_errors_match_scikit_learn() {
    let reference = fixture("features.json");
    for name in ["tall", "wide", "twins", "rare"] {
        let case = &reference[name];
        let columns = lists(&case["columns"]);
        let folds = k_fold(&Vec::from_iter(0..columns[0].len()), 4);
        let parts = Vec::from_iter(folds.iter().map(|rows| summary(&columns, rows)));
        for (penalty, is_lasso) in [("ridge", false), ("lasso", true)] {
            for fit in case[penalty].as_array().unwrap() {
                let alpha = fit["alpha"].as_f64().unwrap();
                let mut found = path(is_lasso, &Vec::from_iter(&parts)).0.weights(alpha);
                let mut expected = numbers(&fit["weights"]);
                // The lasso may share a weight between identical inputs in any way.
                if name == "twins" && is_lasso {
                    assert_eq!(found.remove(1), 0.0);
                    expected[0] += expected.remove(1);
                }
                assert_close(&found, &expected, AGREED);

                let held_out_error = |fold: usize| {
                    let mut kept = Vec::from_iter(&parts);
                    let held_out = kept.remove(fold);
                    let (path, scaling) = path(is_lasso, &kept);
                    scaling.squared_error(&path.weights(alpha), held_out) / held_out.count() as f64
                };
                let errors = [0, 1, 2, 3].map(held_out_error);
                assert_close(&errors, &numbers(&fit["fold_mse"]), AGREED);
            }
        }
    }
}

/// Tall or wide, at any scale, with copies, sums, constants and indicators among its inputs.
fn awkward_table(stream: &mut Stream) -> Vec<Vec<f64>> {
    let (rows, inputs) = (1 + stream.index(90), 1 + stream.index(40));
    let mut columns: Vec<Vec<f64>> = Vec::new();
    for j in 0..=inputs {
        let (kind, a, b) = (stream.index(8), stream.index(j), stream.index(j));
        let value = |row: usize| match kind {
            0 if j > 0 => columns[a][row],
            1 if j > 0 => columns[a][row] - 2.0 * columns[b][row],
            2 => 0.1,
            3 | 4 => f64::from(stream.index(4) == 0),
            _ => stream.normal(),
        };
        let column = (0..rows).map(value).collect();
        columns.push(column);
    }
    for column in &mut columns {
        let unit = 2f64.powi(stream.index(400) as i32 - 200);
        column.iter_mut().for_each(|value| *value *= unit);
    }
    columns
}

#[test]
fn the_weights_meet_the_conditions_for_a_minimum_on_awkward_tables() {
    for case in 0..1500 {
        let mut stream = Stream::new(0, "regression", case);
        let columns = awkward_table(&mut stream);
        let count = columns[0].len();
        let folds = k_fold(&stream.permutation(count), 1 + stream.index(4));
        let parts = Vec::from_iter(folds.iter().map(|rows| summary(&columns, rows)));
        let standardised = |column: &Vec<f64>| {
            let (centre, deviation) = (mean(column), variance(column).sqrt());
            let varies = deviation > 1e-14 * centre.abs();
            let deviation = if varies { deviation } else { f64::INFINITY };
            Vec::from_iter(column.iter().map(|value| (value - centre) / deviation))
        };
        let (y, inputs) = columns.split_last().unwrap();
        let inputs = Vec::from_iter(inputs.iter().map(standardised));
        let (centre, unit) = (
            mean(y),
            variance(y).sqrt().max(1e-3 * y[0].abs()).max(1e-100),
        );
        let target = Vec::from_iter(y.iter().map(|value| (value - centre) / unit));
        for is_lasso in [false, true] {
            let (path, scaling) = path(is_lasso, &Vec::from_iter(&parts));
            for alpha in [0.0, 1e-3, 0.3, 10.0] {
                let weights = path.weights(if is_lasso { alpha * unit } else { alpha });
                let mut residuals = target.clone();
                for (input, weight) in inputs.iter().zip(&weights) {
                    add_scaled(&mut residuals, -weight / unit, input);
                }
                for (input, weight) in inputs.iter().zip(&weights) {
                    let (slope, weight) = (2.0 * dot(input, &residuals), weight / unit);
                    let excess = match is_lasso {
                        false => (slope - 2.0 * alpha * weight).abs(),
                        true if weight == 0.0 => slope.abs() - alpha,
                        true => (slope - alpha * weight.signum()).abs(),
                    };
                    let context = (case, is_lasso, alpha, weight);
                    assert!(excess < 1e-7 && weight.abs() < 1e5, "{context:?}: {excess}");
                }
                let error = |part| scaling.squared_error(&weights, part) / unit / unit;
                assert_close(
                    &[parts.iter().map(error).sum()],
                    &[dot(&residuals, &residuals)],
                    AGREED,
                );
            }
        }
    }
}

#[test]
fn an_input_that_varies_only_by_rounding_gets_no_weight() {
    let total = vec![1.0, 0.7 + 0.2 + 0.1, 1.0, 1.0];
    assert!(total[0] != total[1]);
    let part = summary(&[total, vec![1.0, 9.0, 2.0, 3.0]], &[0, 1, 2, 3]);
    for is_lasso in [false, true] {
        assert_eq!(path(is_lasso, &[&part]).0.weights(0.0), [0.0]);
    }
}

#[test]
fn many_copies_of_one_input_share_its_weight_under_ridge() {
    let mut stream = Stream::new(0, "copies", 0);
    let input = Vec::from_iter((0..200).map(|_| stream.normal()));
    let columns = vec![input.clone(); 41];
    let part = summary(&columns, &Vec::from_iter(0..200));
    let share = variance(&input).sqrt() / 40.0;
    assert_close(&path(false, &[&part]).0.weights(0.0), &[share; 40], AGREED);
}

#[test]
fn screening_matches_scikit_learn_whether_or_not_it_sees_the_held_out_rows() {
    let case = &fixture("features.json")["screening"];
    let inputs = lists(&case["inputs"]);
    let labels = Vec::from_iter(numbers(&case["labels"]).iter().map(|&label| label == 1.0));
    let all = Vec::from_iter(0..labels.len());
    for (key, sees_all) in [("wrong", true), ("right", false)] {
        let mistakes = |held_out: &Vec<usize>| {
            let kept = kept_rows(held_out, all.len());
            let ranked =
                screening::ranked_inputs(&inputs, &labels, if sees_all { &all } else { &kept });
            let counts = screening::mistakes(&inputs, &labels, &ranked[..8], &kept, held_out);
            Vec::from_iter(counts.into_iter().map(|count| count as f64))
        };
        let found = Vec::from_iter(k_fold(&all, 4).iter().map(mistakes));
        assert_eq!(found, lists(&case[key]));
    }
}
