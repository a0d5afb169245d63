use crate::data::{Source, Truth};
use crate::labs::common::{ALPHA, DEGREE, MAX_DEGREE};
use crate::labs::instruments::balance::Balance;
use crate::labs::instruments::fit_verdict::{FitVerdict, Flatness};
use crate::labs::{Cache, Scene};
use crate::settings::Slider;
use crate::setup::Setup;
use crate::testing::Tolerance::Relative;
use crate::testing::{assert_close, finish_with, scene, setup, work};

fn balance(scene: &Scene) -> Balance {
    match *scene.verdict_as() {
        FitVerdict::Judged { balance, .. } => balance,
        ref other => panic!("{other:?}"),
    }
}

fn at(plain: &Setup, cache: &Cache, degree: usize, alpha: f64) -> Scene {
    finish_with(&plain.with([DEGREE.to(degree), ALPHA.to(alpha)]), cache).scene()
}

fn alpha_stops(plain: &Setup) -> Vec<f64> {
    Slider::of(&ALPHA, &plain.settings).unwrap().stops
}

/// The least leave-one-out error that any degree holds for three stops of alpha in a row. A dip at
/// a single stop is a fluke, where one outlying point's miss happens to pass through zero.
fn least_steady_error(plain: &Setup, cache: &Cache) -> f64 {
    let by_degree = |alpha| at(plain, cache, 0, alpha).series("error", "loo").y;
    let curves: Vec<_> = alpha_stops(plain).into_iter().map(by_degree).collect();
    let mut least = f64::INFINITY;
    for stops in curves.windows(3) {
        for degree in 0..=MAX_DEGREE {
            let held = stops.iter().map(|curve| curve[degree]).fold(0.0, f64::max);
            least = least.min(held);
        }
    }
    least
}

#[test]
fn plain_cases_get_plain_verdicts() {
    for (link, expected) in [
        ("degree=1", Balance::Underfit),
        ("degree=3", Balance::Good),
        ("degree=9", Balance::Overfit),
        ("degree=30", Balance::Overfit),
        ("degree=26&alpha=0.1", Balance::Fair),
        ("degree=26&alpha=50", Balance::Underfit),
        ("alpha=1e5", Balance::Underfit),
        ("x=1,2,3,4,5&y=1,4,9,16,25&degree=1", Balance::Underfit),
        ("x=1,2,3,4,5&y=1,4,9,16,25&degree=2", Balance::Exact),
        ("x=1,2,3,4,5,6&y=0,1,0,1,0,1&degree=0", Balance::NoPattern),
        ("data=sine&n=200&model=knn&k=1", Balance::Overfit),
        ("data=sine&model=tree&depth=0", Balance::Underfit),
        ("model=boosting&rounds=1", Balance::Underfit),
        ("model=spline&alpha=0", Balance::Overfit),
        ("model=kernel&length=10", Balance::Underfit),
        ("data=runge&noise=0&degree=20", Balance::Overfit),
    ] {
        assert_eq!(balance(&scene(link)), expected, "{link}");
    }
    let shrunk = scene("x=1,2,3,4&y=5,5,5,5&alpha=1&intercept=penalised");
    assert!(matches!(
        shrunk.verdict_as(),
        FitVerdict::Judged {
            is_shrunk: true,
            ..
        }
    ));
}

