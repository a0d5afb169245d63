use super::*;
use crate::folds::kept_rows;
use crate::polynomial::{Penalty, Points};
use crate::random::Stream;
use crate::stats::mean;
use crate::streaming_qr::StreamingQr;
use crate::vector::{dot, linspace};
use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use serde_json::Value;

/// Each case of a section, with its points and the x at which it gives the curve.
fn cases(section: &str) -> Vec<(Value, Points, Vec<f64>)> {
    let reference = fixture("regularisers.json");
    let read = |case: &Value| {
        let name = case["data"].as_str().unwrap();
        let data = reference["data"]
            .as_array()
            .unwrap()
            .iter()
            .find(|data| data["name"] == name)
            .unwrap();
        let points = Points::new(&numbers(&data["x"]), &numbers(&data["y"]));
        let x = points.distinct_x();
        let at = linspace(x[0], x[x.len() - 1], 12);
        (case.clone(), points, at)
    };
    reference[section]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .collect()
}

fn number(case: &Value, key: &str) -> f64 {
    case[key].as_f64().unwrap()
}

/// Unevenly spaced x with repeats, and their y.
fn repeated_rows(seed: u32) -> (Vec<f64>, Vec<f64>) {
    let mut stream = Stream::new(seed, "rows", 0);
    (0..16)
        .map(|_| ((stream.index(14) as f64).powf(1.2), 5.0 + stream.normal()))
        .unzip()
}

fn kernel_curve(ridge: &KernelRidge, alpha: f64, x: &[f64]) -> Vec<f64> {
    ridge
        .fit(&ridge.points.all(), alpha)
        .values(x, &ridge.table(x))
}

#[test]
fn the_spline_matches_scipy() {
    for (case, points, at) in cases("splines") {
        let spline = Spline::new(points.all(), number(&case, "alpha"));
        assert_close(
            &spline.values(&at),
            &numbers(&case["f"]),
            Tolerance::Absolute(1e-8),
        );
        assert_close(
            &[spline.score(&points).degrees_of_freedom],
            &[number(&case, "freedom")],
            Tolerance::Relative(1e-8),
        );
    }
}

#[test]
fn the_spline_tends_to_the_least_squares_line_and_to_interpolation() {
    for seed in 0..20 {
        let (x, y) = repeated_rows(seed);
        let points = Points::new(&x, &y);
        let at = linspace(-3.0, 25.0, 30);
        let sample = points.all();
        let spline = |alpha| Spline::new(points.all(), alpha);
        let line = sample.fit(1, Penalty::NONE);
        assert_close(
            &spline(1e9).values(&at),
            &line.values(&at),
            Tolerance::Absolute(1e-8),
        );
        assert_close(
            &spline(0.0).values(&sample.x),
            &sample.mean,
            Tolerance::Relative(1e-14),
        );
        assert_close(
            &spline(1e-15).values(&at),
            &spline(0.0).values(&at),
            Tolerance::Mixed {
                absolute: 1e-8,
                relative: 1e-8,
            },
        );
        let freedom = [0.0, 1e9].map(|alpha| spline(alpha).score(&points).degrees_of_freedom);
        assert_close(
            &freedom,
            &[sample.x.len() as f64, 2.0],
            Tolerance::Relative(1e-8),
        );
    }
}

#[test]
fn the_spline_treats_nearly_equal_x_like_equal_ones() {
    let (x, y) = repeated_rows(0);
    let nudged: Vec<f64> = x
        .iter()
        .enumerate()
        .map(|(i, x)| x + 1e-13 * i as f64)
        .collect();
    let curve =
        |x: &[f64]| Spline::new(Points::new(x, &y).all(), 0.01).values(&linspace(0.0, 20.0, 30));
    assert_close(&curve(&nudged), &curve(&x), Tolerance::Absolute(1e-10));
}

#[test]
fn kernel_ridge_matches_scikit_learn() {
    for (case, points, at) in cases("kernels") {
        let matern = |smoothness| Kernel::Matern {
            length: 0.4,
            smoothness,
        };
        let kernel = match case["kernel"].as_str().unwrap() {
            "rbf" => Kernel::Rbf { length: 0.4 },
            "matern 0.5" => matern(Smoothness::Half),
            "matern 1.5" => matern(Smoothness::ThreeHalves),
            "matern 2.5" => matern(Smoothness::FiveHalves),
            _ => Kernel::Polynomial { degree: 5 },
        };
        let ridge = KernelRidge::new(points, kernel, case["centred"] == true, 0.0);
        let alpha = number(&case, "alpha");
        assert_close(
            &kernel_curve(&ridge, alpha, &at),
            &numbers(&case["f"]),
            Tolerance::Absolute(1e-8),
        );
        let score = ridge.score(&ridge.fit(&ridge.points.all(), alpha));
        let expected = [number(&case, "loo"), number(&case, "freedom")];
        let losses = Vec::from_iter(
            score
                .residuals
                .iter()
                .map(|(_, held_out)| held_out * held_out),
        );
        assert_close(
            &[mean(&losses).sqrt(), score.degrees_of_freedom],
            &expected,
            Tolerance::Relative(1e-8),
        );
    }
}

