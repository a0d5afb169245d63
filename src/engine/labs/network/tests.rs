use super::verdict::{Fit, Twin, Verdict};
use crate::labs::{Cache, Scene, Warning};
use crate::testing::{Tolerance, assert_close, finish, scene, setup, step_scene, work};
use overfit_math::random::Stream;
use overfit_math::stats::{extent, mean_squared_error, quantile};

fn network(settings: &str) -> Scene {
    scene(&format!("lab=network&{settings}"))
}

fn train(scene: &Scene) -> f64 {
    scene.readout("train_rmse")
}

fn test(scene: &Scene) -> f64 {
    scene.readout("test_rmse")
}

fn fit(scene: &Scene) -> Fit {
    scene.verdict_as::<Verdict>().fit
}

fn least(errors: &[f64]) -> f64 {
    extent(errors.iter().copied()).unwrap().0
}

/// Of three layers of 32, by the rule that greys a unit in the diagram, which draws only some.
fn flat_units(scene: &Scene) -> usize {
    let mut flat = 0;
    for layer in scene.figures[2].series().chunks(32) {
        let ranges = layer
            .iter()
            .map(|unit| extent(unit.y.iter().copied()).unwrap());
        let spans: Vec<f64> = ranges.map(|(low, high)| high - low).collect();
        let liveliest = spans.iter().copied().fold(0.05, f64::max);
        flat += spans
            .iter()
            .filter(|&&span| span < 0.02 * liveliest)
            .count();
    }
    flat
}

/// Adam's last step may land on a spike, so a claim may fail on two seeds in twenty.
#[track_caller]
fn assert_usual<const CLAIMS: usize>(claims: impl Fn(u32) -> [bool; CLAIMS]) {
    let outcomes: Vec<_> = (0..20).map(claims).collect();
    let held: [usize; CLAIMS] =
        std::array::from_fn(|k| outcomes.iter().filter(|holds| holds[k]).count());
    assert!(held.iter().all(|&seeds| seeds >= 18), "{held:?}");
}

#[test]
fn depth_memorises_while_the_twin_does_not_and_weight_decay_calms_it() {
    assert_usual(|seed| {
        let shallow = step_scene("network", "One hidden layer", seed);
        // Company does not change a run, so this is the step "Three hidden layers" too.
        let deep = step_scene("network", "A twin on fresh data", seed);
        let calm = step_scene("network", "Calming it", seed);
        assert_eq!(shallow.readout("parameters"), 97.0);
        assert_eq!(deep.readout("parameters"), 2209.0);
        let real = deep.series("error", "test");
        let twin = deep.series("error", "twin");
        assert!(real.x == twin.x && real.y[0] == twin.y[0] && least(&twin.y) >= 0.4);
        let early_gap = mean_squared_error(&real.y[..=20], &twin.y[..=20]).sqrt();
        [
            (0.2..0.45).contains(&train(&shallow)),
            train(&deep) < 0.7 * train(&shallow),
            least(&real.y) < 0.8 * real.y[0]
                && test(&deep) > 1.05 * least(&real.y)
                && matches!(fit(&deep), Fit::Memorising { .. }),
            early_gap < 0.05,
            test(&deep) - deep.readout("twin_rmse") > 0.05,
            deep.readout("twin_rmse") < 0.44,
            train(&calm) > train(&deep) && test(&calm) < test(&deep),
            flat_units(&calm) > flat_units(&deep).max(24),
        ]
    });
}

#[test]
fn resampled_networks_disagree_without_going_wild() {
    for seed in 0..3 {
        let scene = step_scene("network", "The bootstrap", seed);
        let lower = scene.series("fit", "lower").y;
        let upper = scene.series("fit", "upper").y;
        let widths: Vec<f64> = upper.iter().zip(&*lower).map(|(a, b)| a - b).collect();
        assert!((0.4..1.0).contains(&quantile(&widths, 0.5)), "seed {seed}");

        let (low, high) = extent(scene.series("fit", "data").y.iter().copied()).unwrap();
        let curves: Vec<f64> = (0..10)
            .flat_map(|k| scene.series("fit", &format!("bootstrap-{k}")).y.to_vec())
            .collect();
        let among_data = curves
            .iter()
            .filter(|y| (low - 0.2..high + 0.2).contains(*y));
        assert!(among_data.count() * 100 > 95 * curves.len(), "seed {seed}");
    }
}

