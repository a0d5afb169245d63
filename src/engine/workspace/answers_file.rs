//! A student's answers, as a file to hand in.

use super::answers::{Answers, Attempt, LessonId};
use super::lessons::{Lessons, built_in};
use crate::figure::table::never_a_formula;
use crate::labs::{HOME, LABS};
use crate::lesson::{self, Step};
use csv::{QuoteStyle, Terminator, WriterBuilder};
use jiff::Timestamp;
use std::collections::BTreeMap;
use std::rc::Rc;

const HEADER: [&str; 8] = [
    "lesson", "step", "question", "chosen", "right", "attempt", "time", "changed",
];

/// One row for each attempt, by lesson and step. The lesson that is open comes first.
pub(super) fn csv(answers: &Answers, lessons: &Lessons) -> String {
    let own = lessons.own().map(|own| (lessons.id(HOME), &own.lesson));
    let of_labs = LABS
        .iter()
        .map(|lab| (LessonId::of(built_in(lab), Some(lab)), built_in(lab)));
    let at_hand: Vec<_> = own.into_iter().chain(of_labs).collect();
    let mut current = BTreeMap::new();
    for (rank, (id, lesson)) in at_hand.iter().enumerate() {
        for (index, step) in answers.in_lesson(id, lesson).iter().enumerate() {
            let place = (rank, &lesson.title, index, &lesson.steps[index]);
            current.extend(step.0.iter().map(|attempt| (attempt.step_id, place)));
        }
    }

    let all: Vec<&Rc<Attempt>> = answers.all().collect();
    let mut steps = BTreeMap::new();
    for attempts in all.chunk_by(|a, b| a.step_id == b.step_id) {
        let latest = attempts[attempts.len() - 1];
        let (key, step) = match current.get(&latest.step_id) {
            Some(&(rank, title, index, step)) => ((rank, title, index, 0), Some(step)),
            None => (
                (
                    at_hand.len(),
                    &latest.lesson.title,
                    latest.step,
                    latest.step_id,
                ),
                None,
            ),
        };
        let (_, together) = steps.entry(key).or_insert((step, Vec::new()));
        together.extend(attempts.iter().map(|attempt| &***attempt));
        together.sort_by_key(|attempt| attempt.time);
    }
    let rows = steps
        .iter()
        .flat_map(|((_, title, index, _), (step, attempts))| {
            step_rows(title, *index, *step, attempts)
        });
    write([HEADER.map(String::from)].into_iter().chain(rows))
}

/// `step` is the step as it now stands, if its lesson is at hand.
fn step_rows(
    title: &str,
    index: usize,
    step: Option<&Step>,
    attempts: &[&Attempt],
) -> Vec<[String; 8]> {
    let word = |is_so: bool| if is_so { "yes" } else { "no" };
    let row = |(attempt, number): (&&Attempt, usize)| {
        let is_as_now = match step {
            Some(step) => attempt.was_asked(&step.question, &step.choices),
            None => attempt.was_asked_as(attempts[attempts.len() - 1]),
        };
        let time = Timestamp::from_second((attempt.time / 1000) as i64).ok();
        [
            title.into(),
            (index + 1).to_string(),
            lesson::plain_text(&attempt.question),
            attempt.given().unwrap_or_default(),
            attempt.is_right().map_or("", word).into(),
            number.to_string(),
            time.filter(|time| time.as_second() > 0)
                .map(|time| time.to_string())
                .unwrap_or_default(),
            word(!is_as_now).into(),
        ]
    };
    attempts.iter().zip(1..).map(row).collect()
}

/// As a spreadsheet reads it, with no cell that it would take for a formula.
pub(super) fn write<Row: AsRef<[String]>>(rows: impl Iterator<Item = Row>) -> String {
    // The byte-order mark tells Excel that this is UTF-8.
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer
            .write_record(row.as_ref().iter().map(|cell| never_a_formula(cell)))
            .expect("rows of one length are written to memory");
    }
    let bytes = writer.into_inner().expect("memory takes every byte");
    String::from_utf8(bytes).expect("every cell is text")
}
