use super::{extent, words};
use crate::figure::picture::Picture;
use crate::figure::*;
use crate::testing::assert_close;
use overfit_math::random::Stream;
use overfit_testing::Tolerance;

fn labels(axis: &Axis, length: f64) -> (Vec<String>, Option<String>) {
    let marking = ticks::across(axis, length);
    assert!(
        marking
            .ticks
            .iter()
            .all(|tick| (-1e-6..=1.0 + 1e-6).contains(&tick.fraction)),
        "{axis:?}"
    );
    (
        marking.ticks.into_iter().map(|tick| tick.label).collect(),
        marking.note,
    )
}

#[test]
fn ticks_are_round_and_an_offset_moves_to_the_title() {
    assert_eq!(
        labels(&Axis::linear("Year", 1893.0, 2015.0), 300.0).0,
        ["1900", "1950", "2000"]
    );
    assert_eq!(
        labels(&Axis::log("", 0.005, 20.0), 250.0).0,
        ["0.01", "0.1", "1", "10"]
    );
    let (ticks, note) = labels(&Axis::linear("t", 1.7e9, 1.7e9 + 60.0), 250.0);
    assert_eq!(
        (ticks.join(" "), note),
        ("0 10 20 30 40 50 60".into(), Some("− 1.7×10⁹".into()))
    );
}

#[test]
fn tick_labels_are_distinct_and_short_at_any_offset_and_scale() {
    for seed in 0..3000 {
        let mut stream = Stream::new(seed, "ticks", 0);
        let span = 10f64.powf(stream.uniform(-60.0, 60.0));
        let low = span * stream.normal() * 10f64.powf(stream.uniform(-1.0, 13.0));
        let axis = Axis::linear("", low, low + span);
        let (mut ticks, _) = labels(&axis, stream.uniform(280.0, 900.0));
        let count = ticks.len();
        assert!(
            count >= 2 && ticks.iter().all(|label| label.chars().count() <= 15),
            "{axis:?} {ticks:?}"
        );
        ticks.dedup();
        assert_eq!(ticks.len(), count, "{axis:?}");
    }
}

#[test]
fn pixels_map_back_to_the_values_they_came_from() {
    for axis in [
        Axis::linear("", -3.0, 90.0),
        Axis::log_with_zero("", 1e-3, 1e3),
        Axis::signed_log("", -5.0, 1e3, 1e-6),
    ] {
        let back = [0.0, 0.02, 70.0].map(|value| axis.value_at(axis.fractions()(value)));
        assert_close(
            &back,
            &[0.0, 0.02, 70.0],
            Tolerance::Mixed {
                absolute: 1e-15,
                relative: 1e-12,
            },
        );
    }
}

fn picture(axis: &Axis, width: f64, height: f64) -> Picture {
    Figure::new("", "", axis.clone(), axis.clone()).picture(width, height, Palette::Light, false)
}

#[test]
fn both_axes_keep_their_notes_however_long_their_names() {
    for name in [String::new(), "Error".into(), "A long name ".repeat(20)] {
        for axis in [
            Axis::log(&name, 1.0, 1e3),
            Axis::log_with_zero(&name, 1.0, 1e3),
            Axis::signed_log(&name, -1.0, 1.0, 1e-3),
            Axis::linear(&name, 1.7e9, 1.7e9 + 60.0),
        ] {
            let note = ticks::across(&axis, 300.0).note.unwrap();
            for height in [170.0, 500.0] {
                let mut titles = words(&picture(&axis, 300.0, height).surround);
                titles.retain(|title| title.text.ends_with(&note));
                let rotations: Vec<bool> = titles.iter().map(|title| title.rotated).collect();
                assert_eq!(rotations, [false, true], "{axis:?}");
            }
        }
    }
    assert_eq!(ticks::across(&Axis::linear("", 0.0, 1.0), 300.0).note, None);
}

#[test]
fn a_name_too_long_for_the_y_axis_goes_on_over_a_second_line() {
    let name = "Sample mean minus the true risk (minutes)";
    let mut titles = words(&picture(&Axis::linear(name, 0.0, 1.0), 400.0, 200.0).surround);
    titles.retain(|title| title.rotated);
    assert_eq!(titles.len(), 2);
    assert_eq!(format!("{} {}", titles[0].text, titles[1].text), name);
}

#[test]
fn an_axis_that_is_not_linear_has_no_long_stretch_without_a_tick() {
    for seed in 0..2000 {
        let mut stream = Stream::new(seed, "log ticks", 0);
        let high = 10f64.powf(stream.uniform(-20.0, 20.0));
        let least = high / 10f64.powf(stream.uniform(0.3, 20.0));
        let negative = -high * 10f64.powf(stream.uniform(-2.0, 0.0));
        let height = stream.uniform(150.0, 700.0);
        for axis in [
            Axis::log("", least, high),
            Axis::log_with_zero("", least, high),
            Axis::signed_log("", negative, high, least),
        ] {
            let ticks = ticks::upwards(&axis, height).ticks;
            let mut places = vec![0.0];
            places.extend(ticks.iter().map(|tick| tick.fraction));
            places.push(1.0);
            let longest = places
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .fold(0.0, f64::max);
            assert!(longest <= 0.4, "{axis:?} at {height}: {places:?}");
        }
    }
}

/// A canvas clears the marks' reach at every frame, and would wipe off what stood in it.
#[test]
fn the_axes_words_stay_in_the_picture_and_out_of_the_marks_reach() {
    let named = Ticks::Named(vec![(0.3, "Åland".into())]);
    for axis in [
        Axis::log_with_zero("Alpha", 5e-13, 2e6),
        Axis::signed_log("Leave-one-out MSE minus rival’s", -1.0, 10.0, 1e-6),
        Axis::linear("", 0.0, 1.0).ticks(named),
        Axis::linear("Étape", 0.0, 1.0).ticks(Ticks::Named(Vec::new())),
    ] {
        for (width, height) in [(300.0, 170.0), (900.0, 600.0)] {
            let picture = picture(&axis, width, height);
            let page = picture::Rect::between((0.0, 0.0), (width, height)).grown(1.0);
            for text in words(&picture.surround) {
                let extent = extent(&text);
                assert!(!extent.overlaps(&picture.frame.reach()), "{text:?}");
                assert!(
                    extent.corners().iter().all(|&at| page.contains(at)),
                    "{text:?}"
                );
            }
        }
    }
}
