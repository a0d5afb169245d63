use super::verdict::SmootherVerdict;
use crate::labs::common::ALPHA;
use crate::labs::{Cache, Scene, Warning};
use crate::settings::Slider;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, finish, finish_with, scene, setup, step_scene, step_setup};
use overfit_math::stats::{argmin, mean, mean_squared_error};

#[test]
fn the_spline_runs_from_interpolation_to_the_straight_line() {
    let loose = step_scene("smoothers", "Through every point", 1);
    let summary = ["train_rmse", "degrees_of_freedom"].map(|id| loose.readout(id));
    assert_close(&summary, &[0.0, 27.0], Absolute(1e-9));
    assert_close(&[loose.readout("loo_rmse")], &[0.41], Absolute(0.005));
    let (low, high) = loose.figures[0].y.range;
    assert!(
        loose
            .series("fit", "fit")
            .y
            .iter()
            .all(|y| (low..high).contains(y))
    );
    let polynomial = scene("lab=fit&degree=26&bootstraps=0");
    assert_close(
        &[polynomial.readout("loo_rmse")],
        &[240_000.0],
        Relative(0.02),
    );

    let stiff = step_scene("smoothers", "Too stiff to bend", 1);
    let line = scene("lab=fit&degree=1&bootstraps=0").series("fit", "fit");
    assert_close(&stiff.series("fit", "fit").y, &line.y, Absolute(1e-3));
    assert_close(
        &[stiff.readout("degrees_of_freedom")],
        &[2.0],
        Absolute(1e-3),
    );
}

#[test]
fn leave_one_out_usually_finds_a_curve_better_than_either_extreme() {
    let succeeds = |&seed: &u32| {
        let cache = Cache::default();
        let step = step_setup("smoothers", "In between", seed);
        let swept = finish_with(&step, &cache).scene();
        assert!(swept.series("error", "train").y.is_sorted());
        let best = argmin(&swept.series("error", "loo").y).unwrap();
        let miss = |change| {
            let scene = step.with([change]).start(&cache).scene();
            mean_squared_error(
                &scene.series("fit", "fit").y,
                &scene.series("fit", "truth").y,
            )
        };
        let extremes = miss(ALPHA.to(0.0)).min(miss(ALPHA.to(1e6)));
        (5.0..=10.0).contains(&swept.series("freedom", "degrees_of_freedom").y[best])
            && miss(swept.buttons[0].changes[0].clone()) < extremes
    };
    let successes = (0..40).filter(succeeds).count();
    assert!(successes >= 30, "{successes}");
}

#[test]
fn the_bumps_add_up_to_the_fit_and_their_heights_are_residuals_over_alpha() {
    let scene = step_scene("smoothers", "A bump on every point", 1);
    let data = scene.data.clone().unwrap();
    let fit = scene.series("fit", "fit");
    let bumps: Vec<_> = (0..27)
        .map(|i| scene.series("bumps", &format!("bump-{i}")).y)
        .collect();
    let total = |at: usize| mean(&data.y) + bumps.iter().map(|bump| bump[at]).sum::<f64>();
    let totals: Vec<f64> = (0..fit.x.len()).map(total).collect();
    assert_close(&totals, &fit.y, Absolute(1e-12));

    let place = |i: usize| fit.x.partition_point(|&x| x < data.x[i]);
    let heights: Vec<f64> = (0..27).map(|i| bumps[i][place(i)]).collect();
    let pulls: Vec<f64> = (0..27)
        .map(|i| (data.y[i] - fit.y[place(i)]) / 0.3)
        .collect();
    assert_close(&heights, &pulls, Absolute(1e-12));
    let tallest = (0..27).max_by(|&a, &b| heights[a].abs().total_cmp(&heights[b].abs()));
    assert_eq!(data.x[tallest.unwrap()], 1904.0);
}

#[test]
fn no_alpha_mends_bumps_that_are_too_narrow() {
    let narrow = step_scene("smoothers", "Bumps too narrow", 1);
    let errors = narrow.series("error", "loo").y;
    assert_close(&errors, &vec![0.55; errors.len()], Absolute(0.015));
    assert!(matches!(
        narrow.verdict_as(),
        SmootherVerdict::PoorKernel { .. }
    ));
    let wide = scene("lab=smoothers&model=kernel");
    assert_close(&[wide.readout("loo_rmse")], &[0.23], Absolute(0.005));
}

