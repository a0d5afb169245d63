use super::{extent, words};
use crate::figure::picture::{Picture, Primitive, Text};
use crate::figure::*;
use crate::testing::scene;
use overfit_math::random::Stream;

#[track_caller]
fn assert_apart(labels: &[Text]) {
    for (i, label) in labels.iter().enumerate() {
        for earlier in &labels[..i] {
            assert!(
                !extent(label).overlaps(&extent(earlier)),
                "{label:?} over {earlier:?}"
            );
        }
    }
}

fn lines(curves: Vec<[f64; 3]>) -> Picture {
    let line = |(k, y)| {
        Mark::line("line", [0.0, 0.5, 1.0], y, Ink::Fit).label(format!("the line number {k}"))
    };
    Figure::new(
        "",
        "",
        Axis::linear("", 0.0, 1.0),
        Axis::linear("", 0.0, 1.0),
    )
    .with(curves.into_iter().enumerate().map(line))
    .picture(320.0, 200.0, Palette::Light, false)
}

#[test]
fn lines_that_leave_the_plot_together_each_get_a_clear_label() {
    for seed in 0..300 {
        let mut stream = Stream::new(seed, "divergence", 0);
        let curve = [(); 3].map(|()| [0.0, 0.5, 1.0, 1e9, -1e9][stream.index(5)]);
        let count = 2 + stream.index(4);
        let picture = lines(vec![curve; count]);
        let labels = words(&picture.primitives);
        assert_eq!(labels.len(), count, "{curve:?}");
        assert!(
            labels
                .iter()
                .all(|label| picture.frame.plot.contains(label.at))
        );
        assert_apart(&labels);
    }
}

#[test]
fn labels_for_which_there_is_no_room_are_left_out() {
    let labels = words(&lines(vec![[1e9; 3]; 60]).primitives);
    assert!((5..60).contains(&labels.len()));
    assert_apart(&labels);
}

#[test]
fn labels_stay_apart_after_training_diverges() {
    for link in [
        "lab=tangent-kernel&rate=10",
        "lab=network&optimiser=gd&rate=1",
        "lab=noise&rate=2",
    ] {
        for figure in scene(link).figures {
            for (width, height) in [(320.0, 200.0), (400.0, 230.0), (800.0, 500.0)] {
                let picture = figure.picture(width, height, Palette::Light, false);
                assert_apart(&words(&picture.primitives));
            }
        }
    }
}

#[test]
fn on_a_phone_the_peak_of_double_descent_is_labelled_clear_of_words_and_curves() {
    for seed in 1..=5 {
        let scene = scene(&format!("lab=double-descent&seed={seed}"));
        for id in ["error", "norm"] {
            for (width, height) in [(360.0, 260.0), (390.0, 300.0), (340.0, 220.0)] {
                let figure = scene.figure(id).unwrap();
                let picture = figure.picture(width, height, Palette::Light, false);
                let labels = words(&picture.primitives);
                assert_apart(&labels);
                let peak = labels.iter().find(|label| label.text.starts_with("peak"));
                let area = extent(peak.unwrap());
                let crosses = |primitive: &Primitive| match primitive {
                    Primitive::Path(points, stroke) if stroke.width > 2.0 => {
                        !clip::line(points, &area).0.is_empty()
                    }
                    _ => false,
                };
                assert!(
                    !picture.primitives.iter().any(crosses),
                    "seed {seed}, {id} at {width}"
                );
            }
        }
    }
}
