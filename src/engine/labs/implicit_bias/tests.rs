use super::plane::{L1_INK, L2_INK};
use super::stopping_verdict::StoppingVerdict;
use super::verdict::{Recovery, Solution, Verdict};
use crate::figure::Palette;
use crate::figure::picture::Primitive;
use crate::labs::Scene;
use crate::labs::common::Shortfall;
use crate::testing::{self, Tolerance, assert_close, finish, step_scene, step_setup};
use overfit_math::stats::argmin;

fn trained(settings: &str) -> Scene {
    testing::trained(&format!("lab=implicit-bias&{settings}")).scene()
}

fn solved(scene: &Scene) -> (Solution, Recovery) {
    match *scene.verdict_as() {
        Verdict::Solved { solution, recovery } => (solution, recovery.unwrap()),
        unsolved => panic!("{unsolved:?}"),
    }
}

fn step(title: &str, seed: u32) -> Scene {
    step_scene("implicit-bias", title, seed)
}

#[test]
fn a_small_start_reaches_the_least_l1_and_a_large_one_the_least_l2() {
    for seed in 0..20 {
        assert!(
            trained(&format!("init=1e-4&seed={seed}")).readout("distance_l1") < 0.1,
            "seed {seed}"
        );
        assert!(
            trained(&format!("init=10&seed={seed}")).readout("distance_l2") < 1e-3,
            "seed {seed}"
        );
        assert!(
            trained(&format!("model=plain&seed={seed}")).readout("distance_l2") < 1e-9,
            "seed {seed}"
        );
    }
}

#[test]
fn in_the_plane_the_two_routes_land_on_the_circle_and_on_the_diamond() {
    for seed in 0..20 {
        let end = |scene: &Scene| {
            let point = scene.series("plane", "weights");
            [point.x[0], point.y[0]]
        };
        let plain = step("Two weights, one equation", seed);
        let line = plain.series("plane", "solutions");
        let c = (line.x[0] - line.x[1]) / (line.y[1] - line.y[0]);
        assert_close(
            &end(&plain),
            &[c / (1.0 + c * c), c * c / (1.0 + c * c)],
            Tolerance::Absolute(1e-9),
        );
        let path = plain.series("plane", "path");
        assert_close(
            &path.y,
            &path.x.iter().map(|first| c * first).collect::<Vec<_>>(),
            Tolerance::Absolute(1e-9),
        );

        assert_close(
            &end(&step("The same line, another route", seed)),
            &[0.0, 1.0],
            Tolerance::Absolute(0.01),
        );
        assert!(trained(&format!("view=plane&init=10&seed={seed}")).readout("distance_l2") < 1e-3);
    }
}

#[test]
fn only_the_small_start_finds_the_sparse_truth_and_the_sweep_agrees_with_both_runs() {
    for seed in 0..10 {
        let small = step("Finding five in a hundred", seed);
        let large = trained(&format!("init=10&seed={seed}"));
        assert!(
            small.readout("distance_truth") < 0.1 && small.readout("distance_l2") > 0.5,
            "seed {seed}"
        );
        assert_close(
            &small.series("weights", "l1").y,
            &small.series("weights", "truth").y,
            Tolerance::Absolute(1e-9),
        );
        assert!(
            large.readout("distance_truth") > 0.5 && large.readout("train_error") < 1e-6,
            "seed {seed}"
        );
        assert!(matches!(
            solved(&small),
            (Solution::LeastL1 { .. }, Recovery::Found)
        ));
        assert!(matches!(
            solved(&large),
            (Solution::LeastL2 { .. }, Recovery::Missed)
        ));

        let l1 = small.series("endings", "l1").y;
        let l2 = small.series("endings", "l2").y;
        assert_close(
            &[l1[2], l2[12]],
            &[small.readout("distance_l1"), large.readout("distance_l2")],
            Tolerance::Absolute(1e-9),
        );
    }
}