#[test]
fn dropout_and_input_noise_make_memorising_harder() {
    assert_usual(|seed| {
        let with = |extra| {
            train(&network(&format!(
                "width=16&steps=1500&seed={seed}&{extra}"
            )))
        };
        let plain = with("dropout=0");
        [with("dropout=0.3") > plain, with("jitter=0.1") > plain]
    });
}

#[test]
fn verdicts_agree_with_the_errors_whatever_the_rate_and_the_noise() {
    let mut ids = std::collections::BTreeSet::new();
    for data in [
        "noise=0.4",
        "noise=0&n=6&data=step",
        "noise=0",
        "data=marathon",
    ] {
        for rate in [1e-4, 0.02, 0.1, 0.3, 1.0, 3.0] {
            for optimiser in ["adam", "gd", "sgd&batch=1&activation=tanh&depth=1"] {
                let link = format!("width=12&steps=600&{data}&rate={rate}&optimiser={optimiser}");
                let scene = network(&link);
                let trains = scene.series("error", "train").y;
                let tests = scene.series("error", "test").y;
                let noise = scene
                    .data
                    .as_ref()
                    .unwrap()
                    .source
                    .as_ref()
                    .map(|source| source.noise);
                let is_true = match scene.verdict.id() {
                    "overfit" => {
                        noise != Some(0.0)
                            && train(&scene) < trains[0]
                            && test(&scene) > least(&tests)
                    }
                    "balanced" => test(&scene) < noise.unwrap() + 0.35,
                    "wrecked" => train(&scene) > least(&trains),
                    "underfit" => train(&scene) > noise.unwrap_or(0.4) * 0.8,
                    _ => true,
                };
                assert!(is_true, "{link}: {:?}", scene.verdict);
                if train(&scene) > 3.0 * trains[0] {
                    assert_eq!(scene.verdict.id(), "diverged", "{link}");
                }
                ids.insert(scene.verdict.id());
            }
        }
    }
    let wanted = ["balanced", "diverged", "overfit", "underfit"];
    assert!(wanted.iter().all(|id| ids.contains(id)), "{ids:?}");
}

#[test]
fn steps_that_knock_a_network_about_are_not_memorising_and_a_lower_rate_cures_them() {
    let mut wrecks = 0;
    for seed in 0..20 {
        let link = format!("optimiser=sgd&batch=1&depth=1&width=4&activation=tanh&seed={seed}");
        let knocked = network(&format!("{link}&rate=0.4"));
        assert_ne!(knocked.verdict.id(), "overfit", "seed {seed}");
        if knocked.verdict.id() == "wrecked" {
            assert!(train(&network(&format!("{link}&rate=0.04"))) < train(&knocked));
            wrecks += 1;
        }
    }
    assert!(wrecks >= 10, "{wrecks}");
}

#[test]
fn a_diverged_resample_or_twin_is_reported_as_such_and_the_network_trains_on() {
    let mut lost_resamples = 0;
    let mut lost_twins = 0;
    for seed in 0..20 {
        let link = format!("depth=2&width=8&optimiser=sgd&batch=1&rate=1&steps=100&seed={seed}");
        let alone = network(&link);
        let together = network(&format!("{link}&twin=on&bootstraps=8"));
        assert_eq!(together.series("fit", "fit"), alone.series("fit", "fit"));
        assert_eq!(together.verdict.id(), alone.verdict.id());
        if alone.verdict.id() == "diverged" {
            continue;
        }
        for warning in &together.warnings {
            if let Warning::ResamplesDiverged { diverged, .. } = warning {
                let series = together.figures[0].series();
                let drawn = series.iter().filter(|one| one.id.starts_with("bootstrap-"));
                assert_eq!(drawn.count(), 8 - diverged);
                lost_resamples += 1;
            } else {
                assert_eq!(warning, &Warning::TwinDiverged);
                assert_eq!(together.verdict_as::<Verdict>().twin, Some(Twin::Diverged));
                lost_twins += 1;
            }
        }
    }
    assert!(lost_resamples > 0 && lost_twins > 0);
}

