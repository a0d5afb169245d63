use super::example;
use crate::labs::LABS;
use crate::lesson::{Draft, DraftError, Edit, Lesson, MAX_BYTES, MAX_CHOICES, MAX_STEPS, StepEdit};
use crate::settings::link::decode;

fn add_step(at: usize, view: &str) -> Edit {
    let view = decode(view);
    Edit::AddStep { at, view }
}

fn apply(draft: &mut Draft, edits: impl IntoIterator<Item = Edit>) {
    for edit in edits {
        draft.apply(edit).unwrap();
    }
}

#[test]
fn edits_build_a_lesson() {
    let mut draft = Draft::default();
    let first = [
        StepEdit::Title("Too much freedom".into()),
        StepEdit::Ask(Some(decode("degree=3"))),
        StepEdit::Set(decode("lab=fit&degree=16")),
        StepEdit::Question("What will the error do?".into()),
        StepEdit::AddChoice,
        StepEdit::AddChoice,
        StepEdit::AddChoice,
        StepEdit::Choice(1, "Fall".into()),
        StepEdit::Choice(2, "Rise".into()),
        StepEdit::MarkRight(1),
        StepEdit::MarkRight(2),
        StepEdit::DeleteChoice(0),
        StepEdit::Answer("It rises.".into()),
    ];
    apply(&mut draft, [add_step(0, "lab=fit")]);
    apply(&mut draft, first.map(|edit| Edit::Step(0, edit)));
    let rest = [
        Edit::Title("Week 3".into()),
        Edit::Introduction("An introduction.".into()),
        Edit::Limits("Few points.".into()),
        Edit::Reading("Efron (1979).".into()),
        add_step(0, "lab=fit&alpha=0.1"),
        Edit::Step(0, StepEdit::Title("A cure".into())),
        Edit::Step(0, StepEdit::Question("Will a penalty help?".into())),
        Edit::Step(0, StepEdit::Answer("Yes.\n\nIt calms the curve.".into())),
        add_step(usize::MAX, "lab=risk"),
        Edit::MoveStep { from: 0, to: 2 },
        Edit::DeleteStep(1),
    ];
    apply(&mut draft, rest);
    let mut expected = example();
    // Only a file can name a step's figure.
    expected.steps[0].figure = None;
    assert_eq!(draft.export(), expected);
}

#[test]
fn every_view_of_a_copy_names_its_lab() {
    for lab in LABS {
        let draft = Draft::copy_of(&Lesson::built_in(lab.id), lab.id);
        for step in &draft.lesson().steps {
            for view in step.ask.iter().chain([&step.set]) {
                assert_eq!(view[0], ("lab".into(), lab.id.into()));
            }
        }
    }
}

#[test]
fn typing_in_one_field_is_undone_at_once() {
    let mut draft = Draft::default();
    let title = |text: &str| Edit::Title(text.into());
    apply(
        &mut draft,
        [
            title("A"),
            title("AB"),
            Edit::Limits("C".into()),
            title("ABD"),
        ],
    );
    draft.undo().unwrap();
    assert_eq!(draft.lesson().title, "AB");
    apply(&mut draft, [Edit::Limits("CE".into())]);
    assert!(!draft.can_redo());
    draft.undo().unwrap();
    assert_eq!(draft.lesson().limits, "C");
    draft.undo().unwrap();
    draft.undo().unwrap();
    assert_eq!(*draft.lesson(), Lesson::default());
    assert!(!draft.can_undo());
    draft.redo().unwrap();
    assert_eq!(draft.lesson().title, "AB");
}

#[test]
fn a_table_is_stored_once_and_exported_while_a_view_or_pin_shows_it() {
    let mut draft = Draft::default();
    let [first, second, again] =
        ["x=1&y=2", "x=3&y=4", "x=1&y=2"].map(|table| draft.add_table(decode(table)));
    assert!(first == again && first != second);
    let views = [format!("table={first}"), format!("pin-1=table%3D{second}")];
    apply(&mut draft, [add_step(0, &views[1]), add_step(1, &views[0])]);
    assert_eq!(draft.export().tables.len(), 2);
    apply(&mut draft, [Edit::DeleteStep(1)]);
    assert_eq!(draft.export().tables, [(second, decode("x=3&y=4"))]);
    draft.undo().unwrap();
    assert_eq!(draft.export().table(&first), Some(&decode("x=1&y=2")));
}

#[test]
fn an_edit_past_a_limit_is_refused_and_changes_nothing() {
    let mut draft = Draft::default();
    apply(&mut draft, vec![add_step(0, "lab=fit"); MAX_STEPS]);
    apply(
        &mut draft,
        vec![Edit::Step(0, StepEdit::AddChoice); MAX_CHOICES],
    );
    let huge = draft.add_table(vec![("x".into(), "1,".repeat(MAX_BYTES / 2))]);
    let show_huge = StepEdit::Set(vec![("table".into(), huge)]);
    let before = draft.clone();
    for (edit, error) in [
        (add_step(0, "lab=fit"), DraftError::TooManySteps),
        (
            Edit::Step(0, StepEdit::AddChoice),
            DraftError::TooManyChoices,
        ),
        (Edit::Step(0, show_huge), DraftError::TooLarge),
        (Edit::Title("a".repeat(MAX_BYTES)), DraftError::TooLarge),
        (Edit::DeleteStep(MAX_STEPS), DraftError::Gone),
        (Edit::Step(1, StepEdit::MarkRight(0)), DraftError::Gone),
    ] {
        assert_eq!(draft.apply(edit), Err(error));
        assert!(draft == before);
    }
}

#[test]
fn a_stored_draft_comes_back_as_it_was_typed() {
    let mut draft = Draft::default();
    apply(&mut draft, [Edit::Introduction("No steps yet. \n".into())]);
    let stored = serde_json::to_string(&draft).unwrap();
    let restored: Draft = serde_json::from_str(&stored).unwrap();
    assert_eq!(restored.lesson(), draft.lesson());
}
