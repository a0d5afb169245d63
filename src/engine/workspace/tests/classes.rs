//! Points with classes, beside a person's other data.

use super::*;
use crate::data::{Classes, PointsError};
use crate::notice::Notice;
use crate::workspace::Edit;

const PETS: &str = "lab=classify&x=1,2,3&y=4,6,5&label=0,1,1&class0=cat&class1=dog %26 co";

fn classes(workspace: &Workspace) -> Option<Classes> {
    workspace.view().data().classes.clone()
}

fn edit(edit: Edit) -> Action {
    Action::Edit(edit)
}

#[test]
fn classes_travel_in_links_storage_and_saved_pages() {
    let pets = opened(PETS);
    assert_eq!(pets.notices(), []);
    assert_eq!(classes(&pets).unwrap().names, ["cat", "dog & co"]);
    let away = pets.clone().after(visit("fit"));
    for copy in [
        opened(&pets.link()),
        pets.reloaded(),
        pets.as_saved_page(),
        away.reloaded().after(visit("classify")),
        away.as_saved_page().after(visit("classify")),
    ] {
        assert_eq!(copy.view().data(), pets.view().data());
    }
}

#[test]
fn edits_keep_each_class_with_its_point() {
    let edited = opened(PETS)
        .after(edit(Edit::Add((7.0, 8.0), true)))
        .after(edit(Edit::Delete(0)))
        .after(edit(Edit::SetClass {
            row: 1,
            class: false,
        }))
        .after(edit(Edit::Move {
            row: 0,
            to: (0.0, 0.0),
        }));
    assert_eq!(*edited.view().data().x, [0.0, 3.0, 7.0]);
    assert_eq!(classes(&edited).unwrap().of_rows, [true, false, true]);
    let undone = (0..4).fold(edited, |workspace, _| workspace.after(Action::Undo));
    assert_eq!(undone.view().data(), opened(PETS).view().data());
}

#[test]
fn undo_returns_to_the_pattern_that_was_edited() {
    let circles = opened("lab=classify&data=circles&n=20");
    let edited = circles.clone().after(edit(Edit::Delete(3)));
    assert_eq!(edited.rows(), 19);
    assert_eq!(
        edited.after(Action::Undo).view().data(),
        circles.view().data()
    );
}

#[test]
fn each_kind_of_lab_keeps_its_own_data() {
    for before in [
        opened("").after(load(7)),
        opened("").after(script("data=runge&n=7")),
    ] {
        let visiting = before.clone().after(visit("classify"));
        assert_eq!(visiting.notices(), []);
        assert_eq!(visiting.view().data(), opened("lab=classify").view().data());
        assert!(!visiting.history().can_undo(visiting.view()));

        let edited = visiting.after(edit(Edit::Delete(0)));
        for workspace in [edited.reloaded(), edited.as_saved_page(), edited] {
            let back = workspace.after(visit("ridge"));
            assert_eq!(back.view().data(), before.view().data());
            assert_eq!(back.after(visit("classify")).rows(), 99);
        }
    }
}

#[test]
fn a_table_of_the_other_kind_waits_for_a_lab_that_takes_it() {
    let loaded = opened(PETS).after(load(7));
    assert_eq!(loaded.notices(), [Notice::TableLacksClasses]);
    assert_eq!(loaded.rows(), 3);
    assert_eq!(loaded.after(visit("fit")).rows(), 7);
}

#[test]
fn points_of_the_wrong_kind_are_refused() {
    for (settings, error) in [
        ("lab=classify", PointsError::NeedsClasses),
        ("lab=fit&label=0,1", PointsError::HasClasses),
        ("lab=classify&label=0,2", PointsError::NotAClass("2".into())),
        (
            "lab=classify&label=0",
            PointsError::UnpairedClasses { x: 2, label: 1 },
        ),
    ] {
        let workspace = opened(&format!("{settings}&x=1,2&y=3,4"));
        assert_eq!(workspace.notices(), [Notice::BadPoints(error)]);
        assert_eq!(workspace.views().table_on_show(), None);
    }
}
