//! What lies under a pointer, and the values that a pointer stands for.

use super::axis::Axis;
use super::frame::Frame;
use super::mark::{Geometry, Mark};
use super::picture::Point;
use super::plot::Figure;

pub fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

impl Axis {
    /// Rounds to about a thousandth of the axis, so that a dragged point makes a short link.
    pub fn tidy(&self, value: f64) -> f64 {
        let place = (self.range.1 - self.range.0).log10().floor() as i32 - 3;
        // Parsing gives the float nearest to 4.35; multiplying by a power of ten does not.
        format!("{}e{place}", (value / 10f64.powi(place)).round())
            .parse()
            .unwrap_or(value)
    }
}

impl Frame {
    /// The values of the point that is drawn nearest to `pixel`, if it is within `reach`.
    pub fn nearest(&self, x: &[f64], y: &[f64], pixel: Point, reach: f64) -> Option<Point> {
        let project = self.projection();
        let candidates = x
            .iter()
            .zip(y)
            .map(|(&x, &y)| (distance(project(x, y), pixel), (x, y)));
        let within_reach = candidates.filter(|(distance, _)| *distance <= reach);
        within_reach
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, point)| point)
    }
}

impl Figure {
    pub fn tidy(&self, (x, y): Point) -> Point {
        (self.x.tidy(x), self.y.tidy(y))
    }

    /// A point's values with the names of the axes, a line for each.
    pub fn reading(&self, (x, y): Point) -> String {
        let line = |axis: &Axis, value| match axis.label.as_str() {
            "" => axis.reading(value),
            label => format!("{label}: {}", axis.reading(value)),
        };
        format!("{}\n{}", line(&self.x, x), line(&self.y, y))
    }

    /// Where the nearest value is drawn, and its reading. A point or bar wins over a curve.
    pub fn reading_near(&self, frame: &Frame, pixel: Point, reach: f64) -> Option<(Point, String)> {
        let drawn_at = |(x, y): Point| frame.projection()(x, y);
        let nearest = |is_wanted: fn(&Mark) -> bool| {
            let marks = self
                .marks
                .iter()
                .filter(|mark| !mark.id.is_empty() && is_wanted(mark));
            let near = marks.filter_map(|mark| {
                let drawn = mark.as_drawn();
                Some((mark, frame.nearest(&drawn.x, &drawn.y, pixel, reach)?))
            });
            near.min_by(|a, b| {
                distance(drawn_at(a.1), pixel).total_cmp(&distance(drawn_at(b.1), pixel))
            })
        };
        let (mark, point) =
            nearest(|mark| matches!(mark.geometry, Geometry::Points(..) | Geometry::Bars(_)))
                .or_else(|| nearest(|mark| matches!(mark.geometry, Geometry::Line)))?;
        let words = match mark.id == "data" || mark.label.is_empty() {
            true => self.reading(point),
            false => format!("{}\n{}", mark.label, self.reading(point)),
        };
        Some((drawn_at(point), words))
    }
}
