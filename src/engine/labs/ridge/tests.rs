use super::settings::POWER;
use super::verdict::{BowlVerdict, LassoVerdict, NaiveVerdict, SpectrumVerdict};
use crate::data::Dataset;
use crate::labs::common::ALPHA;
use crate::labs::{Cache, Scene, Warning};
use crate::settings::Slider;
use crate::testing::Tolerance::Relative;
use crate::testing::{assert_close, finish, finish_with, scene, setup, step_scene};
use overfit_math::polynomial::Doubt;
use overfit_math::stats::{mean, quantile, variance};

fn typical_width(scene: &Scene) -> f64 {
    let lower = scene.series("fit", "lower").y;
    let upper = scene.series("fit", "upper").y;
    let widths: Vec<f64> = upper
        .iter()
        .zip(&*lower)
        .map(|(upper, lower)| upper - lower)
        .collect();
    quantile(&widths, 0.5)
}

#[test]
fn the_naive_solver_fails_until_alpha_lifts_the_small_eigenvalues() {
    for seed in 0..20 {
        let wild = step_scene("ridge", "An ill-posed problem", seed);
        assert_eq!(wild.readout("condition").log10().round(), 24.0);
        assert_eq!(wild.readout("train_rmse"), 0.0);
        assert!(wild.readout("naive_rmse") > 0.01);
        assert!(matches!(
            wild.verdict_as(),
            NaiveVerdict::Misses { swamped: 1.., .. }
        ));

        let calm = step_scene("ridge", "Lifting the floor", seed);
        let summary = [
            calm.readout("condition"),
            calm.readout("degrees_of_freedom"),
        ];
        assert_close(&summary, &[46_000.0, 10.0], Relative(0.01));
        let lifted: Vec<f64> = wild
            .series("spectrum", "plain")
            .y
            .iter()
            .map(|value| value + 1e-3)
            .collect();
        assert_eq!(*calm.series("spectrum", "regularised").y, lifted);
        let unpenalised = scene(&format!("lab=ridge&alpha=0&bootstraps=200&seed={seed}"));
        assert!(
            typical_width(&calm) < typical_width(&unpenalised) / 5.0,
            "seed {seed}"
        );
    }
    assert!(matches!(
        scene("lab=ridge&naive=on").verdict_as(),
        NaiveVerdict::Agrees { .. }
    ));
}

#[test]
fn without_the_penalty_resamples_spread_along_the_valley() {
    for seed in 0..20 {
        let bowl = step_scene("ridge", "From valley to bowl", seed);
        let valley = scene(&format!(
            "lab=ridge&view=bowl&alpha=0&bootstraps=200&seed={seed}"
        ));
        assert!(matches!(bowl.verdict_as(), BowlVerdict::Bowl { .. }));
        assert!(matches!(valley.verdict_as(), BowlVerdict::Valley { .. }));
        assert!(
            valley.readout("weight_scatter") > 4.0 * bowl.readout("weight_scatter"),
            "seed {seed}"
        );
        let dots = bowl.series("plain-loss", "resamples");
        assert_eq!(dots, valley.series("loss", "resamples"));
        let sums: Vec<f64> = dots.x.iter().zip(&*dots.y).map(|(a, b)| a + b).collect();
        assert!(variance(&sums) < variance(&dots.x) / 4.0, "seed {seed}");
    }
}

#[test]
fn each_contour_is_level_and_above_the_marked_minimum() {
    let scene = scene("lab=ridge&view=bowl&alpha=0.7&power=2");
    let data = scene.data.clone().unwrap();
    let loss = |(a, b): (&f64, &f64)| {
        let miss = |z: f64, y: f64| y - mean(&data.y) - a * z.powi(2) - b * z.powi(4);
        let squares = data
            .x
            .iter()
            .zip(&*data.y)
            .map(|(x, &y)| miss((x - 1954.0) / 58.0, y).powi(2));
        squares.sum::<f64>() + 0.7 * (a * a + b * b)
    };
    let centre = scene.series("loss", "minimum");
    let contour = scene.series("loss", "contour-1");
    let expected = loss((&centre.x[0], &centre.y[0])) + 0.4 * 27.0 * variance(&data.y);
    let losses: Vec<f64> = contour.x.iter().zip(&*contour.y).map(loss).collect();
    assert_close(&losses, &vec![expected; losses.len()], Relative(1e-12));
}

#[test]
fn only_the_lasso_switches_weights_off() {
    let scene = step_scene("ridge", "Ridge or lasso", 1);
    assert_eq!(
        [
            scene.readout("lasso_nonzero"),
            scene.readout("ridge_nonzero")
        ],
        [4.0, 8.0]
    );
    assert_eq!(
        *scene.verdict_as::<LassoVerdict>(),
        LassoVerdict::Zeros {
            weights: 8,
            lasso: 4,
            ridge: 0
        }
    );
    for id in (1..8).map(|j| format!("w{j}")) {
        assert!(
            scene
                .series("ridge-path", &id)
                .y
                .iter()
                .all(|weight| weight.abs() > 0.0)
        );
        assert_eq!(scene.series("lasso-path", &id).y.last(), Some(&0.0));
    }
}

