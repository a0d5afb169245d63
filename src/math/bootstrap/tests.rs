use super::Statistic::{Correlation, Max, Mean, Median, Slope};
use super::*;
use crate::random::Stream;
use overfit_testing::{Tolerance, assert_close, fixture, numbers};

const STATISTICS: [(&str, Statistic); 5] = [
    ("mean", Mean),
    ("median", Median),
    ("max", Max),
    ("slope", Slope),
    ("correlation", Correlation),
];

#[test]
fn estimates_standard_errors_and_intervals_match_scipy() {
    for sample in fixture("bootstrap.json")["samples"].as_array().unwrap() {
        let (x, y) = (numbers(&sample["x"]), numbers(&sample["y"]));
        for (name, statistic) in STATISTICS {
            let of_rows = |rows| {
                let pick = |all: &[f64]| {
                    Vec::from_iter(numbers(rows).iter().map(|&row| all[row as usize]))
                };
                statistic.of(&pick(&x), &pick(&y))
            };
            let values =
                Vec::from_iter(sample["resamples"].as_array().unwrap().iter().map(of_rows));
            let summary = Summary::of(&values);
            assert_close(
                &[
                    statistic.of(&x, &y),
                    summary.standard_error,
                    summary.lower,
                    summary.upper,
                ],
                &numbers(&sample[name]),
                Tolerance::Relative(1e-6),
            );
        }
    }
}

#[test]
fn true_values_match_scipys_integrals() {
    let curve = |x: f64| (3.0 * x).sin() + x * x / 4.0;
    for case in fixture("bootstrap.json")["populations"].as_array().unwrap() {
        let noise = case["noise"].as_f64().unwrap();
        let population = Population {
            curve: &curve,
            range: (0.0, 2.0),
            noise,
        };
        for (name, statistic) in STATISTICS {
            match (population.value(statistic), case[name].as_f64()) {
                (found, None) => assert_eq!(found, f64::INFINITY),
                (found, Some(expected)) => {
                    // With no noise to smooth it, the median is only as fine as the nodes.
                    let is_coarse = statistic == Median && noise == 0.0;
                    let tolerance = if is_coarse { 2e-4 } else { 1e-6 };
                    assert_close(&[found], &[expected], Tolerance::Absolute(tolerance));
                }
            }
        }
    }
}

#[test]
fn the_median_of_two_equal_halves_lies_midway_at_any_noise() {
    for noise in [0.0, 0.01, 0.12, 0.13, 0.3, 2.0] {
        let population = Population {
            curve: &f64::signum,
            range: (-1.0, 1.0),
            noise,
        };
        assert_eq!(population.value(Median), 0.0, "{noise}");
    }
}

#[test]
fn results_follow_the_units_of_the_data_at_any_size() {
    let mut stream = Stream::new(0, "units", 0);
    for (unit_x, unit_y) in [(1e-99, 1e99), (1e99, 1e99), (1e-99, 1e-99), (1e99, 1e-99)] {
        let samples = [(); 20].map(|()| [(); 2].map(|()| [(); 7].map(|()| stream.normal())));
        for (_, statistic) in STATISTICS {
            let error = |unit_x: f64, unit_y: f64| {
                let values = samples
                    .map(|[x, y]| statistic.of(&x.map(|x| x * unit_x), &y.map(|y| y * unit_y)));
                Summary::of(&values).standard_error
            };
            let unit = match statistic {
                Slope => unit_y / unit_x,
                Correlation => 1.0,
                Mean | Median | Max => unit_y,
            };
            assert_close(
                &[error(unit_x, unit_y)],
                &[unit * error(1.0, 1.0)],
                Tolerance::Relative(1e-12),
            );
        }
    }
}

#[test]
fn a_constant_column_has_no_slope_or_correlation_and_such_values_are_left_out() {
    let (constant, varied) = ([0.1; 3], [1.0, 2.0, 4.0]);
    assert!(Slope.of(&constant, &varied).is_nan());
    assert_eq!(Slope.of(&varied, &constant), 0.0);
    assert!(Correlation.of(&constant, &varied).is_nan());
    assert!(Correlation.of(&varied, &constant).is_nan());

    let with_gap = Summary::of(&[1.0, f64::NAN, 2.0, 4.0]);
    assert_eq!(
        with_gap,
        Summary {
            undefined: 1,
            ..Summary::of(&varied)
        }
    );
    for too_few in [&[][..], &[1.0], &[1.0, f64::NAN]].map(Summary::of) {
        assert!(!too_few.is_defined() && too_few.standard_error.is_nan() && !too_few.covers(1.0));
    }
}
