//! What leaves the app: saved pages, links and backups.

use super::{load, open_lesson, opened, script, visit};
use crate::embed::{element_code, iframe_code, saved_page};
use crate::lesson;
use crate::settings::link;
use crate::setup::points;
use crate::workspace::storage::{Backup, SavedPage, Versioned};
use crate::workspace::{Action, DraftAction, Edit, Position, Workspace};
use std::rc::Rc;

const MARKS: &str = "x=1,2&y=71.25,48&ylabel=Marks";

fn page(workspace: &Workspace) -> String {
    saved_page(workspace, "<title></title><overfit-lab data-settings>", "")
}

#[test]
fn a_saved_page_holds_only_the_tables_that_it_lists() {
    let marks = opened(MARKS);
    let in_draft = marks.clone().in_editor([
        DraftAction::BeginEmpty,
        DraftAction::AddStep,
        DraftAction::Close,
    ]);
    let pinned = marks.clone().after(Action::Pin(None));
    let set_aside = pinned.clone().in_editor([
        DraftAction::BeginCopy,
        DraftAction::ShowView { is_answer: true },
    ]);
    for (name, workspace, tables) in [
        ("another table", marks.clone().after(load(5)), 1),
        (
            "in another lab",
            marks.clone().after(visit("ridge")).after(load(5)),
            1,
        ),
        ("built-in data", marks.clone().after(script("data=sine")), 0),
        (
            "the lesson's data",
            marks.clone().after(Action::Reveal(Some(0))),
            0,
        ),
        ("a draft", in_draft.after(load(5)), 1),
        (
            "a cleared pin",
            pinned.clone().after(Action::ClearPins).after(load(5)),
            1,
        ),
        ("a pin set aside", set_aside, 0),
    ] {
        assert!(!page(&workspace).contains("71.25"), "{name}");
        assert_eq!(SavedPage::table_names(&workspace).len(), tables, "{name}");
        let received = workspace.as_saved_page();
        assert_eq!(
            (received.tables().list().len(), received.notices()),
            (tables, &[][..]),
            "{name}"
        );
    }
    for workspace in [
        pinned.clone().after(load(5)),
        pinned.after(visit("ridge")).after(load(5)),
        marks.after(visit("risk")),
    ] {
        assert!(page(&workspace).contains("71.25"));
        assert!(SavedPage::table_names(&workspace).contains(&"Marks against x, 2 points".into()));
    }
}

#[test]
fn a_lesson_lists_the_points_of_its_pins_too() {
    let author = opened(MARKS).after(Action::Pin(None)).after(load(5));
    let author = author.in_editor([DraftAction::BeginEmpty, DraftAction::AddStep]);
    let names = SavedPage::table_names(&Rc::new(author).for_others());
    assert_eq!(
        names,
        [
            "Response against Dose, 5 points",
            "Marks against x, 2 points"
        ]
    );
}

#[test]
fn a_link_knows_when_it_lacks_a_table_on_show_or_pinned() {
    assert_eq!(opened("").after(load(500)).rows_left_out_of_link(), None);
    let large = opened("").after(load(3000));
    assert_eq!(large.rows_left_out_of_link(), Some(3000));
    assert_eq!(
        large
            .after(Action::Pin(None))
            .after(load(5))
            .rows_left_out_of_link(),
        Some(3000)
    );
}

#[test]
fn a_link_shows_a_large_table_that_is_in_its_lesson() {
    let table = link::encode(&points::pairs(&super::table(600)));
    let text = format!(
        "# T\n\n## A\nset: data=own&table=a\n\nWhy?\n\nSo.\n\n## Data\ntable: name=a&{}",
        &table[1..]
    );
    let sent = opened("")
        .after(open_lesson(&text))
        .after(Action::Reveal(None));
    let received = opened(&sent.link());
    assert_eq!(
        (
            sent.rows_left_out_of_link(),
            received.rows(),
            received.notices()
        ),
        (None, 600, &[][..])
    );
}

#[test]
fn a_pause_goes_wherever_the_view_goes_until_the_training_changes() {
    let paused = opened("lab=hessian").after(Action::Pause(Some(39)));
    let framed = opened(iframe_code(&paused, "").split('"').nth(1).unwrap());
    let author = paused
        .clone()
        .in_editor([DraftAction::BeginEmpty, DraftAction::AddStep]);
    let student = Workspace::clone(&Rc::new(author).for_others()).after(Action::Reveal(None));
    let same_run = paused.clone().after(script("distance=0.1&theme=dark"));
    for copy in [
        opened(&paused.link()),
        paused.reloaded(),
        paused.as_saved_page(),
        framed,
        student,
        same_run,
    ] {
        assert_eq!(
            (copy.views().paused_at(), copy.notices()),
            (Some(39), &[][..])
        );
    }
    assert!(element_code(&paused, "").contains(r#" at-step="39""#));
    assert_eq!(paused.after(script("seed=2")).views().paused_at(), None);
}

#[test]
fn a_backup_holds_everything_and_restoring_it_removes_nothing() {
    let title = DraftAction::Edit(lesson::Edit::Title("Mine".into()));
    let original = opened("degree=9")
        .after(Action::GoTo(Position::question(1)))
        .after(Action::Reveal(Some(1)))
        .after(load(7))
        .after(load(600))
        .after(Action::Pin(None))
        .in_editor([DraftAction::BeginEmpty, title, DraftAction::AddStep]);
    let restore = Action::Restore(Rc::new(
        Backup::from_json(&Backup::of(&original).to_json()).unwrap(),
    ));

    let fresh = opened("lab=risk")
        .after(restore.clone())
        .after(restore.clone());
    assert_eq!(
        (fresh.link(), fresh.table_sizes()),
        (original.link(), vec![7, 600])
    );
    assert_eq!(fresh.answers_csv(), original.answers_csv());
    let drafts = |workspace: &Workspace| {
        Vec::from_iter(workspace.drafts().list().map(|(_, draft)| draft.export()))
    };
    assert_eq!(drafts(&fresh), drafts(&original));

    let changed = original
        .clone()
        .after(Action::Edit(Edit::Delete(0)))
        .in_editor([DraftAction::AddStep]);
    let restored = changed
        .after(Action::DeleteTable(original.tables().list()[0].id))
        .after(restore);
    assert_eq!(
        (restored.table_sizes(), drafts(&restored).len()),
        (vec![599, 7, 600], 2)
    );
    assert!(Backup::from_json(&SavedPage::of(&original).to_json()).is_err());
}
