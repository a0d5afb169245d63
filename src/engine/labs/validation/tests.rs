use super::commitment::Standing;
use super::settings::{FOLD, METHOD};
use super::verdict::Verdict;
use crate::data::Dataset;
use crate::data_settings::{DATA, Data, N, NOISE, SEED};
use crate::labs::common::{ALPHA, DEGREE};
use crate::labs::instruments::{self, Checks, Score};
use crate::labs::models::{Family, Model, Role};
use crate::labs::{Cache, Scene, Warning};
use crate::setup::Setup;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{
    assert_close, finish, finish_with, fixture, numbers, scene, setup, step_scene,
};
use overfit_math::folds::{Folds, LossDifference, hold_out, k_fold};
use overfit_math::polynomial::Points;
use overfit_math::stats::{argmin, mean};
use std::collections::BTreeSet;
use std::rc::Rc;

fn score(points: &Points, folds: Folds, model: &Model) -> Score {
    let checks = Checks {
        folds: folds.into(),
        keeps_losses: true,
        ..Checks::on(&Rc::new(points.clone()))
    };
    instruments::score(&checks, Family::alone(model.clone())).finish()[0].clone()
}

#[test]
fn every_score_matches_scikit_learn() {
    for data in fixture("foundations.json")["validation"]
        .as_array()
        .unwrap()
    {
        let points = Points::new(&numbers(&data["x"]), &numbers(&data["y"]));
        let order: Vec<usize> = numbers(&data["order"])
            .iter()
            .map(|&row| row as usize)
            .collect();
        let mut losses = Vec::new();
        for case in data["models"].as_array().unwrap() {
            let intercept = if case["free"] == true {
                "free"
            } else {
                "penalised"
            };
            let view = setup(&format!(
                "degree={}&alpha={}&intercept={intercept}",
                case["degree"], case["alpha"]
            ));
            let model = &Model::chosen(&view.settings, Role::Main);
            let by_folds = [2, 5, 10].map(|k| score(&points, k_fold(&order, k), model).folds);
            assert_close(&by_folds, &numbers(&case["k_fold"]), Relative(1e-7));
            let split = score(&points, hold_out(&order, 25), model);
            assert_close(
                &[split.folds],
                &[case["hold_out"].as_f64().unwrap()],
                Relative(1e-7),
            );
            assert_close(&split.losses, &numbers(&case["losses"]), Relative(1e-7));
            losses.push(split.losses);
        }
        let difference = LossDifference::between(&losses[1], &losses[0]);
        assert_close(
            &[difference.mean, difference.standard_error],
            &numbers(&data["difference"]),
            Relative(1e-8),
        );
    }
}

#[test]
fn the_latest_years_are_held_out_and_the_sweeps_agree_with_the_sliders() {
    let latest = scene("lab=validation&method=latest&degree=7");
    let reference = fixture("foundations.json");
    assert_eq!(latest.series("fit", "held-out").x[0], 1988.0);
    let expected = reference["validation"][0]["models"][1]["hold_out"]
        .as_f64()
        .unwrap();
    assert_close(
        &[
            latest.readout("held_out_rmse"),
            latest.series("error", "hold-out").y[7],
        ],
        &[expected; 2],
        Relative(1e-7),
    );

    let by_alpha = scene("lab=validation&against=alpha&degree=12&alpha=0.01");
    for (series, readout) in [
        ("train", "train_rmse"),
        ("loo", "loo_rmse"),
        ("k-fold", "held_out_rmse"),
    ] {
        assert_close(
            &[by_alpha.series("error", series).y[21]],
            &[by_alpha.readout(readout)],
            Relative(1e-10),
        );
    }
    let as_many_folds_as_rows = scene("lab=validation&data=sine&n=20&folds=20&degree=6");
    assert_close(
        &[as_many_folds_as_rows.readout("held_out_rmse")],
        &[as_many_folds_as_rows.readout("loo_rmse")],
        Relative(1e-10),
    );
}

