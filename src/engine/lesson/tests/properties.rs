use super::lesson_in;
use crate::lesson::{
    Choice, Draft, Edit, Lesson, Response, Step, StepEdit, inline_html, pack, plain_text, to_html,
    unpack,
};
use crate::settings::link::Pairs;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Pieces of the lesson format, between bars.
const STRUCTURE: &str = "# |## |#|##| #|Limits|Reading|Data|set:|set: lab=fit|Ask: n=1|show: gap|\
    version: 2|homework: on|answer: text|answer: poll|Answer: 2 within 1%|set: figures=none|table: name=1&x=1|table=1|- [ ] |- [x]|* [X] |1. [x] |---|```|````|~~~|\\|word|é| |    |\t|\u{a0}|\u{feff}|\
    <!--|<!--|-->|:::|::: notes|{.a}|**|$x$|$$|1. |- |title: a|&|=|%|?|(|\n|\n|\n|\n|\n\n|\r\n|\r";

/// Pieces of Markdown, HTML and LaTeX, between commas.
const MARKUP: &str = "$,$,$$,<script>,<img src=x onerror=a()>,<a href=,<,>,\",',&,&lt;,[,],![,](,),(,[a]: ,\
    javascript:a(),https://example.org,a@example.org, \"title\",\\text{,},{,\\color{red},\\href{,\\frac,\
    \\(,\\),\\[,\\],\\def\\a{,\\a,#1,\\begin{align},\\end{align},\\boxed{,<!--,-->,:::,<br>,[^1],[^1]: ,\u{fffc},&#xfffc;0,é,\
    *,**,~~,`,```,|a|\n|:-:|\n,# ,- ,1. ,> ,alpha,RMSE, ,    ,\n,\n\n,\\";

fn text_from(pieces: &'static str, separator: char, most: usize) -> impl Strategy<Value = String> {
    let pieces: Vec<&str> = pieces.split(separator).collect();
    vec(select(pieces), 0..most).prop_map(|pieces| pieces.concat())
}

fn text() -> impl Strategy<Value = String> {
    text_from(STRUCTURE, '|', 14)
}

fn short_text() -> impl Strategy<Value = String> {
    text_from(STRUCTURE, '|', 3)
}

fn view() -> impl Strategy<Value = Pairs> {
    let key = prop_oneof![
        select(vec!["lab", "table", "name"]).prop_map(String::from),
        short_text()
    ];
    vec((key, short_text()), 0..3)
}

fn step_edit() -> impl Strategy<Value = StepEdit> {
    prop_oneof![
        short_text().prop_map(StepEdit::Title),
        text().prop_map(StepEdit::Question),
        text().prop_map(StepEdit::Answer),
        proptest::option::of(view()).prop_map(StepEdit::Ask),
        view().prop_map(StepEdit::Set),
        Just(StepEdit::AddChoice),
        any::<bool>().prop_map(StepEdit::WordsAlone),
        select(vec![
            Response::Choice,
            Response::Poll,
            Response::Text,
            Response::read("2 within 1%")
        ])
        .prop_map(StepEdit::Response),
        (0..2usize, text()).prop_map(|(index, text)| StepEdit::Choice(index, text)),
        (0..2usize).prop_map(StepEdit::MarkRight),
        (0..2usize).prop_map(StepEdit::DeleteChoice),
    ]
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        1 => short_text().prop_map(Edit::Title),
        1 => text().prop_map(Edit::Introduction),
        1 => text().prop_map(Edit::Limits),
        1 => any::<bool>().prop_map(Edit::Homework),
        1 => text().prop_map(Edit::Reading),
        3 => (0..3usize, view()).prop_map(|(at, view)| Edit::AddStep { at, view }),
        20 => (0..3usize, step_edit()).prop_map(|(index, edit)| Edit::Step(index, edit)),
        1 => (0..3usize, 0..3usize).prop_map(|(from, to)| Edit::MoveStep { from, to }),
        1 => (0..3usize).prop_map(Edit::DeleteStep),
    ]
}

