//! Settings as scripts and attributes give them, and data that follow a person from lab to lab.

use super::{opened, script, visit};
use crate::data::PointsError;
use crate::data_settings::{DATA, Data, N, SEED};
use crate::labs::common::{ALPHA, DEGREE};
use crate::labs::{Cache, LABS};
use crate::notice::Notice;
use crate::settings::{Place, link};
use crate::workspace::{Action, Workspace};

#[test]
fn a_bad_value_is_mended_with_a_notice_that_names_its_key() {
    for (change, expected) in [
        ("degree=41", "40"),
        ("degree=2.6", "3"),
        ("degree=NaN", "3"),
        ("degree=", "3"),
        ("alpha=-1", "0"),
        ("alpha=1e-20", "1e-12"),
        ("alpha=1e999", "1000000"),
        ("seed=4294967296", "4294967295"),
        ("theme=pink", "auto"),
    ] {
        let workspace = opened("degree=9").after(script(change));
        let [Notice::Mended { refusal, used }] = workspace.notices() else {
            panic!("{change}: {:?}", workspace.notices());
        };
        assert!(change.starts_with(refusal.key));
        assert_eq!(used.to_string(), expected, "{change}");
        assert_eq!(workspace.view().settings.value(refusal.key), Some(used));
    }
}

#[test]
fn what_cannot_be_used_is_ignored_with_a_notice() {
    for (change, notice) in [
        (
            "colour=red",
            Notice::UnknownKey {
                key: "colour".into(),
                lab: "fit",
            },
        ),
        ("lab=none", Notice::UnknownLab("none".into())),
        ("v=2", Notice::LaterVersion("2".into())),
        (
            "data=own",
            Notice::OwnDataMissing {
                used: crate::settings::SettingType::into_value(Data::Marathon),
            },
        ),
        (
            "x=1,2&y=3",
            Notice::BadPoints(PointsError::Unpaired { x: 2, y: 1 }),
        ),
        ("x=1&y=inf", Notice::BadPoints(PointsError::TooLarge)),
        ("x=1", Notice::BadPoints(PointsError::Missing("y"))),
        (
            "x=1,2&y=0,1e-200",
            Notice::BadPoints(PointsError::TooNarrow),
        ),
    ] {
        let workspace = opened("").after(script(change));
        assert_eq!(workspace.notices(), [notice]);
        assert_eq!(workspace.link(), opened("").link());
    }
    assert!(
        matches!(opened("controls=degree,degre").notices(), [Notice::UnknownControls { unknown, .. }] if unknown == &["degre"])
    );
    let view = opened("figures=bogus").view().clone();
    assert_eq!(
        view.shown_figures(&view.start(&Cache::default()).scene()),
        ["fit", "error"]
    );
}

#[test]
fn notices_are_capped() {
    let junk: String = (0..5000).map(|k| format!("key{k}=1&")).collect();
    assert!(matches!(
        opened(&junk).notices(),
        [_, _, _, _, _, _, _, Notice::AndMore(4993)]
    ));
}

#[test]
fn a_lab_that_a_script_names_starts_from_its_defaults_and_keeps_only_chosen_data() {
    let ridge = opened("degree=7&alpha=5&theme=dark").after(script("lab=ridge"));
    assert_eq!(ridge.link(), opened("lab=ridge&theme=dark").link());
    assert_eq!(
        ridge.after(script("degree=4&lab=fit")).link(),
        opened("degree=4&theme=dark").link()
    );

    // A link names the data, but that is no choice of them.
    let unchosen = opened(&opened("").link()).after(script("lab=bias-variance"));
    assert_eq!(unchosen.view().settings.get(&DATA), Data::SINE);
    assert_eq!(unchosen.notices(), []);

    let chosen = opened("")
        .after(script("data=runge&seed=5"))
        .after(Action::Set(vec![N.to(12)]));
    let in_deep_linear = chosen.clone().after(script("lab=deep-linear"));
    assert!(matches!(
        in_deep_linear.notices(),
        [Notice::ViewCannotUse(_)]
    ));
    let carried = in_deep_linear.after(script("lab=bias-variance"));
    assert_eq!(carried.view().data(), chosen.view().data());
    assert_eq!(carried.view().settings.get(&SEED), 5);
}

#[test]
fn a_walk_through_the_course_leaves_the_chosen_data_as_they_were() {
    let start = opened("").after(script("data=sine&n=500&spacing=random&seed=7"));
    let course = || LABS.iter().chain(&LABS[..1]);
    let by_script = course()
        .map(|lab| script(&format!("lab={}", lab.id)))
        .fold(start.clone(), Workspace::after);
    let by_hand = course()
        .map(|lab| Action::Visit(lab))
        .fold(start.clone(), Workspace::after);
    // Neither a refused value nor a bare default is a choice, but data named by hand are.
    let refused = start
        .clone()
        .after(script("lab=risk&data=marathon"))
        .after(script("lab=fit"));
    for workspace in [by_script, by_hand, refused] {
        assert_eq!(workspace.view().data(), start.view().data());
    }
    assert_eq!(
        opened("data=marathon")
            .after(visit("network"))
            .view()
            .settings
            .get(&DATA),
        Data::Marathon
    );
}

#[test]
fn a_removed_attribute_goes_back_to_its_default() {
    let change = Action::Read {
        pairs: link::decode("degree=5"),
        removed: vec!["alpha".into()],
    };
    let settings = opened("degree=9&alpha=2")
        .after(change)
        .view()
        .settings
        .clone();
    assert_eq!(settings.get(&DEGREE), 5);
    assert_eq!(settings.get(&ALPHA), 0.0);
}

#[test]
fn leaving_one_control_out_leaves_the_rest_where_they_were() {
    let keys = |link: &str, place| {
        opened(link)
            .view()
            .controls(place)
            .map(|setting| setting.key)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        keys("controls=all,-seed", Place::Main),
        keys("", Place::Main)
    );
    assert_eq!(
        keys("controls=all,-seed", Place::More),
        ["residuals", "unseen", "intercept", "powers", "weights"]
    );
    assert_eq!(
        keys("controls=seed,degree", Place::Main),
        ["degree", "seed"]
    );
    assert!(opened("controls=all,-seed").view().allows_own_data());
    assert!(!opened("controls=seed,degree").view().allows_own_data());
}
