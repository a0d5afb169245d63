//! Two tabs merge their work, and never write over each other's.

use super::browser::{MemoryStorage, Tab, two_tabs};
use super::{load, visit};
use crate::lesson::{self, DraftError, StepEdit};
use crate::notice::Notice;
use crate::workspace::storage::{Saving, Storage};
use crate::workspace::{Action, Coordinate, DraftAction, Edit};

fn lift(row: usize, y: f64) -> Action {
    Action::Edit(Edit::Move {
        row,
        to: (row as f64, y),
    })
}

fn ys(tab: &Tab) -> Vec<f64> {
    tab.workspace.view().data().y.to_vec()
}

fn with_one_table() -> [Tab; 2] {
    two_tabs("x=0,1,2&y=0,0,0")
}

#[test]
fn undo_takes_back_only_this_tabs_edit() {
    let [mut a, mut b] = with_one_table();
    a.act(lift(2, 7.0));
    b.hear();
    b.act(lift(1, 5.0));
    b.act(Action::Edit(Edit::Delete(0)));
    a.hear();
    a.act(Action::Undo);
    b.hear();
    assert_eq!([ys(&a), ys(&b)], [[5.0, 0.0]; 2]);
    a.act(Action::Redo);
    assert_eq!(ys(&a), [5.0, 7.0]);
}

#[test]
fn undo_leaves_a_point_that_the_other_tab_has_moved_since() {
    let [mut a, mut b] = with_one_table();
    a.act(lift(2, 7.0));
    b.hear();
    b.act(lift(2, 9.0));
    a.hear();
    a.act(Action::Undo);
    assert_eq!(ys(&a), [0.0, 0.0, 9.0]);
    assert_eq!(a.workspace.notices(), [Notice::TableChangedElsewhere]);
}

#[test]
fn a_tab_that_missed_an_edit_joins_it_or_keeps_both_tables() {
    let [mut a, mut b] = with_one_table();
    b.act(lift(0, 5.0));
    a.act(lift(2, 7.0));
    assert_eq!(ys(&a), [5.0, 0.0, 7.0]);
    b.act(lift(2, 9.0));
    assert_eq!(b.workspace.notices(), [Notice::TableKeptTwice]);
    a.hear();
    assert_eq!([ys(&a), ys(&b)], [[5.0, 0.0, 7.0], [5.0, 0.0, 9.0]]);
    assert_eq!(a.workspace.table_sizes(), [3, 3]);
}

#[test]
fn a_deleted_table_comes_back_by_undo_and_in_no_other_way() {
    let [mut a, mut b] = with_one_table();
    a.act(visit("ridge"));
    a.act(Action::DeleteTable(a.workspace.tables().list()[0].id));
    a.travel(-1);
    assert_eq!(a.workspace.notices(), [Notice::TableDeleted]);
    b.reload();
    for tab in [&a, &b] {
        assert_eq!(
            (tab.workspace.rows(), tab.workspace.table_sizes()),
            (27, vec![])
        );
    }
    a.act(Action::Undo);
    b.hear();
    assert_eq!(b.workspace.table_sizes(), [3]);
}

#[test]
fn a_table_keeps_its_number() {
    let [mut a, mut b] = two_tabs("");
    for rows in [9, 4, 7, 5] {
        a.act(load(rows));
    }
    a.act(Action::DeleteTable(a.workspace.tables().list()[1].id));
    a.reload();
    b.hear();
    for tab in [a, b] {
        let tables = tab.workspace.tables().list();
        let numbered: Vec<_> = tables
            .iter()
            .map(|table| (table.number, table.data.len()))
            .collect();
        assert_eq!(numbered, [(1, 9), (3, 7), (4, 5)]);
    }
}

