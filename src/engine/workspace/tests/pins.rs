//! No pin goes without a way to bring it back.

use super::{load, opened, script, visit};
use crate::labs::common::DEGREE;
use crate::notice::Notice;
use crate::workspace::{Action, Edit, Position, Workspace};

fn with_pins(degrees: &[usize]) -> Workspace {
    let pin = |workspace: Workspace, degree| {
        workspace
            .after(script(&format!("degree={degree}")))
            .after(Action::Pin(None))
    };
    degrees.iter().fold(opened(""), pin)
}

fn degrees(workspace: &Workspace) -> Vec<usize> {
    workspace
        .pins()
        .map(|pin| pin.setup.settings.get(&DEGREE))
        .collect()
}

#[test]
fn a_fourth_pin_names_the_one_that_gave_way_and_undo_brings_it_back() {
    let full = with_pins(&[1, 2, 3, 4]);
    assert_eq!(degrees(&full), [2, 3, 4]);
    assert_eq!(full.notices(), [Notice::PinDropped("degree 1".into())]);
    assert_eq!(degrees(&full.after(Action::Undo)), [1, 2, 3]);
}

#[test]
fn cleared_pins_come_back_by_undo_and_not_by_back() {
    let pinned = with_pins(&[1, 2]);
    let cleared = pinned
        .clone()
        .after(Action::Reveal(None))
        .after(Action::ClearPins);
    assert_eq!(degrees(&cleared.clone().after(Action::Undo)), [1, 2]);
    for workspace in [cleared.reloaded(), cleared] {
        assert_eq!(degrees(&workspace.after(pinned.way_back())), [0; 0]);
    }
}

#[test]
fn a_reload_with_no_storage_takes_the_pins_from_the_address() {
    assert_eq!(
        degrees(&Workspace::default().after(with_pins(&[1, 2]).way_back())),
        [1, 2]
    );
}

#[test]
fn going_back_keeps_a_later_pin_but_a_link_from_elsewhere_shows_only_its_own() {
    let before = opened("degree=9");
    let pinned = before.clone().after(Action::Pin(None));
    assert_eq!(degrees(&pinned.clone().after(before.way_back())), [9]);
    let linked = pinned.after(Action::Open(with_pins(&[2]).attributes()));
    assert_eq!(degrees(&linked), [2]);
    assert_eq!(degrees(&linked.after(Action::Undo)), [9]);
}

#[test]
fn pins_and_the_step_travel_in_a_link() {
    let pinned = opened("degree=9")
        .after(Action::Edit(Edit::Delete(2)))
        .after(Action::Pin(None));
    let moved = pinned
        .after(Action::Edit(Edit::Delete(0)))
        .after(Action::Pin(None));
    let sent = moved
        .after(Action::GoTo(Position::answer(2)))
        .after(Action::Pin(None));
    let received = opened(&sent.link());
    assert_eq!(received.notices(), []);
    assert_eq!(received.step().position, Position::answer(2));
    assert_eq!(received.pins().count(), 3);
    assert!(received.pins().eq(sent.pins()));
}

#[test]
fn a_pin_keeps_its_points_when_its_table_is_edited_in_another_lab() {
    let pinned = opened("").after(load(5)).after(Action::Pin(None));
    let edited = pinned
        .clone()
        .after(visit("ridge"))
        .after(Action::Edit(Edit::Delete(2)));
    assert!(edited.after(pinned.way_back()).pins().eq(pinned.pins()));
}
