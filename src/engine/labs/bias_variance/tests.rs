use super::verdict::{Leader, Verdict};
use crate::figure::Geometry;
use crate::labs::common::DEGREE;
use crate::labs::{Cache, Scene};
use crate::testing::Tolerance::{Absolute, Mixed, Relative};
use crate::testing::{assert_close, finish_with, fixture, scene, setup, step_scene};
use overfit_math::stats::{argmin, mean, variance};

fn parts(scene: &Scene) -> [Vec<f64>; 4] {
    ["bias2", "variance", "noise", "test"].map(|id| scene.series("decomposition", id).y.to_vec())
}

#[test]
fn bias_and_variance_match_the_smoother_matrix() {
    for case in fixture("foundations.json")["decomposition"]
        .as_array()
        .unwrap()
    {
        let data = case["data"].as_str().unwrap();
        let degree = case["degree"].as_u64().unwrap() as usize;
        let alpha = &case["alpha"];
        let scene = scene(&format!(
            "lab=bias-variance&data={data}&degree={degree}&alpha={alpha}&repeats=2000"
        ));
        let expected = |id: &str| [case[id].as_f64().unwrap()];
        let tolerance = Mixed {
            absolute: 1e-15,
            relative: 1e-9,
        };
        assert_close(&[scene.readout("bias2")], &expected("bias2"), tolerance);
        let variance = [scene.readout("variance")];
        assert_close(&variance, &expected("variance"), Relative(0.06));
        assert_close(&variance, &[parts(&scene)[1][degree]], Relative(1e-9));
    }
}

#[test]
fn the_shaded_bias_is_the_bias_of_the_readout() {
    for link in ["degree=1", "degree=5&repeats=2", "spacing=random&degree=15"] {
        let scene = scene(&format!("lab=bias-variance&{link}"));
        let mut marks = scene.figures[0].marks.iter();
        let shading = marks
            .find(|mark| mark.geometry == Geometry::Polygon)
            .unwrap();
        let (there, back) = shading.y.split_at(shading.y.len() / 2);
        let gaps = there.iter().zip(back.iter().rev());
        let squares: Vec<f64> = gaps.map(|(fit, truth)| (fit - truth).powi(2)).collect();
        let strip = |i: usize| (shading.x[i] - shading.x[i - 1]) * mean(&squares[i - 1..=i]);
        let area: f64 = (1..squares.len()).map(strip).sum();
        assert_close(&[area / 2.0], &[scene.readout("bias2")], Relative(0.05));
    }
}

#[test]
fn the_verdict_runs_from_underfit_to_overfit_and_agrees_with_the_measured_error() {
    for link in ["data=sine", "data=runge&noise=0.1", "data=step&noise=1"] {
        let plain = setup(&format!("lab=bias-variance&{link}"));
        let cache = Cache::default();
        let at = |degree| finish_with(&plain.with([DEGREE.to(degree)]), &cache).scene();
        let scenes: Vec<Scene> = (0..=20).map(at).collect();
        let errors: Vec<f64> = scenes.iter().map(|scene| scene.readout("test")).collect();
        let best = argmin(&errors).unwrap();
        for (degree, scene) in scenes.iter().enumerate() {
            let is_true = match scene.verdict.id() {
                "underfit" => degree <= best,
                "overfit" => degree > best,
                "balanced" => errors[degree] < 1.3 * errors[best],
                _ => degree != 0 && degree != 20,
            };
            assert!(is_true, "{link}, degree {degree}: {:?}", scene.verdict);
        }
    }
}

#[test]
fn points_can_be_edited_only_where_no_truth_would_be_lost() {
    let is_editable = |link| {
        let figures = scene(&format!("lab=bias-variance&repeats=2&bootstraps=2&{link}")).figures;
        figures.iter().any(|figure| figure.editable)
    };
    assert!(!is_editable("view=decomposition") && !is_editable("view=bootstrap"));
    assert!(is_editable("data=marathon"));
}

