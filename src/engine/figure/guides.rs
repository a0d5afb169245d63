//! The grid, the axes' lines, and their words.

use super::axis::{Axis, Scale};
use super::block::Block;
use super::frame::{Frame, GAP, tick_column_width};
use super::mark::Ink;
use super::palette::Palette;
use super::primitive::{Primitive, Stroke};
use super::rect::{Point, Rect};
use super::text::{Anchor, LINE_HEIGHT, Text, text_width};
use super::ticks::{self, Marking};
use super::title::{AxisTitles, thickness};

/// From the plot to the middle of the words below it: enough to keep exponents out of the marks' reach.
const FIRST_LINE_DROP: f64 = 14.5;

pub struct Guides {
    pub lines: Vec<Primitive>,
    pub words: Vec<Text>,
}

/// `area` is the room that the frame was fitted into.
pub fn draw(frame: &Frame, titles: AxisTitles, area: Rect, palette: Palette) -> Guides {
    let plot = frame.plot;
    let muted = palette.ink(Ink::Muted);
    let grid = Stroke::solid(muted.faded(0.16), 1.0);
    let sharp = |pixel: f64| pixel.floor() + 0.5;
    let mut lines = Vec::new();
    let mut words = Vec::new();

    let across = ticks::across(&frame.x, plot.width());
    for tick in &across.ticks {
        let x = sharp(plot.left + tick.fraction * plot.width());
        let overhang = (x + text_width(&tick.label) / 2.0 - area.right + 1.0).max(0.0);
        let at = (x - overhang, plot.bottom + FIRST_LINE_DROP);
        lines.push(Primitive::Path(vec![(x, plot.top), (x, plot.bottom)], grid));
        words.push(Text::new(&tick.label, at, muted, Anchor::Middle));
    }
    let up = ticks::upwards(&frame.y, plot.height());
    for tick in &up.ticks {
        let y = sharp(plot.bottom - tick.fraction * plot.height());
        lines.push(Primitive::Path(vec![(plot.left, y), (plot.right, y)], grid));
        words.push(Text::new(
            &tick.label,
            (plot.left - GAP, y),
            muted,
            Anchor::End,
        ));
    }

    lines.extend(edges(frame, Stroke::solid(muted.faded(0.7), 1.0)));
    let beside_y_title = Rect {
        left: area.left + thickness(&titles.y),
        ..area
    };
    words.extend(x_title(titles.x, frame, beside_y_title, palette));
    words.extend(y_title(titles.y, &up, frame, area, palette));
    words.retain(|word| !word.text.is_empty());
    Guides { lines, words }
}

/// The axes themselves, each with a break after its place for zero if it has one.
fn edges(frame: &Frame, stroke: Stroke) -> Vec<Primitive> {
    let plot = frame.plot;
    let left = plot.left - 0.5;
    let bottom = plot.bottom + 0.5;
    let line = |from, to| Primitive::Path(vec![from, to], stroke);
    let break_at = |(x, y): Point| {
        [-2.0, 2.0].map(|d| line((x - 4.0 + d, y + 3.0 + d), (x + 4.0 + d, y - 3.0 + d)))
    };
    let mut lines = Vec::new();
    if !frame.x.is_bare() {
        lines.push(line((left, bottom), (plot.right, bottom)));
    }
    if !frame.y.is_bare() {
        lines.push(line((left, plot.top), (left, bottom)));
    }
    if frame.x.scale == Scale::LogWithZero {
        lines.extend(break_at((
            left + 0.8 * Axis::ZERO_ROOM * plot.width(),
            bottom,
        )));
    }
    if frame.y.scale == Scale::LogWithZero {
        lines.extend(break_at((
            left,
            bottom - 0.8 * Axis::ZERO_ROOM * plot.height(),
        )));
    }
    lines
}

/// A title is centred on the plot while it fits there, and on the whole area if not.
fn x_title(
    title: Block,
    frame: &Frame,
    area: Rect,
    palette: Palette,
) -> impl Iterator<Item = Text> {
    let plot = frame.plot;
    let span = if title.width() <= plot.width() {
        plot
    } else {
        area
    };
    let y = plot.bottom + FIRST_LINE_DROP + if frame.x.is_bare() { 0.0 } else { LINE_HEIGHT };
    let at = (span.centre().0, y);
    title.texts(Text::new("", at, palette.ink(Ink::Data), Anchor::Middle))
}

/// One that is longer than the plot stands at the edge of the area, where the x title cannot meet it.
fn y_title(
    title: Block,
    marking: &Marking,
    frame: &Frame,
    area: Rect,
    palette: Palette,
) -> impl Iterator<Item = Text> {
    let plot = frame.plot;
    let at = if title.width() <= plot.height() {
        let beside_ticks = plot.left - tick_column_width(marking) - 14.0 - title.extra_height();
        (beside_ticks, plot.centre().1)
    } else {
        (area.left + 10.0, area.centre().1)
    };
    title.texts(Text::new("", at, palette.ink(Ink::Data), Anchor::Middle).rotated())
}
