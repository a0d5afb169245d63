//! Moving the bootstrap slider keeps the curves that are in.

use crate::figure::Values;
use crate::labs::{Memo, Scene};
use crate::testing::{finish_with, scene, setup};

const VIEWS: [&str; 8] = [
    "lab=fit&degree=16",
    "lab=fit&degree=26&alpha=1e-6&resample=2",
    "lab=ridge",
    "lab=ridge&view=bowl",
    "lab=smoothers",
    "lab=bayes",
    "lab=bayes&model=gp",
    "lab=classify",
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

#[test]
fn any_path_of_the_slider_ends_at_the_results_of_a_fresh_run() {
    for view in VIEWS {
        let memo = Memo::default();
        for count in [12, 40, 7, 0, 25, 41] {
            let link = format!("{view}&bootstraps={count}");
            let reached = finish_with(&setup(&link), &memo).scene();
            let fresh = scene(&link);
            assert!(numbers(&reached) == numbers(&fresh), "{link}");
            assert_eq!(reached.verdict.to_string(), fresh.verdict.to_string());
        }
    }
}

#[test]
fn resamples_that_were_fitted_are_not_fitted_again() {
    for view in VIEWS {
        let memo = Memo::default();
        let with = |count: usize| setup(&format!("{view}&bootstraps={count}"));
        finish_with(&with(40), &memo);
        let slices = |count| {
            let mut run = with(count).start(&memo);
            let mut slices = 0;
            while run.progress() < 1.0 {
                run.advance();
                slices += 1;
            }
            slices
        };
        let besides_resamples = slices(40);
        let more = [7, 0, 40, 43].map(|count| slices(count) - besides_resamples);
        assert_eq!(more, [0, 0, 0, 3], "{view}");
    }
}
