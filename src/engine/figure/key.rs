//! The key above a plot, for labelled marks that cannot be labelled directly.

use super::mark::{Geometry, Heatmap, Ink, Mark};
use super::number::brief;
use super::palette::Palette;
use super::plot::Figure;
use super::primitive::{Primitive, Stroke, symbol};
use super::rect::{Point, Rect};
use super::text::{Anchor, LINE_HEIGHT, Text, fitted, text_width};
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
    let marks = entries(figure);
    let start = area.left + 8.0;
    let mut x = start;
    let mut rows = usize::from(!marks.is_empty());
    let mut primitives = Vec::new();
    for mark in marks {
        let label = fitted(&mark.label, area.width() - 2.0 * SWATCH_WIDTH);
        let width = sample_width(mark) + 5.0 + text_width(&label);
        if x > start && x + width > area.right {
            x = start;
            rows += 1;
        }
        let y = area.top + (rows as f64 - 0.5) * LINE_HEIGHT;
        if let Geometry::Heatmap(heatmap) | Geometry::Surface(heatmap) = &mark.geometry {
            primitives.extend(colour_scale(heatmap, &label, (x, y), palette));
        } else {
            let area = Rect::around((x + SWATCH_WIDTH / 2.0, y), SWATCH_WIDTH, 10.0);
            primitives.extend(swatch(mark, area, palette));
            primitives.push(words(&label, (x + SWATCH_WIDTH + 5.0, y), palette));
        }
        x += width + 14.0;
    }
    (primitives, rows as f64 * LINE_HEIGHT)
}

fn words(text: &str, at: Point, palette: Palette) -> Primitive {
    Primitive::Text(Text::new(text, at, palette.ink(Ink::Muted), Anchor::Start))
}

fn sample_width(mark: &Mark) -> f64 {
    match &mark.geometry {
        Geometry::Heatmap(Heatmap { range, .. }) | Geometry::Surface(Heatmap { range, .. }) => {
            text_width(&brief(range.0)) + RAMP_WIDTH + text_width(&brief(range.1)) + 12.0
        }
        _ => SWATCH_WIDTH,
    }
}

/// The label, and then the ramp between its two values.
fn colour_scale(heatmap: &Heatmap, label: &str, (x, y): Point, palette: Palette) -> [Primitive; 4] {
    let (low, high) = heatmap.range;
    let low_at = x + text_width(label) + 9.0;
    let left = low_at + text_width(&brief(low)) + 4.0;
    let ramp = Rect::between((left, y - 4.0), (left + RAMP_WIDTH, y + 4.0));
    let values = linspace(low, high, RAMP_COLOURS);
    let colours = values.iter().map(|&value| palette.cell(heatmap, value));
    [
        Primitive::Cells(ramp, RAMP_COLOURS, colours.collect()),
        words(label, (x, y), palette),
        words(&brief(high), (ramp.right + 4.0, y), palette),
        words(&brief(low), (low_at, y), palette),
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
