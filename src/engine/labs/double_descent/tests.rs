use super::problem::Problem;
use super::verdict::{Course, DescentVerdict};
use crate::data::Digit;
use crate::figure::Series;
use crate::labs::{Scene, Warning};
use crate::testing::Tolerance::{Absolute, Relative};
use crate::testing::{assert_close, finish, scene, setup, step_scene};
use nalgebra::{DMatrix, DVector};
use overfit_math::stats::{argmin, mean_squared_error, quantile};

fn lab(settings: &str) -> Scene {
    scene(&format!("lab=double-descent&{settings}"))
}

fn step(title: &str, seed: u32) -> Scene {
    step_scene("double-descent", title, seed)
}

/// What the test curve does.
struct Outline {
    best_small: f64,
    at_threshold: f64,
    /// The highest point after the best small model, and its number of features.
    peak: f64,
    peak_width: f64,
    widest: f64,
}

fn outline(test: &Series, threshold: f64) -> Outline {
    let below = test.x.partition_point(|&width| width < threshold);
    let best = argmin(&test.y[..below]).unwrap();
    let top = (best..test.y.len())
        .max_by(|&a, &b| test.y[a].total_cmp(&test.y[b]))
        .unwrap();
    let widest = test.y[test.y.len() - 1];
    Outline {
        best_small: test.y[best],
        at_threshold: test.y[below],
        peak: test.y[top],
        peak_width: test.x[top],
        widest,
    }
}

fn outline_of(scene: &Scene) -> Outline {
    outline(&scene.series("error", "test"), scene.readout("threshold"))
}

fn course(scene: &Scene) -> Course {
    scene.verdict_as::<DescentVerdict>().course
}

fn median_over_thirty_seeds(settings: &str) -> Series {
    let curves: Vec<_> = (0..30)
        .map(|seed| lab(&format!("{settings}&seed={seed}")).series("error", "test"))
        .collect();
    let median = |k| {
        quantile(
            &curves.iter().map(|curve| curve.y[k]).collect::<Vec<_>>(),
            0.5,
        )
    };
    Series {
        y: (0..curves[0].x.len()).map(median).collect(),
        ..curves[0].clone()
    }
}

#[test]
fn the_median_over_thirty_seeds_peaks_at_n_and_falls_again_unless_alpha_removes_the_peak() {
    for (settings, n) in [
        ("", 20.0),
        ("n=10", 10.0),
        ("n=30&repeats=3", 30.0),
        ("repeats=1", 20.0),
    ] {
        let plain = outline(&median_over_thirty_seeds(settings), n);
        assert!(
            (plain.peak_width - n).abs() <= 1.0,
            "{settings}: {}",
            plain.peak_width
        );
        assert!(
            plain.widest < 0.2 && plain.peak > 1e3 * plain.widest,
            "{settings}"
        );
        let calm = outline(
            &median_over_thirty_seeds(&format!("{settings}&alpha=0.1")),
            n,
        );
        assert!(
            calm.peak < 0.2 && calm.peak < 1.5 * calm.widest,
            "{settings}: {}",
            calm.peak
        );
    }
}

#[test]
fn the_digits_peak_at_n_too_and_alpha_removes_that_peak() {
    let plain = outline(
        &median_over_thirty_seeds("view=digits&n=40&repeats=1"),
        40.0,
    );
    assert!((plain.peak_width - 40.0).abs() <= 1.0 && plain.peak > 2.0 * plain.widest);
    let calm = outline(
        &median_over_thirty_seeds("view=digits&n=40&repeats=1&alpha=0.1"),
        40.0,
    );
    assert!(
        calm.peak < 1.1 * calm.best_small,
        "{} {}",
        calm.peak,
        calm.best_small
    );
}

#[test]
fn on_the_digits_the_widest_model_beats_the_best_small_one() {
    for seed in 0..10 {
        let scene = step("Handwritten digits", seed);
        let many = outline_of(&scene);
        let few = outline_of(&lab(&format!("view=digits&repeats=5&seed={seed}")));
        assert!(
            many.widest < 0.7 * many.best_small && few.widest < few.best_small,
            "seed {seed}"
        );
        assert!(
            many.at_threshold > 0.5 && scene.readout("test_error") < 0.1,
            "seed {seed}"
        );
        let train = scene.series("error", "train");
        assert!(
            train
                .x
                .iter()
                .zip(&*train.y)
                .all(|(&width, &error)| width < 200.0 || error == 0.0)
        );
        assert!(
            matches!(course(&scene), Course::DoubleDescent { small, widest, .. } if widest < small)
        );
    }
}

