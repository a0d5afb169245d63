//! The claims of the two lessons that compare models, on the seed that they open with and on others.

use crate::labs::Scene;
use crate::lesson::Lesson;
use crate::settings::link::encode;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, scene};
use std::f64::consts::SQRT_2;

/// The views of a step's question and of its answer.
fn views(lesson: &str, title: &str, seed: u32) -> [Scene; 2] {
    let mut steps = Lesson::built_in(lesson).steps.into_iter();
    let step = steps.find(|step| step.title == title).unwrap();
    [step.ask.unwrap(), step.set].map(|view| scene(&format!("{}&seed={seed}", encode(&view))))
}

/// A readout before the answer and after it, on each seed.
fn changes(lesson: &str, title: &str, id: &str, seeds: u32) -> Vec<[f64; 2]> {
    let change = |seed| views(lesson, title, seed).map(|view| view.readout(id));
    (1..=seeds).map(change).collect()
}

#[test]
fn a_deep_tree_has_the_noise_of_two_points() {
    assert_eq!(changes("trees", "A staircase", "leaves", 1), [[2.0, 8.0]]);
    for [shallow, deep] in changes("trees", "Too deep", "test_rmse", 10) {
        assert!(deep > shallow);
        assert_close(&[deep], &[SQRT_2 * 0.3], Relative(0.12));
    }
}

#[test]
fn averaging_halves_the_variance_of_deep_trees() {
    for seed in 1..=2 {
        let [tree, forest] = views("trees", "Averaging trees", seed);
        assert_eq!(
            tree.readout("variance"),
            views("trees", "Bias or variance?", seed)[1].readout("variance")
        );
        let share = forest.readout("variance") / tree.readout("variance");
        assert_close(&[share], &[0.5], Absolute(0.1));
        for view in [tree, forest] {
            assert!(view.readout("variance") > 10.0 * view.readout("bias2"));
        }
    }
}

#[test]
fn more_trees_do_a_forest_no_harm_and_more_rounds_overfit() {
    for [few, many] in changes("trees", "More trees", "test_rmse", 2) {
        assert_close(&[many], &[few], Relative(0.03));
    }
    for [one, ten] in changes("trees", "Boosting", "test_rmse", 3) {
        assert!(ten < 0.7 * one);
    }
    for [ten, thousand] in changes("trees", "Too many rounds", "test_rmse", 3) {
        assert!(thousand > 1.15 * ten);
    }
}

#[test]
fn which_model_wins_depends_on_tuning_and_on_the_data() {
    let title = "Training error cannot choose";
    for [polynomial, neighbour] in changes("choosing", title, "test_rmse", 10) {
        assert!(polynomial < neighbour);
    }
    // A negative difference is a win for the tree.
    for [line, curve] in changes("choosing", "Tune both models", "difference", 10) {
        assert!(line < 0.0 && curve > 0.0);
    }
    for [wave, step] in changes("choosing", "Other data", "difference", 10) {
        assert!(wave > 0.0 && step < 0.0);
    }
}

#[test]
fn the_numbers_on_the_marathon_are_right() {
    let [neighbours, compared] = views("choosing", "Is the lead real?", 1);
    assert!(compared.readout("difference").abs() < compared.readout("standard_error"));
    let [tree, revealed] = views("choosing", "Choose first, then test", 1);
    let quoted = [
        neighbours.readout("loo_rmse"),
        scene("degree=2").readout("loo_rmse"),
        tree.readout("loo_rmse"),
        scene("degree=7").readout("loo_rmse"),
        revealed.readout("unseen_rmse"),
        revealed.readout("committed_rmse"),
    ];
    assert_close(
        &quoted,
        &[0.23, 0.24, 0.28, 0.24, 0.06, 1.86],
        Absolute(0.005),
    );
}
