use super::{EXAMPLE, built_in_texts, example, lesson_in};
use crate::lesson::{
    Cause, Choice, Lesson, LessonError, MAX_BYTES, MAX_CHOICES, MAX_STEPS, Reading, Step,
};
use crate::settings::link::decode;

fn choice(text: &str, is_right: bool) -> Choice {
    let text = text.into();
    Choice { text, is_right }
}

#[track_caller]
fn without_notes(text: &str) -> Lesson {
    let Reading { lesson, notes } = Lesson::read(text).unwrap();
    assert_eq!(notes, [], "{text}");
    lesson
}

#[track_caller]
fn step_with(text: &str) -> Step {
    without_notes(&format!("# T\n## S\nset: n=1\n{text}"))
        .steps
        .remove(0)
}

fn notes(text: &str) -> Vec<(usize, Cause)> {
    let notes = Lesson::read(text).unwrap().notes.into_iter();
    notes.map(|note| (note.line, note.cause)).collect()
}

#[test]
fn every_part_of_the_format_is_read() {
    let first = Step {
        title: "Too much freedom".into(),
        ask: Some(decode("lab=fit&degree=3")),
        set: decode("lab=fit&degree=16"),
        figure: Some("error".into()),
        question: "What will the error do?".into(),
        choices: vec![choice("Fall", false), choice("Rise", true)],
        answer: "It rises.".into(),
        ..Step::default()
    };
    let second = Step {
        title: "A cure".into(),
        set: decode("lab=fit&alpha=0.1"),
        question: "Will a penalty help?".into(),
        answer: "Yes.\n\nIt calms the curve.".into(),
        ..Step::default()
    };
    let expected = Lesson {
        title: "Week 3".into(),
        introduction: "An introduction.".into(),
        steps: vec![first, second],
        limits: "Few points.".into(),
        reading: "Efron (1979).".into(),
        ..Lesson::default()
    };
    let lesson = without_notes(EXAMPLE);
    assert_eq!(lesson, expected);
    assert_eq!((lesson.steps[0].ask_line, lesson.steps[0].line), (6, 7));
}

