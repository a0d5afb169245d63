use super::{bayes, value_at};
use crate::data::Dataset;
use crate::data_settings::N;
use crate::labs::Warning;
use crate::labs::bayes::settings::SEEN;
use crate::settings::Slider;
use crate::testing::{Tolerance, assert_close, finish, scene, setup};
use overfit_math::polynomial::{Penalty, Points};
use overfit_math::random::Stream;
use overfit_math::stats::mean;

fn large_table() -> Dataset {
    let mut stream = Stream::new(0, "large", 0);
    let x: Vec<f64> = (0..20_000).map(|_| stream.uniform(0.0, 6.0)).collect();
    let y = x.iter().map(|x| x.sin() + 0.5 * stream.normal()).collect();
    Dataset::new(x, y, "x", "y")
}

#[test]
fn the_marathons_evidence_is_what_scipy_gives() {
    let scene = bayes("sigma=0.2&alpha=0.01&degree=9");
    let degrees = [0.0, 1.0, 2.0, 3.0, 4.0, 9.0, 16.0, 26.0];
    let found = degrees.map(|degree| value_at(&scene, "evidence", "evidence", degree));
    let expected = [-81.8, -13.6, -6.1, -7.4, -8.9, -10.0, -11.1, -13.1];
    assert_close(&found, &expected, Tolerance::Absolute(0.05));
    assert_eq!(scene.readout("log_evidence"), found[5]);
}

#[test]
fn a_process_has_kernel_ridge_as_its_mean() {
    for kernel in [
        "rbf",
        "matern&nu=0.5",
        "matern&nu=2.5",
        "polynomial&degree=6",
    ] {
        let shared = format!("kernel={kernel}&alpha=0.03&bootstraps=0");
        let ridge = scene(&format!("lab=smoothers&model=kernel&{shared}"));
        let process = bayes(&format!("model=gp&{shared}"));
        let [found, expected] = [process, ridge].map(|scene| scene.series("fit", "fit").y);
        assert_close(&found, &expected, Tolerance::Relative(1e-10));
    }
}

#[test]
fn a_polynomial_has_ridge_on_every_row_as_its_mean_and_its_band_holds_95_percent() {
    let data = large_table();
    let run = finish(&setup("lab=bayes&degree=9&bootstraps=0").with_own(data.clone()));
    let level = mean(&data.y);
    let centred = Vec::from_iter(data.y.iter().map(|y| y - level));
    let penalty = Penalty {
        alpha: 0.1,
        free_intercept: false,
    };
    let ridge = Points::new(&data.x, &centred).all().fit(9, penalty);
    let expected = Vec::from_iter(ridge.values(&data.x).iter().map(|y| y + level));
    assert_close(
        &run.predict(&data.x).unwrap(),
        &expected,
        Tolerance::Absolute(1e-10),
    );

    let scene = run.scene();
    assert_eq!(scene.warnings, []);
    let [lower, upper] = ["lower", "upper"].map(|id| scene.series("fit", id));
    let is_held = |&row: &usize| {
        let place = lower.x.partition_point(|&x| x < data.x[row]);
        (lower.y[place]..upper.y[place]).contains(&data.y[row])
    };
    let held = (0..data.len()).filter(is_held).count() as f64 / data.len() as f64;
    assert_close(&[held], &[0.95], Tolerance::Absolute(0.005));
}

#[test]
fn a_process_says_that_it_subsamples_a_large_table() {
    let view = setup("lab=bayes&model=gp&seen=5000&bootstraps=0").with_own(large_table());
    let subsample = Warning::Subsample {
        used: 150,
        rows: 5000,
    };
    assert_eq!(finish(&view).scene().warnings, [subsample]);
}

#[test]
fn the_picture_is_the_same_in_any_units() {
    let marathon = Dataset::marathon();
    for model in ["polynomial", "gp"] {
        let view = setup(&format!("lab=bayes&model={model}&bootstraps=20"));
        let plain = finish(&view).scene();
        for unit in [1e-90, 1e-6, 1e9, 1e90] {
            let y = marathon.y.iter().map(|y| y * unit).collect();
            let data = Dataset::new(marathon.x.to_vec(), y, "x", "y");
            let scaled = finish(&view.with_own(data)).scene();
            for id in ["fit", "lower", "curve-upper", "sample-3"] {
                let found = Vec::from_iter(scaled.series("fit", id).y.iter().map(|y| y / unit));
                assert_close(
                    &found,
                    &plain.series("fit", id).y,
                    Tolerance::Relative(1e-9),
                );
            }
            assert_eq!(scaled.verdict.id(), plain.verdict.id());
        }
    }
}

#[test]
fn all_the_points_are_seen_whatever_their_number() {
    let plain = setup("lab=bayes&bootstraps=0");
    let sine = setup("lab=bayes&bootstraps=0&data=sine");
    let views = [
        (plain.with_own(large_table()), 20_000),
        (sine.with([N.to(300)]), 300),
        (plain, 27),
    ];
    for (view, rows) in views {
        assert_eq!(finish(&view).scene().series("fit", "data").x.len(), rows);
        assert_eq!(view.settings.number(SEEN.key), rows as f64);
        assert_eq!(
            Slider::of(&SEEN, &view.settings).unwrap().last_position(),
            rows
        );
    }
}
