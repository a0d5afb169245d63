mod axes;
mod clipping;
mod clouds;
mod files;
mod fonts;
mod formulas;
mod labels;
mod long_text;
mod snapshots;

use super::picture::{Anchor, FONT_SIZE, Primitive, Rect, Text};
use super::text::text_width;

fn words(primitives: &[Primitive]) -> Vec<Text> {
    let text = |primitive: &Primitive| match primitive {
        Primitive::Text(text) => Some(text.clone()),
        _ => None,
    };
    primitives.iter().filter_map(text).collect()
}

/// Around the ink. In ems above the baseline, Inter's Å reaches 0.98, its ⁸ 0.81 and its g −0.22.
fn extent(text: &Text) -> Rect {
    let ascent = if text.text.contains(['Å', 'É']) {
        0.98
    } else {
        0.81
    };
    let above = (ascent - 0.35) * FONT_SIZE * text.scale;
    let below = (0.22 + 0.35) * FONT_SIZE * text.scale;
    let width = text_width(&text.text) * text.scale;
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => width / 2.0,
        Anchor::End => width,
    };
    let after = width - before;
    let (x, y) = text.at;
    if text.rotated {
        Rect::between((x - above, y - after), (x + below, y + before))
    } else {
        Rect::between((x - before, y - above), (x + after, y + below))
    }
}
