//! Writes a curve's name beside it, in the clearest place near its right-hand end.

use super::Colour;
use super::picture::{Anchor, Point, Rect, Shape, Text, fitted, text_width};

const CELL: f64 = 5.0;
const HEIGHT: f64 = 14.0;
const PLACES_TRIED: usize = 16;

/// A coarse map of how much ink lies on each part of the plot.
pub struct Labeller {
    plot: Rect,
    columns: usize,
    ink: Vec<u8>,
    /// How many lines pass through each cell. A label beside several would name none of them.
    lines: Vec<u8>,
}

impl Labeller {
    pub fn new(plot: Rect) -> Self {
        let (columns, rows) = ((plot.width() / CELL) as usize + 1, (plot.height() / CELL) as usize + 1);
        Self { plot, columns, ink: vec![0; columns * rows], lines: vec![0; columns * rows] }
    }

    fn cells(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let cell = |corner| {
            let (x, y) = self.plot.nearest(corner);
            (((x - self.plot.left) / CELL) as usize, ((y - self.plot.top) / CELL) as usize)
        };
        let (first, last, columns) =
            (cell((area.left, area.top)), cell((area.right, area.bottom)), self.columns);
        (first.1..=last.1).flat_map(move |row| (first.0..=last.0).map(move |column| row * columns + column))
    }

    pub fn cover(&mut self, area: Rect, ink: u8) {
        for cell in self.cells(area) {
            self.ink[cell] = self.ink[cell].max(ink);
        }
    }

    /// Records a visible line, and returns evenly spaced points along it.
    pub fn trace(&mut self, run: &[Point]) -> Vec<Point> {
        let (mut along, mut ahead) = (Vec::new(), 0.0);
        for pair in run.windows(2) {
            let (dx, dy) = (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1);
            let length = (dx * dx + dy * dy).sqrt();
            while ahead < length {
                along.push((pair[0].0 + dx * ahead / length, pair[0].1 + dy * ahead / length));
                ahead += CELL / 2.0;
            }
            ahead -= length;
        }
        let mut cells: Vec<usize> =
            along.iter().flat_map(|&point| self.cells(Rect::around(point, 0.0, 0.0))).collect();
        cells.dedup();
        for cell in cells {
            self.ink[cell] = self.ink[cell].max(3);
            self.lines[cell] = self.lines[cell].saturating_add(1);
        }
        along
    }

    /// Places `label` beside one of the points `along`, preferring the later ones.
    pub fn place(&mut self, label: &str, along: &[Point], colour: Colour) -> Option<Shape> {
        let label = fitted(label, self.plot.width() - 8.0);
        let width = 1.05 * text_width(&label);
        let (side, rise) = (width / 2.0 + 8.0, HEIGHT / 2.0 + 7.0);
        let (slant, lift) = (side - 5.0, rise - 3.0);
        let offsets = [
            (0.0, -rise),
            (0.0, rise),
            (slant, -lift),
            (-slant, -lift),
            (slant, lift),
            (-slant, lift),
            (side, 0.0),
            (-side, 0.0),
        ];
        let stride = along.len().div_ceil(PLACES_TRIED).max(1);
        let mut best: Option<(usize, Rect)> = None;
        for (rank, &(x, y)) in along.iter().rev().step_by(stride).enumerate() {
            let sharing = self.cells(Rect::around((x, y), CELL, CELL)).map(|cell| self.lines[cell]).max();
            let rank = rank + 9 * usize::from(sharing.unwrap_or(1).clamp(1, 3));
            for (dx, dy) in offsets {
                let area = Rect::around((x + dx, y + dy), width, HEIGHT);
                let is_inside = self.plot.contains((area.left - 2.0, area.top))
                    && self.plot.contains((area.right, area.bottom));
                let cost = rank
                    + self.cells(area).map(|cell| usize::from(self.ink[cell])).sum::<usize>()
                    + if is_inside { 0 } else { 10_000 };
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, area));
                }
            }
        }
        let inner = Rect::around(self.plot.centre(), self.plot.width() - width, self.plot.height() - HEIGHT);
        let centre = inner.nearest(best?.1.centre());
        self.cover(Rect::around(centre, width + 4.0, HEIGHT), 100);
        Some(Shape::Text(Text { strong: true, ..Text::new(label, centre, colour, Anchor::Middle) }))
    }
}
