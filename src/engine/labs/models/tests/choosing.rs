//! Every model in every lab that has the menu.

use crate::data::Dataset;
use crate::labs::Scene;
use crate::labs::common::ALPHA;
use crate::labs::models::{AGAINST, MODEL, MODELS, Model, Role};
use crate::notice::Notice;
use crate::settings::Id;
use crate::settings::link::decode;
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, finish, scene, setup};
use overfit_math::folds::kept_rows;
use overfit_math::polynomial::Points;
use overfit_math::stats::{mean_squared_error, variance};

#[test]
fn each_model_opens_at_its_own_values_unless_a_link_gives_others() {
    let penalised = setup("alpha=5&against=alpha");
    let spline = penalised.with([MODEL.to(Id("spline"))]);
    assert_eq!(spline.settings.get(&ALPHA), 0.1);
    assert_eq!(
        spline.with([MODEL.to(Id("polynomial"))]).settings,
        setup("").settings
    );
    assert_eq!(
        penalised
            .with([MODEL.to(Id("forest"))])
            .settings
            .get(&AGAINST),
        Id("trees")
    );
    for link in [
        "alpha=0&model=spline",
        "depth=2&model=boosting",
        "model=kernel&against=alpha",
    ] {
        let view = setup(link);
        assert!(
            decode(link).iter().all(|pair| view.pairs().contains(pair)),
            "{link}"
        );
        assert_eq!(
            Setup::from_pairs(&view.brief_pairs(), None).0,
            view,
            "{link}"
        );
    }

    let (tree, notices) = Setup::from_pairs(&decode("model=tree&against=alpha"), None);
    assert_eq!(tree.settings.get(&AGAINST), Id("depth"));
    assert!(
        matches!(&notices[..], [Notice::Mended { refusal, .. }] if refusal.accepts == "one of depth, n")
    );
}

#[test]
fn figures_series_and_readouts_have_the_same_ids_for_every_model() {
    for lab in [
        "fit&data=sine",
        "validation",
        "bias-variance&repeats=3",
        "risk",
    ] {
        let usual = scene(&format!("lab={lab}"));
        for kind in MODELS {
            let run = finish(&setup(&format!("lab={lab}&model={}", kind.id)));
            let shown = run.scene();
            assert!(
                shown.warnings.is_empty() && run.predict(&[0.3]).unwrap()[0].is_finite(),
                "{lab} {}",
                kind.id
            );
            assert!(
                usual
                    .readouts
                    .iter()
                    .all(|readout| shown.readout(readout.id).is_finite()),
                "{lab} {}",
                kind.id
            );
            for figure in &usual.figures {
                for series in figure.series() {
                    assert!(
                        shown
                            .series(figure.id, &series.id)
                            .y
                            .iter()
                            .all(|y| y.is_finite()),
                        "{lab} {} {}",
                        kind.id,
                        series.id
                    );
                }
            }
        }
    }
}

fn refitted_error(view: &Setup, data: &Dataset, groups: &[Vec<usize>]) -> f64 {
    let model = Model::chosen(&view.settings, Role::Main);
    let points = Points::new(&data.x, &data.y);
    let squares = |rows: &Vec<usize>| {
        let (held, refit) = (
            data.rows(rows),
            model.fit(&points, &kept_rows(rows, data.len())),
        );
        mean_squared_error(&refit.values(&held.x), &held.y) * rows.len() as f64
    };
    (groups.iter().map(squares).sum::<f64>() / data.len() as f64).sqrt()
}

#[test]
fn held_out_errors_are_those_of_real_refits_and_lie_on_the_curve_against_each_setting() {
    let x = Vec::from_iter((0..20).map(|row| f64::from(row * row % 13)));
    let data = Dataset::new(
        x.clone(),
        x.iter()
            .zip(0..)
            .map(|(x, row)| x.sin() + f64::from(row % 3))
            .collect(),
        "x",
        "y",
    );
    let by_x = Points::new(&data.x, &data.y).groups();
    let by_row = Vec::from_iter((0..20).map(|row| vec![row]));
    for kind in MODELS {
        let view = setup(&format!("model={}&bootstraps=0&length=1&rate=1", kind.id))
            .with_own(data.clone());
        let expected = [&by_row, &by_x].map(|groups| refitted_error(&view, &data, groups));
        for key in Model::chosen(&view.settings, Role::Main).numeric_keys() {
            let shown = finish(&view.with([AGAINST.to(Id(key))])).scene();
            let on_curve = |id| {
                let curve = shown.series("error", id);
                curve.y[curve
                    .x
                    .iter()
                    .position(|x| (x - view.settings.number(key)).abs() <= 1e-9 * x)
                    .unwrap()]
            };
            assert_close(
                &["loo_rmse", "loo_x_rmse"].map(|id| shown.readout(id)),
                &expected,
                Tolerance::Relative(1e-8),
            );
            assert_close(
                &["loo", "loo-x"].map(on_curve),
                &expected,
                Tolerance::Relative(1e-8),
            );
        }
    }
}

#[test]
fn a_forest_is_the_mean_of_the_trees_of_the_bootstrap() {
    let (forest, trees) = (
        scene("model=forest&trees=20&depth=4"),
        scene("model=tree&depth=4&bootstraps=20"),
    );
    assert_close(
        &forest.series("fit", "fit").y,
        &trees.series("fit", "mean").y,
        Tolerance::Relative(1e-12),
    );
    assert_eq!(
        forest.series("trees", "tree-7").y,
        trees.series("fit", "bootstrap-7").y
    );
}

#[test]
fn boosting_shows_the_residuals_that_the_next_round_fits() {
    let [now, next] =
        [5, 6].map(|rounds| scene(&format!("model=boosting&rate=0.5&rounds={rounds}")));
    let added = now
        .series("fit", "fit")
        .y
        .iter()
        .zip(&*now.series("residuals", "next").y)
        .map(|(fit, tree)| fit + 0.5 * tree)
        .collect::<Vec<_>>();
    assert_close(
        &added,
        &next.series("fit", "fit").y,
        Tolerance::Relative(1e-12),
    );
    let residuals = now.series("residuals", "residuals").y;
    assert_close(
        &[variance(&residuals).sqrt()],
        &[now.readout("train_rmse")],
        Tolerance::Relative(1e-10),
    );
}

#[test]
fn the_leaves_of_the_diagram_are_the_steps_of_the_fit() {
    let shown = scene("model=tree&depth=3&leaf=2");
    let mut steps = shown.series("fit", "fit").y.to_vec();
    steps.dedup();
    assert_eq!(steps, *shown.series("tree", "leaves").y);
    assert_eq!(shown.series("tree", "splits").x.len(), steps.len() - 1);
}

#[test]
fn any_model_can_be_committed_to_or_be_the_rival() {
    let errors = |scene: Scene| ["committed_rmse", "unseen_rmse"].map(|id| scene.readout(id));
    let forest = setup("lab=validation&data=sine&model=forest&trees=8&depth=2");
    let committed = forest.with(finish(&forest).scene().buttons.pop().unwrap().changes);
    let [blind, same] = errors(finish(&committed).scene());
    let [kept, other] = errors(finish(&committed.with([MODEL.to(Id("spline"))])).scene());
    assert!(blind == same && kept == blind && other != blind);

    let [tree, cubic] =
        ["model=tree&depth=3", "degree=3"].map(|model| scene(model).readout("loo_rmse").powi(2));
    let compared = scene("lab=validation&view=compare&rival-model=tree&rival-depth=3");
    assert_close(
        &[compared.readout("difference")],
        &[cubic - tree],
        Tolerance::Relative(1e-9),
    );
}
