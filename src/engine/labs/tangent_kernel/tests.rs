use super::verdict::Verdict;
use crate::figure::Geometry;
use crate::labs::{Cache, Scene};
use crate::testing::{
    Tolerance, assert_close, scene, setup, step_scene, step_setup, trained, work,
};
use overfit_math::stats::{mean, mean_squared_error};
use overfit_math::vector::dot;

/// A lesson step's scene every hundred steps of training. Skips the sweep, which is the costly part.
fn frames(title: &str, seed: u32) -> Vec<Scene> {
    let mut run = step_setup("tangent-kernel", title, seed).start(&Cache::default());
    let mut frames = Vec::new();
    while !run.training().unwrap().stopped {
        run.train();
        let training = run.training().unwrap();
        if training.stopped || training.step % 100 == 10 {
            frames.push(run.scene());
        }
    }
    frames
}

#[test]
fn a_wide_network_follows_the_prediction_throughout_and_a_narrow_one_does_not() {
    for seed in 0..20 {
        let widest_gap = |title| {
            let gaps = frames(title, seed)
                .into_iter()
                .map(|frame| frame.readout("gap"));
            gaps.fold(0.0, f64::max)
        };
        let wide = widest_gap("A wide network");
        let narrow = widest_gap("A narrow network");
        assert!(
            wide < 0.06 && narrow > 2.0 * wide,
            "seed {seed}: {wide} {narrow}"
        );
    }
}

#[test]
fn drift_falls_with_width() {
    let mut narrowest = Vec::new();
    let mut widest = Vec::new();
    for seed in 0..20 {
        let scene = step_scene("tangent-kernel", "The kernel holds still", seed);
        let drift = scene.series("drift", "drift");
        assert_eq!(*drift.x, [16.0, 64.0, 256.0, 1024.0, 4096.0]);
        assert!(
            drift.y.is_sorted_by(|a, b| a > b) && drift.y[0] > 20.0 * drift.y[4],
            "seed {seed}: {drift:?}"
        );
        assert!(
            scene
                .series("drift", "networks")
                .y
                .contains(&scene.readout("drift"))
        );
        assert!(
            scene.figures[2]
                .series()
                .iter()
                .all(|row| row.y.iter().all(|change| change.abs() < 0.2))
        );
        narrowest.push(drift.y[0]);
        widest.push(drift.y[4]);
    }
    assert!((0.4..0.7).contains(&mean(&narrowest)), "{narrowest:?}");
    assert!((0.005..0.015).contains(&mean(&widest)), "{widest:?}");
}

#[test]
fn the_tilt_is_learnt_before_the_wave() {
    // A curve's slope, and the size of what is left without it.
    let parts = |x: &[f64], y: &[f64]| {
        let slope = dot(x, y) / dot(x, x);
        let line: Vec<f64> = x.iter().map(|x| mean(y) + slope * x).collect();
        (slope, mean_squared_error(&line, y).sqrt())
    };
    for seed in 0..20 {
        let scene = frames("Broad shapes first", seed).pop().unwrap();
        let data = scene.series("fit", "data");
        let fit = scene.series("fit", "fit");
        let at_points: Vec<f64> = data
            .x
            .iter()
            .map(|x| fit.y[fit.x.iter().position(|g| g == x).unwrap()])
            .collect();
        let (tilt, wave) = parts(&data.x, &at_points);
        let (whole_tilt, whole_wave) = parts(&data.x, &data.y);
        assert!((tilt - whole_tilt).abs() < 0.1, "seed {seed}");
        assert!(wave < 0.35 * whole_wave, "seed {seed}");
    }
}

#[test]
fn the_sweep_stands_while_the_width_moves_and_training_while_the_map_changes() {
    let cache = Cache::default();
    let mut run = setup("lab=tangent-kernel&steps=20").start(&cache);
    while work(&mut *run) {}
    let other_map = setup("lab=tangent-kernel&steps=20&kernel=infinite").start(&cache);
    assert!(other_map.training().unwrap().stopped);
    let narrower = setup("lab=tangent-kernel&steps=20&width=16").start(&cache);
    assert_eq!(narrower.progress(), 1.0);
    assert_eq!(narrower.training().unwrap().step, 0);
    assert!(
        setup("lab=tangent-kernel").has_same_training(&setup("lab=tangent-kernel&kernel=change"))
    );
}

#[test]
fn repeated_points_and_other_units_are_predicted_too() {
    let run =
        trained("lab=tangent-kernel&x=1900,1950,1950,2000&y=30,10,20,40&width=4096&steps=500");
    let fitted = run.predict(&[1900.0, 1950.0, 2000.0]).unwrap();
    assert_close(&fitted, &[30.0, 15.0, 40.0], Tolerance::Relative(0.01));
    assert!(matches!(run.scene().verdict_as(), Verdict::Follows(found) if found.gap < 0.5));
}

#[test]
fn networks_that_diverge_have_no_drift_in_the_sweep() {
    let halted = scene("lab=tangent-kernel&rate=10").series("drift", "drift");
    assert!(halted.y.iter().all(|drift| drift.is_nan()));
    // The fourth width is that of the network on show, which ends far off with no step running away.
    let wild = scene("lab=tangent-kernel&rate=2");
    assert!(
        !wild
            .series("drift", "networks")
            .y
            .contains(&wild.readout("drift"))
    );
}

#[test]
fn just_above_the_highest_rate_a_real_network_survives_by_changing_its_kernel() {
    for width in [128, 1024, 4096] {
        let at = |rate| trained(&format!("lab=tangent-kernel&width={width}&rate={rate}")).scene();
        let above = at(0.8);
        let Verdict::PredictionDiverges {
            highest_rate,
            error,
        } = *above.verdict_as()
        else {
            panic!("{:?}", above.verdict);
        };
        assert_close(&[highest_rate], &[0.68], Tolerance::Absolute(0.005));
        assert!(
            error < 0.1 && above.readout("drift") > 0.15,
            "width {width}"
        );
    }
}

#[test]
fn above_the_highest_rate_drift_no_longer_falls_with_width() {
    let means = scene("lab=tangent-kernel&rate=0.8")
        .series("drift", "drift")
        .y;
    assert!(
        means.iter().all(|mean| (0.155..0.435).contains(mean)),
        "{means:?}"
    );
}

#[test]
fn the_colour_scale_takes_in_a_narrow_networks_kernel() {
    let scene = trained("lab=tangent-kernel&width=8").scene();
    let Geometry::Heatmap(map) = &scene.figures[2].marks[0].geometry else {
        panic!("no heat map")
    };
    assert!(
        map.cells
            .iter()
            .all(|cell| (map.range.0 - 0.5..=map.range.1 + 0.5).contains(cell))
    );
}
