//! What the editor does with a workspace and a draft.

use super::{load, opened, script, visit};
use crate::labs::LABS;
use crate::lesson::{Draft, Edit, Lesson, StepEdit};
use crate::settings::Names;
use crate::settings::link::{decode, pair};
use crate::setup::FIGURES;
use crate::workspace::DraftAction::{
    AddStep, BeginCopy, BeginEmpty, Close, ReturnToEditor, Select, ShowView, Try, Undo,
};
use crate::workspace::{Action, DraftAction, Position, Workspace, describe_view};

/// Adds a step after each of these acts. Returns the author, and each step's view.
fn write(acts: impl IntoIterator<Item = Action>) -> (Workspace, Vec<Workspace>) {
    let mut author = opened("").in_editor([BeginEmpty]);
    let mut views = Vec::new();
    for act in acts {
        author = author.after(act).in_editor([AddStep]);
        views.push(author.clone());
    }
    (author, views)
}

fn student(author: &Workspace, position: Position) -> Workspace {
    Workspace::with_only(author.drafts().finished().unwrap()).after(Action::GoTo(position))
}

#[test]
fn a_question_gets_its_own_view_unless_the_step_before_suits_it() {
    let (author, views) = write([
        script("degree=2"),
        script("degree=9"),
        load(5),
        visit("ridge"),
    ]);
    for (step, meant) in [0, 0, 2, 3].into_iter().enumerate() {
        let asked = student(&author, Position::question(step));
        assert!(
            asked.view().gives_same_result(views[meant].view()),
            "{step}"
        );
    }
    assert_eq!(
        author
            .in_editor([Undo])
            .drafts()
            .draft()
            .lesson()
            .steps
            .len(),
        3
    );
}

#[test]
fn each_step_keeps_its_data_wherever_it_stands() {
    let (author, _) = write([
        load(5),
        script("degree=2"),
        script("data=sine&n=9"),
        script("degree=4"),
    ]);
    let moves = (0..16).map(|pick| Edit::MoveStep {
        from: pick / 4,
        to: pick % 4,
    });
    for edit in moves.chain((0..4).map(Edit::DeleteStep)) {
        let edited = author.clone().in_editor([DraftAction::Edit(edit.clone())]);
        for step in 0..edited.drafts().draft().lesson().steps.len() {
            let [asked, answer] =
                [Position::question(step), Position::answer(step)].map(|at| student(&edited, at));
            assert_eq!(asked.rows(), answer.rows(), "{edit:?}, step {step}");
        }
    }
}

#[test]
fn show_gives_every_view_of_a_copied_lesson_as_a_student_gets_it() {
    for lab in LABS {
        let mut author = opened(&format!("lab={}&seed=5", lab.id))
            .after(Action::Pin(None))
            .in_editor([BeginCopy]);
        let mut student = student(&author, Position::default());
        for place in 0..2 * student.lesson().steps.len() {
            let position = Position {
                step: place / 2,
                is_revealed: place % 2 == 1,
            };
            author = author.in_editor([
                Select(position.step),
                ShowView {
                    is_answer: position.is_revealed,
                },
            ]);
            student.act(Action::GoTo(position));
            assert_eq!(author.view(), student.view(), "{} {position:?}", lab.id);
            assert_eq!(author.visible_figures(), student.visible_figures());
            assert!(author.pins().eq(student.pins()) && author.is_writing());
        }
    }
}

#[test]
fn an_authors_pins_stay_out_of_what_is_shown_and_of_the_next_step_until_the_editor_closes() {
    let (author, _) = write([script("figures=error")]);
    let pinned = author.after(script("figures=all")).after(Action::Pin(None));
    let shown = pinned
        .clone()
        .in_editor([ShowView { is_answer: true }, AddStep]);
    assert_eq!(
        shown.view().settings.get(&FIGURES),
        Names::Only(vec!["error".into()])
    );
    assert_eq!(student(&shown, Position::answer(1)).pins().count(), 0);
    for workspace in [shown.reloaded(), shown.clone()] {
        assert!(workspace.in_editor([Close]).pins().eq(pinned.pins()));
    }
    assert_eq!(shown.in_editor([Close]).view(), pinned.view());
}

