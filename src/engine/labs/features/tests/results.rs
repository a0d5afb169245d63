use crate::data::{Dataset, Input};
use crate::labs::features::settings::{ALPHA, JUNK};
use crate::labs::{Cache, Scene, Warning};
use crate::testing::{
    Tolerance, assert_close, finish, finish_with, fixture, numbers, scene, setup,
};
use overfit_math::random::Stream;
use overfit_math::stats::argmin;

const AGREED: Tolerance = Tolerance::Mixed {
    absolute: 1e-7,
    relative: 1e-7,
};

/// The last column is the target.
fn table(mut columns: Vec<Vec<f64>>) -> Dataset {
    let (y, x) = (columns.pop().unwrap(), columns.remove(0));
    let input = |(values, number): (Vec<f64>, usize)| Input {
        name: format!("x{number}"),
        values: values.into(),
    };
    Dataset::new(x, y, "x1", "y")
        .with_more_inputs(columns.into_iter().zip(2..).map(input).collect())
        .unwrap()
}

fn weights(scene: &Scene) -> Vec<f64> {
    scene.series("weights", "weights").y.to_vec()
}

#[test]
fn the_weights_and_training_errors_match_scikit_learn() {
    let reference = fixture("features.json");
    for name in ["diabetes", "tall", "wide", "rare"] {
        let columns = reference[name]["columns"].as_array();
        let own = columns.map(|columns| table(columns.iter().map(numbers).collect()));
        for penalty in ["ridge", "lasso"] {
            for fit in reference[name][penalty].as_array().unwrap() {
                let view = setup(&format!(
                    "lab=features&penalty={penalty}&alpha={}",
                    fit["alpha"]
                ));
                let view = own.clone().map_or(view.clone(), |data| view.with_own(data));
                let scene = finish(&view).scene();
                let expected = numbers(&fit["weights"]);
                assert_close(&weights(&scene), &expected, AGREED);
                assert_close(
                    &[scene.readout("train_rmse")],
                    &[fit["train_rmse"].as_f64().unwrap()],
                    AGREED,
                );
                let nonzero = expected.iter().filter(|&&weight| weight != 0.0).count();
                assert_eq!(scene.readout("nonzero"), nonzero as f64);
            }
        }
    }
}

#[test]
fn the_diabetes_inputs_enter_in_the_published_order() {
    let (view, cache) = (setup("lab=features"), Cache::default());
    let at = |alpha: f64| weights(&finish_with(&view.with([ALPHA.to(alpha)]), &cache).scene());
    assert_eq!(at(39_921.5), [0.0; 10]);
    assert!(at(39_921.4)[2] > 0.0);
    let data = view.data();
    let mut order = Vec::new();
    for step in 0..300 {
        for ((name, _), weight) in data.inputs().zip(at(4e4 * 0.98f64.powi(step))) {
            if weight != 0.0 && !order.contains(&name) {
                order.push(name);
            }
        }
    }
    assert_eq!(order.join(" "), "bmi s5 bp s3 sex s6 s1 s4 s2 age");
}

#[test]
fn every_diabetes_input_is_named_at_its_curve() {
    let scene = scene("lab=features&junk=20");
    let curves = scene.figures[0]
        .marks
        .iter()
        .filter(|mark| mark.id.starts_with("path-"));
    let labels = Vec::from_iter(curves.map(|mark| mark.label.as_str()));
    assert_eq!(labels.join(" "), "age sex bmi bp s1 s2 s3 s4 s5 s6");
    assert_eq!(weights(&scene).len(), 30);
}

#[test]
fn the_buttons_lead_to_the_least_error_and_to_the_last_alpha_within_one_standard_error() {
    for link in ["penalty=ridge", "penalty=lasso&junk=40&folds=10"] {
        let view = setup(&format!("lab=features&{link}"));
        let scene = finish(&view).scene();
        let (curve, upper) = (
            scene.series("error", "cv"),
            scene.series("error", "cv-upper"),
        );
        let best = argmin(&curve.y).unwrap();
        let one_se = curve
            .y
            .iter()
            .rposition(|&error| error <= upper.y[best])
            .unwrap();
        assert!(best < one_se && one_se < curve.y.len() - 1);
        for (button, (place, id)) in scene
            .buttons
            .iter()
            .zip([(best, "best_alpha"), (one_se, "one_se_alpha")])
        {
            assert_eq!(scene.readout(id), curve.x[place]);
            let pressed = finish(&view.with(button.changes.clone())).scene();
            assert_eq!(pressed.readout("cv_rmse"), curve.y[place]);
        }
        assert_eq!(scene.buttons.len(), 2);
    }
}