#[test]
fn balanced_is_near_the_best_on_offer_and_advice_helps() {
    for link in [
        "data=marathon",
        "data=sine",
        "data=runge&noise=0.05&spacing=random",
        "data=step&n=200&intercept=penalised",
    ] {
        let plain = setup(&format!("bootstraps=0&{link}"));
        let cache = Cache::default();
        let best = least_steady_error(&plain, &cache);
        for alpha in [0.0, 1e-6, 1e-3, 1.0, 50.0] {
            for degree in 0..=MAX_DEGREE {
                let scene = at(&plain, &cache, degree, alpha);
                let context = format!("{link}: {:?}, best {best}", scene.verdict);
                let loo = scene.readout("loo_rmse");
                let FitVerdict::Judged {
                    balance, advice, ..
                } = scene.verdict_as::<FitVerdict>().clone()
                else {
                    panic!("{context}");
                };
                assert_eq!(scene.warnings, [], "{context}");
                match balance {
                    Balance::Good => assert!(loo < 1.15 * best, "{context}"),
                    Balance::Fair => {
                        assert!(loo < 1.5 * best && advice.held_out < loo, "{context}")
                    }
                    Balance::Overfit => {
                        assert!(
                            advice.held_out < loo && advice.train >= scene.readout("train_rmse"),
                            "{context}"
                        )
                    }
                    _ => assert!(
                        advice.held_out < loo && advice.train < scene.readout("train_rmse"),
                        "{context}"
                    ),
                }
            }
            let FitVerdict::Judged { advice, .. } = at(&plain, &cache, 0, alpha)
                .verdict_as::<FitVerdict>()
                .clone()
            else {
                panic!("{link}");
            };
            let followed = at(
                &plain,
                &cache,
                advice.model.settings.get(&DEGREE),
                advice.model.settings.get(&ALPHA),
            );
            assert_eq!(balance(&followed), Balance::Good, "{link}");
            assert_close(
                &[followed.readout("loo_rmse")],
                &[advice.held_out],
                Relative(1e-12),
            );
        }
    }
}

#[test]
fn raising_alpha_leads_from_overfit_to_underfit_and_never_back() {
    let story = |link| {
        let plain = setup(&format!("bootstraps=0&{link}"));
        let cache = Cache::default();
        let id = |alpha| at(&plain, &cache, 26, alpha).verdict.id();
        let mut story: Vec<&str> = alpha_stops(&plain).into_iter().map(id).collect();
        story.dedup();
        story
    };
    assert_eq!(story("data=marathon"), ["overfit", "balanced", "underfit"]);
    // On other data the error itself can dip twice, so the middle of the story may repeat.
    for link in ["data=sine", "data=runge", "data=step"] {
        let story = story(link);
        let first_underfit = story.iter().position(|&id| id == "underfit");
        assert_eq!(story[0], "overfit", "{link}");
        assert_eq!(first_underfit, Some(story.len() - 1), "{link}: {story:?}");
    }
}

fn slices(setup: &Setup, cache: &Cache) -> usize {
    let mut run = setup.start(cache);
    (0..).take_while(|_| work(&mut *run)).count()
}

#[test]
fn the_search_outlasts_the_sliders() {
    let cache = Cache::default();
    finish_with(&setup("bootstraps=0"), &cache);
    assert_eq!(slices(&setup("bootstraps=0&degree=9&seed=2"), &cache), 0);
    // At most one slice for each row left out.
    assert!(slices(&setup("bootstraps=0&alpha=0.2"), &cache) <= 27);
}

#[test]
fn ample_rows_need_no_pass_beyond_that_of_the_error_figure() {
    let source = Source {
        truth: Truth::Sine,
        noise: 0.3,
        evenly_spaced: false,
    };
    let large = setup("bootstraps=0").with_own(source.draw(20_000, 1, 0));
    let one_pass = 20_000_usize.div_ceil(256);
    assert_eq!(slices(&large, &Cache::default()), one_pass + 2);
}

#[test]
fn degenerate_data_get_the_defined_answer_and_its_cause() {
    for (link, level, expected) in [
        ("x=4&y=7", 7.0, Flatness::OnePoint),
        ("x=0,0&y=100,101&bootstraps=0", 100.5, Flatness::OneX),
        ("x=1,2,3,4&y=0.1,0.1,0.1,0.1&degree=9", 0.1, Flatness::OneY),
    ] {
        let scene = scene(link);
        let verdict = FitVerdict::Flat {
            cause: expected,
            level: level.to_string(),
        };
        assert_eq!(scene.verdict_as::<FitVerdict>(), &verdict);
        for series in scene.figures[0].series() {
            let is_level = series.y.iter().all(|&y| y == level);
            assert!(is_level || series.id == "data", "{link}: {}", series.id);
        }
    }
    assert!(scene("x=4&y=7").readout("loo_rmse").is_nan());
}
