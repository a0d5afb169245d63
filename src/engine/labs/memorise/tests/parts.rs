use crate::data::Digit;
use crate::figure::Geometry;
use crate::labs::Cache;
use crate::labs::memorise::task::{MODULUS, Task};
use crate::labs::memorise::waves::Waves;
use crate::testing::{Tolerance, assert_close, scene, setup};
use overfit_math::network::{Activation, Architecture, Loss, Network, Shape};
use overfit_math::random::Stream;
use std::collections::BTreeSet;
use std::f64::consts::TAU;

#[test]
fn no_example_is_both_seen_and_tested() {
    for (task, seen, all) in [
        (Task::digits(1.0, 3), 200, 600),
        (Task::sums(0.7, 3), 370, 529),
    ] {
        let places: BTreeSet<_> = task.train.places.iter().chain(&task.test.places).collect();
        assert_eq!(task.train.places.len(), seen);
        assert_eq!(task.test.places.len(), all - seen);
        assert_eq!(places.len(), all);
    }
}

#[test]
fn more_shuffling_keeps_the_false_labels_so_far_and_spares_the_test() {
    let [none, some, all] = [0.0, 0.3, 1.0].map(|share| Task::digits(share, 3));
    let falsified = |task: &Task| -> BTreeSet<(usize, usize)> {
        let labelled = task
            .train
            .places
            .iter()
            .copied()
            .zip(task.train.labels.iter().copied());
        labelled
            .filter(|&(place, label)| Digit::all()[place].label != label)
            .collect()
    };
    assert!(falsified(&none).is_empty() && falsified(&some).is_subset(&falsified(&all)));
    // One random label in ten is true by luck.
    assert!((45..=60).contains(&some.train.false_labels));
    assert!((165..=195).contains(&all.train.false_labels));
    assert_eq!(falsified(&all).len(), all.train.false_labels);
    assert_eq!(all.test.labels, none.test.labels);
}

#[test]
fn the_table_shades_and_crosses_the_sums_that_it_should() {
    let scene = scene("lab=memorise&view=grokking&steps=20");
    let answers = scene.series("table", "answer").y;
    let is_right = |a: usize, b: usize| answers[a * MODULUS + b] == ((a + b) % MODULUS) as f64;
    let Geometry::Heatmap(shades) = &scene.figures[0].marks[0].geometry else {
        panic!("the table is not shaded");
    };
    for (row, b) in shades.cells.chunks(MODULUS).zip((0..MODULUS).rev()) {
        assert!((0..MODULUS).all(|a| (row[a] > 0.0) == is_right(a, b)));
    }
    let crosses = scene.series("table", "hidden-wrong");
    assert!(
        crosses
            .x
            .iter()
            .zip(&*crosses.y)
            .all(|(&a, &b)| !is_right(a as usize, b as usize))
    );
    assert_eq!(crosses.x.len() as f64 / 159.0, scene.readout("test_error"));
}

#[test]
fn the_share_in_waves_is_that_of_known_waves() {
    let architecture = Architecture {
        depth: 1,
        width: 1,
        activation: Activation::Square,
    };
    let shape = Shape {
        inputs: 2 * MODULUS,
        outputs: MODULUS,
        has_biases: false,
        loss: Loss::CrossEntropy,
    };
    let mut network = Network::random(architecture, shape, 1.0, &mut Stream::new(0, "waves", 0));
    for a in 0..MODULUS {
        let angle = TAU * a as f64 / MODULUS as f64;
        network.weights[a] = 5.0 + 2.0 * (3.0 * angle + 1.0).cos() + (11.0 * angle).sin();
    }
    assert_close(
        &[Waves::of(&network).share()],
        &[0.8],
        Tolerance::Absolute(1e-12),
    );
}

#[test]
fn verdicts_follow_the_errors_step_by_step() {
    for (link, expected) in [
        ("steps=60", &["untrained", "underfit", "balanced"][..]),
        (
            "shuffled=0.5&steps=150",
            &["untrained", "underfit", "overfit"],
        ),
        (
            "view=grokking&steps=450",
            &["untrained", "underfit", "overfit", "balanced"],
        ),
    ] {
        let mut run = setup(&format!("lab=memorise&{link}")).start(&Cache::default());
        let mut ids = vec![run.scene().verdict.id()];
        while let Some(training) = run.training().filter(|training| !training.stopped) {
            run.train();
            if training.step % 10 == 0 {
                ids.push(run.scene().verdict.id());
            }
        }
        ids.dedup();
        assert_eq!(ids, expected, "{link}");
    }
}
