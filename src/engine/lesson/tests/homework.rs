use super::lesson_in;
use crate::lesson::{Cause, Homework, KeyError, Lesson, Response, WrittenKey, read_number};

const HOMEWORK: &str = "\
# Homework 2
homework: on

<!-- secret one -->

## The price of freedom
ask: lab=fit&data=sine&degree=3
set: lab=fit&data=own&table=secret&degree=12
show: error
answer: loo_rmse within 5%

What is the error? <!-- secret two -->

::: notes
secret three
:::

---

The secret reveal.

## A choice
set: degree=2

Which?

- [ ] This
- [x] That

## A poll
set: degree=2
answer: poll

Which do you like?

- [ ] This
- [ ] That

## Why
set: degree=2
answer: text

Why?

## What we have learnt
set: figures=none

A slide of words alone.

With two paragraphs.

## Data

table: name=secret&x=1,2&y=3,4
";

fn key(value: &str, tolerance: &str) -> WrittenKey {
    WrittenKey {
        value: value.into(),
        tolerance: tolerance.into(),
    }
}

#[test]
fn every_kind_of_step_is_read_and_written() {
    let reading = Lesson::read(HOMEWORK).unwrap();
    assert_eq!(reading.notes, []);
    let lesson = reading.lesson;
    assert_eq!(lesson.homework, Some(Homework::LecturersCopy));
    let responses = Vec::from_iter(lesson.steps.iter().map(|step| step.response.clone()));
    let number = Response::Number(key("loo_rmse", "5%"));
    assert_eq!(
        responses,
        [
            number,
            Response::Choice,
            Response::Poll,
            Response::Text,
            Response::Choice
        ]
    );
    assert!(lesson.steps[4].is_slide() && lesson.steps[4].question.ends_with("paragraphs."));
    assert_eq!(lesson_in(&lesson.to_markdown()), lesson);
}

#[test]
fn the_students_copy_holds_no_key_tolerance_or_reveal() {
    let file = lesson_in(HOMEWORK).students_copy().to_markdown();
    for secret in ["secret", "loo_rmse", "5%", "[x]", "degree=12", "show:"] {
        assert!(!file.contains(secret), "{secret} in {file}");
    }
    let reading = Lesson::read(&file).unwrap();
    assert_eq!(reading.notes, []);
    assert_eq!(reading.lesson.steps[0].question, "What is the error?");
    assert_eq!(reading.lesson.students_copy(), reading.lesson);
}

#[test]
fn a_mistake_in_a_homework_gets_a_note() {
    for (right, wrong, cause) in [
        ("homework: on", "homework: yes", Cause::UnclearHomework),
        (
            "loo_rmse within 5%",
            "number",
            Cause::BadKey(KeyError::Missing),
        ),
        (
            "loo_rmse",
            "1/3",
            Cause::BadKey(KeyError::Value("1/3".into())),
        ),
        ("5%", "-1", Cause::BadKey(KeyError::Tolerance("-1".into()))),
        ("answer: poll", "answer: text", Cause::UnusedChoices),
        ("answer: text", "answer: poll", Cause::EmptyPoll),
    ] {
        let notes = Lesson::read(&HOMEWORK.replace(right, wrong)).unwrap().notes;
        assert_eq!(
            Vec::from_iter(notes.into_iter().map(|note| note.cause)),
            [cause]
        );
    }
}

#[test]
fn prose_that_starts_with_answer_stays_prose() {
    for prose in ["Answer: 42", "answer: it stays within bounds", "Answer:"] {
        let step = &lesson_in(&format!("## A\nset: degree=1\n\nWhat?\n\n{prose}")).steps[0];
        assert_eq!((&step.response, &*step.answer), (&Response::Choice, prose));
    }
}

#[test]
fn a_number_is_read_as_students_type_it_and_judged_up_to_its_tolerance() {
    for typed in ["0,125", "12.5%", " 12,5 % ", "1.25e-1", ".125", "1.25×10⁻¹"] {
        assert_eq!(read_number(typed), Ok(0.125), "{typed}");
    }
    assert!(
        ["", "%", "1,250", "about 3"]
            .iter()
            .all(|typed| read_number(typed).is_err())
    );
    for (tolerance, right, inside, outside) in [
        ("0.1", 0.3, 0.4, 0.401),
        ("5%", -2.0, -2.1, -2.11),
        ("", 12.0, 12.0, 12.001),
    ] {
        let key = key("1", tolerance).read().unwrap();
        assert!(
            key.accepts(inside, right) && !key.accepts(outside, right),
            "{tolerance}"
        );
    }
}
