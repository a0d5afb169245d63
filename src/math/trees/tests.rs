use super::*;
use crate::polynomial::Points;
use crate::random::{Stream, resample};
use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use serde_json::Value;

const CLOSE: Tolerance = Tolerance::Absolute(1e-9);

fn whole(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn rows(value: &Value) -> Vec<usize> {
    value.as_array().unwrap().iter().map(whole).collect()
}

/// Each case of a model, with its points and the x at which it gives the fit.
fn cases(model: &str) -> Vec<(Value, Points, Vec<f64>)> {
    let of_set = |set: &Value| {
        let points = Points::new(&numbers(&set["x"]), &numbers(&set["y"]));
        let with_points = |case: &Value| (case.clone(), points.clone(), numbers(&set["at"]));
        Vec::from_iter(set[model].as_array().unwrap().iter().map(with_points))
    };
    let cases = Vec::from_iter(
        fixture("trees.json")["line"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(of_set),
    );
    assert!(!cases.is_empty());
    cases
}

#[test]
fn trees_match_scikit_learn_and_a_deep_one_holds_every_shallower_one() {
    for (case, points, at) in cases("tree") {
        let depth = whole(&case["depth"]);
        for grown_to in [depth, 12] {
            assert_close(
                &Tree::on_line(&points.all(), grown_to).values(depth, &at),
                &numbers(&case["f"]),
                CLOSE,
            );
        }
    }
}

#[test]
fn forests_and_their_out_of_bag_error_match_scikit_learn() {
    for (case, points, at) in cases("forest") {
        let resamples = || case["resamples"].as_array().unwrap().iter().map(rows);
        let forest = Forest::new(&points, resamples(), whole(&case["depth"]));
        assert_close(
            &forest.means(&[3, forest.trees.len()], &at).concat(),
            &numbers(&case["f"]),
            CLOSE,
        );
        assert_close(
            &[forest.out_of_bag_rmse(&points, resamples())],
            &[case["oob"].as_f64().unwrap()],
            CLOSE,
        );
    }
}

#[test]
fn boosting_matches_scikit_learn_at_every_stage() {
    for (case, points, at) in cases("boosting") {
        let rounds = rows(&case["rounds"]);
        let boosting = Boosting::new(
            points.all(),
            rounds[rounds.len() - 1],
            case["rate"].as_f64().unwrap(),
            whole(&case["depth"]),
        );
        assert_close(
            &boosting.values(&rounds, &at).concat(),
            &numbers(&case["f"]),
            CLOSE,
        );
    }
}

#[test]
fn nearest_means_match_scikit_learn() {
    for (case, points, at) in cases("knn") {
        assert_close(
            &points.all().nearest_means(&rows(&case["k"]), &at).concat(),
            &numbers(&case["f"]),
            CLOSE,
        );
    }
}

#[test]
fn rows_tied_at_the_last_distance_share_what_is_left_of_k() {
    // 0.1 + 0.2 is not quite 0.3, yet the two sides are equally far.
    let sample = Points::new(&[0.1, 0.2, 0.1 + 0.2, 0.1 + 0.2], &[8.0, 0.0, 1.0, 3.0]).all();
    assert_close(
        &sample.nearest_means(&[1, 2, 4, 9], &[0.2]).concat(),
        &[0.0, 2.0, 3.0, 3.0],
        CLOSE,
    );
}

#[test]
fn classification_trees_match_scikit_learn_wherever_its_ties_do_not_matter() {
    let reference = &fixture("trees.json")["plane"];
    let classes = Vec::from_iter(
        numbers(&reference["classes"])
            .iter()
            .map(|&class| class == 1.0),
    );
    let plane = PlaneRows::new(numbers(&reference["points"]).as_chunks().0, &classes);
    for case in reference["cases"].as_array().unwrap() {
        let tree = plane.tree(&rows(&case["rows"]), whole(&case["depth"]), None);
        let found = Vec::from_iter(
            numbers(&case["places"])
                .chunks(2)
                .map(|place| tree.value(place)),
        );
        assert!(found.len() > 50);
        assert_close(&found, &numbers(&case["probabilities"]), CLOSE);
    }
}

#[test]
fn a_tree_of_a_forest_draws_both_inputs_and_still_parts_its_own_rows() {
    let mut stream = Stream::new(0, "plane", 0);
    let points = Vec::from_iter((0..60).map(|_| [stream.normal(), stream.index(3) as f64]));
    let classes = Vec::from_iter((0..60).map(|_| stream.index(2) == 0));
    let plane = PlaneRows::new(&points, &classes);
    let mut on_second = 0;
    for k in 0..200 {
        let rows = resample(0, k, 60);
        let tree = plane.tree(&rows, 60, Some(&mut stream));
        assert!(
            rows.iter()
                .all(|&row| tree.value(&points[row]) == f64::from(classes[row]))
        );
        on_second += tree.nodes[0].split.unwrap().input;
    }
    assert!((70..130).contains(&on_second), "{on_second}");
}
