use crate::labs::instruments::fit_verdict::{FitVerdict, MinimumNorm};
use crate::testing::{finish, scene, setup};
use std::collections::BTreeSet;

#[test]
fn resamples_depend_only_on_the_seed_their_number_and_n() {
    let resamples = |fragment| finish(&setup(fragment)).resamples().unwrap();
    assert_eq!(
        resamples("bootstraps=5"),
        resamples("bootstraps=9&degree=20&alpha=1")[..5]
    );
    assert_ne!(resamples("bootstraps=5"), resamples("bootstraps=5&seed=2"));
}

#[test]
fn a_singled_out_resample_is_the_one_in_the_cloud() {
    let run = finish(&setup("degree=9&resample=3"));
    let scene = run.scene();
    assert_eq!(
        scene.series("fit", "resample").y,
        scene.series("fit", "bootstrap-2").y
    );
    let rows = &run.resamples().unwrap()[2];
    let times_drawn = |row| rows.iter().filter(|&&drawn| drawn == row).count() as f64;
    let draws: Vec<f64> = (0..27).map(times_drawn).collect();
    assert_eq!(*scene.series("fit", "draws").y, draws);
}

#[test]
fn the_verdict_says_where_weights_outnumber_distinct_points() {
    let note = |fragment| match *scene(fragment).verdict_as() {
        FitVerdict::Judged { minimum_norm, .. } => minimum_norm,
        ref other => panic!("{other:?}"),
    };
    let link = "degree=16&bootstraps=300";
    let resamples = finish(&setup(link)).resamples().unwrap();
    let is_short = |rows: &&Vec<usize>| BTreeSet::from_iter(*rows).len() < 17;
    let count = resamples.iter().filter(is_short).count();
    assert_eq!(note(link), Some(MinimumNorm::Resamples { count, of: 300 }));
    assert_eq!(
        note("degree=30"),
        Some(MinimumNorm::Fit {
            weights: 31,
            distinct: 27
        })
    );
    assert_eq!(note("degree=30&alpha=1"), None);
    assert_eq!(note("degree=3"), None);
}
