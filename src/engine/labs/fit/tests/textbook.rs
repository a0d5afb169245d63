use crate::data::Dataset;
use crate::figure::{Geometry, Palette, Scale};
use crate::labs::{Scene, Warning};
use crate::settings::link::encode_numbers;
use crate::testing::{Tolerance, assert_close, finish, fixture, numbers, scene, setup};
use overfit_math::random::Stream;
use overfit_math::stats::{mean, quantile};
use overfit_math::vector::linspace;

const CLOSE: Tolerance = Tolerance::Mixed {
    absolute: 1e-9,
    relative: 1e-6,
};

fn bishop(settings: &str) -> Scene {
    let reference = fixture("textbook.json");
    let x = encode_numbers(&numbers(&reference["x"]));
    let y = encode_numbers(&numbers(&reference["y"]));
    scene(&format!(
        "x={x}&y={y}&truth=sin(2*pi*x)&from=0&to=1&powers=x&intercept=penalised&bootstraps=0&{settings}"
    ))
}

fn error_at(scene: &Scene, id: &str, place: f64) -> f64 {
    let series = scene.series("error", id);
    let row = series
        .x
        .iter()
        .position(|&x| (x - place).abs() <= 1e-9 * place);
    series.y[row.unwrap()]
}

#[test]
fn weights_and_errors_on_bishops_points_are_numpys() {
    let reference = fixture("textbook.json");
    for against in ["degree", "alpha"] {
        for case in reference[format!("by_{against}")].as_array().unwrap() {
            let shown = bishop(&format!(
                "degree={}&alpha={}&against={against}&weights=on",
                case["degree"], case["alpha"]
            ));
            assert_eq!(shown.warnings, []);
            assert_close(
                &shown.series("weights", "weights").y,
                &numbers(&case["weights"]),
                CLOSE,
            );
            for id in ["train", "loo", "test"] {
                let on_curve = error_at(&shown, id, case[against].as_f64().unwrap());
                let readout = shown.readout(&format!("{id}_rmse"));
                assert_close(
                    &[on_curve, readout],
                    &[case[id].as_f64().unwrap(); 2],
                    CLOSE,
                );
            }
        }
    }
}

#[test]
fn a_learning_curve_is_numpys() {
    let shown = scene(
        "truth=sin(2*pi*x)&from=0&to=1&noise=0&powers=x&intercept=penalised&degree=5&alpha=1e-4&against=n",
    );
    for case in fixture("textbook.json")["by_n"].as_array().unwrap() {
        for id in ["train", "loo", "test"] {
            let found = error_at(&shown, id, case["n"].as_f64().unwrap());
            assert_close(&[found], &[case[id].as_f64().unwrap()], CLOSE);
        }
    }
}

#[test]
fn the_test_error_of_a_truth_with_a_corner_is_the_integral() {
    // The fit to one point is flat at |1 - 0.3|, and the truth is two straight lines.
    let shown = scene("truth=abs(x-0.3)&from=0&to=2&n=1&noise=0&degree=0");
    let cube = |miss: f64| miss.powi(3) / 3.0;
    let integral = (cube(0.7) - cube(0.4)) + (cube(1.0) + cube(0.7));
    assert_close(
        &[shown.readout("test_rmse")],
        &[(integral / 2.0).sqrt()],
        Tolerance::Relative(1e-5),
    );
}

#[test]
fn a_learning_curve_is_the_median_over_subsets_of_the_rows() {
    let data = Dataset::marathon();
    let shown = scene("degree=0&against=n");
    for &size in shown.series("error", "train").x.iter() {
        // A flat line's training error is the deviation of y, and leaving out scales it by n / (n - 1).
        let deviation = |sample| {
            let order = Stream::new(1, "learning curve", sample).permutation(data.len());
            let y = data.rows(&order[..size as usize]).y;
            let squares: Vec<f64> = y.iter().map(|value| (value - mean(&y)).powi(2)).collect();
            mean(&squares).sqrt()
        };
        let median = quantile(&Vec::from_iter((0..15).map(deviation)), 0.5);
        let found = ["train", "loo"].map(|id| error_at(&shown, id, size));
        assert_close(&found, &[median, median * size / (size - 1.0)], CLOSE);
    }
    let cubic = scene("against=n");
    assert_close(
        &[error_at(&cubic, "loo", 27.0)],
        &[cubic.readout("loo_rmse")],
        CLOSE,
    );
}

#[test]
fn with_many_points_every_error_comes_to_the_noise() {
    let shown = scene("truth=x^3&from=0&to=2&degree=3&against=n");
    assert!(error_at(&shown, "test", 5.0) > 1.1 * 0.3);
    let found = ["train", "loo", "test"].map(|id| error_at(&shown, id, 2000.0));
    assert_close(&found, &[0.3; 3], Tolerance::Relative(0.02));
    assert_eq!(shown.figure("error").unwrap().pick.x, Some("n"));
}

#[test]
fn axes_fit_the_data_and_series_keep_their_length() {
    let few = bishop("degree=3");
    assert!(few.figure("error").unwrap().x.range.1 < 10.0);
    assert_eq!(few.series("error", "loo").y.len(), 41);
    assert!(bishop("degree=12").figure("error").unwrap().x.range.1 > 12.0);

    // A shallow elbow, as in ISLR's figure 5.4.
    let mut noise = Stream::new(0, "elbow", 0);
    let x = linspace(-1.0, 1.0, 392);
    let y = x
        .iter()
        .map(|x| 10.0 * x + 7.0 * x * x + 4.4 * noise.normal())
        .collect();
    let ample = finish(&setup("metric=mse").with_own(Dataset::new(x, y, "x", "y"))).scene();
    let height = ample.figure("error").unwrap().y.fractions();
    let [line, parabola] = [1.0, 2.0].map(|degree| height(error_at(&ample, "loo", degree)));
    assert!(
        parabola > 0.0 && line - parabola > 0.2 && line < 1.0,
        "{line} {parabola}"
    );
}

#[test]
fn axes_take_their_settings() {
    let shown = bishop(
        "metric=mse&error-scale=linear&error-min=0&error-max=1&max-degree=6&show-loo=off&x-min=-1&y-max=5",
    );
    let error = shown.figure("error").unwrap();
    assert_eq!((error.y.scale, error.y.range), (Scale::Linear, (0.0, 1.0)));
    assert_eq!(error.x.range.1.floor(), 6.0);
    assert!(
        error
            .marks
            .iter()
            .any(|mark| mark.id == "loo" && mark.geometry == Geometry::Hidden)
    );
    assert_close(
        &[error_at(&shown, "test", 3.0)],
        &[shown.readout("test_rmse").powi(2)],
        CLOSE,
    );
    assert_eq!(shown.series("fit", "fit").x[0], -1.0);
    assert_eq!(shown.figure("fit").unwrap().y.range.1, 5.0);

    let crossed = bishop("y-min=2&y-max=1");
    assert!(matches!(
        crossed.warnings[..],
        [Warning::EmptyAxis { key: "y-min", .. }]
    ));
}

#[test]
fn powers_of_years_come_with_a_warning() {
    for settings in ["degree=3", "degree=9&alpha=1e-3"] {
        let shown = scene(&format!("powers=x&{settings}"));
        assert!(shown.warnings.contains(&Warning::PowersFarFromZero));
    }
}

#[test]
fn a_saved_figure_names_its_model() {
    let svg = scene("degree=9&alpha=0.1").figures[0].svg(Palette::Light);
    assert!(svg.contains(">degree 9 at alpha 0.1<"));
}
