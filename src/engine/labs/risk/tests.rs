use super::experiment::{Experiment, Plan, SAMPLES};
use super::verdict::Verdict;
use crate::data::{Source, Truth};
use crate::data_settings::{N, synthetic_truth};
use crate::labs::models::{Model, Role};
use crate::labs::{Cache, Scene};
use crate::settings::Slider;
use crate::testing::Tolerance::Relative;
use crate::testing::{assert_close, finish, finish_with, fixture, scene, setup, step_setup};
use overfit_math::stats::{mean, mean_squared_error, quantile, variance};

fn source(truth: Truth) -> Source {
    Source {
        truth,
        noise: 0.3,
        evenly_spaced: false,
    }
}

/// How often the fixed and the fitted curve's sample means were too low.
fn counts(scene: &Scene) -> (usize, usize) {
    match *scene.verdict_as() {
        Verdict::Counts { fixed, fitted, .. } => (fixed, fitted),
        ref other => panic!("{other:?}"),
    }
}

fn at(scene: &Scene, figure: &str, id: &str, n: f64) -> f64 {
    let series = scene.series(figure, id);
    series.y[series.x.iter().position(|&size| size == n).unwrap()]
}

#[test]
fn the_fixed_curves_risk_and_deviation_match_scipy() {
    for case in fixture("foundations.json")["risk"].as_array().unwrap() {
        let found = Experiment::new(&Plan {
            source: source(synthetic_truth(
                &setup(&format!("data={}", case["data"].as_str().unwrap())).settings,
            )),
            model: Model::chosen(
                &setup(&format!("degree={}", case["degree"])).settings,
                Role::Main,
            ),
            sizes: [1.0].into(),
            seed: 1,
        });
        let expected = ["risk", "deviation"].map(|key| case[key].as_f64().unwrap());
        assert_close(
            &[found.curves.fixed_risk, found.curves.loss_deviation],
            &expected,
            Relative(1e-10),
        );
    }
}

#[test]
fn the_fitted_risk_is_the_error_on_new_points_and_the_dots_lie_on_the_paths() {
    let run = finish(&setup("lab=risk&data=step&n=40"));
    let scene = run.scene();
    let fresh = source(Truth::Step).draw(400_000, 9, 0);
    let measured = mean_squared_error(&run.predict(&fresh.x).unwrap(), &fresh.y);
    assert_close(&[measured], &[scene.readout("fitted_risk")], Relative(0.01));
    for (figure, id) in [
        ("fixed", "mean"),
        ("fixed", "risk"),
        ("fitted", "mean"),
        ("fitted", "risk"),
    ] {
        assert_eq!(
            at(&scene, figure, id, 40.0),
            scene.readout(&format!("{figure}_{id}"))
        );
    }
}

#[test]
fn an_interpolating_fit_has_a_sample_mean_of_exactly_zero() {
    let scene = scene("lab=risk&n=3&degree=2");
    assert!(scene.readout("fitted_mean") == 0.0 && scene.readout("fitted_risk") > 0.09);
}

#[test]
fn the_verdict_is_about_the_size_on_show_even_between_the_sliders_stops() {
    let plain = setup("lab=risk&degree=0&view=gaps");
    let stops = Slider::of(&N, &plain.settings).unwrap().stops;
    let cache = Cache::default();
    for n in stops.iter().map(|&stop| stop as usize).chain([7, 900]) {
        let scene = finish_with(&plain.with([N.to(n)]), &cache).scene();
        let Verdict::Gaps {
            size,
            samples,
            shortfall,
            ..
        } = *scene.verdict_as()
        else {
            panic!("{:?}", scene.verdict);
        };
        assert_eq!((size, samples), (n, SAMPLES));

        // A constant fitted to a sine has a risk of 1/2, plus the noise, plus its own square.
        let shortfall_of = |replicate| {
            let y = source(Truth::Sine).draw(n, 1, replicate).y;
            0.59 + mean(&y).powi(2) - variance(&y)
        };
        let shortfalls: Vec<f64> = (0..SAMPLES).map(shortfall_of).collect();
        assert_close(&[shortfall], &[quantile(&shortfalls, 0.5)], Relative(1e-8));
    }
}

#[test]
fn a_loss_that_is_the_same_everywhere_is_never_below_its_risk() {
    assert_eq!(counts(&scene("lab=risk&data=step&noise=0&degree=0")).0, 0);
}

#[test]
fn the_lesson_holds() {
    let mut off_the_plot = 0;
    let mut close = 0;
    for seed in 0..20 {
        let cache = Cache::default();
        let step = |title| finish_with(&step_setup("risk", title, seed), &cache).scene();
        assert!(
            matches!(counts(&step("A fixed curve")), (80..=130, _)),
            "seed {seed}"
        );

        let small = step("A fitted curve");
        assert!(matches!(counts(&small), (80..=130, 181..)), "seed {seed}");
        assert!(small.readout("fitted_mean") < small.readout("fixed_mean"));
        assert!(small.readout("fitted_risk") > small.readout("fixed_risk"));

        let gaps = step("A hundred times the data");
        assert_close(&[at(&gaps, "gap", "theory", 20.0)], &[0.03], Relative(0.1));
        for n in [20.0, 200.0, 2000.0] {
            let [measured, theory] = ["fixed", "theory"].map(|id| at(&gaps, "gap", id, n));
            // Four standard errors of a root mean square of 200.
            assert_close(&[measured], &[theory], Relative(0.23));
        }

        let free = step("More freedom");
        assert!(free.readout("fitted_mean") < small.readout("fitted_mean"));
        off_the_plot += usize::from(free.readout("fitted_risk") > free.figures[1].y.range.1);

        let ample = step("More data");
        let ratio = ample.readout("fitted_mean") / ample.readout("fitted_risk");
        close += usize::from((ratio - 1.0).abs() < 0.1);
    }
    assert!(off_the_plot >= 14 && close >= 19, "{off_the_plot} {close}");
}
