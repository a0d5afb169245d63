//! Where the plot sits in a picture, and the map between data and pixels.

use super::axis::Axis;
use super::plot::Figure;
use super::rect::{Point, Rect};
use super::text::{LINE_HEIGHT, text_width};
use super::ticks::{self, Marking};
use super::title::{AxisTitles, thickness};

/// Between the plot and the words beside or above it.
pub const GAP: f64 = 7.0;
/// How far marks may reach beyond the plot. The words around it begin farther out.
const OVERHANG: f64 = 6.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub plot: Rect,
    pub x: Axis,
    pub y: Axis,
}

/// The room that a y axis's tick labels take. It is at least that of a short number, so that most
/// changes of range leave the plot still.
pub fn tick_column_width(marking: &Marking) -> f64 {
    let widths = marking
        .ticks
        .iter()
        .map(|tick| text_width(&tick.label).max(22.0) + GAP);
    widths.fold(0.0, f64::max)
}

impl Frame {
    /// Fits the plot and its axes into `area`.
    pub(super) fn new(figure: &Figure, titles: &AxisTitles, area: Rect) -> Self {
        let tick_row = if figure.x.is_bare() {
            0.0
        } else {
            LINE_HEIGHT + 2.0
        };
        let below = 4.0 + tick_row + thickness(&titles.x);
        let top = area.top + GAP;
        let bottom = (area.bottom - below).max(top + 10.0);

        let marking = ticks::upwards(&figure.y, bottom - top);
        let left = area.left + 5.0 + thickness(&titles.y) + tick_column_width(&marking);
        let mut plot = Rect {
            left,
            top,
            right: (area.right - 12.0).max(left + 10.0),
            bottom,
        };
        if figure.equal_units {
            let span = |axis: &Axis| axis.range.1 - axis.range.0;
            let unit = (plot.width() / span(&figure.x)).min(plot.height() / span(&figure.y));
            plot = Rect::around(
                plot.centre(),
                unit * span(&figure.x),
                unit * span(&figure.y),
            );
        }
        // Whole pixels keep the frame sharp.
        let [left, top, right, bottom] =
            [plot.left, plot.top, plot.right, plot.bottom].map(f64::round);
        let plot = Rect {
            left,
            top,
            right: right.max(left + 1.0),
            bottom: bottom.max(top + 1.0),
        };
        Self {
            plot,
            x: figure.x.clone(),
            y: figure.y.clone(),
        }
    }

    /// The plot with room for the marks on its edge: all that a change of the marks can touch.
    pub fn reach(&self) -> Rect {
        self.plot.grown(OVERHANG)
    }

    /// A function from data units to pixels.
    pub fn projection(&self) -> impl Fn(f64, f64) -> Point {
        let across = self.x.fractions();
        let up = self.y.fractions();
        let plot = self.plot;
        move |x, y| {
            (
                plot.left + across(x) * plot.width(),
                plot.bottom - up(y) * plot.height(),
            )
        }
    }

    pub(super) fn pixels(&self, x: &[f64], y: &[f64]) -> Vec<Point> {
        let project = self.projection();
        x.iter().zip(y).map(|(&x, &y)| project(x, y)).collect()
    }

    /// The data units of the nearest place in the plot.
    pub fn values_at(&self, pixel: Point) -> Point {
        let (x, y) = self.plot.nearest(pixel);
        let across = (x - self.plot.left) / self.plot.width();
        let up = (self.plot.bottom - y) / self.plot.height();
        (self.x.value_at(across), self.y.value_at(up))
    }
}
