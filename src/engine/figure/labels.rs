//! Writes a curve's name beside it, in the clearest place near its right-hand end, and never over
//! other words.

use super::block::Block;
use super::palette::Colour;
use super::rect::{Point, Rect};
use super::text::{Anchor, BOLD_WIDTH, Text};

const CELL: f64 = 5.0;
const HEIGHT: f64 = 14.0;
const PLACES_TRIED: usize = 16;
/// Where lines meet, their labels stack up to this deep.
const MOST_ROWS: usize = 8;
/// For each line that passes the place, against 1 for each place nearer the start.
const SHARING_COST: usize = 9;
/// For a label that had to be pushed back into the plot, and so lies nearer to its line.
const PUSHING_COST: usize = 60;

/// A coarse map of what lies on each part of the plot.
pub struct Labeller {
    plot: Rect,
    grid: Grid,
    ink: Vec<u8>,
    /// How many lines pass through each cell. A label beside several would name none of them.
    lines: Vec<u8>,
    words: Vec<Rect>,
}

#[derive(Clone, Copy)]
struct Grid {
    corner: Point,
    columns: usize,
    rows: usize,
}

impl Grid {
    /// The column and row of the nearest cell.
    fn nearest(self, (x, y): Point) -> (usize, usize) {
        let column = ((x - self.corner.0) / CELL) as usize;
        let row = ((y - self.corner.1) / CELL) as usize;
        (column.min(self.columns - 1), row.min(self.rows - 1))
    }

    fn cells(self, area: Rect) -> impl Iterator<Item = usize> {
        let (left, top) = self.nearest((area.left, area.top));
        let (right, bottom) = self.nearest((area.right, area.bottom));
        let starts = (top..bottom + 1).map(move |row| row * self.columns);
        starts.flat_map(move |start| start + left..start + right + 1)
    }
}

/// From a point on a line to the centres of the places around it, `row` labels farther out.
fn offsets((width, height): (f64, f64), row: usize) -> [Point; 8] {
    let farther = row as f64 * (HEIGHT + 0.5);
    let side = width / 2.0 + 8.0;
    let rise = height / 2.0 + 7.0 + farther;
    let slant = side - 5.0;
    let lift = rise - 3.0;
    [
        (0.0, -rise),
        (0.0, rise),
        (slant, -lift),
        (-slant, -lift),
        (slant, lift),
        (-slant, lift),
        (side, farther),
        (-side, farther),
    ]
}

impl Labeller {
    pub fn new(plot: Rect) -> Self {
        let grid = Grid {
            corner: (plot.left, plot.top),
            columns: (plot.width() / CELL) as usize + 1,
            rows: (plot.height() / CELL) as usize + 1,
        };
        Self {
            plot,
            grid,
            ink: vec![0; grid.columns * grid.rows],
            lines: vec![0; grid.columns * grid.rows],
            words: Vec::new(),
        }
    }

    /// Makes labels avoid `area` if they can: the more so, the more `ink`.
    pub fn cover(&mut self, area: Rect, ink: u8) {
        for cell in self.grid.cells(area) {
            self.ink[cell] = self.ink[cell].max(ink);
        }
    }

    /// Keeps labels out of `area`, and if they can, from touching it.
    pub fn reserve(&mut self, area: Rect) {
        self.cover(area, 100);
        self.words.push(area);
    }

    /// Records a visible line, and returns evenly spaced points along it.
    pub fn trace(&mut self, run: &[Point]) -> Vec<Point> {
        let mut along = Vec::new();
        let mut ahead = 0.0;
        for pair in run.windows(2) {
            let (x, y) = pair[0];
            let dx = pair[1].0 - x;
            let dy = pair[1].1 - y;
            let length = (dx * dx + dy * dy).sqrt();
            while ahead < length {
                along.push((x + dx * ahead / length, y + dy * ahead / length));
                ahead += CELL / 2.0;
            }
            ahead -= length;
        }
        let mut last = None;
        for &point in &along {
            let (column, row) = self.grid.nearest(point);
            let cell = row * self.grid.columns + column;
            if last.replace(cell) != Some(cell) {
                self.ink[cell] = self.ink[cell].max(3);
                self.lines[cell] = self.lines[cell].saturating_add(1);
            }
        }
        along
    }

    /// Places `label` beside one of the points `along`, preferring the later ones. `None` if other
    /// words take all the room.
    pub fn place(&mut self, label: &str, along: &[Point], colour: Colour) -> Option<Vec<Text>> {
        let label = Block::new(label, (self.plot.width() - 8.0) / BOLD_WIDTH);
        let size = (BOLD_WIDTH * label.width(), HEIGHT + label.extra_height());
        let (x, y) = (0..MOST_ROWS).find_map(|row| self.clearest(size, along, row))?;
        self.reserve(Rect::around((x, y), size.0 + 4.0, size.1));
        let first = Text::new(
            "",
            (x, y - label.extra_height() / 2.0),
            colour,
            Anchor::Middle,
        );
        Some(label.texts(first.strong()).collect())
    }

    fn clearest(&self, (width, height): (f64, f64), along: &[Point], row: usize) -> Option<Point> {
        let mut centres = Rect::around(
            self.plot.centre(),
            self.plot.width() - width,
            self.plot.height() - height,
        );
        centres.left += 2.0;
        let stride = along.len().div_ceil(PLACES_TRIED).max(1);
        let mut best: Option<(usize, Point)> = None;
        for (rank, &(x, y)) in along.iter().rev().step_by(stride).enumerate() {
            // A later place costs at least this much, whatever lies there.
            if best.is_some_and(|(least, _)| least <= rank + SHARING_COST) {
                break;
            }
            let around = self.grid.cells(Rect::around((x, y), CELL, CELL));
            let sharing = around.map(|cell| self.lines[cell]).fold(1, u8::max).min(3);
            for (dx, dy) in offsets((width, height), row) {
                let wanted = (x + dx, y + dy);
                let centre = centres.nearest(wanted);
                let area = Rect::around(centre, width, height);
                if self.words.iter().any(|words| words.overlaps(&area)) {
                    continue;
                }
                let ink: usize = self
                    .grid
                    .cells(area)
                    .map(|cell| usize::from(self.ink[cell]))
                    .sum();
                let pushing = if centre == wanted { 0 } else { PUSHING_COST };
                let cost = rank + SHARING_COST * usize::from(sharing) + pushing + ink;
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, centre));
                }
            }
        }
        best.map(|(_, centre)| centre)
    }
}
