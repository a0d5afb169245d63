use super::settings::{BASIS, TERMS, WEIGHTS};
use super::verdict::{Advice, BasisVerdict};
use crate::data::Dataset;
use crate::data_settings::{DATA, Data};
use crate::settings::Choice;
use crate::setup::Setup;
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, finish, fixture, numbers, scene, setup, step_setup};
use overfit_math::linear_basis::BasisKind;
use overfit_math::stats::{argmin, variance};

const DATA_SETS: [&str; 6] = [
    "data=marathon",
    "data=step",
    "data=runge&noise=0",
    "data=sine&n=6&spacing=random",
    "x=0,1,2,3,90&y=1,5,2,7,3",
    "x=4&y=7",
];

fn in_every_basis(data: &str) -> impl Iterator<Item = Setup> {
    let start = setup(&format!("lab=basis&{data}"));
    BasisKind::OPTIONS
        .iter()
        .map(move |option| start.with([BASIS.to(option.0)]))
}

fn snapped(setup: &Setup) -> Setup {
    setup.with(finish(setup).scene().buttons.remove(0).changes)
}

fn loss(setup: &Setup) -> f64 {
    finish(setup).scene().readout("loss")
}

fn verdict(setup: &Setup) -> BasisVerdict {
    *finish(setup).scene().verdict_as()
}

fn bottom(setup: &Setup, j: usize) -> f64 {
    let valley = finish(setup).scene().series("loss", &format!("w{j}"));
    valley.x[argmin(&valley.y).unwrap()]
}

fn descended(setup: &Setup, j: usize) -> Setup {
    setup.with([WEIGHTS[j].to(bottom(setup, j))])
}

fn step(title: &str) -> Setup {
    step_setup("basis", title, 1)
}

#[test]
fn snapping_matches_scikit_learn_at_any_scale_and_offset() {
    let marathon = Dataset::marathon();
    for (basis, expected) in fixture("foundations.json")["basis"].as_object().unwrap() {
        for (gain, offset) in [(1.0, 0.0), (1e-9, 0.0), (-3e90, 1e92), (1.0, 1e9)] {
            let x: Vec<f64> = marathon.x.iter().map(|x| x + 1.7e9).collect();
            let y = marathon.y.iter().map(|y| gain * y + offset).collect();
            let data = Dataset::new(x.clone(), y, "x", "y");
            let least = snapped(&setup(&format!("lab=basis&basis={basis}")).with_own(data));
            let fitted = finish(&least).predict(&x).unwrap();
            let found: Vec<f64> = fitted.iter().map(|f| (f - offset) / gain).collect();
            assert_close(&found, &numbers(expected), Relative(1e-4));
            assert!(
                matches!(verdict(&least), BasisVerdict::LeastSquares { .. }),
                "{basis} {gain}"
            );
        }
    }
}

#[test]
fn snapping_reaches_least_squares_with_any_number_of_terms() {
    for start in DATA_SETS.into_iter().flat_map(in_every_basis) {
        for terms in 1..=8 {
            let least = snapped(&start.with([TERMS.to(terms)]));
            assert!(
                !matches!(verdict(&least), BasisVerdict::Improvable { .. }),
                "{least:?}"
            );
        }
    }
}

#[test]
fn a_term_of_weight_zero_changes_neither_the_curve_nor_the_loss() {
    for start in DATA_SETS.into_iter().flat_map(in_every_basis) {
        for (terms, next_weight) in WEIGHTS.iter().enumerate().skip(1) {
            let by_hand = start.with([TERMS.to(terms)]);
            for fewer in [snapped(&by_hand), by_hand] {
                let more = fewer.with([TERMS.to(terms + 1), next_weight.to(0.0)]);
                let [before, after] = [&fewer, &more].map(|setup| finish(setup).scene());
                assert_eq!(after.series("fit", "fit"), before.series("fit", "fit"));
                assert_eq!(after.readout("loss"), before.readout("loss"));
            }
        }
    }
}

#[test]
fn every_further_term_is_a_new_shape_that_lowers_the_least_loss() {
    for start in in_every_basis("data=marathon") {
        let least = |terms| {
            finish(&start.with([TERMS.to(terms)]))
                .scene()
                .readout("least_loss")
        };
        assert!(
            (1..=8).map(least).is_sorted_by(|fewer, more| more < fewer),
            "{start:?}"
        );
    }
}

