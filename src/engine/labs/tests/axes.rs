//! The settings of axes work in every lab that plots data or errors.

use crate::figure::{Content, Geometry, Ink, Metric, Scale};
use crate::labs::{Cache, Scene};
use crate::settings::link::decode;
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, labs, work};

/// Each lab as it opens, and in each of its other views.
fn views() -> impl Iterator<Item = Setup> {
    labs().map(Setup::new).flat_map(|plain| {
        let others = plain
            .settings
            .declared("view")
            .into_iter()
            .flat_map(|view| {
                view.options()
                    .into_iter()
                    .skip(1)
                    .map(|option| view.change(view.read(option.id).unwrap()))
            });
        Vec::from_iter(
            others
                .map(|change| plain.with([change]))
                .chain([plain.clone()]),
        )
    })
}

fn early_scene(view: &Setup, settings: &str) -> Scene {
    let mut view = view.clone();
    assert_eq!(view.read_settings(&decode(settings)), [], "{}", view.lab.id);
    let mut run = view.start(&Cache::default());
    (0..60).take_while(|_| work(&mut *run)).count();
    run.scene()
}

#[test]
fn the_limits_of_x_and_y_hold_wherever_data_are_plotted_and_curves_reach_them() {
    for view in views() {
        let usual = early_scene(&view, "");
        let Some(place) = usual
            .figures
            .iter()
            .position(|figure| figure.content == Content::Data)
        else {
            continue;
        };
        let (low, high) = usual.figures[place].x.range;
        let wider = (low - 0.2 * (high - low), high);
        let limited = early_scene(
            &view,
            &format!("x-min={}&x-max={high}&y-min=-7&y-max=9", wider.0),
        );
        let figure = &limited.figures[place];
        assert_eq!(
            (figure.x.range, figure.y.range),
            (wider, (-7.0, 9.0)),
            "{}",
            view.lab.id
        );
        assert_eq!(
            format!("{:?}", limited.readouts),
            format!("{:?}", usual.readouts),
            "{}",
            view.lab.id
        );
        let mut curves = figure
            .marks
            .iter()
            .filter(|mark| mark.id == "fit" && mark.geometry == Geometry::Line);
        assert!(curves.all(|curve| curve.x[0] == wider.0), "{}", view.lab.id);
    }
}

#[test]
fn the_metric_scale_and_limits_hold_wherever_an_error_is_plotted() {
    for view in views() {
        for (place, usual) in early_scene(&view, "").figures.iter().enumerate() {
            let Content::Errors { metric, .. } = usual.content else {
                let is_error = |ink| {
                    usual
                        .marks
                        .iter()
                        .any(|mark| mark.ink == ink && mark.geometry == Geometry::Line)
                };
                assert!(
                    !(is_error(Ink::Train) && is_error(Ink::Test)),
                    "{} {}",
                    view.lab.id,
                    usual.id
                );
                continue;
            };
            let linear =
                &early_scene(&view, "error-scale=linear&error-min=0&error-max=2").figures[place];
            assert_eq!(
                (linear.y.scale, linear.y.range),
                (Scale::Linear, (0.0, 2.0)),
                "{}",
                view.lab.id
            );
            assert_ne!(
                early_scene(&view, "error-scale=log").figures[place].y.scale,
                Scale::Linear
            );
            if metric.is_some() {
                let [root, square] = ["metric=rmse", "metric=mse"]
                    .map(|metric| early_scene(&view, metric).figures.remove(place).series());
                let finite = |values: &[f64]| {
                    Vec::from_iter(values.iter().copied().filter(|value| value.is_finite()))
                };
                for (root, square) in root.iter().zip(&square) {
                    let squared = Vec::from_iter(root.y.iter().map(|root| root * root));
                    assert_close(
                        &finite(&squared),
                        &finite(&square.y),
                        Tolerance::Relative(1e-12),
                    );
                }
                let as_it_opens = if metric == Some(Metric::Rmse) {
                    root
                } else {
                    square
                };
                assert_eq!(format!("{as_it_opens:?}"), format!("{:?}", usual.series()));
            }
        }
    }
}
