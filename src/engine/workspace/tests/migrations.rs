//! What earlier releases stored opens whole. `tests/tools/record-storage.js` recorded it.

use super::browser::{MemoryStorage, Tab};
use super::{open_lesson, table, visit};
use crate::embed::WORKSPACE_ATTRIBUTE;
use crate::labs::common::{ALPHA, DEGREE};
use crate::lesson::{self, Draft};
use crate::settings::link::pair;
use crate::testing::{Tolerance, assert_close, finish, fixture};
use crate::workspace::storage::{SavedError, SavedPage, Storage, Versioned};
use crate::workspace::{Action, DraftAction, HistoryEntry, Position, Workspace};
use serde_json::Value;
use std::collections::BTreeMap;

fn recorded() -> Value {
    fixture("stored-b425f75.json")
}

fn texts(items: &Value) -> BTreeMap<String, String> {
    serde_json::from_value(items.clone()).unwrap()
}

fn storage(name: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.items.replace(texts(&recorded()[name]));
    storage
}

fn reloaded(lasting: &MemoryStorage) -> Tab {
    let entry = HistoryEntry {
        link: recorded()["link"].as_str().unwrap().into(),
        table: recorded()["state"].as_str().unwrap().parse().ok(),
    };
    Tab::with_session(lasting, storage("session"), Action::Return(entry))
}

fn assert_views_as_recorded(workspace: &Workspace) {
    assert_eq!(workspace.notices(), []);
    let mut sizes = workspace.table_sizes();
    sizes.sort();
    assert_eq!(sizes, [3, 7, 501]);
    let scene = finish(workspace.view()).scene();
    for (id, value) in recorded()["readouts"].as_object().unwrap() {
        assert_close(
            &[scene.readout(id)],
            &[value.as_f64().unwrap()],
            Tolerance::Relative(1e-9),
        );
    }
    let pinned =
        |workspace: &Workspace| Vec::from_iter(workspace.pins().map(|pin| pin.setup.data().len()));
    assert_eq!(pinned(workspace), [501]);
    let ridge = workspace.clone().after(visit("ridge"));
    assert_eq!(
        (ridge.view().settings.get(&ALPHA), pinned(&ridge)),
        (2.0, vec![7])
    );
    assert_eq!(ridge.after(visit("classify")).rows(), 3);
}

#[test]
fn the_storage_of_b425f75_opens_whole_every_time() {
    let lasting = storage("local");
    for _ in 0..2 {
        let mut tab = reloaded(&lasting);
        assert_views_as_recorded(&tab.workspace);
        let numbers = tab
            .workspace
            .tables()
            .list()
            .into_iter()
            .map(|table| table.number);
        assert!(numbers.eq(1..=3));
        assert_eq!(
            tab.workspace
                .choices_made()
                .iter()
                .map(|(_, choice)| choice.is_some())
                .collect::<Vec<_>>(),
            [true, false]
        );
        let drafts = tab.workspace.drafts();
        assert_eq!(
            (drafts.step(), &*drafts.draft().lesson().title),
            (1, "Tides")
        );
        assert_eq!(Workspace::with_only(drafts.finished().unwrap()).rows(), 501);

        tab.act(open_lesson(recorded()["lesson"].as_str().unwrap()));
        assert_eq!(tab.workspace.choices_made(), [(0, Some(1))]);
        let csv = tab.workspace.answers_csv();
        assert_eq!(csv.lines().count(), 4);
        assert!(csv.contains(r#""Week 3",1,"Will the error rise?","Yes","yes",1,"","no""#));
    }
}

#[test]
fn a_draft_of_b425f75_can_be_edited_and_undone() {
    let lasting = storage("local");
    let mut tab = reloaded(&lasting);
    let before = tab.workspace.drafts().draft().export();
    tab.act(Action::Draft(DraftAction::Edit(lesson::Edit::MoveStep {
        from: 1,
        to: 0,
    })));
    assert_eq!(
        reloaded(&lasting).workspace.drafts().draft().lesson().steps[0].title,
        "Two"
    );
    tab.act(Action::Draft(DraftAction::Undo));
    assert_eq!(
        reloaded(&lasting).workspace.drafts().draft().export(),
        before
    );
    assert_eq!(
        lasting
            .keys()
            .iter()
            .filter(|key| key.contains("/draft/"))
            .count(),
        1
    );
}

#[test]
fn a_saved_page_of_b425f75_opens_whole() {
    let mut attributes = texts(&recorded()["savedPage"]);
    let mut workspace = Workspace::default();
    SavedPage::from_json(&attributes[WORKSPACE_ATTRIBUTE])
        .unwrap()
        .open(&mut workspace, false);
    attributes.retain(|name, _| !name.starts_with("data-"));
    assert_views_as_recorded(&workspace.after(Action::Open(attributes.into_iter().collect())));
}

#[test]
fn a_draft_with_every_field_of_version_1_opens() {
    let draft = Draft::from_json(&fixture("draft-v1.json").to_string()).unwrap();
    let lesson = draft.lesson();
    assert_eq!(lesson.title, "Springs ");
    assert_eq!(lesson.steps[0].is_right(1), Some(true));
    assert_eq!(lesson.steps[0].figure.as_deref(), Some("error"));
    let opened = Workspace::default().after(open_lesson(&lesson.to_markdown()));
    assert_eq!(opened.notices(), []);
    let shown = opened.after(Action::GoTo(Position::answer(0)));
    assert_eq!(*shown.view().data(), table(3));
    assert_eq!(
        (shown.view().settings.get(&DEGREE), shown.pins().count()),
        (2, 1)
    );
}

#[test]
fn a_lesson_that_left_out_the_neighbours_of_classify_keeps_the_default_of_b425f75() {
    let text = "# Mine\n\n## Vote\nset: lab=classify&noise=0.2\n\nWhy?\n\nBecause.\n";
    let opened = Workspace::default().after(open_lesson(text));
    let shown = opened.after(Action::GoTo(Position::answer(0)));
    assert!(shown.view().brief_pairs().contains(&pair("k", 15)));
}

#[test]
fn a_later_version_is_named_as_such() {
    let later = SavedPage::from_json(r#"{"version":2,"content":[]}"#);
    assert!(matches!(later, Err(SavedError::Later)));
}
