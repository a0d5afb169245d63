use super::bayes;
use crate::labs::bayes::settings::{ALPHA, DEGREE};
use crate::labs::bayes::verdict::{Bands, Finding, Judgement};
use crate::labs::{Cache, Scene};
use crate::testing::{finish_with, setup};
use overfit_math::stats::mean_squared_error;

#[test]
fn each_kind_of_fault_is_named() {
    for (settings, id) in [
        ("", "balanced"),
        ("degree=0", "underfit"),
        ("degree=26&alpha=1e-6", "overfit"),
        ("degree=2&alpha=1e-8", "vague"),
        ("model=gp&length=0.02", "overfit"),
        ("data=sine&model=gp&length=10", "underfit"),
        ("sigma=0.02", "overconfident"),
        ("sigma=5", "overcautious"),
    ] {
        let scene = bayes(&format!("{settings}&bootstraps=0"));
        assert_eq!(scene.verdict.id(), id, "{settings}");
    }
}

#[test]
fn degenerate_data_get_finite_curves_and_a_verdict_of_their_own() {
    for model in ["polynomial", "gp", "gp&kernel=polynomial"] {
        for (data, id) in [
            ("seen=0", "prior"),
            ("seen=1", "one-point"),
            ("x=3&y=7", "one-point"),
            ("x=1e12&y=7&degree=40", "one-point"),
            ("x=2,2,2&y=1,5,6", "one-x"),
            ("x=1,2,3&y=0,0,0", "constant"),
            ("x=1,1&y=4,4", "constant"),
        ] {
            let scene = bayes(&format!("model={model}&{data}&bootstraps=20"));
            assert_eq!(scene.verdict.id(), id, "{model} {data}");
            for series in scene.figures.iter().flat_map(|figure| figure.series()) {
                assert!(series.y.iter().all(|y| y.is_finite()), "{model} {data}");
            }
            assert!(
                scene
                    .readouts
                    .iter()
                    .all(|readout| readout.value.is_finite())
            );
        }
    }
}

#[test]
fn the_bands_agree_where_the_model_is_right_and_the_data_are_many() {
    let bands = |settings| bayes(settings).verdict_as::<Judgement>().bands.clone();
    assert_eq!(bands("data=sine&n=300&degree=5"), Some(Bands::Alike));
    let too_sure = bands("data=sine&n=300&degree=5&sigma=0.05");
    assert!(matches!(too_sure, Some(Bands::BootstrapWider { .. })));
    assert_eq!(bands("bootstraps=1"), None);
}

/// The RMSE to expect on a new point of the sine wave.
fn true_error(scene: &Scene) -> f64 {
    let [fit, truth] = ["fit", "truth"].map(|id| scene.series("fit", id).y);
    mean_squared_error(&fit, &truth).sqrt().hypot(0.3)
}

#[test]
fn advice_mends_a_gross_fault_and_costs_little_in_a_close_call() {
    let gross = [(1, 0.1), (5, 30.0)];
    let close = [(3, 0.01), (9, 0.01), (20, 1e-6)];
    for seed in 1..=10 {
        let cache = Cache::default();
        let sine = setup(&format!("lab=bayes&data=sine&bootstraps=0&seed={seed}"));
        for (degree, alpha) in gross.into_iter().chain(close) {
            let is_gross = gross.contains(&(degree, alpha));
            let view = sine.with([DEGREE.to(degree), ALPHA.to(alpha)]);
            let before = finish_with(&view, &cache).scene();
            assert_eq!(true_error(&before) > 0.4, is_gross, "{seed} {degree}");
            let finding = &before.verdict_as::<Judgement>().finding;
            let (Finding::Underfit(rival) | Finding::Overfit(rival)) = finding else {
                assert!(!is_gross, "{seed} {degree} {finding:?}");
                continue;
            };
            let change = rival.knob.setting().at(rival.value);
            let after = finish_with(&view.with([change]), &cache).scene();
            let gain = after.readout("log_evidence") - before.readout("log_evidence");
            assert_eq!(gain, rival.gain);
            let ratio = true_error(&after) / true_error(&before);
            assert!(
                ratio < if is_gross { 0.7 } else { 1.05 },
                "{seed} {degree} {ratio}"
            );
        }
    }
}

#[test]
fn a_prior_that_is_stiff_in_every_way_is_blamed_and_sigma_is_not() {
    let scene = bayes("degree=0&alpha=1e6");
    assert!(
        matches!(
            scene.verdict_as::<Judgement>().finding,
            Finding::TooStiff { .. }
        ),
        "{}",
        scene.caption()
    );
}
