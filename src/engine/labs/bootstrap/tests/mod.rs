mod lesson;
mod pace;
mod results;

use super::verdict::Verdict;
use crate::labs::Scene;

fn true_standard_error(scene: &Scene) -> f64 {
    match scene.verdict_as() {
        Verdict::Interval {
            true_error: Some(error),
            ..
        } => *error,
        other => panic!("{other:?}"),
    }
}