#[test]
fn with_too_few_equations_l1_fails_too() {
    for seed in 0..10 {
        let scene = trained(&format!("n=10&seed={seed}"));
        assert!(
            scene.readout("distance_truth") > 0.3 && solved(&scene).1 == Recovery::TooFewEquations,
            "seed {seed}"
        );
    }
}

#[test]
fn stopping_early_beats_the_last_step_and_matches_the_best_ridge() {
    for seed in 0..20 {
        let scene = step("Stopping early", seed);
        let test = scene.series("error", "test");
        let ridge = scene.series("error", "ridge").y;
        let least = test.y[argmin(&test.y).unwrap()];
        let least_ridge = ridge[argmin(&ridge).unwrap()];
        assert!(matches!(
            scene.verdict_as(),
            StoppingVerdict::FitsNoise { .. }
        ));
        assert!(
            test.y[0] > 2.0 * least && scene.readout("test_mse") > 1.5 * least,
            "seed {seed}"
        );
        assert!(
            (0.4..2.0).contains(&(least / least_ridge)),
            "seed {seed}: {least} {least_ridge}"
        );
        assert!(scene.series("error", "train").y.is_sorted_by(|a, b| a >= b));
        let setup = step_setup("implicit-bias", "Stopping early", seed);
        let stopped = finish(&setup.with(scene.buttons[0].changes.clone())).scene();
        assert_eq!(stopped.readout("test_mse"), least);
    }
}

#[test]
fn without_noise_descent_is_never_said_to_fit_it() {
    for n in [5, 6, 8, 40] {
        for rate in [0.3, 1.9, 2.0] {
            let scene = trained(&format!(
                "view=stopping&noise=0&n={n}&rate={rate}&steps=2000"
            ));
            assert_ne!(scene.verdict.id(), "overfit", "n {n}, rate {rate}");
        }
    }
}

#[test]
fn steps_that_are_too_short_and_too_long_get_opposite_advice_which_helps() {
    for (link, expected, cure) in [
        ("steps=30", Shortfall::TooSlow, "steps=3000"),
        (
            "model=plain&rate=0.01&steps=50",
            Shortfall::TooSlow,
            "rate=0.3",
        ),
        (
            "view=plane&model=plain&rate=2",
            Shortfall::Overshooting,
            "rate=1",
        ),
    ] {
        let scene = trained(link);
        let Verdict::Unsolved { shortfall, .. } = *scene.verdict_as() else {
            panic!("{link}: {:?}", scene.verdict);
        };
        assert_eq!(shortfall, expected, "{link}");
        assert!(trained(&format!("{link}&{cure}")).readout("train_error") < 0.1);
    }
}

#[test]
fn neither_solution_shows_before_the_first_step_and_the_plot_keeps_its_place() {
    let [before, after] = ["steps=0", "steps=1"].map(trained);
    let picture = |scene: &Scene| scene.figures[0].picture(360.0, 260.0, Palette::Light, false);
    let solutions_shown = |scene: &Scene| {
        let primitives = picture(scene).primitives;
        let colours = primitives.iter().filter_map(|primitive| match primitive {
            Primitive::Disc(_, _, colour) => Some(*colour),
            Primitive::Ring(_, _, stroke) => Some(stroke.colour),
            _ => None,
        });
        [L1_INK, L2_INK].map(|ink| {
            colours
                .clone()
                .any(|colour| colour == Palette::Light.ink(ink))
        })
    };
    assert_eq!(solutions_shown(&before), [false; 2]);
    assert_eq!(solutions_shown(&after), [true; 2]);

    let frame = picture(&before).frame;
    assert_eq!(frame, picture(&after).frame);
    let l2 = before.series("weights", "l2");
    assert_eq!(l2, after.series("weights", "l2"));
    let pixel = frame.projection()(l2.x[0], l2.y[0]);
    let is_read = |scene: &Scene| scene.figures[0].reading_near(&frame, pixel, 1e-9).is_some();
    assert!(!is_read(&before) && is_read(&after));
}