#[test]
fn the_slider_covers_the_whole_path_whatever_the_units_of_the_target() {
    let diabetes = Dataset::diabetes();
    let in_units = |unit: f64| {
        let data = Dataset {
            y: diabetes.y.iter().map(|y| unit * y).collect(),
            ..diabetes.clone()
        };
        finish(&setup("lab=features").with_own(data)).scene()
    };
    let best = in_units(1.0).readout("best_alpha");
    for unit in [1e-9, 1e-3, 1e7] {
        let scene = in_units(unit);
        assert_close(
            &[scene.readout("best_alpha")],
            &[unit * best],
            Tolerance::Relative(1e-9),
        );
        assert_eq!(scene.series("weights", "path-bmi").y[0], 0.0);
        assert_eq!(scene.warnings, []);
    }
    for unit in [1e-90, 1e90] {
        let scene = in_units(unit);
        assert_eq!(scene.warnings, [Warning::TargetBeyondAlpha]);
        assert!(
            scene
                .readouts
                .iter()
                .all(|readout| readout.value.is_finite())
        );
    }
}

#[test]
fn a_large_table_is_fitted_in_many_slices_and_has_room_for_only_so_much_junk() {
    let mut stream = Stream::new(0, "large", 0);
    let mut columns =
        Vec::from_iter((0..51).map(|_| crate::labs::features::noise(&mut stream, 20_000)));
    columns[50] = (0..20_000)
        .map(|row| 3.0 * columns[7][row] + columns[50][row])
        .collect();
    let view = setup("lab=features").with_own(table(columns));
    let run = view.with([JUNK.to(1000)]).start(&Cache::default());
    let mut progress = vec![0.0];
    while run.progress() < 1.0 {
        run.advance();
        progress.push(run.progress());
    }
    assert!(progress.is_sorted() && progress.len() > 500);
    let scene = run.scene();
    assert_eq!(
        scene.warnings,
        [Warning::TooMuchJunk {
            asked: 1000,
            most: 50
        }]
    );
    assert_close(
        &[weights(&scene)[7], scene.readout("cv_rmse")],
        &[3.0, 1.0],
        Tolerance::Absolute(0.06),
    );
}

#[test]
fn one_row_and_a_constant_target_get_plain_answers() {
    let on = |columns| finish(&setup("lab=features").with_own(table(columns))).scene();
    let alone = on(vec![vec![1.0], vec![2.0], vec![3.0]]);
    assert_eq!((alone.verdict.id(), alone.buttons.len()), ("one-row", 0));
    let constant = on(vec![vec![1.0, 2.0, 4.0], vec![0.1; 3]]);
    assert_eq!(
        [constant.readout("cv_rmse"), constant.readout("nonzero")],
        [0.0; 2]
    );
}

#[test]
fn the_table_of_weights_gives_the_training_error_on_the_screen() {
    let run = finish(&setup("lab=features&penalty=ridge&alpha=30"));
    let file = &run.downloads()[0].content;
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let rows: Vec<(String, f64, Option<f64>, Option<f64>)> =
        reader.deserialize().map(Result::unwrap).collect();
    let data = Dataset::diabetes();
    let mut predicted = vec![rows[10].1; data.len()];
    for ((name, values), (listed, weight, mean, deviation)) in data.inputs().zip(&rows) {
        assert_eq!(name, listed);
        for (sum, value) in predicted.iter_mut().zip(values) {
            *sum += weight * (value - mean.unwrap()) / deviation.unwrap();
        }
    }
    let error = overfit_math::stats::mean_squared_error(&predicted, &data.y).sqrt();
    assert_close(&[error], &[run.scene().readout("train_rmse")], AGREED);
}
