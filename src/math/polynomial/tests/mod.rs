mod checked;
mod refitter;

use super::*;
use crate::folds::kept_rows;
use crate::random::{Stream, resample};
use crate::stats::extent;
use overfit_testing::{fixture, numbers};
use serde_json::Value;

fn assert_exact(found: &[f64], exact: &[f64], y: &[f64], context: &str) {
    let (low, high) = extent(y.iter().copied()).unwrap();
    assert_eq!(found.len(), exact.len());
    for (found, exact) in found.iter().zip(exact) {
        let error = (found - exact).abs() / (high - low + exact.abs());
        assert!(error <= 1e-5, "{context}: {found} against {exact}");
    }
}

fn penalty_of(case: &Value) -> Penalty {
    Penalty {
        alpha: case["alpha"].as_f64().unwrap_or(0.0),
        free_intercept: case["intercept"] != "penalised",
    }
}

fn sample_of(points: &Points, case: &Value) -> Sample {
    match &case["rows"] {
        Value::Null => points.all(),
        rows => points.sample(
            &numbers(rows)
                .into_iter()
                .map(|row| row as usize)
                .collect::<Vec<_>>(),
        ),
    }
}

fn check_case(x: &[f64], y: &[f64], at: &[f64], case: &Value) {
    let sample = sample_of(&Points::new(x, y), case);
    let degree = case["degree"].as_u64().unwrap() as usize;
    let penalty = penalty_of(case);
    let context = format!("{} n {} degree {degree} {penalty:?}", case["name"], x.len());
    let exact = numbers(&case["f"]);
    assert_exact(&sample.fit(degree, penalty).values(at), &exact, y, &context);

    let all_degrees = Fits::new(&sample, 40, penalty);
    let nested: Vec<f64> = at
        .iter()
        .map(|&x| all_degrees.by_degree(x)[degree].0)
        .collect();
    assert_exact(&nested, &exact, y, &format!("nested, {context}"));
}

#[test]
fn marathon_fits_match_exact_arithmetic() {
    let data = marathon(2012.0);
    let reference = fixture("marathon-fits.json");
    let cases = reference["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 112);
    for case in cases {
        check_case(&data.x, &data.y, &numbers(&reference["at"]), case);
    }
}

#[test]
fn hard_and_awkward_fits_match_exact_arithmetic() {
    for file in ["hard-fits.json", "awkward-fits.json"] {
        for case in fixture(file).as_array().unwrap() {
            check_case(
                &numbers(&case["x"]),
                &numbers(&case["y"]),
                &numbers(&case["at"]),
                case,
            );
        }
    }
}

#[test]
fn leave_one_out_equals_explicit_refits() {
    let marathon = marathon(2024.0);
    let rows = resample(3, 0, 30);
    let pick = |values: &[f64]| rows.iter().map(|&row| values[row]).collect::<Vec<_>>();
    for (x, y) in [
        (marathon.x.to_vec(), marathon.y.to_vec()),
        (pick(&marathon.x), marathon.y.to_vec()),
    ] {
        let points = Points::new(&x, &y);
        for alpha in [0.0, 1e-12, 1e-4, 1e6] {
            for free_intercept in [true, false] {
                let penalty = Penalty {
                    alpha,
                    free_intercept,
                };
                let shortcut = LeaveOneOut::new(points.clone(), 40, penalty);
                for row in 0..x.len() {
                    let others = points.sample(&kept_rows(&[row], x.len()));
                    let refit = |degree| y[row] - others.fit(degree, penalty).values(&[x[row]])[0];
                    let explicit: Vec<f64> = (0..=40).map(refit).collect();
                    assert_exact(
                        &shortcut.residuals(row).held_out,
                        &explicit,
                        &y,
                        &format!("{penalty:?}"),
                    );
                }
            }
        }
    }
}

#[test]
fn two_points_at_one_x_fit_their_mean() {
    let fit = Points::new(&[0.0, 0.0], &[100.0, 101.0])
        .all()
        .fit(9, Penalty::NONE);
    assert_eq!(fit.values(&[-3.0, 0.0, 1.0]), [100.5; 3]);
}

#[test]
fn zero_is_a_value() {
    let fit = Points::new(&[1.0, 5.0, 10.0], &[50.0, 0.0, 50.0])
        .all()
        .fit(2, Penalty::NONE);
    let at = [0.0, 2.0, 20.0];
    assert_exact(
        &fit.values(&at),
        &at.map(|x| 75.0 - 27.5 * x + 2.5 * x * x),
        &[0.0, 1e-3],
        "",
    );
}

#[test]
fn constant_y_gives_exactly_constant_fits() {
    let points = Points::new(&marathon(2012.0).x, &[0.1; 27]);
    for (k, alpha) in [0.0, 0.0, 1e-12, 3.0].into_iter().enumerate() {
        let fit = points.sample(&resample(1, k, 27)).fit(
            10 * (k + 1),
            Penalty {
                alpha,
                ..Penalty::NONE
            },
        );
        assert_eq!(fit.values(&[1800.0, 1901.0, 2030.0]), [0.1; 3]);
    }
}

#[test]
fn one_point_has_no_leave_one_out_error() {
    for penalty in [
        Penalty::NONE,
        Penalty {
            alpha: 1.0,
            free_intercept: false,
        },
    ] {
        let Residuals {
            train, held_out, ..
        } = LeaveOneOut::new(Points::new(&[2.0], &[5.0]), 40, penalty).residuals(0);
        assert!(train.iter().all(|e| e.is_finite()) && held_out.iter().all(|e| e.is_nan()));
    }
}

#[test]
fn fits_follow_any_offset_and_scale_of_the_data() {
    for seed in 0..200 {
        let mut stream = Stream::new(seed, "units", 0);
        let x: Vec<f64> = (0..2 + stream.index(45))
            .map(|_| stream.index(60) as f64)
            .collect();
        let y: Vec<f64> = x.iter().map(|_| stream.normal()).collect();
        let degree = stream.index(41);
        let alpha = [0.0, 1e-9, 0.1][stream.index(3)];
        let penalty = Penalty {
            alpha,
            ..Penalty::NONE
        };
        let x_unit = 2f64.powi(stream.index(120) as i32 - 60);
        let y_unit = 10f64.powi(stream.index(60) as i32 - 30);
        let moved = |x: &[f64]| x.iter().map(|x| (x + 1.7e9) * x_unit).collect::<Vec<_>>();
        let scaled_y: Vec<f64> = y.iter().map(|y| (y + 100.0) * y_unit).collect();
        let at = [0.5, 17.25, 58.5];
        let plain = Points::new(&x, &y).all().fit(degree, penalty).values(&at);
        let found = Points::new(&moved(&x), &scaled_y)
            .all()
            .fit(degree, penalty)
            .values(&moved(&at));
        let restored: Vec<f64> = found.iter().map(|y| y / y_unit - 100.0).collect();
        assert_exact(&restored, &plain, &y, &format!("seed {seed}"));
    }
}

struct Races {
    x: Vec<f64>,
    y: Vec<f64>,
}

fn marathon(last_year: f64) -> Races {
    let (x, y) = include_str!("../../../../assets/data/olympic-marathon.csv")
        .lines()
        .filter_map(|line| line.split_once(','))
        .filter_map(|(year, pace)| Some((year.parse::<f64>().ok()?, pace.parse::<f64>().ok()?)))
        .filter(|&(year, _)| year <= last_year)
        .unzip();
    Races { x, y }
}
