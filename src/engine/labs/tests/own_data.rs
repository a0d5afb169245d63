//! Verdicts and numbers on tables as people really have them.

use crate::data::{Classes, Dataset};
use crate::labs::Scene;
use crate::settings::Value;
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, finish, labs, setup};
use overfit_math::random::Stream;
use overfit_math::stats::ascending_order;

fn table(name: &str) -> Dataset {
    let path = format!(
        "{}/../../tests/reference/tables/{name}.csv",
        env!("CARGO_MANIFEST_DIR")
    );
    let rows: Vec<Vec<f64>> = csv::Reader::from_path(path)
        .unwrap()
        .deserialize()
        .map(Result::unwrap)
        .collect();
    let column = |k: usize| Vec::from_iter(rows.iter().map(|row| row[k]));
    let classes = (rows[0].len() > 2)
        .then(|| Classes::new(column(2).iter().map(|&class| class == 1.0).collect()));
    Dataset::new(column(0), column(1), "x", "y")
        .with_classes(classes)
        .unwrap()
}

fn on(data: Dataset, link: &str) -> Scene {
    finish(&setup(link).with_own(data)).scene()
}

/// Each lab that takes a person's points, with each of its models. What names a seeded split is left out.
fn views_of(data: &Dataset) -> Vec<Setup> {
    let plain = labs()
        .map(Setup::new)
        .filter(|plain| plain.takes_own() && plain.suits(data));
    let with_each_model = |mut plain: Setup| {
        for (key, value) in [
            ("bootstraps", "0"),
            ("steps", "50"),
            ("method", "latest"),
            ("holdout", "off"),
            ("width", "8"),
        ] {
            plain.apply(
                plain
                    .settings
                    .declared(key)
                    .and_then(|setting| Some(setting.change(setting.read(value)?))),
            );
        }
        let plain = plain.with_own(data.clone());
        match plain.settings.declared("model") {
            Some(model) => model
                .options()
                .iter()
                .map(|option| plain.with([model.change(Value::Choice(option.id))]))
                .collect(),
            None => vec![plain],
        }
    };
    plain.flat_map(with_each_model).collect()
}

#[test]
fn a_curve_that_is_wild_between_repeated_doses_overfits() {
    let wild = on(table("repeated-doses"), "degree=5");
    assert_eq!(wild.verdict.id(), "overfit");
    assert!(
        wild.caption().contains("each x is left out"),
        "{}",
        wild.caption()
    );
    // The textbook's number stays: each row is predicted by the mean of its two twins.
    assert_close(
        &[wild.readout("loo_rmse")],
        &[1.5 * wild.readout("train_rmse")],
        Tolerance::Relative(1e-6),
    );
    // By rows, the least error is at degree 5, which meets the mean of each dose.
    let by_x = wild.series("error", "loo-x").y;
    let chosen = on(table("repeated-doses"), "lab=validation").series("error", "tied");
    for best in [wild.series("error", "best"), chosen] {
        assert_close(
            &best.y[..1],
            &[by_x[best.x[0] as usize]],
            Tolerance::Relative(1e-6),
        );
        assert!(best.y[0] < by_x[5] / 10.0);
    }
}

#[test]
fn a_wild_curve_does_not_beat_its_rival_by_meeting_repeated_doses() {
    let data = table("repeated-doses");
    let mse = |degree: usize| {
        on(data.clone(), &format!("degree={degree}"))
            .readout("loo_x_rmse")
            .powi(2)
    };
    let compared = on(
        data.clone(),
        "lab=validation&view=compare&degree=5&rival-degree=1",
    );
    assert_ne!(compared.verdict.id(), "beats");
    assert!(compared.caption().contains("Each x was left out"));
    // Every dose has three rows, so the mean over doses is that over rows.
    assert_close(
        &[compared.readout("difference")],
        &[mse(5) - mse(1)],
        Tolerance::Relative(1e-6),
    );
}

#[test]
fn no_result_depends_on_the_order_of_the_rows() {
    for data in ["unsorted", "sorted-ties", "rare-class"].map(table) {
        let orders = [
            ascending_order(&data.y),
            Stream::new(0, "order", 0).permutation(data.len()),
        ];
        // These draw their rows, folds or noise row by row, from the seed.
        for view in views_of(&data)
            .iter()
            .filter(|view| !["double-descent", "features", "noise"].contains(&view.lab.id))
        {
            let usual = finish(view).scene();
            for order in &orders {
                let other = finish(&view.with_own(data.rows(order))).scene();
                let context = format!("{:?}", view.brief_pairs());
                assert_eq!(other.verdict.id(), usual.verdict.id(), "{context}");
                for readout in usual
                    .readouts
                    .iter()
                    .filter(|readout| readout.value.is_finite())
                {
                    let tolerance = Tolerance::Mixed {
                        absolute: 1e-9,
                        relative: 1e-6,
                    };
                    assert!(
                        tolerance.allows(other.readout(readout.id), readout.value),
                        "{context} {}",
                        readout.id
                    );
                }
            }
        }
    }
    assert_eq!(
        on(table("sorted-ties"), "lab=classify&k=3").readout("train_error"),
        0.25
    );
}

#[test]
fn adding_a_constant_to_y_moves_the_fit_by_that_constant() {
    let large = table("large-offset");
    let small = Dataset {
        y: large.y.iter().map(|y| y - 1e7).collect(),
        ..large.clone()
    };
    for view in views_of(&small) {
        let fit = |data: &Dataset| finish(&view.with_own(data.clone())).predict(&data.x);
        let raised =
            fit(&small).map(|values| Vec::from_iter(values.iter().map(|value| value + 1e7)));
        for (found, expected) in fit(&large).iter().flatten().zip(raised.iter().flatten()) {
            assert!(
                (found - expected).abs() < 1e-3,
                "{:?}: {found}",
                view.brief_pairs()
            );
        }
    }
}

#[test]
fn a_steep_slope_is_not_taken_for_noise() {
    let sigma = on(table("steep-line"), "lab=bayes&degree=1").readout("sigma");
    assert!((0.05..0.15).contains(&sigma), "{sigma}");
}

#[test]
fn a_rare_class_is_reported_as_one() {
    let scene = on(table("rare-class"), "lab=classify&model=logistic&degree=1");
    assert_eq!(scene.verdict.id(), "rare-class", "{}", scene.caption());
    let [common, rare] = ["class0_error", "class1_error"].map(|id| scene.readout(id));
    assert_close(
        &[(56.0 * common + 4.0 * rare) / 60.0],
        &[scene.readout("test_error")],
        Tolerance::Absolute(1e-12),
    );
    assert!(
        scene.caption().contains("is rare, with 4 of 60 points"),
        "{}",
        scene.caption()
    );
}

#[test]
fn a_caption_prints_the_digits_that_tell_timestamps_apart() {
    let marathon = Dataset::marathon();
    let stamped = Dataset {
        x: marathon
            .x
            .iter()
            .map(|year| 1.7e9 + year - 1896.0)
            .collect(),
        ..marathon
    };
    for link in [
        "lab=bayes&degree=9&alpha=1e-4",
        "lab=validation&view=compare&degree=7",
    ] {
        let caption = on(stamped.clone(), link).caption();
        assert!(caption.contains(" 17000000"), "{caption}");
    }
}
