use super::true_standard_error;
use crate::data::Dataset;
use crate::figure::Geometry;
use crate::labs::bootstrap::verdict::{Fault, Verdict};
use crate::labs::{Cache, Scene, Warning};
use crate::testing::{Tolerance, assert_close, finish, finish_with, scene, setup};
use overfit_math::stats::mean;

fn bootstrap(settings: &str) -> Scene {
    scene(&format!("lab=bootstrap&{settings}"))
}

fn on(x: &[f64], y: &[f64], settings: &str) -> Scene {
    let data = Dataset::new(x.into(), y.into(), "x", "y");
    finish(&setup(&format!("lab=bootstrap&{settings}")).with_own(data)).scene()
}

fn fault(scene: &Scene) -> Option<Fault> {
    match scene.verdict_as() {
        Verdict::Interval { fault, .. } | Verdict::Coverage { fault, .. } => *fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_histogram_and_the_rings_are_those_of_the_reported_resamples() {
    let run = finish(&setup("lab=bootstrap&data=marathon"));
    let (scene, resamples) = (run.scene(), run.resamples().unwrap());
    let data = Dataset::marathon();
    let means = Vec::from_iter(resamples.iter().map(|rows| mean(&data.rows(rows).y)));
    assert_eq!(*scene.series("histogram", "values").y, means);

    let bars = scene.series("histogram", "histogram");
    let half_width = (bars.x[1] - bars.x[0]) / 2.0;
    for (centre, &count) in bars.x.iter().zip(&*bars.y) {
        let inside = means
            .iter()
            .filter(|&mean| (mean - centre).abs() < half_width);
        assert_eq!(inside.count() as f64, count);
    }
    assert_eq!(bars.y.iter().sum::<f64>(), 1000.0);

    let times = |row| resamples[999].iter().filter(|&&drawn| drawn == row).count() as f64;
    assert_eq!(
        *scene.series("data", "draws").y,
        Vec::from_iter((0..27).map(times))
    );
}

#[test]
fn the_real_sampling_distribution_of_a_mean_has_the_textbooks_width() {
    let scene = bootstrap("truth=3&noise=2&n=25");
    assert_close(
        &[true_standard_error(&scene)],
        &[0.4],
        Tolerance::Relative(0.04),
    );
    let curve = scene.series("histogram", "sampling");
    let moment: f64 = curve
        .x
        .iter()
        .zip(&*curve.y)
        .map(|(x, count)| x * count)
        .sum();
    assert_close(&[moment / 1000.0], &[3.0], Tolerance::Absolute(0.03));
}

#[test]
fn coverage_of_a_mean_is_as_the_docs_give_it() {
    for (population, n, expected) in [
        ("truth=0&noise=1", 10, 0.90),
        ("truth=0&noise=1", 30, 0.93),
        ("truth=-log(x)&from=0.0001&to=1&noise=0", 10, 0.87),
        ("truth=-log(x)&from=0.0001&to=1&noise=0", 30, 0.92),
    ] {
        let of_seed = |seed| {
            bootstrap(&format!(
                "view=coverage&bootstraps=400&{population}&n={n}&seed={seed}"
            ))
        };
        let shares = Vec::from_iter((1..=12).map(|seed| of_seed(seed).readout("coverage")));
        // Three standard errors of a share of 1,200.
        assert_close(&[mean(&shares)], &[expected], Tolerance::Absolute(0.028));
    }
}

#[test]
fn the_marked_intervals_are_those_that_miss() {
    for settings in ["n=5&statistic=correlation", "data=marathon&statistic=slope"] {
        let scene = bootstrap(&format!("view=coverage&bootstraps=200&{settings}"));
        let [lower, upper, covers, truth] =
            ["lower", "upper", "covers", "truth"].map(|id| scene.series("intervals", id).y);
        let expected =
            Vec::from_iter((0..100).map(|k| f64::from((lower[k]..=upper[k]).contains(&truth[0]))));
        assert_eq!(*covers, expected);
        let covering = expected.iter().sum::<f64>();
        assert_eq!(scene.readout("coverage"), covering / 100.0);
        let misses = scene.figures[0]
            .marks
            .iter()
            .find(|mark| mark.label == "misses");
        assert_eq!(misses.unwrap().x.len() as f64, 100.0 - covering);
    }
}

#[test]
fn a_table_stands_in_for_an_unknown_truth_and_the_caption_says_so() {
    let scene = bootstrap("view=coverage&data=nile&bootstraps=200");
    assert_eq!(
        scene.series("intervals", "truth").y[0],
        scene.readout("estimate")
    );
    assert!(scene.readout("coverage") > 0.85);
    assert!(scene.caption().starts_with("The table stands in"));

    let many = Vec::from_iter((0..20_000).map(f64::from));
    let large = on(&many, &many, "view=coverage&bootstraps=5");
    assert_eq!(large.figures[0].x.label, "Sample from the table (n = 2000)");
}

#[test]
fn the_caption_names_the_cause_of_a_poor_interval() {
    for (settings, expected) in [
        ("", None),
        ("n=8", Some(Fault::FewPoints)),
        ("bootstraps=30", Some(Fault::FewResamples)),
        ("spacing=even", Some(Fault::EvenSpacing)),
        ("spacing=even&truth=0&n=200", None),
        ("view=coverage&n=3", Some(Fault::FewPoints)),
        ("view=coverage&bootstraps=4", Some(Fault::FewResamples)),
        ("view=coverage&spacing=even", Some(Fault::EvenSpacing)),
        ("view=coverage&statistic=max", Some(Fault::NoTrueMaximum)),
        ("view=coverage&statistic=max&noise=0", Some(Fault::Maximum)),
        (
            "view=coverage&truth=exp(60*x)&noise=0",
            Some(Fault::TooNarrow),
        ),
    ] {
        assert_eq!(fault(&bootstrap(settings)), expected, "{settings}");
    }
}

#[test]
fn data_that_leave_nothing_to_measure_are_named_as_such() {
    let (varied, constant) = ([1.0, 2.0, 4.0, 7.0, 8.0, 9.0], [0.1; 6]);
    let on_a_line = varied.map(|x| 0.3 * x + 0.7);
    for (x, y, settings, expected) in [
        (&[3.0][..], &[7.0][..], "", "flat"),
        (&[3.0], &[7.0], "statistic=slope&view=coverage", "flat"),
        (&varied, &constant, "", "flat"),
        (&varied, &constant, "view=coverage", "flat"),
        (&varied, &on_a_line, "statistic=slope", "flat"),
        (&constant, &varied, "statistic=slope", "undefined"),
        (&varied, &constant, "statistic=correlation", "undefined"),
        (
            &varied,
            &constant,
            "statistic=correlation&view=coverage",
            "undefined",
        ),
        (&varied, &varied, "view=coverage&bootstraps=1", "undefined"),
    ] {
        let scene = on(x, y, settings);
        assert_eq!(
            scene.verdict.id(),
            expected,
            "{settings}: {}",
            scene.caption()
        );
    }
}

#[test]
fn resamples_with_no_slope_are_counted_and_left_out() {
    let view = setup("lab=bootstrap&statistic=slope&x=1,2,4&y=1,5,2");
    let run = finish(&view);
    let has_one_x = |rows: &&Vec<usize>| rows.iter().all(|&row| row == rows[0]);
    let undefined = run.resamples().unwrap().iter().filter(has_one_x).count();
    let scene = run.scene();
    assert_eq!(
        scene.warnings,
        [Warning::UndefinedOnResamples {
            statistic: "slope",
            undefined,
            resamples: 1000
        }]
    );
    assert_eq!(
        [scene.readout("lower"), scene.readout("upper")],
        [-1.5, 4.0]
    );
    assert_eq!(
        scene.series("histogram", "histogram").y.iter().sum::<f64>(),
        (1000 - undefined) as f64
    );
}

#[test]
fn no_bar_passes_the_maximum_and_outliers_off_the_axis_are_counted() {
    let scene = bootstrap("statistic=max");
    let bars = scene.series("histogram", "histogram");
    let estimate = scene.readout("estimate");
    assert!(
        bars.x
            .iter()
            .zip(&*bars.y)
            .all(|(&x, &count)| x < estimate || count == 0.0)
    );

    let wild = on(
        &[0.0, 1e-6, 1.0, 2.0, 3.0],
        &[0.0, 1.0, 0.0, 2.0, 1.0],
        "statistic=slope",
    );
    let figure = wild.figure("histogram").unwrap();
    let bars = figure
        .marks
        .iter()
        .find(|mark| matches!(mark.geometry, Geometry::Bars(_)))
        .unwrap();
    let beyond = wild
        .series("histogram", "values")
        .y
        .iter()
        .filter(|&&slope| slope > 1e5)
        .count();
    assert!(beyond > 0 && figure.x.range.1 < 10.0);
    assert_eq!(bars.label, format!("resamples ({beyond} beyond the axis)"));
}

#[test]
fn a_caption_tells_the_ends_of_an_interval_apart_far_from_zero() {
    let y = Vec::from_iter((0..40).map(|k| 1.7e9 + f64::from(k)));
    let caption = on(&y, &y, "").caption();
    assert!(caption.starts_with("The mean is 1700000019.5"), "{caption}");
}

#[test]
fn any_path_of_the_slider_and_the_view_ends_at_the_results_of_a_fresh_run() {
    let cache = Cache::default();
    for (count, view) in [
        (300, "histogram"),
        (7, "histogram"),
        (30, "coverage"),
        (0, "histogram"),
        (9, "coverage"),
        (500, "histogram"),
    ] {
        let link = format!("lab=bootstrap&bootstraps={count}&view={view}");
        let [reached, fresh] = [finish_with(&setup(&link), &cache).scene(), scene(&link)];
        assert_eq!(
            format!("{:?}", (reached.figures, reached.readouts)),
            format!("{:?}", (fresh.figures, fresh.readouts))
        );
    }
}
