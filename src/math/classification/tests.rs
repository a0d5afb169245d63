use super::*;
use crate::random::Stream;
use crate::vector::linspace;
use overfit_testing::{Tolerance, assert_close, fixture, numbers};
use serde_json::Value;

fn pairs(value: &Value) -> Vec<[f64; 2]> {
    numbers(value).as_chunks().0.to_vec()
}

fn classes(value: &Value) -> Vec<bool> {
    numbers(value).iter().map(|&class| class == 1.0).collect()
}

fn fitted(points: &[[f64; 2]], classes: &[bool], degree: usize, alpha: f64) -> Logistic {
    let mut fit = Logistic::new(points, classes, degree, alpha);
    while fit.stage() == Stage::Fitting {
        fit.step();
    }
    fit
}

#[test]
fn neighbours_match_scikit_learn_on_the_points_and_on_a_resample() {
    let reference = fixture("classifiers.json");
    let places = pairs(&reference["places"]);
    let mut ranking = Ranking::new(&pairs(&reference["points"]));
    places.iter().for_each(|&place| ranking.add(place));
    for case in reference["neighbours"].as_array().unwrap() {
        let k = case["k"].as_u64().unwrap() as usize;
        let counts: Vec<usize> = numbers(&case["counts"])
            .iter()
            .map(|&count| count as usize)
            .collect();
        let shares = ranking.shares(0..places.len(), k, &counts, &classes(&reference["classes"]));
        assert_close(
            &shares,
            &numbers(&case["probabilities"]),
            Tolerance::Absolute(1e-15),
        );
    }
}

#[test]
fn both_sorts_rank_alike_even_among_ties() {
    let mut stream = Stream::new(0, "ties", 0);
    let mut whole = || stream.index(5) as f64;
    let points: Vec<[f64; 2]> = (0..40).map(|_| [whole(), whole()]).collect();
    let classes: Vec<bool> = (0..40).map(|row| row % 3 == 0).collect();
    let mut afresh = Ranking::new(&points);
    let mut adjacent = Ranking::new(&points);
    for x in linspace(0.0, 4.0, 17) {
        afresh.add([x, 2.0]);
        adjacent.add_adjacent([x, 2.0]);
    }
    for k in 1..=41 {
        let shares = |ranking: &Ranking| ranking.shares(0..17, k, &[1; 40], &classes);
        assert_eq!(shares(&afresh), shares(&adjacent));
    }
}

#[test]
fn logistic_fits_match_scikit_learn() {
    let reference = fixture("classifiers.json");
    let points = pairs(&reference["scaled_points"]);
    for case in reference["logistic"].as_array().unwrap() {
        let degree = case["degree"].as_u64().unwrap() as usize;
        let alpha = case["alpha"].as_f64().unwrap();
        let fit = fitted(&points, &classes(&reference["classes"]), degree, alpha);
        assert_eq!(fit.stage(), Stage::Converged, "{degree} {alpha}");
        let places = pairs(&reference["scaled_places"]);
        let found: Vec<f64> = places.iter().map(|&at| fit.probability(at)).collect();
        assert_close(
            &found,
            &numbers(&case["probabilities"]),
            Tolerance::Absolute(1e-8),
        );
    }
}

#[test]
fn separable_classes_have_a_minimum_only_with_a_penalty() {
    let points = [[-1.0, 0.0], [-0.2, 0.0], [0.2, 0.0], [1.0, 0.0]];
    let classes = [false, false, true, true];
    for degree in [1, 10] {
        let free = fitted(&points, &classes, degree, 0.0);
        assert_eq!(free.stage(), Stage::Separated);
        assert_eq!(
            mistakes(&points.map(|at| free.probability(at)), &classes),
            0
        );
        assert_eq!(
            fitted(&points, &classes, degree, 1e-9).stage(),
            Stage::Converged
        );
    }
}

#[test]
fn coincident_points_get_the_share_of_their_classes() {
    let fit = fitted(&[[0.0; 2]; 4], &[true, true, true, false], 3, 0.0);
    assert_eq!(fit.stage(), Stage::Converged);
    assert_close(
        &[fit.probability([0.0; 2])],
        &[0.75],
        Tolerance::Absolute(1e-12),
    );
}
