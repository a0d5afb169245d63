use super::settings::EIGENVECTOR;
use super::verdict::{Ground, Verdict};
use crate::figure::Geometry;
use crate::labs::{Cache, Scene};
use crate::settings::Slider;
use crate::testing::{Tolerance, assert_close, scene, setup, step_scene, work};
use overfit_math::stats::{mean_squared_error, quantile};

fn ground(scene: &Scene) -> Ground {
    scene.verdict_as::<Verdict>().ground
}

/// The eigenvalues' magnitudes, largest first.
fn sizes(scene: &Scene) -> Vec<f64> {
    let mut sizes: Vec<f64> = scene
        .series("spectrum", "eigenvalues")
        .y
        .iter()
        .map(|value| value.abs())
        .collect();
    sizes.sort_by(|a, b| b.total_cmp(a));
    sizes
}

fn marks_the_number_of_points(scene: &Scene) -> bool {
    let mut marks = scene.figure("spectrum").unwrap().marks.iter();
    marks.any(|mark| mark.geometry == Geometry::VerticalRule)
}

fn moved_error(scene: &Scene) -> f64 {
    scene.series("slice", "moved").y[0]
}

#[test]
fn from_the_moment_the_fit_is_perfect_at_most_n_eigenvalues_are_large() {
    for seed in 0..20 {
        for (n, settings) in [
            (6, "depth=1"),
            (3, "depth=1"),
            (7, "steps=20000"),
            (6, "depth=2&width=4&steps=20000"),
        ] {
            let mut run = setup(&format!("lab=hessian&seed={seed}&n={n}&{settings}"))
                .start(&Cache::default());
            let data = run.scene().data.unwrap();
            while mean_squared_error(&run.predict(&data.x).unwrap(), &data.y) >= 1e-16 {
                assert!(
                    work(&mut *run),
                    "seed {seed}, n {n}, {settings}: no perfect fit"
                );
            }
            let scene = run.scene();
            let sizes = sizes(&scene);
            let large = sizes.iter().filter(|&&size| size > 1e-6 * sizes[0]).count();
            assert!(
                large <= n && scene.readout("stiff") == large as f64,
                "seed {seed}: {sizes:?}"
            );
        }
    }
}

#[test]
fn the_lesson_holds_on_twenty_seeds() {
    for seed in 0..20 {
        let step = |title| step_scene("hessian", title, seed);
        let early = step("On the way down");
        assert!(early.series("spectrum", "eigenvalues").y[24] < -1e-3);
        assert!(matches!(ground(&early), Ground::Saddle { .. }));

        let perfect = step("A perfect fit");
        assert_eq!(
            ["parameters", "points", "stiff"].map(|id| perfect.readout(id)),
            [25.0, 6.0, 6.0]
        );
        assert!(sizes(&perfect)[6] < 1e-8 * sizes(&perfect)[5]);
        assert_eq!(ground(&perfect), Ground::Perfect { stiff: 6 });

        // The early picture is also that of the question about the perfect fit.
        assert!(!marks_the_number_of_points(&early) && marks_the_number_of_points(&perfect));

        let stiff = moved_error(&step("A stiff direction"));
        let flat = moved_error(&step("A flat direction"));
        assert!(
            (0.7..1.4).contains(&stiff) && flat < 0.05,
            "seed {seed}: {stiff} {flat}"
        );

        let decayed = step("Weight decay");
        let typical = quantile(&sizes(&decayed)[6..], 0.5);
        assert!(
            (3e-4..3e-3).contains(&typical) && decayed.readout("train_rmse") > 1e-4,
            "seed {seed}: {typical}"
        );

        let marathon = scene(&format!("lab=hessian&data=marathon&seed={seed}"));
        assert!(marathon.readout("train_rmse") > 0.01);
    }
}

#[test]
fn an_eigenvalue_is_the_curvature_of_the_loss_along_its_eigenvector() {
    for k in 1..=6 {
        let scene = scene(&format!("lab=hessian&eigenvector={k}&distance=0.0001"));
        let curvature = (moved_error(&scene) / 1e-4).powi(2);
        assert_close(
            &[curvature / scene.series("spectrum", "eigenvalues").y[k - 1]],
            &[1.0],
            Tolerance::Relative(1e-2),
        );
    }
}

#[test]
fn moving_along_an_eigenvector_does_not_retrain() {
    let cache = Cache::default();
    let mut run = setup("lab=hessian").start(&cache);
    (0..50).for_each(|_| run.train());
    let moved = setup("lab=hessian&eigenvector=141&distance=-1").start(&cache);
    assert_eq!(moved.training().unwrap().step, 50);
    assert_eq!(
        moved.scene().series("fit", "fit"),
        run.scene().series("fit", "fit")
    );
    let (by, _) = moved.scene().verdict_as::<Verdict>().moved.unwrap();
    assert_eq!(by.eigenvector, 24);
    assert!(setup("lab=hessian").has_same_training(&setup("lab=hessian&eigenvector=7&distance=1")));
    assert_eq!(
        setup("lab=hessian&width=5")
            .start(&cache)
            .training()
            .unwrap()
            .step,
        0
    );
}

#[test]
fn too_high_a_rate_diverges_and_keeps_a_spectrum() {
    let scene = scene("lab=hessian&rate=10");
    assert_eq!(scene.verdict.id(), "diverged");
    assert!(sizes(&scene).iter().all(|size| size.is_finite()));
}

#[test]
fn the_eigenvector_slider_stops_at_every_direction_and_no_further() {
    for shape in ["width=1", "width=8", "width=10&depth=2"] {
        let setup = setup(&format!("lab=hessian&{shape}"));
        let scene = setup.start(&Cache::default()).scene();
        let slider = Slider::of(&EIGENVECTOR, &setup.settings).unwrap();
        assert_eq!(slider.stops, *scene.series("spectrum", "eigenvalues").x);
    }
}
