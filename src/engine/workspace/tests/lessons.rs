//! Walking through a lab's own lesson, and through a lecturer's.

use super::{open_lesson, opened, script, visit};
use crate::data::PointsError;
use crate::data_settings::SEED;
use crate::embed::iframe_code;
use crate::labs::common::DEGREE;
use crate::lesson::{self, built_in};
use crate::notice::Notice;
use crate::workspace::{Action, Position, VisibleFigures, Workspace};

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

fn degree(workspace: &Workspace) -> usize {
    workspace.view().settings.get(&DEGREE)
}

#[test]
fn a_question_stands_with_no_numbers_over_its_own_picture_until_the_reveal() {
    let asked = opened("lab=risk").after(open_lesson(LESSON));
    assert_eq!(degree(&asked), 3);
    assert_eq!(asked.visible_figures(), Some(VisibleFigures::default()));
    assert_eq!(asked.step().sliders_in_play(), ["degree"]);
    assert_eq!(
        asked
            .clone()
            .after(Action::Set(vec![DEGREE.to(5)]))
            .visible_figures(),
        None
    );

    let revealed = asked.after(Action::Reveal(Some(0)));
    assert_eq!(degree(&revealed), 16);
    assert_eq!(revealed.visible_figures(), None);
    assert_eq!(revealed.choices_made(), [(0, Some(0))]);
    assert_eq!(revealed.step().next(), Some(Position::question(1)));
}

#[test]
fn steps_span_labs_and_take_their_own_pins_away_but_not_the_persons() {
    let revealed = opened("degree=9")
        .after(Action::Pin(None))
        .after(open_lesson(LESSON))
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
        .after(open_lesson(LESSON))
        .after(Action::GoTo(Position::answer(1)));
    for received in [opened(&sent.link()), sent.reloaded(), sent.as_saved_page()] {
        assert_eq!(received.notices(), []);
        assert_eq!(received.lessons().own().unwrap().text, LESSON);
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
    let workspace = opened("").after(open_lesson(&LESSON.replace("alpha=1", "alfa=1")));
    let unknown = Notice::UnknownKey {
        key: "alfa".into(),
        lab: "ridge",
    };
    assert_eq!(workspace.notices(), [Notice::OnLine(15, Box::new(unknown))]);
    assert_eq!(workspace.lesson().steps.len(), 2);
    assert_eq!(
        opened("")
            .after(open_lesson(built_in::text(built_in::STORY)))
            .notices(),
        []
    );
}

#[test]
fn a_bad_table_is_reported_by_its_own_fault() {
    let text = LESSON.replace("alpha=1", "data=own&table=a") + "## Data\ntable: name=a&x=1,2&y=3";
    let unpaired = Notice::BadPoints(PointsError::Unpaired { x: 2, y: 1 });
    assert_eq!(
        opened("").after(open_lesson(&text)).notices(),
        [Notice::OnLine(15, Box::new(unpaired))]
    );
}

#[test]
fn an_iframe_has_the_steps_pins_and_not_the_lesson() {
    let revealed = opened("")
        .after(open_lesson(LESSON))
        .after(Action::Reveal(None));
    let code = iframe_code(&revealed, "");
    let framed = opened(code.split('"').nth(1).unwrap());
    assert_eq!((framed.notices(), framed.lessons().own()), (&[][..], None));
    assert!(framed.view().gives_same_result(revealed.view()));
    assert_eq!(framed.pins().count(), 1);
    assert!(framed.pins().eq(revealed.pins()));
}

#[test]
fn a_step_knows_when_the_picture_is_not_its_own_and_brings_that_back() {
    let arrived = opened("degree=9");
    assert!(!arrived.step().shows_its_picture());
    assert!(
        arrived
            .after(Action::GoTo(Position::default()))
            .step()
            .shows_its_picture()
    );
}

#[test]
fn a_step_keeps_its_figure_and_its_slider_through_a_drag() {
    let asked = opened("lab=double-descent&lesson-step=2");
    let dragged = asked.clone().after(script("features=7"));
    assert_eq!(asked.step().figure(), Some("fit".into()));
    assert_eq!(dragged.step().figure(), asked.step().figure());
    assert_eq!(opened("lab=hessian").step().sliders_in_play()[0], "steps");
}

#[test]
fn a_labs_lesson_knows_when_other_data_are_on_show() {
    assert!(opened("degree=9").step().shows_its_data());
    assert!(!opened("x=1,2&y=3,4").step().shows_its_data());
    assert!(!opened("data=sine").step().shows_its_data());
}

#[test]
fn going_to_a_lab_leaves_a_lecturers_lesson_and_back_returns_to_it() {
    let asked = opened("")
        .after(open_lesson(LESSON))
        .after(Action::Reveal(None));
    for lab in ["risk", "fit"] {
        let away = asked.clone().after(visit(lab));
        assert_eq!(
            (away.lesson(), away.pins().count()),
            (opened(&format!("lab={lab}")).lesson(), 0)
        );
        assert_eq!(away.after(asked.way_back()).link(), asked.link());
    }
}

#[test]
fn a_first_question_with_no_view_of_its_own_stands_over_its_steps_table() {
    let text = "# T\n\n## A\nset: data=own&table=a&degree=1\n\nWhy?\n\nSo.\n\n## Data\ntable: name=a&x=1,2&y=3,4";
    let asked = opened("").after(open_lesson(text));
    assert_eq!((asked.rows(), degree(&asked)), (2, 3));
}
