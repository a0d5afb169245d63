mod draft;
mod glossary;
mod homework;
mod html;
mod lecture_notes;
mod packing;
mod plain;
mod properties;
mod read;
mod story;

use crate::lesson::Lesson;

const EXAMPLE: &str = "\
# Week 3

An introduction.

## Too much freedom
ask: lab=fit&degree=3
set: lab=fit&degree=16
show: error

What will the error do?

- [ ] Fall
- [x] Rise

It rises.

## A cure
set: alpha=0.1

Will a penalty help?

Yes.

It calms the curve.

## Limits

Few points.

## Reading

Efron (1979).
";

#[track_caller]
fn lesson_in(text: &str) -> Lesson {
    Lesson::read(text).unwrap().lesson
}

fn example() -> Lesson {
    lesson_in(EXAMPLE)
}

fn built_in_texts() -> impl Iterator<Item = &'static str> {
    let of_labs = crate::labs::LABS.iter().map(|lab| lab.id);
    of_labs
        .chain(super::built_in::ACROSS_LABS.map(|(name, _)| name))
        .map(super::built_in::text)
}