#[test]
fn a_penalised_intercept_pulls_the_curve_below_the_data() {
    let scene = step_scene("ridge", "The price of the intercept", 1);
    let data = scene.data.clone().unwrap();
    let fit = scene.series("fit", "fit");
    let at = |x: f64| fit.y[fit.x.partition_point(|&grid| grid < x)];
    assert!(
        data.x
            .iter()
            .zip(&*data.y)
            .filter(|&(&x, &y)| at(x) < y)
            .count()
            >= 24
    );
    let free = finish(&setup("lab=ridge&alpha=10&intercept=free"))
        .predict(&data.x)
        .unwrap();
    assert_close(&[mean(&free)], &[mean(&data.y)], Relative(1e-12));
}

#[test]
fn eigenvalues_beyond_the_rank_are_exactly_zero() {
    let scene = scene("lab=ridge&x=1,1,2,3,3&y=1,2,3,4,6&degree=4&alpha=0&intercept=penalised");
    assert_eq!(scene.series("spectrum", "plain").y[3..], [0.0, 0.0]);
    assert!(scene.readout("condition").is_nan());
    assert!(matches!(
        scene.verdict_as(),
        SpectrumVerdict::MinimumNorm { zeros: 2, all: 5 }
    ));
    assert_eq!(scene.readout("degrees_of_freedom"), 3.0);
}

#[test]
fn the_eigenvalue_axis_holds_every_degree_without_moving() {
    let at = |degree| scene(&format!("lab=ridge&degree={degree}&bootstraps=0"));
    let axis = at(0).figures[0].y.clone();
    for scene in (0..=40).map(at) {
        assert_eq!(scene.figures[0].y, axis);
        assert!(
            scene
                .series("spectrum", "plain")
                .y
                .iter()
                .all(|&value| value == 0.0 || value > axis.range.0)
        );
    }
}

#[test]
fn the_advised_alpha_is_the_first_stop_that_makes_a_bowl() {
    for data in ["data=marathon", "data=step&n=200", "x=0,1,2,9&y=1,5,2,7"] {
        for power in [1, 3, 15] {
            let start =
                setup(&format!("lab=ridge&view=bowl&bootstraps=0&{data}")).with([POWER.to(power)]);
            let stops = Slider::of(&ALPHA, &start.settings).unwrap().stops;
            let at = |&alpha: &f64| finish(&start.with([ALPHA.to(alpha)])).scene();
            let scenes: Vec<Scene> = stops.iter().map(at).collect();
            let first_bowl = scenes
                .iter()
                .position(|scene| scene.readout("condition") <= 9.0)
                .unwrap();
            for (place, scene) in scenes.iter().enumerate() {
                let is_true = match *scene.verdict_as() {
                    BowlVerdict::Valley { cure, .. } => {
                        place < first_bowl && cure == Some(stops[first_bowl])
                    }
                    BowlVerdict::Bowl { .. } => place >= first_bowl,
                    BowlVerdict::Flat => place == 0,
                };
                assert!(
                    is_true,
                    "{data} {power} {}: {:?}",
                    stops[place], scene.verdict
                );
            }
        }
    }
}

#[test]
fn the_count_of_damped_eigenvalues_is_that_of_the_figure() {
    let cache = Cache::default();
    for model in ["degree=3", "degree=9&intercept=free", "degree=30"] {
        let start = setup(&format!("lab=ridge&bootstraps=0&{model}"));
        for &alpha in &Slider::of(&ALPHA, &start.settings).unwrap().stops[1..] {
            let scene = finish_with(&start.with([ALPHA.to(alpha)]), &cache).scene();
            let plain = scene.series("spectrum", "plain").y;
            let lifted = scene.series("spectrum", "regularised").y;
            let doubled = plain
                .iter()
                .zip(&*lifted)
                .filter(|&(&plain, &lifted)| lifted > 2.0 * plain);
            let claimed = match *scene.verdict_as() {
                SpectrumVerdict::DataRule => 0,
                SpectrumVerdict::PenaltyRules { .. } => plain.len(),
                SpectrumVerdict::Damped { damped, .. }
                | SpectrumVerdict::MadeRegular { damped, .. } => damped,
                other => panic!("{model} {alpha}: {other:?}"),
            };
            assert_eq!(claimed, doubled.count(), "{model} {alpha}");
        }
    }
}

#[test]
fn the_fit_is_right_or_warns_of_rounding_in_both_views_of_the_polynomial() {
    let cluster = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 1e6];
    let decades = "x=1,10,100,1e3,1e4,1e5,1e6,1e7,1e8,1e9&y=0.1,1,10,100,1e3,1e4,1e5,1e6,1e7,1e8";
    for view in ["spectrum", "paths"] {
        let link = format!("lab=ridge&view={view}&alpha=0&bootstraps=0");
        // The larger table is checked after the first picture.
        for copies in [1, 60] {
            let line = Dataset::new(cluster.repeat(copies), cluster.repeat(copies), "x", "y");
            let run = finish(&setup(&format!("{link}&degree=8")).with_own(line));
            assert_close(&run.predict(&[9e5]).unwrap(), &[9e5], Relative(1e-5));
            assert_eq!(run.scene().warnings, [Warning::RoundingInRefits]);
        }
        let doubtful = scene(&format!("{link}&degree=9&{decades}"));
        assert_eq!(doubtful.warnings, [Warning::Rounding(Doubt::LastDigits)]);
    }
}