#[test]
fn each_kind_of_work_that_storage_refuses_is_reported_once_and_stored_when_there_is_room() {
    let title = DraftAction::Edit(lesson::Edit::Title("Mine".into()));
    let acts = [
        Action::Reveal(Some(0)),
        lift(0, 4.0),
        load(3),
        Action::TakeLogarithm(Coordinate::Y),
        Action::Draft(title),
    ];
    for action in acts {
        let storage = MemoryStorage::default();
        let mut tab = Tab::open(&storage, "");
        tab.act(Action::Draft(DraftAction::BeginEmpty));
        storage.is_full.set(true);
        assert_eq!(tab.act(action.clone()), Saving::Refused, "{action:?}");
        assert_eq!(tab.act(visit("ridge")), Saving::NothingNew);
        assert!(tab.records.is_behind());
        storage.is_full.set(false);
        assert_eq!(tab.act(visit("fit")), Saving::Stored);
        assert_eq!((tab.records.is_behind(), storage.keys().len()), (false, 1));
    }
}

#[test]
fn a_record_from_a_later_version_is_never_written_over() {
    let storage = MemoryStorage::default();
    Tab::open(&storage, "x=1,2&y=3,4");
    let (key, later) = (&storage.keys()[0], r#"{"version":2,"content":[]}"#);
    storage.set(key, Some(later));
    assert_eq!(Tab::open(&storage, "x=1,2&y=3,4").workspace.rows(), 2);
    assert_eq!(storage.get(key).unwrap(), later);
}

fn write(tab: &mut Tab, edit: lesson::Edit) {
    tab.act(Action::Draft(DraftAction::Edit(edit)));
}

fn question(step: usize, text: &str) -> lesson::Edit {
    lesson::Edit::Step(step, StepEdit::Question(text.into()))
}

/// Each step's question and answer.
fn steps(tab: &Tab) -> Vec<String> {
    let draft = tab.workspace.drafts().draft();
    draft
        .lesson()
        .steps
        .iter()
        .map(|step| step.question.clone() + &step.answer)
        .collect()
}

/// The first has typed the questions of two steps.
fn with_one_draft() -> [Tab; 2] {
    let [mut a, mut b] = two_tabs("");
    for action in [
        DraftAction::BeginEmpty,
        DraftAction::AddStep,
        DraftAction::AddStep,
    ] {
        a.act(Action::Draft(action));
    }
    write(&mut a, question(0, "A"));
    write(&mut a, question(1, "B"));
    b.hear();
    b.act(Action::Draft(DraftAction::Resume(
        a.workspace.drafts().open_id().unwrap(),
    )));
    [a, b]
}

#[test]
fn a_drafts_undo_outlasts_the_other_tabs_edits_and_leaves_them() {
    let [mut a, mut b] = with_one_draft();
    write(&mut b, lesson::Edit::Step(1, StepEdit::Answer("!".into())));
    write(&mut b, lesson::Edit::MoveStep { from: 1, to: 0 });
    a.hear();
    a.act(Action::Draft(DraftAction::Undo));
    assert_eq!(steps(&a), ["!", "A"]);
    b.hear();
    b.act(Action::Draft(DraftAction::Undo));
    assert_eq!(steps(&b), ["A", "!"]);

    a.hear();
    a.act(Action::Draft(DraftAction::Undo));
    a.act(Action::Draft(DraftAction::Undo));
    assert_eq!(
        a.workspace.notices(),
        [Notice::Draft(DraftError::ChangedElsewhere)]
    );
    assert_eq!(steps(&a), ["", "!"]);
}

#[test]
fn a_tab_that_missed_an_edit_joins_it_or_keeps_both_drafts() {
    let [mut a, mut b] = with_one_draft();
    write(&mut b, question(0, "Theirs"));
    write(&mut a, question(1, "Ours"));
    assert_eq!(steps(&a), ["Theirs", "Ours"]);
    write(&mut b, question(1, "Late"));
    assert_eq!(b.workspace.notices(), [Notice::DraftKeptTwice]);
    a.hear();
    assert_eq!(
        [steps(&a), steps(&b)],
        [["Theirs", "Ours"], ["Theirs", "Late"]]
    );
    assert_eq!(a.workspace.drafts().list().count(), 2);
}