#[test]
fn built_in_lessons_have_no_mistakes_and_survive_being_written() {
    for text in built_in_texts() {
        let lesson = without_notes(text);
        assert_eq!(without_notes(&lesson.to_markdown()), lesson);
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let view = "lab=fit&degree=16";
    let address = "https://example.org/lab/?from=mail";
    for text in [
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace('\n', "\r"),
        format!("\u{feff}{EXAMPLE}"),
        format!("\n\n{}", EXAMPLE.trim_end()),
        EXAMPLE
            .replace("\n\n", "\n")
            .replace("help?\nYes.\n", "help?\n\nYes.\n\n"),
        EXAMPLE
            .replace("\nask:", "\n\nask:")
            .replace("\nset:", "\n\nSet :"),
        EXAMPLE.replace("- [x]", "* [X]").replace("- [ ]", "+ []"),
        EXAMPLE
            .replace("- [x]", "\n2. [x]")
            .replace("- [ ]", "1. [ ]"),
        EXAMPLE.replace("\n## ", "\n---\n\n## "),
        EXAMPLE.replace("## Limits", " ##\tlimits ##"),
        EXAMPLE.replace("3\n\nAn", "3\nversion: 1\n\nAn"),
        EXAMPLE.replace(view, "lab = fit & degree = 16"),
        EXAMPLE.replace(view, &format!("#{view}&lesson=1-abc&lesson-step=2")),
        EXAMPLE.replace(view, &format!("{address}#{view}")),
        EXAMPLE.replace(view, &format!("{address}#lab=fit&amp;degree=16.")),
        EXAMPLE.replace(view, &format!("<file:///C:/My Labs/lab.html#{view}>")),
        EXAMPLE.replace(view, &format!("[this view]({address}#{view})")),
        EXAMPLE.replace(view, &format!("`http://localhost:8080/?{view}`")),
        EXAMPLE
            .replace("set: alpha=0.1\n", "")
            .replace("Yes.", "set: alpha=0.1\nYes."),
    ] {
        assert_eq!(without_notes(&text), example(), "{text}");
    }
}

#[test]
fn trailing_spaces_change_no_structure() {
    let mut lesson = without_notes(&EXAMPLE.replace('\n', " \t\n"));
    lesson.steps[1].answer = lesson.steps[1].answer.replace(" \t", "");
    assert_eq!(lesson, example());
}

#[test]
fn a_question_ends_at_choices_or_a_rule_or_with_its_first_paragraph() {
    for (text, question, answer) in [
        ("A\nB\n\nC\n\nD", "A\nB", "C\n\nD"),
        ("A\n\nB\n---\nC", "A\n\nB", "C"),
        ("A\n\nB\n\n---\n\nC\n\n---\n\nD", "A\n\nB", "C\n\n---\n\nD"),
        ("A\n\nB\n\n- [x] Yes\nC", "A\n\nB", "C"),
        ("A\n\n---\n- [x] Yes\n\n---\nC", "A", "C"),
        (
            "A\n- a list\n\n- [x](http://b)",
            "A\n- a list",
            "- [x](http://b)",
        ),
        (
            "Show: that it rises.\n\nOn the data\nset: it does.",
            "Show: that it rises.",
            "On the data\nset: it does.",
        ),
    ] {
        let step = step_with(text);
        assert_eq!(
            (&*step.question, &*step.answer),
            (question, answer),
            "{text}"
        );
    }
}

#[test]
fn a_choice_may_wrap() {
    let step = step_with("Q\n- [ ] One\nand more\n- [x] Two\n  and more\nA");
    let expected = [choice("One and more", false), choice("Two and more", true)];
    assert_eq!(step.choices, expected);
    assert_eq!(step.answer, "A");
}

#[test]
fn nothing_in_a_code_fence_is_structure() {
    let code = "````python\n## A comment\n\nset: n=2\n```\n- [x] No\n---\n````";
    let step = step_with(&format!("Q\n{code}\n\nA"));
    assert_eq!(step.question, format!("Q\n{code}"));
    assert_eq!(step.answer, "A");
}

#[test]
fn a_view_without_a_lab_takes_that_of_its_step_or_of_the_step_before() {
    let steps = [
        "set: n=1",
        "ask: n=1\nset: lab=risk",
        "set: n=2",
        "ask: lab=fit\nset: n=3",
        "ask: lab=noise\nset: lab=ridge",
        "set:",
    ];
    let text = steps.map(|views| format!("## S\n{views}\nQ\n")).concat();
    let lesson = without_notes(&format!("# T\n{text}"));
    let sets: Vec<_> = lesson.steps.iter().map(|step| step.set.clone()).collect();
    let expected = [
        "n=1",
        "lab=risk",
        "lab=risk&n=2",
        "lab=fit&n=3",
        "lab=ridge",
        "lab=ridge",
    ];
    assert_eq!(sets, expected.map(decode));
    assert_eq!(lesson.steps[1].ask, Some(decode("lab=risk&n=1")));
}

#[test]
fn tables_are_read_once_and_a_step_may_still_be_called_data() {
    let table = "xlabel=Dose%20%26%20time&x=1,2&y=3,4";
    let text = format!("# T\n## Data\nset: data=own&table=a\nQ\n## Data\ntable: name=a&{table}");
    let lesson = without_notes(&text);
    assert_eq!(lesson.steps[0].title, "Data");
    assert_eq!(lesson.table("a"), Some(&decode(table)));
    assert_eq!(lesson.table("b"), None);
}

#[test]
fn a_mistake_gets_its_line_and_cause_and_the_rest_opens() {
    for (right, wrong, line, cause) in [
        ("# Week 3", "Week 3", 1, Cause::NoTitle),
        ("An introduction.", "version: 2", 3, Cause::UnknownVersion),
        ("An introduction.", "set: n=2", 3, Cause::Misplaced("set")),
        ("show: error", "set: n=2", 8, Cause::Repeated("set")),
        ("show: error", "table: name=1", 8, Cause::Misplaced("table")),
        ("What will the error do?", "", 5, Cause::NoQuestion),
        ("[x]", "[ ]", 12, Cause::NoRightChoice),
        (" Rise", "", 13, Cause::EmptyChoice),
        ("It rises.", "```\nIt rises.", 15, Cause::UnclosedFence),
        ("It rises.", "It rises.\n\n- [ ] Or", 17, Cause::LateChoice),
        ("## A cure", "##", 17, Cause::NoStepTitle),
        ("set: alpha=0.1", "", 17, Cause::NoView),
        ("alpha=0.1", "data=own&table=1", 18, Cause::UnknownTable),
        ("degree=3", "pin-1=table%3D1", 6, Cause::UnknownTable),
        ("(1979).", "\n## Data\ntable: x=1", 34, Cause::UnnamedTable),
        (
            "(1979).",
            "\n## Data\ntable: name=1\ntable: name=1",
            35,
            Cause::RepeatedTable,
        ),
        (
            "(1979).",
            "\n## Data\ntable: name=1\n2,3",
            35,
            Cause::TextAmongTables,
        ),
    ] {
        let text = EXAMPLE.replace(right, wrong);
        assert_eq!(notes(&text), [(line, cause)], "{text}");
        assert_eq!(lesson_in(&text).steps.len(), 2, "{text}");
    }
}

#[test]
fn a_step_without_a_view_keeps_the_one_on_show() {
    let lesson = lesson_in("## A\nset: n=1\n## B\n## C\nask: n=2");
    assert_eq!(lesson.steps[1].set, decode("n=1"));
    assert_eq!(lesson.steps[2].set, decode("n=2"));
}

#[test]
fn choices_and_notes_are_capped() {
    let text = format!("# T\n## S\nset:\nQ\n{}", "- [x] C\n".repeat(1000));
    assert_eq!(notes(&text), [(5 + MAX_CHOICES, Cause::TooManyChoices)]);
    assert_eq!(lesson_in(&text).steps[0].choices.len(), MAX_CHOICES);

    let listed = notes(&format!("# T\n## S\nQ\n{}", "set: n=1\n".repeat(1001)));
    assert_eq!(listed[50..], [(55, Cause::More(950))]);
}

#[test]
fn only_an_empty_or_oversized_lesson_is_refused() {
    assert_eq!(Lesson::read(""), Err(LessonError::NoSteps { line: 1 }));
    let no_steps = Lesson::read("# T\n## Limits\nFew.");
    assert_eq!(no_steps, Err(LessonError::NoSteps { line: 3 }));

    let steps = |count| "## S\nset:\n".repeat(count) + "## Limits\n";
    assert_eq!(lesson_in(&steps(MAX_STEPS)).steps.len(), MAX_STEPS);
    let too_many = Lesson::read(&steps(MAX_STEPS + 1));
    assert_eq!(too_many, Err(LessonError::TooManySteps { line: 401 }));

    let full = format!("{EXAMPLE}{}", " ".repeat(MAX_BYTES - EXAMPLE.len()));
    assert_eq!(without_notes(&full), example());
    let too_large = Lesson::read(&(full + " "));
    assert_eq!(too_large, Err(LessonError::TooLarge { line: 33 }));
}

#[test]
fn a_huge_view_is_not_multiplied() {
    let huge = "a".repeat(400_000);
    let copied = Lesson::read(&format!("## S\nset: x={huge}\n{}", "## S\n".repeat(100)));
    assert_eq!(copied, Err(LessonError::TooLarge { line: 4 }));
    let lesson = lesson_in(&format!("## S\nset: lab={huge}\n## S\nset: n=1"));
    assert_eq!(lesson.steps[1].set, decode("n=1"));
}

#[test]
fn the_documented_example_has_no_mistakes() {
    let manual = include_str!("../../../../docs/lessons.md");
    let (_, from_example) = manual.split_once("```markdown\n").unwrap();
    let (example, _) = from_example.split_once("```").unwrap();
    let lesson = without_notes(example);
    assert_eq!((lesson.steps.len(), lesson.tables.len()), (2, 1));
}

#[test]
fn an_unclosed_fence_does_not_borrow_the_end_of_a_later_one() {
    let text = EXAMPLE
        .replace("It rises.", "```python")
        .replace("Yes.", "```python\nfit()\n```");
    assert_eq!(notes(&text), [(15, Cause::UnclosedFence)]);
    assert_eq!(lesson_in(&text).steps.len(), 2);
}
