//! The story shows answers from the labs' own lessons, which their tests check on many seeds. Here
//! are its own shape, and each number that it quotes on the picture that it quotes it for.

use crate::labs::{Cache, Scene};
use crate::lesson::built_in::STORY;
use crate::lesson::{Lesson, Step, to_html};
use crate::settings::link::{Pairs, encode};
use crate::setup::Setup;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, finish, setup};
use overfit_math::stats::{extent, variance};

fn steps() -> Vec<Step> {
    Lesson::built_in(STORY).steps
}

fn step(title: &str) -> Step {
    let step = steps().into_iter().find(|step| step.title == title);
    step.expect("no step has this title")
}

fn view(pairs: &Pairs) -> Setup {
    setup(&encode(pairs))
}

fn asked(title: &str) -> Scene {
    finish(&view(&step(title).ask.unwrap())).scene()
}

fn answered(title: &str) -> Scene {
    finish(&view(&step(title).set)).scene()
}

/// To within half a hundredth.
#[track_caller]
fn assert_quoted<const N: usize>(scene: &Scene, ids: [&str; N], quoted: [f64; N]) {
    assert_close(&ids.map(|id| scene.readout(id)), &quoted, Absolute(0.005));
}

#[test]
fn it_runs_from_expected_loss_to_deep_linear_models_through_tested_views() {
    let steps = steps();
    assert!((16..=20).contains(&steps.len()));
    assert_eq!(view(&steps[0].set).lab.id, "risk");
    assert_eq!(view(&steps[steps.len() - 1].set).lab.id, "deep-linear");
    for step in steps {
        let answer = view(&step.set);
        let is_same = |own: &Step| {
            let mut shown = Setup::new(answer.lab);
            shown.read_settings(&own.set);
            shown == answer
        };
        let own_steps = Lesson::built_in(answer.lab.id).steps;
        assert!(own_steps.iter().any(is_same), "{}", step.title);
    }
}

#[test]
fn every_step_asks_over_its_own_picture_and_has_one_right_choice_that_moves_about() {
    let mut times_right = [0; 3];
    for step in steps() {
        let question = view(step.ask.as_ref().unwrap());
        let answer = view(&step.set);
        assert!(
            question.lab == answer.lab && question != answer,
            "{}",
            step.title
        );
        let first_scene = |setup: &Setup| setup.start(&Cache::default()).scene();
        assert_eq!(question.unknown_figures(&first_scene(&question)), None);
        let scene = first_scene(&answer);
        assert!(step.figure.iter().all(|id| scene.figure(id).is_some()));

        let html = to_html(&step.question) + &to_html(&step.answer);
        assert!(
            ["merror", "$", "<li>"]
                .iter()
                .all(|fault| !html.contains(fault)),
            "{html}"
        );
        let right: Vec<usize> = (0..3)
            .filter(|&place| step.is_right(place) == Some(true))
            .collect();
        assert_eq!(right.len(), 1, "{}", step.title);
        times_right[right[0]] += 1;
    }
    assert!(
        times_right.iter().all(|&times| times >= 4),
        "{times_right:?}"
    );
}

#[test]
fn the_numbers_on_expected_loss_are_right() {
    let gaps = answered("What we want, and what we have").series("gap", "theory");
    let at = |n: f64| gaps.y[gaps.x.iter().position(|&size| size == n).unwrap()];
    assert_close(&[at(20.0)], &[0.03], Absolute(0.005));
    assert_close(&[at(20.0) / at(2000.0)], &[10.0], Relative(1e-9));
    let fitted = answered("Marking your own work");
    assert!(fitted.readout("fitted_mean") < fitted.readout("fitted_risk"));
}

#[test]
fn the_numbers_on_the_marathon_are_right() {
    let errors = ["train_rmse", "loo_rmse"];
    assert_quoted(&asked("More freedom"), errors, [0.2, 0.245]);
    assert_quoted(&answered("More freedom"), errors, [0.15, 0.61]);
    let perfect = answered("A perfect fit");
    assert_close(
        &errors.map(|id| perfect.readout(id)),
        &[0.0, 240_000.0],
        Relative(0.03),
    );

    let scores = asked("More freedom").series("error", "loo").y;
    assert_close(&[scores[2], scores[7]], &[0.24, 0.24], Absolute(0.005));
    let unseen = ["unseen_rmse", "committed_rmse"];
    assert_quoted(&answered("Choosing a model"), unseen, [0.16, 1.86]);

    let freedom = answered("Why a penalty works").readout("degrees_of_freedom");
    assert_close(&[freedom], &[10.0], Absolute(0.5));
}

#[test]
fn the_numbers_on_penalties_are_right() {
    let free = asked("Buying bias");
    let penalised = answered("Buying bias");
    assert!(penalised.readout("variance") < free.readout("variance") / 2.0);
    assert!(penalised.readout("test") < free.readout("test"));

    let shaken = answered("Shaking the inputs");
    assert_quoted(&shaken, ["ridge_alpha"], [4.8]);
    let swing = |scene: &Scene| variance(&scene.series("fit", "fit").y);
    assert!(swing(&shaken) < swing(&asked("Shaking the inputs")) / 2.0);
}

#[test]
fn the_numbers_on_networks_are_right() {
    let deep = answered("A network");
    assert_quoted(&deep, ["parameters"], [2209.0]);
    assert_eq!(deep.series("fit", "data").x.len(), 30);
    let errors = deep.series("error", "test").y;
    let (least, _) = extent(errors.iter().copied()).unwrap();
    assert!(errors[0].min(errors[errors.len() - 1]) > 1.05 * least);

    let counts = ["parameters", "points", "stiff"];
    assert_quoted(
        &answered("What the data pin down"),
        counts,
        [25.0, 6.0, 6.0],
    );
    let gap = |scene: Scene| scene.readout("gap");
    assert!(gap(asked("A wide network")) > 3.0 * gap(answered("A wide network")));
}

#[test]
fn the_numbers_beyond_interpolation_are_right() {
    let wild = asked("Far too many features");
    assert_quoted(&wild, ["threshold", "train_error"], [20.0, 0.0]);
    let calm = answered("Far too many features");
    assert!(wild.readout("test_error") > 100.0 * calm.readout("test_error"));

    let sparse = answered("The route chooses");
    let truth = sparse.series("weights", "truth").y;
    assert_eq!(truth.iter().filter(|&&weight| weight != 0.0).count(), 5);
    assert!(sparse.readout("distance_truth") < 0.1);

    assert_quoted(&asked("Depth chooses"), ["unseen_error"], [1.0]);
    assert!(answered("Depth chooses").readout("unseen_error") < 0.05);
    let starved = answered("No free lunch");
    assert!(starved.readout("seen_error") < 0.05 && starved.readout("unseen_error") > 0.5);
}
