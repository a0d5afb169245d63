use super::Comparison;
use super::computed_pins::ComputedPins;
use crate::figure::table::{columns, csv, series_ids, series_table};
use crate::figure::{Figure, Ink, Mark};
use crate::settings::link::decode;
use crate::testing::{labs, scene, setup};
use crate::workspace::{Pin, VisibleFigures};
use std::collections::BTreeSet;

fn compared<T>(link: &str, pins: &[&str], read: impl Fn(&Comparison) -> T) -> T {
    let view = setup(link);
    let pin = |link: &&str| {
        let mut pin = Pin::new(&setup(link), None);
        pin.setup = pin.setup.presented_as(&view);
        pin
    };
    let mut computed_pins = ComputedPins::default();
    computed_pins.follow(pins.iter().map(pin).collect(), |_| None);
    while computed_pins.has_work() {
        computed_pins.advance();
    }
    read(&Comparison::new(&scene(link), &computed_pins.ready, &view))
}

fn figure(link: &str, pins: &[&str], id: &str) -> Figure {
    compared(link, pins, |comparison| comparison.figure(id).unwrap())
}

#[test]
fn a_tree_and_a_polynomial_stand_on_one_plot() {
    let pin = "model=tree&depth=3";
    let file = csv(&figure("degree=2", &[pin], "fit"));
    let rows = csv::Reader::from_reader(file.as_bytes()).into_deserialize();
    let of_pin = rows
        .map(Result::unwrap)
        .filter_map(|(name, _, y): (String, f64, f64)| name.starts_with("pin-1-fit").then_some(y));
    assert_eq!(Vec::from_iter(of_pin), *scene(pin).series("fit", "fit").y);
    let errors = figure("degree=2", &[pin], "error");
    let level = scene(pin).readout("loo_rmse");
    let is_level = |mark: &Mark| mark.ink != Ink::Test && mark.y.first() == Some(&level);
    assert!(errors.marks.iter().any(is_level));
}

#[test]
fn each_pin_has_its_own_name_and_numbers_in_the_csv() {
    let pins = ["degree=1", "degree=3&alpha=0.5"];
    let file = csv(&figure("degree=9", &pins, "fit"));
    let rows: Vec<(String, f64, f64)> = csv::Reader::from_reader(file.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect();
    for (name, link) in [
        ("pin-1-fit (degree 1, alpha 0)", pins[0]),
        ("pin-2-fit (degree 3, alpha 0.5)", pins[1]),
        ("fit", "degree=9"),
    ] {
        let y = Vec::from_iter(rows.iter().filter(|row| row.0 == name).map(|row| row.2));
        assert_eq!(y, *scene(link).series("fit", "fit").y, "{name}");
    }
}

#[test]
fn no_two_series_of_a_figure_share_a_name() {
    for lab in labs() {
        let [view, first, second] = [1, 2, 3].map(|seed| format!("lab={}&seed={seed}", lab.id));
        compared(&view, &[&first, &second], |comparison| {
            for id in comparison.ids() {
                let names = series_ids(&comparison.figure(id).unwrap());
                let distinct = BTreeSet::from_iter(&names);
                assert_eq!(distinct.len(), names.len(), "{} {names:?}", lab.id);
            }
        });
    }
}

#[test]
fn the_table_view_opens_on_the_current_curve_and_not_on_a_pins() {
    let opening = |link, id| {
        series_table(&figure(link, &["alpha=1"], id), "", 0)
            .unwrap()
            .id
    };
    assert_eq!(opening("", "error"), "train");
    assert_eq!(opening("side-by-side=on", "pin-1"), "fit");
}

#[test]
fn pins_keep_their_weights_when_the_powers_change() {
    let weights = figure("weights=on&powers=x&degree=2", &["degree=2"], "weights");
    let headings = Vec::from_iter(columns(&weights).into_iter().map(|column| column.heading));
    assert_eq!(headings, ["powers z", "powers x"]);
    assert_eq!(
        weights.marks[0].y,
        scene("weights=on&degree=2").series("weights", "weights").y
    );
    assert_eq!(weights.x.label, "Power");
    assert_eq!(
        figure("weights=on", &["degree=2"], "weights").x.label,
        "Power of z"
    );
}

#[test]
fn a_curve_that_is_switched_off_stays_only_in_the_result() {
    let link = "show-train=off";
    let names = series_ids(&figure(link, &["alpha=1"], "error"));
    assert_eq!(names, ["loo", "best", "pin-1-loo (alpha 1)"]);
    assert_eq!(
        scene(link).series("error", "train"),
        scene("").series("error", "train")
    );
}

#[test]
fn the_visible_figures_are_in_the_order_of_the_screen() {
    let visible = |link, wanted, ask: Option<&str>| {
        let visible = ask.map(|ask| VisibleFigures::of(&decode(ask)));
        compared(link, &["degree=1", "degree=2"], |comparison| {
            comparison.visible_ids(wanted, visible.as_ref())
        })
    };
    assert_eq!(
        visible("side-by-side=on", Some("fit"), None),
        ["pin-1", "pin-2", "fit"]
    );
    assert_eq!(visible("side-by-side=on", None, Some("")), ["fit"]);
    assert_eq!(
        visible("weights=on", Some("weights"), None),
        ["weights", "fit", "error"]
    );
    assert_eq!(visible("figures=error", Some("fit"), None), ["error"]);
    assert_eq!(visible("", None, Some("figures=error")), ["error"]);
}