#[test]
fn following_the_advice_lowers_the_loss_until_no_single_weight_helps() {
    for start in DATA_SETS[..4].iter().copied().flat_map(in_every_basis) {
        for terms in [2, 5, 8] {
            let mut now = start.with([TERMS.to(terms)]);
            while let BasisVerdict::Improvable { advice, .. } = verdict(&now) {
                let (Advice::Raise(j) | Advice::Lower(j)) = advice else {
                    assert!((0..terms).all(|j| loss(&descended(&now, j)) >= 0.989 * loss(&now)));
                    break;
                };
                let next = descended(&now, j);
                let rose = next.settings.get(&WEIGHTS[j]) > now.settings.get(&WEIGHTS[j]);
                assert_eq!(rose, advice == Advice::Raise(j));
                assert!(loss(&next) < 0.99 * loss(&now), "{now:?}");
                if loss(&next) < 1e-3 {
                    break;
                }
                now = next;
            }
        }
    }
}

#[test]
fn least_squares_beyond_the_sliders_is_said_to_be() {
    let five = snapped(&setup("lab=basis"));
    let advice_with = |terms| match verdict(&five.with([TERMS.to(terms)])) {
        BasisVerdict::Improvable { advice, .. } => advice,
        other => panic!("{other:?}"),
    };
    // NumPy's polyfit has a largest weight of 0.79 with six terms, and 13.87 with eight.
    assert_ne!(advice_with(6), Advice::Snap);
    assert_eq!(advice_with(8), Advice::Snap);
}

#[test]
fn the_terms_add_up_to_the_curve_and_the_valleys_predict_the_loss() {
    for start in in_every_basis("data=marathon") {
        let shown = finish(&start).scene();
        let terms: Vec<_> = (0..5)
            .map(|j| shown.series("fit", &format!("term-{j}")).y)
            .collect();
        let sum: Vec<f64> = (0..terms[0].len())
            .map(|i| terms.iter().map(|term| term[i] - 3.5).sum::<f64>() + 3.5)
            .collect();
        assert_close(&sum, &shown.series("fit", "fit").y, Absolute(1e-12));
        for weight in &WEIGHTS[..5] {
            let valley = shown.series("loss", weight.key);
            let moved = start.with([weight.to(valley.x[77])]);
            assert_close(&[loss(&moved)], &[valley.y[77]], Relative(1e-12));
        }
    }
}

#[test]
fn a_flat_line_most_needs_tilting_down() {
    let flat = step("A line by hand");
    assert!(matches!(
        verdict(&flat),
        BasisVerdict::Improvable {
            advice: Advice::Lower(1),
            ..
        }
    ));
    assert_close(
        &[loss(&flat), bottom(&flat, 1)],
        &[0.29, -0.75],
        Absolute(0.005),
    );
    assert!(loss(&flat.with([WEIGHTS[1].to(-0.75)])) < 0.08);
}

#[test]
fn one_pass_over_the_weights_falls_short_of_least_squares() {
    let start = step("Five weights");
    let least = snapped(&start);
    let one_pass = (0..5).fold(start, |setup, j| descended(&setup, j));
    assert!(loss(&one_pass) > 1.05 * loss(&least));
    assert!((0..5).all(|j| loss(&descended(&least, j)) > loss(&least) * (1.0 - 1e-6)));
}

#[test]
fn the_first_bump_leaves_the_latest_races_alone() {
    let latest = finish(&step("Bumps")).predict(&[1992.0, 2012.0]).unwrap();
    assert_close(&latest, &[3.5, 3.5], Absolute(1e-5));
}

#[test]
fn waves_suit_the_sine_and_not_the_races() {
    let waves = snapped(&step("The wrong shapes"));
    let powers = scene("lab=basis").readout("least_loss");
    assert_close(&[powers, loss(&waves)], &[0.04, 0.13], Absolute(0.002));
    let ends = finish(&waves).predict(&[1896.0, 2012.0]).unwrap();
    assert_close(&ends[..1], &ends[1..], Absolute(1e-12));
    for seed in 0..20 {
        let sine = step_setup("basis", "The wrong shapes", seed).with([DATA.to(Data::SINE)]);
        let shown = finish(&snapped(&sine)).scene();
        let power = |j: usize| variance(&shown.series("fit", &format!("term-{j}")).y);
        assert!(
            power(1) > 5.0 * (2..5).map(power).sum::<f64>(),
            "seed {seed}"
        );
    }
}

#[test]
fn the_loss_is_a_parabola_in_the_weight_of_a_hinge() {
    let at = |weight| loss(&step("Hinges").with([WEIGHTS[3].to(weight)]));
    assert_close(
        &[at(2.0) - 3.0 * at(1.0) + 3.0 * at(0.0)],
        &[at(-1.0)],
        Absolute(1e-12),
    );
}
