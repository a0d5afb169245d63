//! A picture as SVG that fills any box as the canvas would: the plot stretches, while its margins, words,
//! dots and line widths keep their sizes.

use super::clip::simplified;
use super::picture::{FONT_FAMILY, FONT_SIZE, Picture, Point, Primitive, Rect};
use super::svg::element;

/// A smaller shape is a symbol or a tick.
const LEAST_STRETCHED: f64 = 16.0;
const STRAY: f64 = 0.2;

pub struct FluidSvg {
    /// It needs `overflow: visible`, and `vector-effect: non-scaling-stroke` on its lines.
    pub markup: String,
    /// The CSS padding that leaves the plot as the element's content.
    pub padding: String,
}

impl Picture {
    pub fn fluid_svg(&self) -> FluidSvg {
        let plot = self.frame.plot;
        let (key, axis_words) = self.surround.split_at(self.heading);
        let key = key
            .iter()
            .map(|entry| self.pinned(entry, (plot.left, plot.top)));
        let placed = |primitive: Primitive| match primitive {
            Primitive::Path(points, stroke) if is_large(&points) => {
                self.stretched(&Primitive::Path(simplified(&points, STRAY), stroke))
            }
            Primitive::Polygon(points, colour) if is_large(&points) => {
                self.stretched(&Primitive::Polygon(simplified(&points, STRAY), colour))
            }
            _ => self.pinned(&primitive, plot.nearest(centre(&primitive))),
        };
        let curves = self.cloud.iter().flat_map(|cloud| {
            let runs = cloud.runs(&self.frame);
            runs.map(|run| Primitive::Path(run, cloud.stroke()))
        });
        let rest = axis_words
            .iter()
            .cloned()
            .chain(curves)
            .chain(self.primitives.iter().cloned());
        let content: String = key.chain(rest.map(placed)).collect();
        let margins = [
            plot.top,
            self.width - plot.right,
            self.height - plot.bottom,
            plot.left,
        ];
        FluidSvg {
            markup: format!(
                r#"<g font-family="{FONT_FAMILY}" font-size="{FONT_SIZE}" stroke-linecap="round" stroke-linejoin="round">{content}</g>"#
            ),
            padding: margins.map(|margin| format!("{margin}px")).join(" "),
        }
    }

    /// At its own size, moving with a place in the plot.
    fn pinned(&self, primitive: &Primitive, (x, y): Point) -> String {
        let plot = self.frame.plot;
        let across = 100.0 * (x - plot.left) / plot.width();
        let down = 100.0 * (y - plot.top) / plot.height();
        let element = element(primitive, self.background);
        format!(
            r#"<svg x="{across:.2}%" y="{down:.2}%"><g transform="translate({:.2} {:.2})">{element}</g></svg>"#,
            -x, -y
        )
    }

    fn stretched(&self, primitive: &Primitive) -> String {
        let plot = self.frame.plot;
        let view =
            [plot.left, plot.top, plot.width(), plot.height()].map(|length| length.to_string());
        let element = element(primitive, self.background);
        format!(
            r#"<svg viewBox="{}" preserveAspectRatio="none">{element}</svg>"#,
            view.join(" ")
        )
    }
}

fn bounds(points: &[Point]) -> Rect {
    let extent = |along: fn(&Point) -> f64| {
        overfit_math::stats::extent(points.iter().map(along)).unwrap_or_default()
    };
    let (left, right) = extent(|point| point.0);
    let (top, bottom) = extent(|point| point.1);
    Rect::between((left, top), (right, bottom))
}

fn is_large(points: &[Point]) -> bool {
    let bounds = bounds(points);
    bounds.width().max(bounds.height()) >= LEAST_STRETCHED
}

fn centre(primitive: &Primitive) -> Point {
    match primitive {
        Primitive::Path(points, _)
        | Primitive::Polygon(points, _)
        | Primitive::Specks(points, ..) => bounds(points).centre(),
        Primitive::Disc(centre, ..) | Primitive::Ring(centre, ..) => *centre,
        Primitive::Cells(area, ..) | Primitive::Image(area, ..) => area.centre(),
        Primitive::Text(text) => text.at,
    }
}
