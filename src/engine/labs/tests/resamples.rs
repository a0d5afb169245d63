//! Moving a slider that counts resamples or data sets keeps the fits that are in.

use crate::figure::Values;
use crate::labs::{Cache, Scene};
use crate::testing::{finish_with, scene, setup, work};

/// Each with the slices that one more resample takes.
const VIEWS: [(&str, usize); 10] = [
    ("lab=fit&degree=16", 1),
    ("lab=fit&degree=26&alpha=1e-6&resample=2", 1),
    ("lab=ridge", 1),
    ("lab=ridge&view=bowl", 1),
    ("lab=smoothers", 1),
    ("lab=bayes", 1),
    ("lab=bayes&model=gp", 1),
    ("lab=classify", 1),
    // Rows and residuals, for the model on show and for each family of the sweep.
    ("lab=bias-variance&view=bootstrap", 2 * (1 + 1)),
    (
        "lab=bias-variance&data=marathon&against=alpha",
        2 * (1 + 38),
    ),
];

const VIEWS_WITH_REPEATS: [&str; 4] = [
    "lab=bias-variance",
    "lab=bias-variance&spacing=random&against=alpha",
    "lab=bias-variance&view=bootstrap&bootstraps=5",
    "lab=double-descent&n=8",
];

/// As bits, so that NaN equals itself.
fn numbers(scene: &Scene) -> Vec<u64> {
    let series = scene.figures.iter().flat_map(|figure| figure.series());
    let mut lists: Vec<Values> = series.flat_map(|series| [series.x, series.y]).collect();
    lists.push(scene.readouts.iter().map(|readout| readout.value).collect());
    lists
        .iter()
        .flat_map(|list| list.iter().map(|value| value.to_bits()))
        .collect()
}

#[track_caller]
fn assert_ends_as_a_fresh_run(link: &str, cache: &Cache) {
    let reached = finish_with(&setup(link), cache).scene();
    let fresh = scene(link);
    assert!(numbers(&reached) == numbers(&fresh), "{link}");
    assert_eq!(reached.caption(), fresh.caption());
}

fn slices(link: &str, cache: &Cache) -> usize {
    let mut run = setup(link).start(cache);
    (0..).take_while(|_| work(&mut *run)).count()
}

#[test]
fn any_path_of_the_slider_ends_at_the_results_of_a_fresh_run() {
    for (view, _) in VIEWS {
        let cache = Cache::default();
        for count in [12, 40, 7, 0, 25, 41] {
            assert_ends_as_a_fresh_run(&format!("{view}&bootstraps={count}"), &cache);
        }
    }
}

#[test]
fn resamples_that_were_fitted_are_not_fitted_again() {
    for (view, each) in VIEWS {
        let cache = Cache::default();
        let slices_for = |count: usize| slices(&format!("{view}&bootstraps={count}"), &cache);
        slices_for(40);
        let besides_resamples = slices_for(40);
        let more = [7, 0, 40, 43].map(|count| slices_for(count) - besides_resamples);
        assert_eq!(more, [0, 0, 0, 3 * each], "{view}");
    }
}

#[test]
fn data_sets_are_kept_too_even_from_a_run_that_was_cut_short() {
    for view in VIEWS_WITH_REPEATS {
        let cache = Cache::default();
        let link = |count: usize| format!("{view}&repeats={count}");
        let mut cut_short = setup(&link(100)).start(&cache);
        assert!((0..50).all(|_| work(&mut *cut_short)), "{view}");
        for count in [2, 30, 7, 31] {
            assert_ends_as_a_fresh_run(&link(count), &cache);
        }
        let more = [2, 12, 31].map(|count| slices(&link(count), &cache));
        assert_eq!(more, [0; 3], "{view}");
    }
}
