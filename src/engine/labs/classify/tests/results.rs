//! What the lab reports, from a link to its figures.

use crate::data::{Classes, Dataset};
use crate::figure::Palette;
use crate::labs::Warning;
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, finish, fixture, numbers, scene, setup};
use serde_json::Value;

/// The fixture's points as own data, with y in units this many times smaller.
fn on_moons(reference: &Value, stretch: f64, settings: &str) -> Setup {
    let points = numbers(&reference["points"]);
    let (x, y) = points
        .chunks(2)
        .map(|point| (point[0], stretch * point[1]))
        .unzip();
    let classes = numbers(&reference["classes"])
        .into_iter()
        .map(|class| class == 1.0);
    let data = Dataset::new(x, y, "x", "y").with_classes(Some(Classes::new(classes.collect())));
    setup(&format!("lab=classify&bootstraps=0&{settings}")).with_own(data.unwrap())
}

#[test]
fn predictions_and_errors_match_scikit_learn() {
    let reference = fixture("classifiers.json");
    let places = numbers(&reference["places"]);
    let check = |settings: String, case: &Value| {
        let run = finish(&on_moons(&reference, 1.0, &settings));
        let found = run.classify(places.as_chunks().0).unwrap();
        assert_close(
            &found,
            &numbers(&case["probabilities"]),
            Tolerance::Absolute(1e-8),
        );
    };
    for case in &reference["neighbours"].as_array().unwrap()[..4] {
        check(format!("k={}", case["k"]), case);
    }
    for case in reference["logistic"].as_array().unwrap() {
        check(
            format!(
                "model=logistic&degree={}&alpha={}",
                case["degree"], case["alpha"]
            ),
            case,
        );
    }
    for case in reference["errors"].as_array().unwrap() {
        let scene = finish(&on_moons(&reference, 1.0, &format!("k={}", case["k"]))).scene();
        let found = ["train_error", "test_error"].map(|id| scene.readout(id));
        let expected = ["train", "test"].map(|id| case[id].as_f64().unwrap());
        assert_close(&found, &expected, Tolerance::Absolute(1e-15));
    }
}

#[test]
fn neighbours_do_not_depend_on_units_that_cannot_be_compared() {
    let reference = fixture("classifiers.json");
    let errors = |stretch| {
        finish(&on_moons(&reference, stretch, ""))
            .scene()
            .series("error", "test")
    };
    assert_eq!(errors(1e3), errors(1e-6));
}

#[test]
fn the_boundary_is_where_the_probability_is_a_half() {
    let run = finish(&setup("lab=classify&model=logistic&alpha=0.1&bootstraps=0"));
    let boundary = run.scene().series("fit", "boundary");
    let places = boundary.x.iter().zip(&*boundary.y).map(|(&x, &y)| [x, y]);
    let places: Vec<[f64; 2]> = places.filter(|place| place[0].is_finite()).collect();
    assert!(places.len() > 100);
    assert_close(
        &run.classify(&places).unwrap(),
        &vec![0.5; places.len()],
        Tolerance::Absolute(1e-3),
    );
    assert!(run.classify(&[[f64::NAN, 0.0]]).unwrap()[0].is_nan());
}

#[test]
fn the_surface_is_one_image_and_the_classes_differ_in_shape() {
    let svg = scene("lab=classify&n=200").figures[0].svg(Palette::Light);
    assert_eq!(svg.matches("<image").count(), 1);
    // One of each is in the key.
    assert_eq!(svg.matches("<circle").count(), 101);
    assert_eq!(svg.matches("<polygon").count(), 101);
}

#[test]
fn degenerate_points_get_a_defined_surface_from_every_model() {
    for model in [
        "knn",
        "logistic&alpha=0",
        "network&width=4&steps=300",
        "tree",
    ] {
        for (points, verdict, probability) in [
            ("x=1&y=2&label=1", "one-point", 1.0),
            ("x=1,2,3&y=2,0,1&label=0,0,0", "one-class", 0.0),
            ("x=1,1,1,1&y=2,2,2,2&label=0,1,1,1", "too-few", 0.75),
        ] {
            let run = finish(&setup(&format!("lab=classify&model={model}&{points}")));
            let scene = run.scene();
            assert_eq!(scene.verdict.id(), verdict);
            assert!(
                scene
                    .series("fit", "probability-0")
                    .y
                    .iter()
                    .all(|p| (0.0..=1.0).contains(p))
            );
            assert_close(
                &run.classify(&[[1.0, 2.0]]).unwrap(),
                &[probability],
                Tolerance::Absolute(0.01),
            );
        }
    }
}

#[test]
fn too_large_a_vote_is_reported() {
    let warnings = scene("lab=classify&k=15&n=10").warnings;
    assert_eq!(
        warnings,
        [Warning::TooFewNeighbours {
            asked: 15,
            rows: 10
        }]
    );
}

#[test]
fn the_bayes_error_is_scipys_and_the_bayes_boundary_parts_the_circles_evenly() {
    for case in fixture("trees.json")["bayes"].as_array().unwrap() {
        let link = format!(
            "lab=classify&bootstraps=0&n=10&data={}&noise={}",
            case["data"].as_str().unwrap(),
            case["noise"]
        );
        assert_close(
            &[scene(&link).readout("bayes_error")],
            &[case["error"].as_f64().unwrap()],
            Tolerance::Absolute(3e-4),
        );
    }
    let boundary = scene("lab=classify&data=circles&noise=0").series("fit", "bayes");
    let radii = Vec::from_iter(
        boundary
            .x
            .iter()
            .zip(&*boundary.y)
            .map(|(x, y)| x.hypot(*y)),
    );
    assert!(radii.len() > 50);
    assert_close(&radii, &vec![1.05; radii.len()], Tolerance::Absolute(0.005));
}

#[test]
fn it_opens_with_training_error_below_test_error_for_most_seeds() {
    let shows_it = |seed: &u32| {
        let scene = scene(&format!("lab=classify&bootstraps=0&seed={seed}"));
        scene.readout("train_error") < scene.readout("test_error")
    };
    assert!(shows_it(&1));
    assert!((0..40).filter(shows_it).count() >= 32);
}

#[test]
fn a_network_on_many_rows_is_near_the_best_that_can_be() {
    for seed in 0..4 {
        let scene = scene(&format!(
            "lab=classify&model=network&n=400&bootstraps=0&seed={seed}"
        ));
        assert!(
            scene.readout("test_error") < scene.readout("bayes_error") + 0.025,
            "{}",
            scene.caption()
        );
    }
}