#[test]
fn the_lesson_on_curves_holds_on_every_seed() {
    let mut away_from_n = 0;
    let mut wildest_near_an_end = 0;
    for seed in 0..20 {
        let wild = step("The only perfect fit", seed);
        let plain = outline_of(&wild);
        assert!(
            wild.readout("train_error") == 0.0 && wild.readout("test_error") > 10.0,
            "seed {seed}"
        );
        assert!(
            plain.at_threshold > 1e6 && wild.series("error", "test").y[5] < 0.05,
            "seed {seed}"
        );

        let fit = wild.series("fit", "fit");
        let nearness: Vec<f64> = fit.y.iter().map(|y| -y.abs()).collect();
        wildest_near_an_end += usize::from(fit.x[argmin(&nearness).unwrap()].abs() > 0.75);

        let calm = step("Far too many features", seed);
        assert!(
            calm.readout("train_error") == 0.0 && calm.readout("test_error") < 0.4,
            "seed {seed}"
        );
        assert!(
            plain.best_small < plain.widest && plain.widest < 0.15,
            "seed {seed}"
        );

        let powers = step("The wrong features", seed);
        assert!(
            outline_of(&powers).widest > 1e6
                && matches!(course(&powers), Course::NoSecondDescent { .. }),
            "seed {seed}"
        );

        let penalised = step("A little regularisation", seed);
        assert!(
            outline_of(&penalised).peak < 0.15
                && matches!(course(&penalised), Course::NoTallPeak { .. }),
            "seed {seed}"
        );
        assert!(
            outline_of(&lab(&format!("alpha=1e-6&seed={seed}"))).peak < 1e-5 * plain.peak,
            "seed {seed}"
        );

        let waves = lab(&format!("basis=fourier&seed={seed}"));
        assert!(outline_of(&waves).widest < 0.15, "seed {seed}");
        away_from_n +=
            usize::from(outline(&waves.series("error", "draw"), 20.0).peak_width != 20.0);
    }
    assert!(wildest_near_an_end >= 19, "{wildest_near_an_end}");
    assert!((3..=12).contains(&away_from_n), "{away_from_n}");
}

#[test]
fn n_and_alpha_work_in_every_view() {
    for (view, reach) in [
        ("", 50),
        ("basis=fourier", 50),
        ("basis=monomial", 50),
        ("data=marathon", 50),
        ("view=digits", 10),
    ] {
        for n in [8, 17] {
            let [plain, penalised] = [0.0, 0.1].map(|alpha| {
                lab(&format!(
                    "{view}&n={n}&features={n}&alpha={alpha}&repeats=3"
                ))
            });
            assert_eq!(plain.readout("threshold"), f64::from(n), "{view}");
            assert_eq!(
                plain.series("error", "test").x.last(),
                Some(&f64::from(reach * n))
            );
            assert!(
                penalised.readout("weight_norm") < plain.readout("weight_norm"),
                "{view}"
            );
        }
    }
}

#[test]
fn the_curve_on_show_passes_through_its_points_and_is_the_first_draw() {
    for settings in [
        "features=1000",
        "features=21&basis=fourier&spacing=even",
        "features=20&data=marathon",
    ] {
        let run = finish(&setup(&format!("lab=double-descent&{settings}")));
        let scene = run.scene();
        let data = scene.series("fit", "data");
        let draw = scene.series("error", "draw");
        assert_close(&run.predict(&data.x).unwrap(), &data.y, Absolute(1e-4));
        let width: f64 = settings[9..].split('&').next().unwrap().parse().unwrap();
        let place = draw.x.iter().position(|&x| x == width).unwrap();
        assert_close(
            &[scene.readout("test_error")],
            &[draw.y[place]],
            Relative(1e-4),
        );
    }
}

