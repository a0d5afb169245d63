//! A model that is declared here alone, and works under all four instruments: the mean of y, shrunk
//! towards zero.

use crate::labs::models::{Estimator, Fitted, Model, ModelKind, Role};
use crate::labs::{Cache, Context, Scene, Term};
use crate::settings::{AnySetting, Setting, Settings};
use crate::testing::{Tolerance, assert_close, setup, work};
use overfit_math::polynomial::Points;
use overfit_math::stats::{mean, variance};

const PULL: Setting<f64> = Setting::zero_or_logarithmic("pull", "Pull", 0.01, 100.0);

static SHRUNK_MEAN: ModelKind = ModelKind {
    id: "shrunk-mean",
    label: "Shrunk mean",
    settings: &[&PULL],
    options: &[],
    figure_settings: &[],
    is_nested: false,
    is_smooth: true,
    is_linear: true,
    most_rows: 200,
    search: None,
    name: |settings| format!("a pull of {}", settings.get(&PULL)),
    estimator: |settings| Box::new(Shrinking(settings.get(&PULL))),
};

struct Shrinking(f64);

impl Estimator for Shrinking {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        let y = Vec::from_iter(rows.iter().map(|&row| points.point(row).1));
        Box::new(Level(mean(&y) / (1.0 + self.0)))
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        vec![Term::new(r"f = \bar{y} / (1 + c)")]
    }
}

struct Level(f64);

impl Fitted for Level {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        vec![self.0; x.len()]
    }
}

fn scene(link: &str, pull: f64) -> Scene {
    let view = setup(link);
    let own: &dyn AnySetting = &PULL;
    let mut settings = Settings::defaults(
        view.settings
            .iter()
            .map(|(setting, _)| setting)
            .chain([own]),
    );
    settings.apply(view.settings.changes().chain([PULL.to(pull)]));
    let model = Model::of_kind(&SHRUNK_MEAN, &settings, Role::Main);
    let mut run = view.lab.run(&Context {
        settings,
        data: view.data(),
        model,
        cache: &Cache::default(),
    });
    while work(&mut *run) {}
    assert_eq!(run.downloads().len(), 2);
    run.scene()
}

const EXACT: Tolerance = Tolerance::Relative(1e-10);

#[test]
fn it_has_a_spread_an_error_curve_and_a_verdict() {
    let fit = scene("lab=fit&bootstraps=2000", 0.0);
    let deviation = variance(&fit.data.as_ref().unwrap().y).sqrt();
    let errors = [
        fit.readout("train_rmse"),
        fit.readout("loo_rmse"),
        fit.series("error", "loo").y[0],
    ];
    assert_close(
        &errors,
        &[deviation, deviation * 27.0 / 26.0, deviation * 27.0 / 26.0],
        EXACT,
    );
    let width = fit.series("fit", "upper").y[0] - fit.series("fit", "lower").y[0];
    assert_close(
        &[width],
        &[3.92 * deviation / 27f64.sqrt()],
        Tolerance::Relative(0.08),
    );
    assert_eq!(scene("lab=fit", 1.0).verdict.id(), "underfit");
}

#[test]
fn it_is_cross_validated() {
    let scene = scene("lab=validation&data=step&n=20&folds=20", 1.0);
    assert_close(
        &[scene.readout("held_out_rmse")],
        &[scene.readout("loo_rmse")],
        EXACT,
    );
    assert!(
        scene.caption().contains("chooses a pull of"),
        "{}",
        scene.caption()
    );
}

#[test]
fn its_error_parts_into_bias_and_variance() {
    let scene = scene("lab=bias-variance&repeats=2000", 1.0);
    assert_close(&[scene.readout("bias2")], &[0.5], EXACT);
    assert_close(
        &[scene.readout("variance")],
        &[0.09 / 30.0 / 4.0],
        Tolerance::Relative(0.08),
    );
}

#[test]
fn its_sample_mean_is_set_beside_its_risk() {
    let scene = scene("lab=risk", 1.0);
    let level = mean(&scene.data.as_ref().unwrap().y) / 2.0;
    assert_close(
        &[scene.readout("fixed_risk"), scene.readout("fitted_risk")],
        &[0.59, 0.59 + level * level],
        EXACT,
    );
}