#[test]
fn the_test_error_is_the_error_on_fresh_noisy_points() {
    let run = finish(&setup("lab=network&steps=300"));
    let scene = run.scene();
    let mut stream = Stream::new(0, "fresh", 0);
    let data = scene.data.clone().unwrap();
    let x: Vec<f64> = (0..50_000).map(|_| stream.uniform(-1.0, 1.0)).collect();
    let y: Vec<f64> = x
        .iter()
        .map(|&x| data.source.as_ref().unwrap().observe(x, &mut stream))
        .collect();
    let rmse = |x: &[f64], y: &[f64]| mean_squared_error(&run.predict(x).unwrap(), y).sqrt();
    assert_close(
        &[scene.readout("train_rmse")],
        &[rmse(&data.x, &data.y)],
        Tolerance::Relative(1e-12),
    );
    assert_close(
        &[scene.readout("test_rmse")],
        &[rmse(&x, &y)],
        Tolerance::Absolute(0.005),
    );
}

#[test]
fn real_data_are_tested_on_rows_that_training_never_saw() {
    let run = finish(&setup("lab=network&data=marathon&steps=200"));
    let scene = run.scene();
    for (series, rows, readout) in [("data", 22, "train_rmse"), ("held-out", 5, "test_rmse")] {
        let points = scene.series("fit", series);
        let rmse = mean_squared_error(&run.predict(&points.x).unwrap(), &points.y).sqrt();
        assert_eq!(points.x.len(), rows);
        assert_close(
            &[scene.readout(readout)],
            &[rmse],
            Tolerance::Relative(1e-12),
        );
    }
    assert!(
        scene
            .series("fit", "held-out")
            .x
            .iter()
            .all(|x| !scene.series("fit", "data").x.contains(x))
    );
    assert!(
        network("data=marathon&holdout=off&steps=5")
            .readout("test_rmse")
            .is_nan()
    );
}

#[test]
fn the_fit_does_not_depend_on_the_units_of_the_data() {
    let curve = |points| {
        network(&format!("steps=20&{points}"))
            .series("fit", "fit")
            .y
    };
    let plain = curve("x=0,1,2,4&y=1,3,2,5");
    let moved = curve("x=1000,1064,1128,1256&y=1e-9,3e-9,2e-9,5e-9");
    assert_close(
        &moved.iter().map(|y| y * 1e9).collect::<Vec<_>>(),
        &plain,
        Tolerance::Relative(1e-6),
    );
}

#[test]
fn every_optimiser_learns_with_each_activation() {
    for method in ["adam", "gd&rate=0.02", "sgd&rate=0.02"] {
        for activation in ["relu", "tanh"] {
            let scene = network(&format!(
                "steps=1000&noise=0&activation={activation}&optimiser={method}"
            ));
            assert!(
                scene.readout("test_rmse") < 0.1,
                "{method} {activation}: {}",
                scene.caption()
            );
        }
    }
}

#[test]
fn company_and_frames_do_not_change_a_noisy_run() {
    let settings = "steps=40&optimiser=sgd&dropout=0.2&jitter=0.1";
    let mut run =
        setup(&format!("lab=network&{settings}&twin=on&bootstraps=3")).start(&Cache::default());
    while work(&mut *run) {
        run.scene();
    }
    assert_eq!(
        run.scene().series("error", "test"),
        network(settings).series("error", "test")
    );
}

#[test]
fn a_blow_up_stays_named_once_the_run_is_over() {
    let scene = scene("lab=network&depth=1&rate=10");
    let Fit::BlownUp { first, worst } = scene.verdict_as::<Verdict>().fit else {
        panic!("{}", scene.caption());
    };
    assert!(first < 1.0 && worst.train > 1000.0 && scene.readout("train_rmse") < first);
    assert_eq!(scene.verdict.id(), "diverged");
}

#[test]
fn more_resamples_catch_up_while_the_network_keeps_its_training() {
    let cache = Cache::default();
    let link = |count| format!("lab=network&depth=1&steps=60&twin=on&bootstraps={count}");
    let mut run = setup(&link(1)).start(&cache);
    while run.training().unwrap().step < 25 {
        run.train();
    }
    assert!(setup(&link(1)).has_same_training(&setup(&link(3))));
    let mut run = setup(&link(3)).start(&cache);
    assert_eq!(run.training().unwrap().step, 25);
    while work(&mut *run) {}
    assert_eq!(run.scene().figures[0], scene(&link(3)).figures[0]);
}
