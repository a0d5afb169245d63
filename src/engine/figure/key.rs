//! The key above a plot, for labelled marks that cannot be labelled directly.

use super::block::{Block, SAFE_SHARE};
use super::mark::{Geometry, Heatmap, Ink, Mark};
use super::number::brief;
use super::palette::Palette;
use super::plot::Figure;
use super::primitive::{Primitive, Stroke, symbol};
use super::rect::{Point, Rect};
use super::text::{Anchor, LINE_HEIGHT, Text, text_width};
use overfit_math::sorting::sorted_by;
use overfit_math::vector::linspace;

const SWATCH_WIDTH: f64 = 14.0;
const RAMP_WIDTH: f64 = 56.0;
const RAMP_COLOURS: usize = 28;

fn is_keyed(mark: &Mark) -> bool {
    let is_labelled_directly = matches!(
        mark.geometry,
        Geometry::Line | Geometry::VerticalRule | Geometry::HorizontalRule | Geometry::Text
    );
    !mark.label.is_empty() && !is_labelled_directly && mark.geometry != Geometry::Hidden
}

/// One mark for each label. The data come first, so that they stay put as others come and go.
fn entries(figure: &Figure) -> Vec<&Mark> {
    let mut marks: Vec<&Mark> = Vec::new();
    for mark in figure.marks.iter().filter(|mark| is_keyed(mark)) {
        if marks.iter().all(|earlier| earlier.label != mark.label) {
            marks.push(mark);
        }
    }
    sorted_by(&marks, |mark| f64::from(mark.ink != Ink::Data))
}

/// The key, and the height that it takes from the top of `area`.
pub fn draw(figure: &Figure, area: Rect, palette: Palette) -> (Vec<Primitive>, f64) {
    let start = area.left + 8.0;
    let mut x = start;
    let mut row_top = area.top;
    let mut bottom = area.top;
    let mut primitives = Vec::new();
    for mark in entries(figure) {
        let sample = sample_width(mark) + 5.0;
        let label = Block::new(&mark.label, SAFE_SHARE * (area.right - start - sample));
        let width = sample + label.width();
        if x > start && x + width > area.right {
            x = start;
            row_top = bottom;
        }
        bottom = bottom.max(row_top + LINE_HEIGHT + label.extra_height());
        let y = row_top + LINE_HEIGHT / 2.0;
        let label_at =
            if let Geometry::Heatmap(heatmap) | Geometry::Surface(heatmap) = &mark.geometry {
                primitives.extend(colour_scale(heatmap, (x + label.width() + 9.0, y), palette));
                x
            } else {
                let area = Rect::around((x + SWATCH_WIDTH / 2.0, y), SWATCH_WIDTH, 10.0);
                primitives.extend(swatch(mark, area, palette));
                x + sample
            };
        primitives.extend(
            label
                .texts(words("", (label_at, y), palette))
                .map(Primitive::Text),
        );
        x += width + 14.0;
    }
    (primitives, bottom - area.top)
}

fn words(text: &str, at: Point, palette: Palette) -> Text {
    Text::new(text, at, palette.ink(Ink::Muted), Anchor::Start)
}

fn sample_width(mark: &Mark) -> f64 {
    match &mark.geometry {
        Geometry::Heatmap(Heatmap { range, .. }) | Geometry::Surface(Heatmap { range, .. }) => {
            text_width(&brief(range.0)) + RAMP_WIDTH + text_width(&brief(range.1)) + 12.0
        }
        _ => SWATCH_WIDTH,
    }
}

/// The ramp between its two values.
fn colour_scale(heatmap: &Heatmap, (x, y): Point, palette: Palette) -> [Primitive; 3] {
    let (low, high) = heatmap.range;
    let left = x + text_width(&brief(low)) + 4.0;
    let ramp = Rect::between((left, y - 4.0), (left + RAMP_WIDTH, y + 4.0));
    let values = linspace(low, high, RAMP_COLOURS);
    let colours = values.iter().map(|&value| palette.cell(heatmap, value));
    [
        Primitive::Cells(ramp, RAMP_COLOURS, colours.collect()),
        Primitive::Text(words(&brief(high), (ramp.right + 4.0, y), palette)),
        Primitive::Text(words(&brief(low), (x, y), palette)),
    ]
}

fn swatch(mark: &Mark, area: Rect, palette: Palette) -> Vec<Primitive> {
    let y = area.centre().1;
    match mark.geometry {
        Geometry::Points(kind, _) => symbol(
            kind,
            area.centre(),
            3.8,
            palette.ink(mark.ink).faded(mark.opacity),
            None,
        ),
        Geometry::Segments | Geometry::Cloud(_) => {
            let mut stroke = Stroke::of(mark, palette);
            stroke.width = stroke.width.min(1.6);
            vec![Primitive::Path(
                vec![(area.left, y), (area.right, y)],
                stroke,
            )]
        }
        _ => {
            vec![Primitive::Polygon(
                area.corners(),
                palette.wash(mark.ink).faded((2.2 * mark.opacity).min(1.0)),
            )]
        }
    }
}
