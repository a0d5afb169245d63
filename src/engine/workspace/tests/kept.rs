//! Work that must outlast moving about.

use super::{opened, script, table, visit};
use crate::labs::common::{ALPHA, DATA, DEGREE, Data, has_unseen_races};
use crate::notice::Notice;
use crate::testing::fixture;
use crate::workspace::{
    Action, Edit, Position, SavedError, SavedPage, SavedProgress, SavedTable, Versioned, Workspace,
};

const DRAG_1904: Action = Action::Edit(Edit::Move {
    row: 2,
    to: (1904.0, 4.0),
});

#[test]
fn points_added_in_the_next_lab_outlast_back() {
    let mut workspace = opened("").after(DRAG_1904);
    let first = workspace.entry();
    workspace.apply(visit("basis"));
    for year in [1916.0, 1940.0, 1944.0] {
        workspace.apply(Action::Edit(Edit::Add((year, 3.6), false)));
    }
    let returned = workspace.after(first.returned_to());
    assert_eq!(returned.rows(), 30);
    let onward = returned.after(visit("basis"));
    assert_eq!(onward.rows(), 30);
    let undone = onward.after(Action::Undo);
    assert_eq!(undone.rows(), 29);
    assert_eq!(undone.after(Action::Redo).rows(), 30);
}

#[test]
fn back_and_forward_each_show_their_own_table() {
    let first = opened("").after(Action::LoadTable(table(600).into()));
    let second = first
        .clone()
        .after(visit("ridge"))
        .after(Action::LoadTable(table(900).into()));
    let back = second.clone().after(first.entry().returned_to());
    assert_eq!(back.rows(), 600);
    assert_eq!(back.after(second.entry().returned_to()).rows(), 900);
}

#[test]
fn a_table_that_is_set_aside_outlasts_a_drag_a_reload_and_a_saved_page() {
    let loaded = opened("").after(Action::LoadTable(table(506).into()));
    assert_eq!(loaded.reloaded().rows(), 506);
    let stepped = loaded.clone().after(Action::Reveal(None));
    assert_eq!(stepped.notices(), [Notice::LessonIsNotAbout(Data::Own)]);
    let in_risk = loaded.after(visit("risk"));
    let imported_in_risk = opened("lab=risk").after(Action::LoadTable(table(506).into()));
    assert_eq!(
        imported_in_risk.notices(),
        [Notice::ViewCannotUse(Data::Own)]
    );
    for aside in [stepped.clone(), in_risk.clone(), imported_in_risk] {
        for workspace in [aside.reloaded(), aside.as_saved_page(), aside] {
            assert_eq!(
                *workspace.after(script("lab=fit&data=own")).view().data(),
                table(506)
            );
        }
    }
    assert_eq!(in_risk.reloaded().after(visit("ridge")).rows(), 506);
    assert_eq!(*stepped.after(DRAG_1904).tables()[0].data, table(506));
}

#[test]
fn a_link_to_a_table_that_is_not_here_shows_no_other_in_its_place() {
    let elsewhere = opened("").after(Action::LoadTable(table(600).into()));
    let here = opened("").after(Action::LoadTable(table(700).into()));
    let shown = here.after(Action::Open(elsewhere.pairs(500)));
    assert_eq!(
        shown.notices(),
        [Notice::OwnDataMissing {
            used: crate::settings::SettingType::into_value(Data::Marathon)
        }]
    );
    assert_eq!(shown.tables().len(), 1);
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
    assert_eq!(left.reloaded().answers(), [(0, Some(1))].into());
    assert!(!left.as_saved_page().has_answers());
}

#[test]
fn pins_and_the_step_travel_in_a_link() {
    let pinned = opened("degree=9").after(DRAG_1904).after(Action::Pin(None));
    let moved = pinned
        .after(Action::Edit(Edit::Delete(0)))
        .after(Action::Pin(None));
    let sent = moved
        .after(Action::GoTo(Position::answer(2)))
        .after(Action::Pin(None));
    let received = opened(&sent.link());
    assert_eq!(received.notices(), []);
    assert_eq!(received.position(), Position::answer(2));
    assert_eq!(received.pins().count(), 3);
    assert!(received.pins().eq(sent.pins()));
}

#[test]
fn going_back_keeps_a_later_pin_but_a_link_from_elsewhere_shows_only_its_own() {
    let before = opened("degree=9");
    let pinned = before.clone().after(Action::Pin(None));
    assert_eq!(
        pinned
            .clone()
            .after(before.entry().returned_to())
            .pins()
            .count(),
        1
    );
    assert_eq!(
        pinned.after(Action::Open(before.pairs(500))).pins().count(),
        0
    );
}

#[test]
fn a_pin_keeps_its_points_when_its_table_is_edited_in_another_lab() {
    let pinned = opened("")
        .after(Action::LoadTable(table(5).into()))
        .after(Action::Pin(None));
    let edited = pinned.clone().after(visit("ridge")).after(DRAG_1904);
    assert!(
        edited
            .after(pinned.entry().returned_to())
            .pins()
            .eq(pinned.pins())
    );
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
        assert_eq!(undone.tables(), []);
        let expected = opened(later_data).view().settings.get(&DATA);
        assert_eq!(
            undone.after(visit("hessian")).view().settings.get(&DATA),
            expected
        );
    }
}

#[test]
fn a_drag_is_one_edit_and_a_deletion_can_be_undone() {
    let loaded = opened("").after(Action::LoadTable(table(5).into()));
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
        .after(Action::DeleteTable(loaded.tables()[0].id));
    assert_eq!(deleted.view(), opened("").view());
    assert_eq!(deleted.after(Action::Undo).view(), loaded.view());
}

#[test]
fn points_that_a_script_animates_do_not_pile_up() {
    let animated = (0..50).fold(opened("x=1,2&y=0,0"), |workspace, k| {
        workspace.after(script(&format!("x=1,2&y=1,{k}")))
    });
    assert_eq!(animated.tables().len(), 2);
}

#[test]
fn what_version_1_stored_opens_whole() {
    let stored = fixture("stored-v1.json");
    let mut workspace = Workspace::default();
    workspace.restore_page(SavedPage::from_json(&stored["page"].to_string()).unwrap());
    workspace.restore_progress(SavedProgress::from_json(&stored["progress"].to_string()).unwrap());
    let workspace = workspace.after(visit("fit"));
    assert_eq!(*workspace.view().data(), table(3));
    assert_eq!(workspace.view().settings.get(&DEGREE), 9);
    assert_eq!(
        workspace.pins().next().unwrap().setup.settings.get(&DEGREE),
        2
    );
    assert_eq!(workspace.position(), Position::answer(1));
    assert_eq!(workspace.answers(), [(0, Some(1)), (1, None)].into());
    let saved = SavedTable::from_json(&stored["table"].to_string()).unwrap();
    assert_eq!(*saved.data().unwrap(), table(3));
    assert!(matches!(
        SavedTable::from_json(r#"{"version":2,"content":[]}"#),
        Err(SavedError::Later)
    ));
}
