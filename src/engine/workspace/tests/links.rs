use super::{load, opened};
use crate::data::Dataset;
use crate::labs::Cache;
use crate::notice::Notice;
use crate::testing::{Tolerance, assert_close, finish, fixture};
use crate::workspace::{Action, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::BTreeSet;

const RELEASED_LABS: usize = 14;

fn released_links() -> Vec<String> {
    let entries = fixture("links-v1.json");
    let links = entries
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["link"].as_str().unwrap());
    links.map(String::from).collect()
}

#[test]
fn the_released_links_cover_every_released_lab_and_open_without_a_notice() {
    let workspaces: Vec<_> = released_links().iter().map(|link| opened(link)).collect();
    assert!(
        workspaces
            .iter()
            .all(|workspace| workspace.notices().is_empty())
    );
    let labs = workspaces.iter().map(|workspace| workspace.view().lab.id);
    assert_eq!(BTreeSet::from_iter(labs).len(), RELEASED_LABS);
}

#[test]
fn a_link_that_is_cut_anywhere_after_its_opening_is_noticed() {
    let pinned = opened("degree=16&theme=dark")
        .after(Action::GoTo(Position::answer(3)))
        .after(Action::Pin(None));
    let link = pinned.after(load(4)).link();
    for end in "#v=1&lab=fit&last".len()..link.len() {
        assert_ne!(opened(&link[..end]).notices(), [], "{}", &link[..end]);
    }
    assert_eq!(
        opened(&link[..link.len() / 2]).notices()[0],
        Notice::CutShort
    );
}

#[test]
fn a_released_link_that_is_cut_is_noticed_but_a_short_one_by_hand_is_not() {
    let link = &released_links()[0];
    assert_eq!(
        opened(&link[..link.find("&seed").unwrap()]).notices(),
        [Notice::CutShort]
    );
    assert_eq!(
        opened("v=1&lab=fit&degree=9&alpha=0.1&bootstraps=200").notices(),
        []
    );
}

#[test]
fn punctuation_after_a_link_loses_nothing() {
    for link in [
        opened("").after(load(4)).link(),
        "x=1,2&y=3,4.5".into(),
        "alpha=1e-3".into(),
    ] {
        for shared in [
            format!("{link}."),
            format!("{link})"),
            link.replace('&', "&amp;"),
        ] {
            assert_eq!(opened(&shared).notices(), [], "{shared}");
            assert_eq!(opened(&shared).link(), opened(&link).link());
        }
    }
}

fn magnitude() -> impl Strategy<Value = f64> {
    (-1.0..1.0, -100..100).prop_map(|(digits, power): (f64, i32)| digits * 10f64.powi(power))
}

fn fragment() -> impl Strategy<Value = String> {
    let key = "lab|data|degree|alpha|n|x|y|xlabel|controls|figures|view|steps|v|table|pin-1|lesson|lesson-step|lesson-answer|\\PC{0,4}";
    let value = "own|ridge|network|sine|on|degree%3D9|all,-n|-?[0-9]{1,4}(e-?[0-9]{1,3})?(,[0-9]){0,3}|(%[0-9a-f]{0,2}){1,3}|\\PC{0,6}";
    prop::collection::vec((key, value), 0..8).prop_map(|pairs| {
        pairs
            .iter()
            .map(|(key, value)| format!("{key}={value}&"))
            .collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn own_data_travel_in_a_link_exactly(
        rows in prop::collection::vec((magnitude(), magnitude()), 1..=500),
        names in any::<[String; 2]>(),
    ) {
        let (x, y) = rows.into_iter().unzip();
        let sent = opened("").after(Action::LoadTable(Dataset::new(x, y, &names[0], &names[1]).into()));
        prop_assert_eq!(opened(&sent.link()).view().data(), sent.view().data());
    }

    #[test]
    fn any_link_opens_and_what_it_opens_round_trips(fragment in fragment()) {
        let first = opened(&fragment);
        prop_assert!(!first.view().start(&Cache::default()).scene().figures.is_empty());
        let second = opened(&first.link());
        prop_assert_eq!(second.notices(), []);
        prop_assert!(second.view().gives_same_result(first.view()));
        prop_assert_eq!(second.link(), first.link());
    }
}

#[test]
fn a_released_basis_link_keeps_its_unit_and_its_shapes() {
    // The losses are those of release 2efae45.
    for (settings, loss) in [
        ("terms=8&w7=0.5", 14.166396062125356),
        ("terms=3&basis=radial", 0.8912111055430311),
        ("terms=7&basis=relu&w6=1", 1.5099652232679306),
    ] {
        let scene = finish(opened(&format!("v=1&lab=basis&{settings}")).view()).scene();
        assert_close(
            &[scene.readout("loss")],
            &[loss],
            Tolerance::Relative(1e-12),
        );
    }
}
