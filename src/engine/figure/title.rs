//! The axes' titles: each a name, and the note that says how to read the ticks.

use super::axis::Axis;
use super::block::{Block, SAFE_SHARE};
use super::plot::Figure;
use super::rect::Rect;
use super::text::LINE_HEIGHT;
use super::ticks;

pub struct AxisTitles {
    pub x: Block,
    pub y: Block,
}

/// The room that a title takes from the plot.
pub fn thickness(title: &Block) -> f64 {
    if title.is_empty() {
        0.0
    } else {
        LINE_HEIGHT + 2.0 + title.extra_height()
    }
}

impl AxisTitles {
    /// That of y may take the whole height of `area`, and that of x the width that is left.
    pub fn new(figure: &Figure, area: Rect) -> Self {
        let title = |axis: &Axis, room: f64| {
            let note = ticks::note(axis);
            Block::with_ending(&axis.label, note.as_deref(), SAFE_SHARE * room)
        };
        let y = title(&figure.y, area.height());
        let x = title(&figure.x, area.width() - thickness(&y));
        Self { x, y }
    }
}