/// What a file can hold: no white space around a text, and titles and choices on one line.
fn tidied(lesson: &Lesson) -> Lesson {
    let line = |text: &str| text.trim().replace(['\r', '\n'], " ");
    let block = |text: &str| {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = text
            .trim_end()
            .lines()
            .skip_while(|line| line.trim().is_empty());
        lines.collect::<Vec<_>>().join("\n")
    };
    let choice = |choice: &Choice| Choice {
        text: line(&choice.text),
        is_right: choice.is_right,
    };
    let step = |step: &Step| Step {
        title: line(&step.title),
        question: block(&step.question),
        choices: step.choices.iter().map(choice).collect(),
        answer: block(&step.answer),
        ..step.clone()
    };
    Lesson {
        title: line(&lesson.title),
        introduction: block(&lesson.introduction),
        steps: lesson.steps.iter().map(step).collect(),
        limits: block(&lesson.limits),
        reading: block(&lesson.reading),
        ..lesson.clone()
    }
}

/// Every tag is MathML or on the list, closed in order, with only harmless attributes.
fn assert_harmless(html: &str, allowed: &str) {
    let mut open = Vec::new();
    for tag in html.split('<').skip(1) {
        let (tag, _) = tag.split_once('>').unwrap();
        if let Some(name) = tag.strip_prefix('/') {
            assert_eq!(open.pop(), Some(name), "{html}");
            continue;
        }
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
        let is_mathml = name == "math" || (open.contains(&"math") && name.starts_with('m'));
        assert!(
            is_mathml || allowed.split(' ').any(|known| known == name),
            "{html}"
        );
        let parts: Vec<&str> = attributes.split('"').collect();
        for attribute in parts.chunks_exact(2) {
            let key = attribute[0].trim_matches([' ', '=']);
            assert!(
                !key.starts_with("on") && key != "style" && key != "src",
                "{html}"
            );
            let is_live = ["https://", "mailto:"]
                .iter()
                .any(|scheme| attribute[1].starts_with(scheme));
            assert!(key != "href" || (name == "a" && is_live), "{html}");
        }
        if !tag.ends_with('/') {
            open.push(name);
        }
    }
    assert!(open.is_empty(), "{html}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_editor_holds_survives_its_file(table in view(), edits in vec(edit(), 0..40)) {
        let mut draft = Draft::default();
        draft.add_table(table);
        for edit in edits {
            draft.apply(edit).ok();
        }
        draft.apply(Edit::AddStep { at: 0, view: Vec::new() }).unwrap();
        let file = draft.lesson().to_markdown();
        prop_assert_eq!(lesson_in(&file), tidied(draft.lesson()), "{}", file);
    }

    #[test]
    fn every_edit_can_be_undone_and_redone(edits in vec(edit(), 0..20)) {
        let mut draft = Draft::default();
        for edit in edits {
            draft.apply(edit).ok();
        }
        let edited = draft.export();
        while draft.can_undo() {
            draft.undo().unwrap();
        }
        prop_assert_eq!(draft.export(), Lesson::default());
        while draft.can_redo() {
            draft.redo().unwrap();
        }
        prop_assert_eq!(draft.export(), edited);
    }

    #[test]
    fn any_file_with_a_step_opens_and_can_be_written_again(rest in text_from(STRUCTURE, '|', 80)) {
        let file = format!("## Step\n{rest}");
        let reading = Lesson::read(&file).unwrap();
        let lines = 1..=file.split(['\r', '\n']).count();
        prop_assert!(reading.notes.iter().all(|note| lines.contains(&note.line)));
        prop_assert_eq!(lesson_in(&reading.lesson.to_markdown()), reading.lesson);
    }

    #[test]
    fn any_text_survives_packing(text in any::<String>()) {
        prop_assert_eq!(unpack(&pack(&text)), Ok(text));
    }

    #[test]
    fn any_markdown_gives_harmless_html(markdown in text_from(MARKUP, ',', 30)) {
        let inline = "em strong del code sup";
        let blocks = "a span p br hr h4 pre blockquote ul ol li table thead tbody tr th td";
        assert_harmless(&inline_html(&markdown), inline);
        assert_harmless(&to_html(&markdown), &format!("{inline} {blocks}"));
        prop_assert!(!plain_text(&markdown).contains('\n'));
        let file = format!("## Step\n{markdown}");
        let lesson = Lesson::read(&file).unwrap().lesson.with_macros_expanded();
        assert_harmless(&to_html(&lesson.steps[0].question), &format!("{inline} {blocks}"));
    }
}
