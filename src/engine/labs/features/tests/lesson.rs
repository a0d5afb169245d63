//! What the lesson and the exercises claim, on many seeds.

use crate::labs::Scene;
use crate::testing::{scene, step_scene};
use std::ops::RangeInclusive;

const SEEDS: RangeInclusive<u32> = 1..=12;

fn answers(title: &str) -> impl Iterator<Item = Scene> {
    SEEDS.map(move |seed| step_scene("features", title, seed))
}

fn views(link: &str) -> impl Iterator<Item = Scene> {
    SEEDS.map(move |seed| scene(&format!("lab=features&seed={seed}&{link}")))
}

#[track_caller]
fn assert_within(scene: &Scene, id: &str, range: RangeInclusive<f64>) {
    let value = scene.readout(id);
    assert!(range.contains(&value), "{id} is {value}");
}

#[test]
fn ridge_keeps_every_input_where_the_lasso_keeps_none() {
    answers("Ridge or lasso").for_each(|ridge| assert_eq!(ridge.readout("nonzero"), 10.0));
    for lasso in views("alpha=100000") {
        assert_eq!(
            (lasso.readout("nonzero"), lasso.verdict.id()),
            (0.0, "underfit")
        );
    }
}

#[test]
fn four_inputs_predict_almost_as_well_as_ten() {
    for (four, ten) in answers("A smaller model").zip(views("alpha=0")) {
        assert_eq!(
            [four.readout("nonzero"), ten.readout("nonzero")],
            [4.0, 10.0]
        );
        assert!(four.readout("cv_rmse") < 1.1 * ten.readout("cv_rmse"));
        assert_within(&ten, "train_rmse", 52.5..=53.5);
        assert_within(&ten, "cv_rmse", 54.0..=56.0);
        assert_within(&four, "cv_rmse", 57.0..=59.0);
    }
}

#[test]
fn junk_lowers_training_error_and_more_than_doubles_cross_validation_error() {
    for scene in answers("Junk inputs") {
        assert_within(&scene, "train_rmse", 25.0..=35.0);
        assert_within(&scene, "cv_rmse", 112.0..=f64::MAX);
        assert_eq!(scene.verdict.id(), "overfit");
    }
    for penalty in ["ridge", "lasso"] {
        let wide = scene(&format!(
            "lab=features&penalty={penalty}&alpha=0&junk=500&folds=2"
        ));
        assert_eq!(wide.readout("train_rmse"), 0.0);
    }
}

#[test]
fn the_lasso_ignores_most_of_the_junk() {
    for scene in answers("The lasso among junk") {
        let junk = &scene.series("weights", "weights").y[10..];
        let used = junk.iter().filter(|&&weight| weight != 0.0).count();
        assert!((1..30).contains(&used), "{used}");
        assert!(scene.caption().contains(&format!(" {used} of 300 junk")));
        assert_within(&scene, "cv_rmse", 55.0..=58.0);
        assert_eq!(scene.verdict.id(), "balanced");
    }
}

#[test]
fn one_input_leaves_the_lasso_and_returns_with_the_other_sign() {
    let path = scene("lab=features").series("weights", "path-s3").y;
    let mut signs = Vec::from_iter(
        path.iter()
            .map(|weight| weight.partial_cmp(&0.0).unwrap() as i8),
    );
    signs.dedup();
    assert_eq!(signs, [0, -1, 0, 1]);
}

#[test]
fn choosing_inputs_before_the_split_makes_noise_look_predictable() {
    for (scene, fewer) in
        answers("Cross-validation done wrongly").zip(views("view=leak&candidates=100"))
    {
        assert_within(&fewer, "wrong_error", 0.3..=0.42);
        assert_within(&scene, "wrong_error", 0.12..=0.2);
        assert_within(&scene, "right_error", 0.45..=0.56);
    }
    for scene in answers("Cross-validation done rightly") {
        assert_within(&scene, "wrong_error", 0.0..=0.03);
        assert_within(&scene, "right_error", 0.45..=0.56);
    }
}
