use super::{extent, words};
use crate::figure::picture::{Picture, Rect, Text};
use crate::figure::*;
use crate::testing::{labs, scene};
use overfit_math::random::Stream;

const VOCABULARY: [&str; 8] = [
    "of",
    "Mean",
    "WORLD",
    "(mg/L)",
    "температура",
    "dose_per_day",
    "年平均気温",
    "concentration",
];

fn phrase(stream: &mut Stream, most_characters: usize) -> String {
    let separator = [" ", " ", ""][stream.index(3)];
    let words = (0..most_characters).map(|_| VOCABULARY[stream.index(VOCABULARY.len())]);
    let text = Vec::from_iter(words).join(separator);
    text.chars()
        .take(1 + stream.index(most_characters))
        .collect()
}

fn labelled([title, x, y, key, curve]: &[String; 5]) -> Figure {
    Figure::new(
        "",
        title,
        Axis::linear(x, 0.0, 1.0),
        Axis::log(y, 1.0, 10.0),
    )
    .with([
        Mark::points("data", [0.5], [2.0], Ink::Data).label(key),
        Mark::line("fit", [0.0, 1.0], [2.0, 5.0], Ink::Fit).label(curve),
    ])
}

fn texts(picture: &Picture) -> Vec<Text> {
    [words(&picture.surround), words(&picture.primitives)].concat()
}

/// Each of `labels` is there in full, and no text leaves the picture or lies over other text.
#[track_caller]
fn assert_legible(picture: &Picture, labels: &[String]) {
    let texts = texts(picture);
    let written: String = texts
        .iter()
        .map(|text| text.text.replace(' ', ""))
        .collect();
    for label in labels {
        assert!(
            written.contains(&label.replace(' ', "")),
            "{label} is not in {written}"
        );
    }
    let page = Rect::between((0.0, 0.0), (picture.width, picture.height)).grown(1.0);
    for (i, text) in texts.iter().enumerate() {
        let area = extent(text);
        assert!(
            area.corners().iter().all(|&at| page.contains(at)),
            "{text:?}"
        );
        for earlier in &texts[..i] {
            assert!(
                !area.overlaps(&extent(earlier)),
                "{text:?} over {earlier:?}"
            );
        }
    }
}

#[test]
fn long_labels_and_titles_are_whole_in_a_saved_picture() {
    for seed in 0..300 {
        let mut stream = Stream::new(seed, "long text", 0);
        let labels = [(); 5].map(|()| phrase(&mut stream, 120));
        let mut figure = labelled(&labels);
        figure.equal_units = seed % 4 == 0;
        figure.x.range = (0.0, [6.0, 30.0][stream.index(2)]);
        assert_legible(&figure.exported(Palette::Light), &labels);
    }
}

#[test]
fn long_labels_are_whole_on_a_phone_and_on_a_desktop() {
    for seed in 0..300 {
        let mut stream = Stream::new(seed, "long text", 1);
        let labels = [0, 120, 120, 40, 80].map(|most| phrase(&mut stream, most));
        for (width, height) in [(360.0, 290.0), (310.0, 420.0), (800.0, 500.0)] {
            let picture = labelled(&labels).picture(width, height, Palette::Light, false);
            assert_legible(&picture, &labels);
        }
    }
}

#[test]
fn a_label_of_any_length_ends_in_an_ellipsis_and_leaves_a_plot() {
    let labels = [(); 5].map(|()| "long ".repeat(100_000));
    let picture = labelled(&labels).exported(Palette::Light);
    assert_legible(&picture, &["(log scale)".into()]);
    let cut = texts(&picture)
        .into_iter()
        .filter(|text| text.text.ends_with('…'));
    assert_eq!(cut.count(), labels.len());
    assert!(picture.frame.plot.height() > picture.height / 3.0);
}

#[test]
fn the_labs_own_words_are_whole_and_are_saved_at_the_usual_size() {
    for lab in labs() {
        for figure in scene(&format!("lab={}", lab.id)).figures {
            let saved = figure.exported(Palette::Light);
            assert_eq!(saved.width, 400.0, "{} {}", lab.id, figure.id);
            for picture in [saved, figure.picture(230.0, 170.0, Palette::Light, false)] {
                let cut = texts(&picture)
                    .into_iter()
                    .find(|text| text.text.ends_with('…'));
                assert_eq!(cut, None, "{} {}", lab.id, figure.id);
            }
        }
    }
}
