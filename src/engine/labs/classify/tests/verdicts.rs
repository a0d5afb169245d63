//! The verdicts against the numbers.

use crate::labs::Cache;
use crate::labs::classify::model::Model;
use crate::labs::classify::verdict::{Finding, Verdict};
use crate::labs::instruments::balance::Balance;
use crate::settings::Slider;
use crate::testing::{finish_with, scene, setup};

#[test]
fn the_plain_cases_get_the_plain_verdicts() {
    for (settings, id) in [
        ("", "balanced"),
        ("k=1", "overfit"),
        ("k=99", "underfit"),
        ("model=tree&depth=1", "underfit"),
        ("model=tree&depth=12", "overfit"),
        ("model=logistic&degree=1", "underfit"),
        ("model=logistic&degree=10", "overfit"),
        ("model=logistic&data=circles&alpha=1e6&degree=1", "underfit"),
    ] {
        assert_eq!(
            scene(&format!("lab=classify&bootstraps=0&{settings}"))
                .verdict
                .id(),
            id,
            "{settings}"
        );
    }
}

#[test]
fn points_that_must_be_wrong_are_counted() {
    let scene = scene("lab=classify&k=1&x=1,1,1,2,2,3&y=5,5,5,5,5,5&label=0,1,1,1,0,1");
    assert_eq!(scene.verdict_as::<Verdict>().clashes, 2);
}

#[test]
fn balanced_is_near_the_best_stop_and_advice_helps() {
    for data in ["moons", "circles", "spiral", "xor"] {
        for model in ["knn", "logistic", "tree"] {
            let base = setup(&format!(
                "lab=classify&bootstraps=0&n=60&data={data}&model={model}"
            ));
            let setting = Model::of(&base.settings).family.slider();
            let slider = Slider::of(setting, &base.settings).unwrap();
            let cache = Cache::default();
            let at = |size: f64| finish_with(&base.with([setting.at(size)]), &cache).scene();
            let scenes: Vec<_> = (0..=slider.last_position())
                .map(|stop| at(slider.value(stop)))
                .collect();
            let least = scenes
                .iter()
                .map(|scene| scene.readout("test_error"))
                .fold(1.0, f64::min);
            for scene in &scenes {
                let test = scene.readout("test_error");
                match scene.verdict_as::<Verdict>().finding {
                    Finding::Judged {
                        balance: Balance::Good,
                        ..
                    } => assert!(test <= (least + 0.04).max(1.15 * least), "{data} {model}"),
                    Finding::Judged {
                        balance: Balance::Underfit | Balance::Overfit,
                        fit,
                        advice,
                    } if fit.model.family == advice.model.family => {
                        assert!(at(advice.model.size as f64).readout("test_error") < test);
                    }
                    _ => {}
                }
            }
        }
    }
}
