//! The table of sums, filled in wherever the network is right.

use super::study::Evaluation;
use super::task::{Examples, MODULUS, Task, terms};
use crate::figure::{Axis, Figure, Heatmap, Ink, Mark, Ramp, Symbol, Ticks};

/// How strongly a right answer is shaded. Seen sums are paler, so that the hidden ones stand out.
const SEEN_SHADE: f64 = 0.22;
const HIDDEN_SHADE: f64 = 1.0;

pub fn figure(task: &Task, evaluation: &Evaluation) -> Figure {
    let mut shades = vec![0.0; MODULUS * MODULUS];
    let mut answers = vec![0.0; MODULUS * MODULUS];
    let mut tally = |examples: &Examples, classes: &[usize], shade: f64| {
        let mut wrong = Vec::new();
        for ((&place, &label), &class) in examples.places.iter().zip(&examples.labels).zip(classes)
        {
            let (a, b) = terms(place);
            answers[place] = class as f64;
            if class == label {
                // A heat map's first row is its highest.
                shades[(MODULUS - 1 - b) * MODULUS + a] = shade;
            } else {
                wrong.push((a as f64, b as f64));
            }
        }
        wrong
    };
    let seen_wrong = tally(&task.train, &evaluation.train.classes, SEEN_SHADE);
    let hidden_wrong = tally(&task.test, &evaluation.test.classes, HIDDEN_SHADE);
    let summary = format!(
        "Of {train} training sums, the network gets {train_wrong} wrong. Of {test} test sums, it gets {test_wrong} wrong.",
        train = task.train.labels.len(),
        train_wrong = seen_wrong.len(),
        test = task.test.labels.len(),
        test_wrong = hidden_wrong.len()
    );

    let ends = (-0.5, MODULUS as f64 - 0.5);
    let heatmap = Heatmap {
        columns: MODULUS,
        cells: shades.into(),
        range: (0.0, 1.0),
        ramp: Ramp::Sequential,
    };
    // The key draws an area about twice as strongly as its opacity.
    let key = |label, shade: f64| {
        Mark::polygon([], [], Ink::Fit)
            .opacity(shade / 2.0)
            .label(label)
    };
    let (a, b): (Vec<f64>, Vec<f64>) = hidden_wrong.into_iter().unzip();
    let crosses = Mark::points("hidden-wrong", a, b, Ink::Test).symbol(Symbol::Cross);
    let places: Vec<f64> = (0..answers.len()).map(|place| place as f64).collect();
    let axis = |name| Axis::linear(name, ends.0, ends.1).ticks(Ticks::Whole);
    Figure::new(
        "table",
        format!("a + b, modulo {MODULUS}"),
        axis("a"),
        axis("b"),
    )
    .with([
        Mark::heatmap("", ends, ends, heatmap),
        key("training, correct", SEEN_SHADE),
        key("test, correct", HIDDEN_SHADE),
        crosses.weight(0.8).label("test, wrong"),
        Mark::hidden("answer", places, answers).headed("Cell", "Answer"),
    ])
    .equal_units()
    .summary(summary)
}
