//! The lesson's claims, on ten seeds.

use crate::data_settings::{SEED, labelled};
use crate::labs::classify::learner::Learner;
use crate::labs::classify::model::Model;
use crate::labs::classify::problem::{Problem, Sample};
use crate::labs::classify::{errors, verdict::Verdict};
use crate::labs::common::{ALPHA, DEGREE};
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, finish, setup, step_setup};
use overfit_math::random::resample;
use overfit_math::stats::mean;
use std::rc::Rc;

/// The step's answer on each seed.
fn answers(title: &str) -> Vec<Setup> {
    (1..=10)
        .map(|seed| step_setup("classify", title, seed))
        .collect()
}

fn problem(view: &Setup) -> Rc<Problem> {
    Rc::new(Problem::new(&Sample {
        data: view.data(),
        population: labelled::population(&view.settings),
        seed: view.settings.get(&SEED) as u32,
        limits: Default::default(),
    }))
}

struct Errors {
    train: Vec<f64>,
    test: Vec<f64>,
}

/// Without the sweeps that a whole run would do.
fn errors_of(views: impl IntoIterator<Item = Setup>) -> Errors {
    let errors = |view: Setup| {
        let score = *errors::score(&problem(&view), Model::of(&view.settings)).finish();
        (score.train, score.held_out)
    };
    let (train, test) = views.into_iter().map(errors).unzip();
    Errors { train, test }
}

fn opening() -> Errors {
    errors_of((1..=10).map(|seed| setup(&format!("lab=classify&seed={seed}"))))
}

fn count_below(lower: &[f64], higher: &[f64]) -> usize {
    lower.iter().zip(higher).filter(|(a, b)| a < b).count()
}

#[test]
fn a_vote_of_one_is_perfect_only_on_its_own_points() {
    let one = errors_of(answers("A vote of one"));
    let five = opening();
    assert_eq!(one.train, [0.0; 10]);
    assert!(count_below(&five.test, &one.test) >= 8);
    let means = [mean(&one.test), mean(&five.test)];
    assert_close(&means, &[0.13, 0.10], Tolerance::Absolute(0.015));
}

#[test]
fn a_vote_of_nearly_all_doubles_the_error() {
    let all = errors_of(answers("Nearly everyone votes"));
    let doubled: Vec<f64> = opening().test.iter().map(|error| 2.0 * error).collect();
    assert_eq!(count_below(&doubled, &all.test), 10, "{:?}", all.test);
    assert!(
        all.train.iter().all(|&error| error > 0.15),
        "{:?}",
        all.train
    );
}

#[test]
fn resamples_disagree_more_at_a_high_degree() {
    // The share of the plane that the resamples do not all give to one class.
    let disputed = |view: &Setup| {
        let problem = problem(view);
        let refit = |index| {
            let learner = Learner::new(
                &problem,
                Model::of(&view.settings),
                &resample(problem.sample.seed, index, problem.rows()),
            );
            learner.fit_and_ask(&problem.rough.places).finish().clone()
        };
        let refits: Vec<Vec<f64>> = (0..5).map(refit).collect();
        let is_disputed = |place: usize| {
            refits
                .iter()
                .any(|refit| (refit[place] > 0.5) != (refits[0][place] > 0.5))
        };
        mean(&Vec::from_iter(
            (0..refits[0].len()).map(|place| f64::from(is_disputed(place))),
        ))
    };
    for view in answers("Would other points agree?") {
        assert!(disputed(&view) > disputed(&view.with([DEGREE.to(1)])));
    }
}

#[test]
fn a_penalty_helps_where_the_classes_are_separable() {
    let penalised = answers("Too sure");
    let free: Vec<Setup> = penalised
        .iter()
        .map(|view| view.with([ALPHA.to(0.0)]))
        .collect();
    for scene in free.iter().map(|view| finish(view).scene()) {
        assert!(scene.verdict_as::<Verdict>().is_separated);
        assert_eq!(scene.readout("train_error"), 0.0);
    }
    assert!(count_below(&errors_of(penalised).test, &errors_of(free).test) >= 8);
}

#[test]
fn decay_trades_training_error_for_test_error() {
    let views = answers("A network draws it");
    let free = errors_of(views.iter().map(|view| view.with([ALPHA.to(1e-6)])));
    let decayed = errors_of(views);
    assert!(
        free.train.iter().all(|&error| error <= 0.03),
        "{:?}",
        free.train
    );
    assert!(count_below(&free.train, &decayed.train) >= 9);
    assert!(count_below(&decayed.test, &free.test) >= 8);
}
