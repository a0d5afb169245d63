//! The lesson's claims. The suite checks one seed, and `--ignored` eleven more.

use crate::labs::Scene;
use crate::labs::memorise::verdict::{Stage, Verdict};
use crate::testing::{scene, step_scene};

fn stage(scene: &Scene) -> Stage {
    scene.verdict_as::<Verdict>().stage
}

fn check_labels(seed: u32) {
    let step = |title| step_scene("memorise", title, seed);
    let honest = scene(&format!("lab=memorise&seed={seed}"));
    let Stage::Reads { fitted_at: soon } = stage(&honest) else {
        panic!("seed {seed}: {:?}", honest.verdict);
    };
    assert_eq!(honest.readout("train_error"), 0.0, "seed {seed}");
    assert!(honest.readout("test_error") < 0.15, "seed {seed}");

    let random = step("Random labels");
    let is_later =
        matches!(stage(&random), Stage::FitsFalseLabels { fitted_at, .. } if fitted_at > 2 * soon);
    assert!(is_later, "seed {seed}");
    assert_eq!(random.readout("train_error"), 0.0, "seed {seed}");
    assert!(
        (0.83..0.97).contains(&random.readout("test_error")),
        "seed {seed}"
    );
    assert!(
        random.readout("weight_norm") > 1.5 * honest.readout("weight_norm"),
        "seed {seed}"
    );

    let late = step("The pattern comes first");
    let early = scene(&format!("lab=memorise&shuffled=0.3&steps=20&seed={seed}"));
    assert!(
        matches!(stage(&late), Stage::FitsFalseLabels { .. }),
        "seed {seed}"
    );
    assert_eq!(stage(&early), Stage::NotFitted, "seed {seed}");
    assert_eq!(late.readout("train_error"), 0.0, "seed {seed}");
    assert!(
        (0.22..0.42).contains(&late.readout("test_error")),
        "seed {seed}"
    );
    assert!(
        early.readout("test_error") < late.readout("test_error") - 0.05,
        "seed {seed}"
    );
}

fn check_grokking(seed: u32) {
    let step = |title| step_scene("memorise", title, seed);
    let early = step("A table of sums");
    assert!(
        matches!(stage(&early), Stage::Memorised { .. }),
        "seed {seed}"
    );
    assert_eq!(early.readout("train_error"), 0.0, "seed {seed}");
    assert!(early.readout("test_error") > 0.9, "seed {seed}");

    let late = step("Keep going");
    let is_late = matches!(stage(&late), Stage::Grokked { fitted_at, grokked_at } if grokked_at > 3 * fitted_at);
    assert!(is_late, "seed {seed}");
    assert!(
        late.readout("wave_share") > early.readout("wave_share").max(0.5) + 0.3,
        "seed {seed}"
    );

    let free = step("No decay");
    assert!(
        matches!(stage(&free), Stage::Memorised { .. }),
        "seed {seed}"
    );
    assert!(free.readout("test_error") > 0.9, "seed {seed}");
    assert!(
        free.readout("weight_norm") > late.readout("weight_norm"),
        "seed {seed}"
    );

    let few = step("Too few sums");
    assert!(
        matches!(stage(&few), Stage::Memorised { .. }),
        "seed {seed}"
    );
    assert!(few.readout("test_error") > 0.5, "seed {seed}");
}

#[test]
fn any_labels_are_fitted_and_the_true_ones_first() {
    check_labels(1);
}

#[test]
fn the_table_is_grokked_given_decay_and_enough_sums() {
    check_grokking(1);
}

#[test]
#[ignore = "trains 88 networks: ./dev slow runs it"]
fn the_lesson_holds_on_other_seeds() {
    for seed in 2..=12 {
        check_labels(seed);
        check_grokking(seed);
    }
}