/// The view after pressing "Commit and reveal".
fn committed(fragment: &str) -> Setup {
    let setup = setup(fragment);
    let mut before = finish(&setup).scene();
    let mut series = before.figures.iter().flat_map(|figure| figure.series());
    assert!(series.all(|series| series.id != "unseen"));
    setup.with(before.buttons.pop().unwrap().changes)
}

fn standing(setup: &Setup) -> Standing {
    match *finish(setup).scene().verdict_as() {
        Verdict::Revealed { standing, .. } => standing,
        ref other => panic!("{other:?}"),
    }
}

#[test]
fn a_commitment_stands_when_the_sliders_move() {
    let moved = committed("lab=validation&degree=7").with([DEGREE.to(2)]);
    assert_eq!(standing(&moved), Standing::Made);
    let moved = finish(&moved).scene();
    let errors = ["committed_rmse", "unseen_rmse"].map(|id| moved.readout(id));
    assert_close(&errors, &[1.86, 0.16], Absolute(0.005));

    let fresh = committed("lab=validation&data=sine&degree=5&alpha=1e-5").with([FOLD.to(2)]);
    let fresh = finish(&fresh).scene();
    assert_eq!(
        fresh.readout("committed_rmse"),
        fresh.readout("unseen_rmse")
    );
    assert!((0.27..0.4).contains(&fresh.readout("unseen_rmse")));
}

#[test]
fn a_commitment_is_claimed_only_on_the_points_that_it_was_made_on() {
    let sine = committed("lab=validation&data=sine");
    for change in [DATA.to(Data::Marathon), N.to(40), NOISE.to(0.2), SEED.to(2)] {
        assert_eq!(standing(&sine.with([change])), Standing::Lapsed);
    }

    let all_but_one: Vec<usize> = (1..27).collect();
    let edited = committed("lab=validation").with_own(Dataset::marathon().rows(&all_but_one));
    assert_eq!(standing(&edited), Standing::Lapsed);
    assert!(!edited.settings.applies(METHOD.key));

    let linked = setup("lab=validation&reveal=on&committed-degree=7");
    assert_eq!(standing(&linked), Standing::Supposed);
}

#[test]
fn a_pick_at_another_alpha_is_told_from_the_commitment() {
    let scene = finish(&committed("lab=validation&degree=4").with([ALPHA.to(1.0)])).scene();
    let Verdict::Revealed {
        committed,
        by_loo: Some(pick),
        ..
    } = scene.verdict_as()
    else {
        panic!("{:?}", scene.verdict);
    };
    assert_eq!(
        [committed, pick].map(|pick| pick.model.settings.get(&DEGREE)),
        [4, 4]
    );
    assert_ne!(committed.model.to_string(), pick.model.to_string());
    let errors = ["committed_rmse", "unseen_rmse"].map(|id| scene.readout(id));
    assert_close(&[committed.error, pick.error], &errors, Relative(1e-9));
}

#[test]
fn no_stop_of_the_degree_slider_beats_the_pick() {
    for link in [
        "method=latest",
        "alpha=1",
        "data=runge&noise=0.05&spacing=random",
    ] {
        let plain = setup(&format!("lab=validation&{link}"));
        let cache = Cache::default();
        let at = |degree| finish_with(&plain.with([DEGREE.to(degree)]), &cache).scene();
        let scenes: Vec<Scene> = (0..=20).map(at).collect();
        let Verdict::Picked {
            by_loo,
            by_split: Some((_, by_split)),
            ..
        } = scenes[0].verdict_as()
        else {
            panic!("{:?}", scenes[0].verdict);
        };
        for (pick, id) in [(by_loo, "loo_rmse"), (by_split, "held_out_rmse")] {
            let errors: Vec<f64> = scenes.iter().map(|scene| scene.readout(id)).collect();
            let best = argmin(&errors).unwrap();
            assert_eq!(pick.model.settings.get(&DEGREE), best, "{link}");
            assert_close(&[pick.error], &[errors[best]], Relative(1e-8));
        }
    }
}