#[test]
fn rbf_interpolation_matches_mpmath_at_every_length() {
    for (case, points, at) in cases("rbf_interpolants") {
        let ridge = KernelRidge::new(
            points,
            Kernel::Rbf {
                length: number(&case, "length"),
            },
            false,
            0.0,
        );
        assert_close(
            &kernel_curve(&ridge, 0.0, &at),
            &numbers(&case["f"]),
            Tolerance::Mixed {
                absolute: 1e-6,
                relative: 1e-6,
            },
        );
    }
}

#[test]
fn primal_and_dual_ridge_agree() {
    for seed in 0..20 {
        let (x, y) = repeated_rows(seed);
        let points = Points::new(&x, &y);
        let degree = seed as usize;
        let alpha = 0.1f64.powi(seed as i32 % 7);
        // (1 + z z')^d is the dot product of the features sqrt(d choose j) z^j.
        let feature = |x: f64, j: usize| {
            let choose: f64 = (0..j)
                .map(|k| (degree - k) as f64 / (k + 1) as f64)
                .product();
            choose.sqrt() * points.scale.z(x).powi(j as i32)
        };
        let mut block: Vec<f64> = (0..=degree)
            .flat_map(|j| x.iter().map(move |&x| feature(x, j)))
            .collect();
        block.extend(&y);
        let mut qr = StreamingQr::new(&vec![alpha; degree + 1]);
        qr.absorb(&block);
        let weights = qr.solve(degree + 1);
        let at = linspace(x[0], x[1], 9);
        let primal = |&x: &f64| {
            dot(
                &weights,
                &(0..=degree).map(|j| feature(x, j)).collect::<Vec<_>>(),
            )
        };
        let dual = KernelRidge::new(points.clone(), Kernel::Polynomial { degree }, false, 0.0);
        assert_close(
            &kernel_curve(&dual, alpha, &at),
            &at.iter().map(primal).collect::<Vec<_>>(),
            Tolerance::Mixed {
                absolute: 1e-8,
                relative: 1e-8,
            },
        );
    }
}

const KERNELS: [Kernel; 4] = [
    Kernel::Rbf { length: 0.15 },
    Kernel::Matern {
        length: 0.5,
        smoothness: Smoothness::FiveHalves,
    },
    Kernel::Polynomial { degree: 3 },
    Kernel::Polynomial { degree: 14 },
];

#[test]
fn a_kernel_fit_at_alpha_zero_is_the_limit_from_above() {
    for (seed, kernel) in (0..20).zip(KERNELS.into_iter().cycle()) {
        let (x, y) = repeated_rows(seed);
        let ridge = KernelRidge::new(Points::new(&x, &y), kernel, true, 0.0);
        let at = linspace(x[0], x[1], 9);
        assert_close(
            &kernel_curve(&ridge, 0.0, &at),
            &kernel_curve(&ridge, 1e-18, &at),
            Tolerance::Mixed {
                absolute: 1e-7,
                relative: 1e-7,
            },
        );
    }
}

#[test]
fn scores_match_really_leaving_each_row_and_each_x_out() {
    let kernels = KERNELS.into_iter().chain([Kernel::Rbf { length: 10.0 }]);
    for (seed, kernel) in (0..25).zip(kernels.cycle()) {
        let (x, y) = repeated_rows(seed);
        let points = Points::new(&x, &y);
        let ridge = KernelRidge::new(points.clone(), kernel, true, 0.0);
        let check = |score: Score, curve: &dyn Fn(crate::polynomial::Sample) -> Vec<f64>| {
            let held_out = |row| curve(points.sample(&kept_rows(&[row], x.len())))[row];
            let fitted = curve(points.all());
            let without_x = |rows: &Vec<usize>| {
                let level = mean(&Vec::from_iter(rows.iter().map(|&row| y[row])));
                level - curve(points.sample(&kept_rows(rows, x.len())))[rows[0]]
            };
            let tolerance = Tolerance::Mixed {
                absolute: 1e-8,
                relative: 1e-8,
            };
            for (row, &(train, loo)) in score.residuals.iter().enumerate() {
                assert_close(
                    &[train, loo],
                    &[y[row] - fitted[row], y[row] - held_out(row)],
                    tolerance,
                );
            }
            assert_close(
                &score.without_x,
                &Vec::from_iter(points.groups().iter().map(without_x)),
                tolerance,
            );
        };
        for alpha in [0.0, 1e-6, 0.5] {
            check(Spline::new(points.all(), alpha).score(&points), &|sample| {
                Spline::new(sample, alpha).values(&x)
            });
            let table = ridge.table(&x);
            check(ridge.score(&ridge.fit(&points.all(), alpha)), &|sample| {
                ridge.fit(&sample, alpha).values(&x, &table)
            });
        }
    }
}

#[test]
fn the_fit_in_64_bits_is_the_precise_one_wherever_it_is_offered() {
    for (seed, kernel) in (0..20).zip(KERNELS.into_iter().cycle()) {
        let (x, y) = repeated_rows(seed);
        let ridge = KernelRidge::new(Points::new(&x, &y), kernel, true, 0.0);
        let plain = |alpha| PlainKernelFit::new(&ridge.points.all(), kernel, true, alpha);
        let least = 1e-4 * ridge.largest_entry();
        assert!(plain(0.9 * least).is_none());
        for alpha in [1.01 * least, 1e3 * least] {
            assert_close(
                &plain(alpha).unwrap().values(&x),
                &kernel_curve(&ridge, alpha, &x),
                Tolerance::Absolute(1e-9),
            );
        }
    }
}
