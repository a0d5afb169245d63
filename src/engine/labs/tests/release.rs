//! The numbers that release 2efae45 showed at every lesson step. The browser tests check them all;
//! this is the quick check of those that do not depend on a platform's last digits.

use crate::labs::Scene;
use crate::testing::labs;
use crate::testing::{Tolerance, finish, fixture, setup};
use serde_json::Value;

const TOLERANCE: Tolerance = Tolerance::Mixed {
    absolute: 1e-9,
    relative: 1e-6,
};

/// In a deep network that memorises, a last digit of the platform's logarithm grows to the third.
fn is_chaotic(link: &str) -> bool {
    ["lab=network&", "&depth=3&", "&decay=0&"]
        .iter()
        .all(|part| link.contains(part))
}

fn assert_same(found: f64, recorded: &Value, context: &str) {
    let is_same = recorded.as_f64().map_or(!found.is_finite(), |recorded| {
        TOLERANCE.allows(found, recorded)
    });
    assert!(is_same, "{context}: {found}, not {recorded}");
}

fn assert_as_recorded(scene: &Scene, entry: &Value) {
    let context = |id| format!("{} {} {id}", entry["lab"], entry["step"]);
    for (id, recorded) in entry["readouts"].as_object().unwrap() {
        assert_same(scene.readout(id), recorded, &context(id));
    }
    for (name, recorded) in entry["series"].as_object().unwrap() {
        let (figure, id) = name.split_once('/').unwrap();
        let series = scene.series(figure, id);
        let (length, samples) = recorded.as_array().unwrap().split_first().unwrap();
        assert_eq!(series.x.len(), *length, "{}", context(name));
        for sample in samples {
            let row = sample[0].as_u64().unwrap() as usize;
            assert_same(series.x[row], &sample[1], &context(name));
            assert_same(series.y[row], &sample[2], &context(name));
        }
    }
}

#[test]
fn released_links_give_the_numbers_that_they_gave() {
    let entries = fixture("steps-v1.json");
    for lab in labs() {
        let recorded = entries
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["lab"] == lab.id)
            .filter(|entry| !is_chaotic(entry["link"].as_str().unwrap()));
        for entry in recorded {
            let run = finish(&setup(entry["link"].as_str().unwrap()));
            assert_as_recorded(&run.scene(), entry);
        }
    }
}