#[test]
fn a_comparison_reads_the_same_from_either_side() {
    let id = |degree, rival| {
        let link = format!("lab=validation&view=compare&degree={degree}&rival-degree={rival}");
        scene(&link).verdict.id()
    };
    assert_eq!([id(2, 0), id(0, 2)], ["beats", "trails"]);
    assert_eq!(
        [id(2, 7), id(7, 2), id(2, 2)],
        ["unsure", "unsure", "same-model"]
    );
}

#[test]
fn data_with_nothing_to_score_or_reveal_say_so() {
    let single = scene("lab=validation&x=4&y=7");
    assert!(single.readout("loo_rmse").is_nan() && single.readout("held_out_rmse").is_nan());
    assert!(single.series("error", "tied").x.is_empty());
    assert_eq!(single.verdict_as::<Verdict>(), &Verdict::OnePoint);

    let all_seen = scene("lab=validation&data=marathon-2024&reveal=on");
    assert_eq!(all_seen.warnings, [Warning::NothingUnseen]);
    assert_eq!(all_seen.buttons.len(), 1);
}

#[test]
fn two_standard_errors_cover_a_clear_difference_on_ample_data() {
    let clear =
        scene("lab=validation&view=compare&data=sine&spacing=random&n=500&degree=1&rival-degree=3");
    assert!(
        (0.92..0.98).contains(&clear.readout("coverage")),
        "{}",
        clear.caption()
    );
}

#[test]
fn the_lesson_holds() {
    let mut picks = Vec::new();
    let mut coverages = Vec::new();
    for seed in 0..20 {
        let split = step_scene("validation", "One split", seed);
        assert_eq!(split.series("fit", "held-out").x.len(), 7);
        picks.push(argmin(&split.series("error", "hold-out").y));

        let turns = step_scene("validation", "Every race takes a turn", seed);
        let loo = turns.series("error", "loo").y;
        assert_close(
            &[loo[2], loo[7], loo[3]],
            &[0.24073, 0.24107, 0.244555],
            Absolute(1e-5),
        );
        assert_eq!(*turns.series("error", "tied").x, [2.0, 3.0, 7.0]);

        let lead = step_scene("validation", "Is the lead real?", seed);
        assert!(lead.readout("difference").abs() < 0.1 * lead.readout("standard_error"));
        assert!(lead.readout("worst_share") > 0.5);
        let rival = lead.series("losses", "rival");
        assert!(rival.x[2] == 1904.0 && rival.y[2] > 0.5 * rival.y.iter().sum::<f64>());

        coverages.push(
            step_scene("validation", "Can the error bar be trusted?", seed).readout("coverage"),
        );

        let revealed = step_scene("validation", "Commit, then look", seed);
        assert_close(
            &[
                revealed.readout("unseen_rmse"),
                revealed.readout("committed_rmse"),
            ],
            &[0.16, 1.86],
            Absolute(0.004),
        );
        let unseen = revealed.series("error", "unseen").y;
        assert_close(&[unseen[2], unseen[7]], &[0.16, 1.86], Absolute(0.004));
    }
    assert!(BTreeSet::from_iter(&picks).len() >= 4, "{picks:?}");
    assert!(
        coverages.iter().all(|&c| c < 0.88) && (mean(&coverages) - 0.75).abs() < 0.04,
        "{coverages:?}"
    );
}

#[test]
fn one_huge_miss_hides_a_terrible_model_within_two_standard_errors() {
    let wild = scene("lab=validation&view=compare&degree=16");
    assert!(
        wild.readout("difference") > 100.0
            && wild.readout("difference") < 2.0 * wild.readout("standard_error")
    );
    let Verdict::Compared(comparison) = wild.verdict_as() else {
        panic!("{:?}", wild.verdict);
    };
    assert!(!comparison.is_clear() && comparison.worst.rules_the_error());
}

#[test]
fn a_point_that_rules_a_wild_rivals_error_is_named() {
    let compared = scene("lab=validation&view=compare&rival-degree=20");
    let losses = compared.series("losses", "rival").y;
    let share = losses[0] / losses.iter().sum::<f64>();
    assert_close(
        &[compared.readout("worst_share")],
        &[share],
        Relative(1e-12),
    );
    assert!(compared.caption().contains("1896 gives 83% of the rival’s"));
}
