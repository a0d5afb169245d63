use super::{load, opened, script, visit};
use crate::data::{Truth, TruthError};
use crate::data_settings::{DATA, Data, typed_truth};
use crate::formula::FormulaError;
use crate::labs::{Cache, LABS};
use crate::notice::Notice;
use crate::testing::{Tolerance, assert_close};
use crate::workspace::{Action, Coordinate, Position, Workspace};

const PARABOLA: &str = "truth=10*x^2&from=2&to=5";

fn truth(workspace: &Workspace) -> Option<Truth> {
    workspace.view().data().truth()
}

#[test]
fn a_truth_follows_the_person_to_every_lab_that_draws_such_data() {
    let typed = opened("").after(script(PARABOLA));
    for lab in LABS {
        let moved = typed.clone().after(visit(lab.id));
        let view = moved.view();
        assert_eq!(view.offers(Data::Formula), view.offers(Data::SINE));
        if !view.offers(Data::SINE) || !view.settings.applies(DATA.key) {
            continue;
        }
        let data = view.start(&Cache::default()).scene().data.unwrap();
        assert_eq!(data.truth(), truth(&typed), "{}", lab.id);
        let is_near =
            |(x, y): (&f64, &f64)| (2.0..=5.0).contains(x) && (y - 10.0 * x * x).abs() < 2.0;
        assert!(data.x.iter().zip(&*data.y).all(is_near), "{}", lab.id);
        assert_eq!(truth(&moved.reloaded()), truth(&typed), "{}", lab.id);
    }
}

#[test]
fn a_bad_truth_gets_its_cause_and_the_last_good_one_stays() {
    let good = opened(PARABOLA);
    let cause = |bad: &str| {
        let tried = good.clone().after(script(bad));
        assert_eq!(tried.view(), good.view(), "{bad}");
        match tried.notices() {
            [Notice::BadTruth(cause)] => cause.clone(),
            notices => panic!("{bad}: {notices:?}"),
        }
    };
    assert_eq!(cause("truth=x^&from=0"), FormulaError::Unfinished.into());
    assert_eq!(cause("truth=log(x)&from=0"), TruthError::NotFinite(0.0));
    assert_eq!(cause("from=7"), TruthError::Range { from: 7.0, to: 5.0 });
    assert!(matches!(cause("truth=exp(x^3)"), TruthError::TooLarge(_)));
    assert!(matches!(cause("truth=tan(x)"), TruthError::NotFinite(x) if (x - 4.712).abs() < 1e-3));
    assert_eq!(good.clone().after(script("to=far")).view(), good.view());
    assert_eq!(opened("truth=x^").view(), opened("").view());
}

#[test]
fn a_truth_is_laid_over_own_points_and_only_over_those_in_its_range() {
    let laid = opened("x=10,20,30&y=1,2,3").after(script("truth=x/10"));
    assert_eq!(laid.view().settings.get(&DATA), Data::Own);
    assert_eq!(truth(&laid).unwrap().range(), (10.0, 30.0));
    assert_eq!(truth(&opened(&laid.link())), truth(&laid));
    assert_eq!(truth(&laid.clone().after(visit("ridge"))), truth(&laid));
    assert_eq!(truth(&laid.after(load(4))), None);
}

#[test]
fn a_truth_that_is_set_aside_selects_nothing_in_a_link_or_a_pin() {
    let aside = opened(PARABOLA)
        .after(Action::Set(vec![DATA.to(Data::Marathon)]))
        .after(Action::Pin(None));
    let shared = opened(&aside.link());
    assert_eq!(shared.view(), aside.view());
    assert!(shared.pins().eq(aside.pins()));
    assert!(typed_truth(&shared.view().settings).is_some());
}

#[test]
fn a_formula_may_end_a_link_and_its_range_may_be_a_multiple_of_pi() {
    let shared = opened("to=2*pi&truth=sin(x)).");
    assert_eq!(shared.notices(), []);
    assert_eq!(truth(&shared).unwrap().range().1, std::f64::consts::TAU);
    assert!(!opened("").link().contains("truth"));
}

#[test]
fn a_logarithm_makes_a_new_table_or_says_why_not() {
    let loaded = opened("x=0,1,2&y=1,10,100");
    let logged = loaded.clone().after(Action::TakeLogarithm(Coordinate::Y));
    let expected = [0.0, 1.0, 2.0].map(|power| power * std::f64::consts::LN_10);
    assert_close(
        &logged.view().data().y,
        &expected,
        Tolerance::Absolute(1e-14),
    );
    assert_eq!(logged.tables().list().len(), 2);
    assert_eq!(logged.after(Action::Undo).view(), loaded.view());

    let refused = loaded.clone().after(Action::TakeLogarithm(Coordinate::X));
    assert!(matches!(
        refused.notices(),
        [Notice::NoLogarithm { least: 0.0, .. }]
    ));
    assert_eq!(refused.view(), loaded.view());
}

#[test]
fn a_typed_truth_is_there_again_after_the_lessons_data() {
    let typed = opened("").after(script(PARABOLA));
    let in_lesson = typed.clone().after(Action::GoTo(Position::default()));
    for workspace in [
        in_lesson.reloaded(),
        typed.clone().after(opened("").way_back()),
        in_lesson,
    ] {
        for choose in [
            Action::Set(vec![DATA.to(Data::Formula)]),
            script("data=formula"),
        ] {
            assert_eq!(truth(&workspace.clone().after(choose)), truth(&typed));
        }
    }
}
