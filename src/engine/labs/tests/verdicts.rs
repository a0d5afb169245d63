//! A verdict agrees with its own numbers, over a seeded walk of every lab's settings.

use super::walk::random_change;
use crate::labs::Scene;
use crate::setup::Setup;
use crate::testing::{finish, labs};
use overfit_math::random::Stream;

const STEPS: usize = 25;
/// Larger values of these would only take time.
const CAPS: [(&str, f64); 8] = [
    ("bootstraps", 2.0),
    ("n", 40.0),
    ("repeats", 10.0),
    ("steps", 250.0),
    ("width", 16.0),
    ("trees", 10.0),
    ("features", 100.0),
    ("junk", 20.0),
];

fn first_of(scene: &Scene, ids: &[&str]) -> Option<f64> {
    let value = |id: &&str| {
        Some(
            scene
                .readouts
                .iter()
                .find(|readout| readout.id == *id)?
                .value,
        )
    };
    ids.iter().find_map(value)
}

fn check(scene: &Scene, context: &str) {
    let train = first_of(
        scene,
        &["train_rmse", "train_error", "train_mse", "seen_error"],
    );
    let held_out = first_of(
        scene,
        &[
            "loo_x_rmse",
            "loo_rmse",
            "cv_rmse",
            "test_rmse",
            "test_error",
            "test_mse",
            "unseen_error",
        ],
    );
    let Some((train, held_out)) = train.zip(held_out) else {
        return;
    };
    let curve = scene
        .figure("error")
        .map(|figure| figure.series())
        .unwrap_or_default();
    let least = curve
        .iter()
        .find(|series| series.id == "best")
        .and_then(|best| best.y.first());
    match scene.verdict.id() {
        "overfit" => assert!(train < held_out || held_out.is_nan(), "{context}"),
        "underfit" => assert!(train > 0.0, "{context}"),
        "balanced" => assert!(
            least.is_none_or(|least| held_out <= (1.6 * least).max(least + 0.02)),
            "{context}"
        ),
        _ => {}
    }
}

#[test]
fn overfit_has_the_higher_held_out_error_and_balanced_is_never_far_from_the_best() {
    for plain in labs().map(Setup::new) {
        for step in 0..STEPS {
            let mut stream = Stream::new(0, plain.lab.id, step);
            let mut view = plain.clone();
            for setting in plain
                .lab
                .declared()
                .iter()
                .filter(|setting| !setting.is_presentation)
            {
                // The rest stay where they are, or nearly every view would be a hopeless one.
                if stream.index(2) == 0 {
                    view.apply(random_change(setting, &view.settings, &mut stream));
                }
            }
            for (key, most) in CAPS {
                view.apply(
                    view.settings
                        .declared(key)
                        .map(|setting| setting.at(view.settings.number(key).min(most))),
                );
            }
            let scene = finish(&view).scene();
            check(
                &scene,
                &format!("{:?}: {}", view.brief_pairs(), scene.caption()),
            );
        }
    }
}