#[test]
fn a_trial_has_no_answers_before_it_and_leaves_nothing_after() {
    let author = opened("degree=7")
        .after(Action::Pin(None))
        .in_editor([BeginCopy]);
    let tried = author
        .clone()
        .in_editor([Try(0)])
        .after(Action::Reveal(Some(1)));
    assert_eq!(
        (tried.choices_made(), tried.pins().count()),
        (vec![(0, Some(1))], 0)
    );
    for workspace in [tried.reloaded(), tried] {
        let back = workspace.in_editor([ReturnToEditor]);
        assert_eq!(back.link(), author.link());
        assert!(back.answers().is_empty() && back.is_writing());
        assert_eq!(back.in_editor([Try(0)]).choices_made(), []);
    }
}

#[test]
fn captured_views_come_back_with_their_pins_and_hold_their_data_once() {
    let (author, views) = write([
        script("degree=2&seed=9"),
        load(600),
        Action::Pin(None),
        visit("smoothers"),
    ]);
    assert_eq!(author.drafts().draft().export().tables.len(), 1);
    for (step, original) in views.iter().enumerate() {
        let shown = student(&author, Position::answer(step));
        assert!(shown.view().gives_same_result(original.view()) && shown.step().shows_its_data());
        assert!(
            shown
                .pins()
                .map(|pin| &pin.setup)
                .eq(original.pins().map(|pin| &pin.setup))
        );
    }
}

#[test]
fn a_shared_lesson_holds_nothing_else_of_the_persons() {
    let lecturer = opened("")
        .after(Action::Reveal(Some(0)))
        .after(load(7))
        .after(load(5));
    let own = lecturer
        .in_editor([BeginEmpty, AddStep])
        .drafts()
        .finished()
        .unwrap();
    for received in [
        Workspace::with_only(own.clone()).as_saved_page(),
        opened(&own.link()),
    ] {
        assert_eq!(received.lessons().own(), Some(&own));
        assert_eq!(received.step().position, Position::question(0));
        assert_eq!((received.table_sizes(), received.rows()), (vec![5], 5));
        assert!(received.answers().is_empty());
    }
}

#[test]
fn a_stored_draft_leaves_out_the_tables_that_no_step_shows() {
    let mut draft = Draft::clone(&write([load(5)]).0.drafts().draft());
    assert_eq!(draft.without_history().lesson(), draft.lesson());
    draft.apply(Edit::DeleteStep(0)).unwrap();
    assert_eq!(draft.without_history(), Draft::default());
}

#[test]
fn a_choice_can_be_unmarked() {
    let edits = [
        StepEdit::AddChoice,
        StepEdit::MarkRight(0),
        StepEdit::MarkWrong(0),
    ];
    let author = write([load(5)])
        .0
        .in_editor(edits.map(|edit| DraftAction::Edit(Edit::Step(0, edit))));
    assert_eq!(author.drafts().draft().lesson().steps[0].is_right(0), None);
}

#[test]
fn a_view_is_described_by_what_it_sets() {
    let mut view = decode("lab=fit&degree=16&alpha=0.5&data=own&table=1");
    view.push(pair("pin-1", "degree=3"));
    assert!(describe_view(&view).ends_with(": degree 16, alpha 0.5, own data, 1 pin"));
}

#[test]
fn a_title_names_a_file_safely() {
    for (title, stem) in [("Week 3: ../Größe?", "week-3-größe"), ("…", "lesson")] {
        let lesson = Lesson {
            title: title.into(),
            ..Lesson::default()
        };
        assert_eq!(lesson.file_stem(), stem);
    }
}
