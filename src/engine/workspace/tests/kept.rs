//! Work that must outlast moving about.

use super::{load, opened, script, table, visit};
use crate::data_settings::{DATA, Data, has_unseen_races};
use crate::labs::common::ALPHA;
use crate::notice::Notice;
use crate::settings::link;
use crate::workspace::{Action, By, Coordinate, Edit, Workspace};

const DRAG_1904: Action = Action::Edit(Edit::Move {
    row: 2,
    to: (1904.0, 4.0),
});

#[test]
fn points_added_in_the_next_lab_outlast_back() {
    let mut workspace = opened("").after(DRAG_1904);
    let first = workspace.way_back();
    workspace.act(visit("basis"));
    for year in [1916.0, 1940.0, 1944.0] {
        workspace.act(Action::Edit(Edit::Add((year, 3.6), false)));
    }
    let returned = workspace.after(first);
    assert_eq!(returned.rows(), 30);
    let onward = returned.after(visit("basis"));
    assert_eq!(onward.rows(), 30);
    let undone = onward.after(Action::Undo);
    assert_eq!(undone.rows(), 29);
    assert_eq!(undone.after(Action::Redo).rows(), 30);
}

#[test]
fn back_and_forward_each_show_their_own_table() {
    let first = opened("").after(load(600));
    let second = first.clone().after(visit("ridge")).after(load(900));
    let back = second.clone().after(first.way_back());
    assert_eq!(back.rows(), 600);
    assert_eq!(back.after(second.way_back()).rows(), 900);
}

#[test]
fn a_table_that_is_set_aside_outlasts_a_drag_and_a_reload() {
    let loaded = opened("").after(load(506));
    assert_eq!(loaded.reloaded().rows(), 506);
    let stepped = loaded.clone().after(Action::Reveal(None));
    assert_eq!(stepped.notices(), [Notice::LessonIsNotAbout(Data::Own)]);
    let in_risk = loaded.after(visit("risk"));
    let imported_in_risk = opened("lab=risk").after(load(506));
    assert_eq!(
        imported_in_risk.notices(),
        [Notice::ViewCannotUse(Data::Own)]
    );
    for aside in [stepped.clone(), in_risk.clone(), imported_in_risk] {
        for workspace in [aside.reloaded(), aside] {
            assert_eq!(
                *workspace.after(script("lab=fit&data=own")).view().data(),
                table(506)
            );
        }
    }
    assert_eq!(in_risk.reloaded().after(visit("ridge")).rows(), 506);
    assert_eq!(
        *stepped.after(DRAG_1904).tables().list()[0].data,
        table(506)
    );
}

#[test]
fn a_link_to_a_table_that_is_not_here_shows_no_other_in_its_place() {
    let elsewhere = opened("").after(load(600));
    let here = opened("").after(load(700));
    let shown = here.after(Action::Open(link::decode(&elsewhere.link())));
    assert_eq!(
        shown.notices(),
        [Notice::OwnDataMissing {
            used: crate::settings::SettingType::into_value(Data::Marathon)
        }]
    );
    assert_eq!(shown.tables().list().len(), 1);
}

#[test]
fn each_lab_is_found_as_it_was_left() {
    let left = opened("degree=9")
        .after(Action::Pin(None))
        .after(Action::Reveal(Some(1)))
        .after(Action::Set(vec![ALPHA.to(0.5)]));
    let away = left.clone().after(visit("basis"));
    assert_eq!(away.pins().count(), 0);
    for away in [away.reloaded(), away.as_saved_page(), away] {
        assert_eq!(away.after(visit("fit")).link(), left.link());
    }
    assert_eq!(left.reloaded().choices_made(), [(0, Some(1))]);
    assert!(left.as_saved_page().answers().is_empty());
}

#[test]
fn an_edited_marathon_keeps_its_unseen_races() {
    let edited = opened("unseen=on").after(DRAG_1904);
    for workspace in [opened(&edited.link()), edited.reloaded(), edited] {
        assert_eq!(workspace.view().data().unseen.as_ref().unwrap().len(), 3);
        assert!(has_unseen_races(&workspace.view().settings));
    }
}

#[test]
fn undo_restores_the_data_and_whether_they_were_chosen() {
    for (start, later_data) in [
        ("", "lab=hessian"),
        ("data=runge&n=50", "lab=hessian&data=runge&n=50"),
    ] {
        let undone = opened(start)
            .after(DRAG_1904)
            .after(visit("ridge"))
            .after(Action::Undo);
        assert_eq!(undone.view().data(), opened(start).view().data());
        assert_eq!(undone.tables().list(), []);
        let expected = opened(later_data).view().settings.get(&DATA);
        assert_eq!(
            undone.after(visit("hessian")).view().settings.get(&DATA),
            expected
        );
    }
}

#[test]
fn a_drag_is_one_edit_and_a_deletion_can_be_undone() {
    let loaded = opened("").after(load(5));
    let dragged = loaded
        .clone()
        .after(DRAG_1904)
        .after(Action::Edit(Edit::MoveOn {
            row: 2,
            to: (3.0, 3.0),
        }));
    assert_eq!(dragged.after(Action::Undo).view(), loaded.view());
    let deleted = loaded
        .clone()
        .after(Action::DeleteTable(loaded.tables().list()[0].id));
    assert_eq!(deleted.view(), opened("").view());
    assert_eq!(deleted.after(Action::Undo).view(), loaded.view());
}

#[test]
fn points_that_a_script_animates_do_not_pile_up() {
    let animated = (0..50).fold(opened("x=1,2&y=0,0"), |workspace, k| {
        workspace.after(script(&format!("x=1,2&y=1,{k}")))
    });
    assert_eq!(animated.tables().list().len(), 2);
}

fn x_min(workspace: &Workspace) -> String {
    workspace
        .view()
        .settings
        .value("x-min")
        .unwrap()
        .to_string()
}

#[test]
fn the_limits_of_axes_go_with_their_data() {
    let limited = opened("")
        .after(load(9))
        .after(load(5))
        .after(script("x-min=2"));
    let other = limited.tables().list()[0].id;
    let shown = limited.views().table_on_show().unwrap();
    for action in [
        load(7),
        Action::DeleteTable(shown),
        Action::ShowTable(other),
        script("data=sine"),
        script("x=5,6&y=1,2"),
    ] {
        let is_undoable = matches!(action, Action::LoadTable(_) | Action::DeleteTable(_));
        let changed = limited.clone().after(action);
        assert_eq!(x_min(&changed), "auto");
        assert!(!is_undoable || x_min(&changed.after(Action::Undo)) == "2");
    }
    let elsewhere = limited.clone().after(visit("ridge"));
    assert_eq!(
        x_min(&elsewhere.clone().after(load(7)).after(visit("fit"))),
        "auto"
    );
    assert_eq!(
        x_min(&opened("x-min=1900").after(Action::TakeLogarithm(Coordinate::X))),
        "auto"
    );
    for same in [
        elsewhere.after(visit("fit")),
        limited.reloaded(),
        opened("x-min=2").after(DRAG_1904).after(Action::Undo),
    ] {
        assert_eq!(x_min(&same), "2");
    }
}

#[test]
fn a_pages_limits_wait_for_its_first_table_unless_they_would_hide_it() {
    for (limit, after) in [("2", "2"), ("1900", "auto")] {
        let mut workspace = opened(&format!("x-min={limit}"));
        workspace.apply(load(5), By::Script, 0);
        assert_eq!(x_min(&workspace), after);
    }
}
