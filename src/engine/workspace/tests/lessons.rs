//! Walking through a lab's own lesson, and through a lecturer's.

use super::{opened, script, table, visit};
use crate::data::PointsError;
use crate::embed::iframe_code;
use crate::labs::common::{DEGREE, SEED};
use crate::lesson::{self, Draft, Edit, built_in};
use crate::notice::Notice;
use crate::workspace::{Action, OwnLesson, Position, Workspace};
use std::rc::Rc;

const LESSON: &str = "# Week 3

## Too much freedom
ask: lab=fit&degree=3&bootstraps=0
set: lab=fit&degree=16&bootstraps=0&pin-1=degree%3D3

Will the error rise?

- [ ] No
- [x] Yes

It rises.

## A penalty
set: lab=ridge&alpha=1

What will a penalty do?

It calms the curve.
";

fn open(text: &str) -> Action {
    Action::OpenLesson(Rc::new(OwnLesson::read(text).unwrap()), Position::default())
}

fn degree(workspace: &Workspace) -> usize {
    workspace.view().settings.get(&DEGREE)
}

#[test]
fn a_question_stands_veiled_over_its_own_picture_until_the_reveal() {
    let asked = opened("lab=risk").after(open(LESSON));
    assert_eq!(degree(&asked), 3);
    assert_eq!(asked.veil(), Some(Vec::new()));
    assert_eq!(asked.sliders_in_play(), ["degree"]);
    assert_eq!(
        asked.clone().after(Action::Set(vec![DEGREE.to(5)])).veil(),
        None
    );

    let revealed = asked.after(Action::Reveal(Some(0)));
    assert_eq!(degree(&revealed), 16);
    assert_eq!(revealed.veil(), None);
    assert_eq!(revealed.answers(), [(0, Some(0))].into());
    assert_eq!(revealed.next_position(), Some(Position::question(1)));
}

#[test]
fn steps_span_labs_and_take_their_own_pins_away_but_not_the_persons() {
    let revealed = opened("degree=9")
        .after(Action::Pin(None))
        .after(open(LESSON))
        .after(Action::Reveal(None));
    assert_eq!(revealed.pins().count(), 2);
    let next = revealed.after(Action::GoTo(Position::question(1)));
    assert!(next.view().gives_same_result(opened("lab=ridge").view()));
    assert_eq!(
        next.after(Action::GoTo(Position::question(0)))
            .pins()
            .count(),
        1
    );
}

#[test]
fn a_lecturers_lesson_travels_whole_with_the_place_in_it() {
    let sent = opened("")
        .after(open(LESSON))
        .after(Action::GoTo(Position::answer(1)));
    for received in [opened(&sent.link()), sent.reloaded(), sent.as_saved_page()] {
        assert_eq!(received.notices(), []);
        assert_eq!(received.own_lesson().unwrap().text, LESSON);
        assert_eq!(received.link(), sent.link());
    }
    let by_hand = opened(&format!(
        "lesson={}&lesson-step=2&lesson-answer=on",
        lesson::pack(LESSON)
    ));
    assert_eq!(by_hand.link(), sent.link());
}

#[test]
fn a_step_named_by_hand_brings_its_view_and_leaves_the_seed() {
    let workspace = opened("seed=5").after(script("lesson-step=3&lesson-answer=on"));
    assert_eq!(degree(&workspace), 9);
    assert_eq!(workspace.view().settings.get(&SEED), 5);
    assert_eq!(
        degree(&opened("lesson-step=3&lesson-answer=on&degree=4")),
        4
    );
    assert!(matches!(
        opened("lesson-step=99").notices(),
        [Notice::Mended { .. }]
    ));
}

#[test]
fn a_bad_setting_is_reported_by_its_line_and_the_rest_opens() {
    let workspace = opened("").after(open(&LESSON.replace("alpha=1", "alfa=1")));
    let unknown = Notice::UnknownKey {
        key: "alfa".into(),
        lab: "ridge",
    };
    assert_eq!(workspace.notices(), [Notice::OnLine(15, Box::new(unknown))]);
    assert_eq!(workspace.lesson().steps.len(), 2);
    assert_eq!(
        opened("")
            .after(open(built_in::text(built_in::STORY)))
            .notices(),
        []
    );
}

#[test]
fn a_bad_table_is_reported_by_its_own_fault() {
    let text = LESSON.replace("alpha=1", "data=own&table=a") + "## Data\ntable: name=a&x=1,2&y=3";
    let unpaired = Notice::BadPoints(PointsError::Unpaired { x: 2, y: 1 });
    assert_eq!(
        opened("").after(open(&text)).notices(),
        [Notice::OnLine(15, Box::new(unpaired))]
    );
}

#[test]
fn an_iframe_has_the_steps_pins_and_not_the_lesson() {
    let revealed = opened("").after(open(LESSON)).after(Action::Reveal(None));
    let code = iframe_code(&revealed, "");
    let framed = opened(code.split('"').nth(1).unwrap());
    assert_eq!((framed.notices(), framed.own_lesson()), (&[][..], None));
    assert!(framed.view().gives_same_result(revealed.view()));
    assert_eq!(framed.pins().count(), 1);
    assert!(framed.pins().eq(revealed.pins()));
}

#[test]
fn captured_views_come_back_with_their_pins_and_hold_their_data_once() {
    let first = opened("degree=2&seed=9")
        .after(Action::LoadTable(table(600).into()))
        .after(Action::Pin(None));
    let second = first.clone().after(visit("smoothers"));
    let mut draft = Draft::default();
    for workspace in [&first, &second] {
        let view = workspace.capture(&mut draft);
        draft
            .apply(Edit::AddStep {
                at: usize::MAX,
                view,
            })
            .unwrap();
    }
    assert_eq!(draft.export().tables.len(), 1);
    let student = opened("").after(open(&draft.export().to_markdown()));
    for (step, original) in [first, second].iter().enumerate() {
        let shown = student.clone().after(Action::GoTo(Position::answer(step)));
        assert!(shown.view().gives_same_result(original.view()));
        assert!(shown.shows_lessons_data());
        assert!(
            shown
                .pins()
                .map(|pin| &pin.setup)
                .eq(original.pins().map(|pin| &pin.setup))
        );
    }
}

#[test]
fn a_step_knows_when_the_picture_is_not_its_own_and_brings_that_back() {
    let arrived = opened("degree=9");
    assert!(!arrived.shows_steps_picture());
    assert!(
        arrived
            .after(Action::GoTo(Position::default()))
            .shows_steps_picture()
    );
}

#[test]
fn a_step_keeps_its_figure_and_its_slider_through_a_drag() {
    let asked = opened("lab=double-descent&lesson-step=2");
    let dragged = asked.clone().after(script("features=7"));
    assert_eq!(asked.steps_figure(), Some("fit".into()));
    assert_eq!(dragged.steps_figure(), asked.steps_figure());
    assert_eq!(opened("lab=hessian").sliders_in_play()[0], "steps");
}

#[test]
fn a_labs_lesson_knows_when_other_data_are_on_show() {
    assert!(opened("degree=9").shows_lessons_data());
    assert!(!opened("x=1,2&y=3,4").shows_lessons_data());
    assert!(!opened("data=sine").shows_lessons_data());
}
