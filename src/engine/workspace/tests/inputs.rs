//! Tables of many inputs, in their own lab and in the others.

use super::browser::Tab;
use super::*;
use crate::data::PointsError;
use crate::data_settings::many_inputs::{DATA, WideData};
use crate::notice::Notice;
use crate::workspace::storage::{Backup, Saving};
use crate::workspace::{Edit, FetchedTable};

fn patients(rows: usize) -> Rc<Dataset> {
    let mut data = Dataset::diabetes().rows(&Vec::from_iter(0..rows));
    data.more_inputs[0].name = "a, \"b\" & <c>=%".into();
    Rc::new(data)
}

fn with_patients(rows: usize) -> Workspace {
    opened("lab=features").after(Action::LoadTable(patients(rows)))
}

fn from_backup(workspace: &Workspace) -> Workspace {
    let backup = Backup::from_json(&Backup::of(workspace).to_json()).unwrap();
    Workspace::default().after(Action::Restore(backup.into()))
}

#[test]
fn all_the_inputs_outlast_a_reload_a_saved_page_and_a_backup_and_so_do_their_pins() {
    let pinned = with_patients(300)
        .after(Action::Pin(None))
        .after(script("alpha=5"));
    for workspace in [
        pinned.clone(),
        pinned.clone().after(visit("fit")),
        pinned.clone().after(script("data=diabetes")),
        pinned.clone().after(Action::LoadTable(patients(200))),
    ] {
        for copy in [
            workspace.reloaded(),
            workspace.as_saved_page(),
            from_backup(&workspace),
        ] {
            assert_eq!(copy.view().data(), workspace.view().data());
            let back = copy.after(visit("features"));
            assert_eq!(Vec::from_iter(back.pins()), Vec::from_iter(pinned.pins()));
        }
    }
}

#[test]
fn a_link_holds_up_to_a_thousand_numbers() {
    let small = with_patients(90);
    assert_eq!(small.rows_left_out_of_link(), None);
    assert_eq!(opened(&small.link()).view().data(), patients(90));

    let large = with_patients(91);
    assert_eq!(large.rows_left_out_of_link(), Some(91));
    assert!(matches!(
        opened(&large.link()).notices(),
        [Notice::OwnDataMissing { .. }]
    ));
}

#[test]
fn another_lab_uses_the_first_input_and_an_edit_there_leaves_the_table_whole() {
    let visiting = with_patients(40).after(visit("fit"));
    assert_eq!(visiting.notices(), [Notice::FirstInputOnly("age".into())]);
    let edited = visiting
        .clone()
        .after(Action::Edit(Edit::Add((1.0, 2.0), false)));
    assert_eq!(edited.notices(), [Notice::EditLeftInputsOut]);
    assert_eq!(edited.table_sizes(), [40, 41]);
    assert_eq!(edited.tables().list()[0].data, patients(40));
    for workspace in [visiting, edited.after(Action::Undo)] {
        assert_eq!(
            workspace.after(visit("features")).view().data(),
            patients(40)
        );
    }
}

#[test]
fn a_table_of_x_and_y_is_a_table_of_one_input() {
    let visiting = opened("").after(load(7)).after(visit("features"));
    assert_eq!((visiting.notices(), visiting.rows()), (&[][..], 7));
    let built_in = visiting.after(Action::Set(vec![DATA.to(WideData::Diabetes)]));
    for workspace in [built_in.reloaded(), built_in] {
        assert_eq!(workspace.rows(), 442);
        let usual = opened("lab=network").view().data();
        assert_eq!(
            workspace.clone().after(visit("network")).view().data(),
            usual
        );
        assert_eq!(workspace.after(visit("fit")).rows(), 7);
    }
}

#[test]
fn a_second_tab_gets_the_table_once_storage_has_room_for_it() {
    let lasting = MemoryStorage::default();
    let [mut a, mut b] = [(); 2].map(|()| Tab::open(&lasting, "lab=features"));
    lasting.is_full.set(true);
    assert_eq!(a.act(Action::LoadTable(patients(300))), Saving::Refused);
    assert_eq!(a.act(script("alpha=3")), Saving::NothingNew);
    lasting.is_full.set(false);
    assert_eq!(a.act(script("alpha=4")), Saving::Stored);
    b.hear();
    b.act(script("data=own"));
    assert_eq!(b.workspace.view().data(), patients(300));
}

#[test]
fn an_address_stands_for_a_table_only_in_labs_that_read_it_in_the_same_way() {
    let mut workspace = opened("lab=features&src=study.csv");
    let fetched = FetchedTable {
        data: patients(300),
        notes: Vec::new(),
        src_in_links: Some("study.csv".into()),
    };
    workspace.act(Action::TableFetched(
        workspace.awaited_table().unwrap().clone(),
        Ok(fetched),
    ));
    assert!(workspace.link().contains("src=study.csv"));
    assert!(
        !workspace
            .clone()
            .after(visit("fit"))
            .link()
            .contains("src=")
    );
    assert!(
        workspace
            .after(script("lab=fit&src=study.csv"))
            .awaited_table()
            .is_some()
    );
}

#[test]
fn a_lesson_step_keeps_all_the_inputs() {
    let drafted = with_patients(300).in_editor([DraftAction::BeginEmpty, DraftAction::AddStep]);
    let lesson = drafted.drafts().finished().unwrap();
    assert_eq!(Workspace::with_only(lesson).view().data(), patients(300));
}

#[test]
fn inputs_that_do_not_fit_the_points_are_refused() {
    for (more, error) in [
        (
            "more-x=1,2,3",
            PointsError::UnpairedInputs { x: 2, more: 3 },
        ),
        ("more-x=1,2&more-xlabels=a", PointsError::BadInputNames(1)),
        ("more-x=1,2&more-xlabels=[]", PointsError::BadInputNames(1)),
        ("more-x=1,NaN", PointsError::InputOutOfRange("x2".into())),
    ] {
        let workspace =
            Workspace::default().after(script(&format!("lab=features&x=1,2&y=3,4&{more}")));
        assert_eq!(workspace.notices(), [Notice::BadPoints(error)]);
        assert_eq!(workspace.views().table_on_show(), None);
    }
}