/// The scene at every stop of the alpha slider, from 0 upwards.
fn walk(settings: &str) -> Vec<Scene> {
    let cache = Cache::default();
    let start = setup(&format!("lab=smoothers&bootstraps=0&view=error&{settings}"));
    let stops = Slider::of(&ALPHA, &start.settings).unwrap().stops;
    let at = |alpha| finish_with(&start.with([ALPHA.to(alpha)]), &cache).scene();
    stops.into_iter().map(at).collect()
}

fn least_error(scenes: &[Scene]) -> f64 {
    scenes
        .iter()
        .map(|scene| scene.readout("loo_rmse"))
        .fold(f64::INFINITY, f64::min)
}

#[test]
fn raising_alpha_goes_from_rough_to_stiff_and_never_back() {
    let models = [
        "model=spline",
        "model=kernel",
        "model=kernel&length=0.02",
        "model=kernel&length=1",
        "model=kernel&kernel=matern",
        "model=kernel&kernel=polynomial&degree=9",
    ];
    for data in [
        "data=marathon",
        "data=sine&n=20",
        "data=step&n=20&spacing=random",
    ] {
        let walks = models.map(|model| walk(&format!("{data}&{model}")));
        let spline = least_error(&walks[0]);
        for (model, scenes) in models.iter().zip(&walks) {
            let least = least_error(scenes);
            let stage = |(place, scene): (usize, &Scene)| {
                let error = scene.readout("loo_rmse");
                let helps = |others: &[Scene]| least_error(others) < error / 1.04;
                let stiffer = &scenes[place + 1..];
                let rougher = &scenes[..place];
                let (stage, is_true) = match scene.verdict.id() {
                    "overfit" => (0, helps(stiffer)),
                    "underfit" => (2, helps(rougher)),
                    "balanced" => (1, error < 1.42 * least),
                    "poor-kernel" => (1, least > 1.2 * spline),
                    _ => (1, false),
                };
                assert!(is_true, "{data} {model} {place}: {:?}", scene.verdict);
                stage
            };
            assert!(
                scenes.iter().enumerate().map(stage).is_sorted(),
                "{data} {model}"
            );
        }
    }
}

#[test]
fn the_slight_rise_between_the_marathons_two_dips_is_balanced() {
    for alpha in [0.1, 0.01, 0.0012, 0.001, 0.0001] {
        let scene = scene(&format!("lab=smoothers&bootstraps=0&alpha={alpha}"));
        assert_eq!(scene.verdict.id(), "balanced", "{alpha}");
    }
}

#[test]
fn rounding_error_is_neither_rough_nor_stiff() {
    for scene in walk("x=0,1,2,4,7&y=0.1,0.4,0.7,1.3,2.2") {
        assert_eq!(scene.verdict.id(), "balanced");
    }
}

#[test]
fn constant_data_give_that_constant_in_every_model() {
    for model in [
        "spline",
        "kernel",
        "kernel&kernel=matern",
        "kernel&kernel=polynomial&degree=1",
    ] {
        for (data, alpha) in [("x=4&y=0.1", 1.0), ("x=1,1,2,5&y=0.1,0.1,0.1,0.1", 0.0)] {
            let run = finish(&setup(&format!(
                "lab=smoothers&model={model}&alpha={alpha}&{data}"
            )));
            assert_eq!(
                run.predict(&[0.0, 3.0]).unwrap(),
                [0.1, 0.1],
                "{model} {data}"
            );
        }
    }
    let alone = scene("lab=smoothers&x=4&y=7");
    assert!(alone.readout("loo_rmse").is_nan() && alone.buttons.is_empty());
}

#[test]
fn an_alpha_beyond_the_arithmetic_is_reported_and_never_best() {
    let scene = scene(
        "lab=smoothers&model=kernel&data=sine&n=100&view=error&length=0.1&alpha=0&bootstraps=0",
    );
    assert!(matches!(
        scene.warnings[..],
        [Warning::AlphaStandsIn { asked: 0.0, .. }]
    ));
    assert!(scene.series("error", "loo").y[0].is_nan());
}
