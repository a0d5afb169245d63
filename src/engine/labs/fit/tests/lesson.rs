//! The lesson's claims.

use crate::data::Dataset;
use crate::labs::Cache;
use crate::labs::Scene;
use crate::labs::common::DEGREE;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, finish, finish_with, setup, step_scene, step_setup};
use overfit_math::folds::kept_rows;
use overfit_math::polynomial::{Penalty, Points};
use overfit_math::stats::{ascending_order, mean, quantile};
use std::ops::Range;

fn errors(title: &str) -> [f64; 2] {
    let scene = step_scene("fit", title, 1);
    ["train_rmse", "loo_rmse"].map(|id| scene.readout(id))
}

fn band_widths(scene: &Scene) -> Vec<f64> {
    let lower = scene.series("fit", "lower").y;
    let upper = scene.series("fit", "upper").y;
    (0..lower.len()).map(|i| upper[i] - lower[i]).collect()
}

fn typical_width(scene: &Scene) -> f64 {
    quantile(&band_widths(scene), 0.5)
}

#[test]
fn the_steps_quote_the_right_errors() {
    for (title, quoted) in [
        ("A straight line", [0.27, 0.30]),
        ("A gentle curve", [0.20, 0.24]),
        ("Chasing noise", [0.15, 0.61]),
        ("Calming it", [0.17, 0.32]),
    ] {
        assert_close(&errors(title), &quoted, Absolute(0.005));
    }
    assert_close(&errors("Going wild"), &[0.075, 10.6], Relative(0.005));
    assert_close(&errors("A perfect fit"), &[0.0, 240_000.0], Relative(0.02));
    assert!(step_scene("fit", "Going wild", 1).readout("unseen_rmse") > 100.0);
}

#[test]
fn the_line_is_too_fast_at_both_ends_and_the_cubic_misses_1904_most() {
    let data = Dataset::marathon();
    let line = finish(&setup("degree=1")).predict(&data.x).unwrap();
    let too_fast = |rows: Range<usize>| rows.filter(|&i| line[i] < data.y[i]).count();
    assert_eq!([too_fast(0..3), too_fast(21..27)], [3, 6]);
    assert!(too_fast(3..21) <= 3);

    let cubic = finish(&setup("degree=3")).predict(&data.x).unwrap();
    let misses: Vec<f64> = (0..27).map(|i| (cubic[i] - data.y[i]).abs()).collect();
    assert_eq!(data.x[ascending_order(&misses)[26]], 1904.0);
}

#[test]
fn at_degree_16_the_first_and_last_races_make_the_left_out_error() {
    let data = Dataset::marathon();
    let points = Points::new(&data.x, &data.y);
    let unpenalised = Penalty {
        alpha: 0.0,
        free_intercept: true,
    };
    let miss = |row: usize| {
        let refit = points.sample(&kept_rows(&[row], 27)).fit(16, unpenalised);
        (refit.values(&[data.x[row]])[0] - data.y[row]).abs()
    };
    let misses: Vec<f64> = (0..27).map(miss).collect();
    assert_close(&[quantile(&misses, 0.5)], &[0.17], Absolute(0.005));
    assert_close(&[misses[0], misses[26]], &[51.0, 19.0], Absolute(0.5));
}

#[test]
fn the_band_is_widest_at_the_ends_stops_widening_and_narrows_under_a_penalty() {
    let cache = Cache::default();
    for seed in 0..20 {
        let loose = step_setup("fit", "The bootstrap", seed);
        let at = |degree| finish_with(&loose.with([DEGREE.to(degree)]), &cache).scene();
        let widths = band_widths(&at(9));
        let middle = mean(&widths[150..280]);
        assert!(widths[0] > 5.0 * middle, "seed {seed}");
        assert!(widths[widths.len() - 1] > 2.0 * middle, "seed {seed}");

        let [nine, sixteen, twenty_six] = [9, 16, 26].map(|degree| typical_width(&at(degree)));
        assert!(sixteen > 10.0 * nine, "seed {seed}");
        assert!(twenty_six < 3.0 * sixteen, "seed {seed}");

        let calm = finish_with(&step_setup("fit", "Calming it", seed), &cache).scene();
        let typical = typical_width(&calm);
        assert!(typical < twenty_six / 10.0, "seed {seed}");
        let years = calm.series("fit", "lower").x;
        let at_1900 = years.iter().position(|&year| year == 1900.0).unwrap();
        assert!(band_widths(&calm)[at_1900] > 3.0 * typical, "seed {seed}");
    }
}
