//! Some training images with their labels, and some new ones with the network's answers.

use super::study::Evaluation;
use super::task::{Examples, Task};
use crate::data::Digit;
use crate::figure::{Axis, Figure, Heatmap, Ink, Mark, Ramp, Values};

const COLUMNS: usize = 8;
const TRAINING_SHOWN: usize = 2 * COLUMNS;
/// From one image to the next, where each is a unit square.
const COLUMN_PITCH: f64 = 1.15;
const ROW_PITCH: f64 = 1.6;
/// The height of a heading.
const HEADING: f64 = 0.65;
const WIDTH: f64 = (COLUMNS - 1) as f64 * COLUMN_PITCH + 1.0;

pub fn figure(task: &Task, evaluation: &Evaluation) -> Figure {
    let test_top = ROW_PITCH;
    let training_top = test_top + HEADING + 2.0 * ROW_PITCH;
    let heading = |top: f64, words, ink| Mark::text(WIDTH / 2.0, top + HEADING / 2.0, words, ink);
    let mut marks = vec![
        heading(
            training_top,
            "Training labels: ✓ learnt, * wrong label",
            Ink::Train,
        ),
        heading(test_top, "Test predictions: ✓ if correct", Ink::Test),
    ];
    for k in 0..TRAINING_SHOWN {
        let digit = digit(&task.train, k);
        let label = task.train.labels[k];
        let (star, ink) = if label == digit.label {
            ("", Ink::Data)
        } else {
            ("*", Ink::Highlight)
        };
        let tick = if evaluation.train.classes[k] == label {
            " ✓"
        } else {
            ""
        };
        marks.extend(image(
            digit,
            k,
            training_top,
            format!("{label}{star}{tick}"),
            ink,
        ));
    }
    for k in 0..COLUMNS {
        let digit = digit(&task.test, k);
        let answer = evaluation.test.classes[k];
        let (sign, ink) = if answer == digit.label {
            ("✓", Ink::Data)
        } else {
            ("×", Ink::Test)
        };
        marks.extend(image(digit, k, test_top, format!("{answer} {sign}"), ink));
    }

    let truths: Vec<usize> = (0..TRAINING_SHOWN)
        .map(|k| digit(&task.train, k).label)
        .collect();
    let lists = [
        (
            "train-truth",
            "The training images show {digits}.",
            &truths[..],
        ),
        (
            "train-label",
            "They are labelled {digits}.",
            &task.train.labels[..TRAINING_SHOWN],
        ),
        (
            "train-answer",
            "The network predicts {digits}.",
            &evaluation.train.classes[..TRAINING_SHOWN],
        ),
        (
            "test-truth",
            "The test images show {digits}.",
            &task.test.labels[..COLUMNS],
        ),
        (
            "test-answer",
            "The network predicts {digits}.",
            &evaluation.test.classes[..COLUMNS],
        ),
    ];
    marks.extend(lists.map(|(id, _, digits)| series(id, digits)));
    let sentences = lists.map(|(_, sentence, digits)| {
        let digits: Vec<String> = digits.iter().map(usize::to_string).collect();
        sentence.replace("{digits}", &digits.join(", "))
    });
    let y = Axis::bare(0.0, training_top + HEADING);
    Figure::new("digits", "Some of the digits", Axis::bare(0.0, WIDTH), y)
        .with(marks)
        .equal_units()
        .summary(sentences.join(" "))
}

fn digit(examples: &Examples, k: usize) -> &'static Digit {
    &Digit::all()[examples.places[k]]
}

/// Image `k` of the rows that hang from `top`, with words under it.
fn image(digit: &Digit, k: usize, top: f64, words: String, ink: Ink) -> [Mark; 2] {
    let left = (k % COLUMNS) as f64 * COLUMN_PITCH;
    let foot = top - (k / COLUMNS) as f64 * ROW_PITCH - 1.0;
    let pixels = Heatmap {
        columns: Digit::SIDE,
        cells: digit.pixels.as_slice().into(),
        range: (0.0, 1.0),
        ramp: Ramp::Sequential,
    };
    [
        Mark::heatmap("", (left, left + 1.0), (foot, foot + 1.0), pixels),
        Mark::text(left + 0.5, foot - 0.28, words, ink),
    ]
}

fn series(id: &str, digits: &[usize]) -> Mark {
    let places: Values = (0..digits.len()).map(|k| k as f64).collect();
    let digits: Values = digits.iter().map(|&digit| digit as f64).collect();
    Mark::hidden(id, places, digits).headed("Picture", "Digit")
}