#[test]
fn real_data_are_tested_on_the_rows_held_out() {
    let run = finish(&setup("lab=double-descent&data=marathon"));
    let scene = run.scene();
    let held_out = scene.series("fit", "held-out");
    assert_eq!(held_out.x.len(), 7);
    assert!(
        scene
            .series("fit", "data")
            .x
            .iter()
            .all(|year| !held_out.x.contains(year))
    );
    let error = mean_squared_error(&run.predict(&held_out.x).unwrap(), &held_out.y);
    assert_close(&[scene.readout("test_error")], &[error], Relative(1e-12));
}

#[test]
fn digits_are_read_as_by_the_pseudo_inverse() {
    let draw = Problem {
        curve: None,
        n: 30,
        seed: 1,
    }
    .draw(0);
    let features = DMatrix::from_columns(
        &draw
            .features()
            .take(90)
            .map(DVector::from_vec)
            .collect::<Vec<_>>(),
    );
    let label = |i: usize| Digit::all()[draw.rows[i]].label;
    let targets = DMatrix::from_fn(30, 10, |i, k| f64::from(label(i) == k));
    let weights = features.rows(0, 30).pseudo_inverse(1e-12).unwrap() * targets;
    let outputs = &features * &weights;
    let misread = (30..430)
        .filter(|&i| outputs.row(i).transpose().imax() != label(i))
        .count();
    let scene = lab("view=digits&n=30&features=90&repeats=1");
    assert_close(
        &[scene.readout("test_error"), scene.readout("weight_norm")],
        &[misread as f64 / 400.0, weights.norm()],
        Relative(1e-10),
    );
}

#[test]
fn shortages_of_points_and_of_digits_of_precision_are_reported() {
    let repeated = lab("x=1,1,2,2,3,3&y=1,2,3,4,5,6");
    assert_eq!(repeated.readout("threshold"), 3.0);
    assert_eq!(
        repeated.warnings,
        [Warning::TooFewToTrainOn {
            asked: 20,
            spared: 3
        }]
    );
    assert!(lab("x=4&y=7").readout("test_error").is_nan());
    assert_eq!(course(&lab("x=1,2,3,4&y=5,5,5,5&n=3")), Course::ConstantY);
    assert_eq!(
        lab("n=80&repeats=3").warnings,
        [Warning::RoundingDecidesPeak]
    );
    assert!(lab("n=80&repeats=3&alpha=1e-6").warnings.is_empty());
}

#[test]
fn the_peak_is_cut_off_so_that_both_descents_can_be_read() {
    for seed in 0..10 {
        let scene = lab(&format!("seed={seed}"));
        let curve = outline_of(&scene);
        let height = scene.figures[0].y.fractions();
        let start = scene.series("error", "test").y[0];
        assert!(
            height(start) - height(curve.best_small) > 0.2,
            "seed {seed}"
        );
        assert!(
            height(curve.widest) - height(curve.best_small) > 0.08,
            "seed {seed}"
        );
        assert!(
            height(curve.best_small) > 0.1 && height(curve.peak) > 1.0,
            "seed {seed}"
        );
    }
}

#[test]
fn the_verdict_describes_the_median_curve_for_every_pair_of_presets() {
    for view in [
        "",
        "basis=fourier",
        "basis=monomial",
        "data=marathon",
        "data=step",
        "view=digits",
    ] {
        for n in [10, 20] {
            for alpha in [0.0, 1e-6, 1e-3, 0.1] {
                let link = format!("{view}&n={n}&alpha={alpha}&repeats=3&features=6");
                let scene = lab(&link);
                let curve = outline_of(&scene);
                let is_true = match course(&scene) {
                    Course::DoubleDescent {
                        small,
                        peak,
                        widest,
                    } => {
                        [small, peak, widest] == [curve.best_small, curve.peak, curve.widest]
                            && peak > 1.2 * small.max(widest)
                    }
                    Course::NoSecondDescent { .. } => {
                        curve.widest >= curve.peak / 5.0 && curve.widest > 10.0 * curve.best_small
                    }
                    Course::NoTallPeak { .. } => {
                        curve.peak <= 5.0 * curve.widest.max(curve.best_small)
                    }
                    _ => false,
                };
                assert!(is_true, "{link}: {:?}", scene.verdict);
            }
        }
    }
}