#[test]
fn the_parts_add_up_to_the_measured_test_error_within_monte_carlo_error() {
    for (link, models) in [
        ("data=step", 16),
        ("data=runge&spacing=random&n=60", 6),
        ("degree=9&against=alpha&repeats=50", 38),
    ] {
        let runs: Vec<_> = (0..20)
            .map(|seed| parts(&scene(&format!("lab=bias-variance&{link}&seed={seed}"))))
            .collect();
        for i in 0..models {
            let gaps: Vec<f64> = runs
                .iter()
                .map(|[bias2, spread, noise, test]| test[i] - bias2[i] - spread[i] - noise[i])
                .collect();
            let standard_error = (variance(&gaps) / 19.0).sqrt();
            assert!(
                standard_error > 1e-6 && mean(&gaps).abs() < 4.0 * standard_error,
                "{link} {i}: {gaps:?}"
            );
        }
    }
}

#[test]
fn both_bootstraps_of_a_mean_match_their_formulas() {
    let scene = scene("lab=bias-variance&data=marathon&degree=0&bootstraps=2000");
    let spread = variance(&scene.data.as_ref().unwrap().y);
    let found = ["row_variance", "residual_variance"].map(|id| scene.readout(id));
    assert_close(&found, &[spread / 27.0, spread / 26.0], Relative(0.1));
    assert!(matches!(
        scene.verdict_as(),
        Verdict::Estimated { real: None, .. }
    ));
}

#[test]
fn degenerate_cases_are_exact_or_undefined() {
    let noiseless = scene("lab=bias-variance&noise=0&degree=15");
    assert_eq!(noiseless.readout("variance"), 0.0);
    assert!(matches!(
        noiseless.verdict_as(),
        Verdict::Decomposed {
            leader: Leader::Nothing,
            ..
        }
    ));

    let through_all = scene("lab=bias-variance&view=bootstrap&n=5&degree=4&bootstraps=20");
    assert!(through_all.readout("residual_variance").is_nan());
    assert!(matches!(
        through_all.verdict_as(),
        Verdict::Estimated {
            residuals: None,
            ..
        }
    ));

    let no_bootstraps = scene("lab=bias-variance&view=bootstrap&bootstraps=0");
    assert!(no_bootstraps.readout("row_variance").is_nan());
    assert_eq!(
        no_bootstraps.verdict_as::<Verdict>(),
        &Verdict::TooFewBootstraps
    );

    assert!(scene("lab=bias-variance&spacing=random&degree=15").readout("variance") > 1e3);
}

#[test]
fn the_lesson_holds() {
    let mut overstated = 0;
    let mut near = 0;
    for seed in 0..20 {
        let stiff = step_scene("bias-variance", "Too stiff", seed);
        assert!(
            (stiff.readout("bias2") - 0.2).abs() < 0.01
                && stiff.readout("bias2") > 20.0 * stiff.readout("variance")
        );
        for k in 0..200 {
            let line = stiff.series("fits", &format!("fit-{k}")).y;
            assert!(line[0] < line[line.len() - 1], "seed {seed}");
        }

        let free = step_scene("bias-variance", "Too free", seed);
        let growth = free.readout("variance") / parts(&free)[1][3];
        assert!(
            free.readout("bias2") < 1e-10 && (4.0..6.2).contains(&growth),
            "seed {seed}: {growth}"
        );

        let added = step_scene("bias-variance", "The parts add up", seed);
        let quoted = ["bias2", "variance", "test"].map(|id| added.readout(id));
        assert_close(&quoted[..2], &[0.0, 0.016], Absolute(0.003));
        assert_close(&quoted[2..], &[0.106], Absolute(0.005));
        let sum = added.series("decomposition", "sum").y;
        let test = &parts(&added)[3];
        assert!(
            (0..=15).all(|i| (test[i] / sum[i] - 1.0).abs() < 0.06 && sum[i] > 0.09),
            "seed {seed}"
        );
        assert!(matches!(argmin(&sum), Some(3 | 5)), "seed {seed}");

        let bought = step_scene("bias-variance", "Buying bias", seed);
        assert!(
            bought.readout("variance") < 0.5 * free.readout("variance")
                && bought.readout("bias2") < 0.002
        );
        assert!(bought.readout("test") < free.readout("test"));
        let [bias2, spread, ..] = parts(&bought);
        assert!(bias2[29] > 0.3 && bias2[29] > 50.0 * spread[29]);

        let one = step_scene("bias-variance", "With only one data set", seed);
        let real = one.readout("variance");
        overstated += usize::from(one.readout("row_variance") > 10.0 * real);
        near += usize::from((0.5..2.0).contains(&(one.readout("residual_variance") / real)));
    }
    assert!(overstated >= 16 && near >= 17, "{overstated} {near}");
}
