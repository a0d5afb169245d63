//! What the lesson and the exercises claim holds whatever the seed.

use super::true_standard_error;
use crate::data::Dataset;
use crate::labs::Scene;
use crate::labs::bootstrap::verdict::Verdict;
use crate::testing::{Tolerance, assert_close, finish, scene, setup, step_scene};
use overfit_math::stats::mean;
use std::ops::RangeInclusive;

const SEEDS: RangeInclusive<u32> = 1..=12;

fn answers(title: &str) -> Vec<Scene> {
    SEEDS
        .map(|seed| step_scene("bootstrap", title, seed))
        .collect()
}

fn views(settings: &str) -> Vec<Scene> {
    SEEDS
        .map(|seed| scene(&format!("lab=bootstrap&seed={seed}&{settings}")))
        .collect()
}

fn readouts(scenes: &[Scene], id: &str) -> Vec<f64> {
    scenes.iter().map(|scene| scene.readout(id)).collect()
}

/// Each value is within `each` of `claimed`, and their mean is within `on_average`.
#[track_caller]
fn assert_about(values: &[f64], claimed: f64, each: f64, on_average: f64) {
    assert_close(
        values,
        &vec![claimed; values.len()],
        Tolerance::Absolute(each),
    );
    assert_close(&[mean(values)], &[claimed], Tolerance::Absolute(on_average));
}

#[test]
fn a_resample_leaves_out_about_a_third() {
    let share = |scene: &Scene| match *scene.verdict_as() {
        Verdict::Resample { left_out, rows, .. } => left_out as f64 / rows as f64,
        ref other => panic!("{other:?}"),
    };
    assert_about(
        &Vec::from_iter(answers("One resample").iter().map(share)),
        0.37,
        0.08,
        0.02,
    );
}

#[test]
fn more_resamples_leave_the_standard_error_near_the_formula() {
    let many = answers("More resamples");
    let errors = readouts(&many, "standard_error");
    assert_close(
        &readouts(&views("bootstraps=200"), "standard_error"),
        &errors,
        Tolerance::Relative(0.16),
    );
    assert_close(
        &errors,
        &readouts(&many, "formula_standard_error"),
        Tolerance::Relative(0.07),
    );
}

#[test]
fn the_standard_error_falls_with_the_root_of_n() {
    for (scenes, claimed) in [
        (views(""), 0.14),
        (answers("More points"), 0.07),
        (views("n=270"), 0.047),
    ] {
        assert_about(
            &readouts(&scenes, "standard_error"),
            claimed,
            0.3 * claimed,
            0.08 * claimed,
        );
    }
}

#[test]
fn resampled_slopes_centre_on_the_estimate_and_have_about_the_real_width() {
    for scene in answers("Any statistic") {
        let error = scene.readout("standard_error");
        let centre = mean(&scene.series("histogram", "values").y);
        assert_close(
            &[centre],
            &[scene.readout("estimate")],
            Tolerance::Absolute(0.15 * error),
        );
        assert_close(
            &[error],
            &[true_standard_error(&scene)],
            Tolerance::Relative(0.3),
        );
    }
}

#[test]
fn about_95_intervals_cover_with_100_points_and_about_85_with_5() {
    assert_about(
        &readouts(&answers("Does the interval cover the truth?"), "coverage"),
        0.95,
        0.07,
        0.02,
    );
    let few = answers("Too few points");
    assert_about(&readouts(&few, "coverage"), 0.85, 0.11, 0.03);
    assert!(few.iter().all(|scene| scene.verdict.id() == "too-narrow"));
}

#[test]
fn no_interval_covers_the_maximum_and_most_resamples_repeat_it() {
    let scenes = answers("Where it fails");
    assert_eq!(readouts(&scenes, "coverage"), [0.0; 12]);
    let share = |scene: &Scene| match *scene.verdict_as() {
        Verdict::Maximum(share) => share,
        ref other => panic!("{other:?}"),
    };
    let shares = Vec::from_iter(
        views("statistic=max&truth=x&from=0&to=1&noise=0")
            .iter()
            .map(share),
    );
    assert_about(&shares, 0.63, 0.06, 0.02);
}

#[test]
fn an_outlier_widens_the_means_error_and_not_the_medians() {
    let marathon = Dataset::marathon();
    let mut y = marathon.y.to_vec();
    y[2] += 3.0;
    let dragged = Dataset {
        y: y.into(),
        ..marathon.clone()
    };
    let growth = |statistic: &str| {
        let view = setup(&format!("lab=bootstrap&statistic={statistic}"));
        let error = |data: &Dataset| {
            finish(&view.with_own(data.clone()))
                .scene()
                .readout("standard_error")
        };
        error(&dragged) / error(&marathon)
    };
    assert!(growth("mean") > 1.5 && growth("median") == 1.0);
}

#[test]
fn on_exponential_data_most_misses_lie_below_the_truth() {
    for scene in views("view=coverage&truth=-log(x)&from=0.0001&to=1&noise=0&n=10&bootstraps=200") {
        let [lower, upper, truth] =
            ["lower", "upper", "truth"].map(|id| scene.series("intervals", id).y);
        let above = lower.iter().filter(|&&lower| lower > truth[0]).count();
        assert!(upper.iter().filter(|&&upper| upper < truth[0]).count() > above);
    }
}
