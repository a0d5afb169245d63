//! A figure laid out in CSS pixels: what the canvas and the SVG writer both draw.

use super::block::{Block, SAFE_SHARE};
use super::cloud::Cloud;
use super::draw::Drawing;
use super::frame::Frame;
use super::mark::Ink;
use super::palette::{Colour, Palette};
use super::plot::Figure;
use super::text::{BOLD_WIDTH, LINE_HEIGHT};
use super::title::{AxisTitles, thickness};
use super::{guides, key};

pub use super::primitive::{Primitive, Stroke};
pub use super::rect::{Point, Rect};
pub use super::text::{Anchor, FONT_FAMILY, FONT_SIZE, Text};

/// A saved picture's size. It is small, so that its text is 7 to 8 points high at the width of a
/// printed column.
const EXPORTED_SIZE: (f64, f64) = (400.0, 250.0);
/// A crowded figure is laid out this many times larger, which makes its text smaller.
const ENLARGEMENTS: [f64; 3] = [1.25, 1.5, 2.0];

pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub background: Colour,
    pub frame: Frame,
    /// The title, the key and the axes' words, which lie around the plot and seldom change.
    pub surround: Vec<Primitive>,
    /// How many of those, from the first, are the title and the key. They lie above the plot.
    pub heading: usize,
    /// Lies under all the primitives.
    pub cloud: Option<Cloud>,
    pub primitives: Vec<Primitive>,
    /// Some words lack room, or they leave the plot little height.
    is_crowded: bool,
}

impl Figure {
    /// `titled` writes the title in, for a picture that will leave the page.
    pub fn picture(&self, width: f64, height: f64, palette: Palette, titled: bool) -> Picture {
        let mut area = Rect::between((0.0, 0.0), (width, height));
        let mut surround = Vec::new();
        if titled {
            let title = Block::new(&self.title, SAFE_SHARE * (width - 16.0) / BOLD_WIDTH);
            area.top += LINE_HEIGHT + 10.0 + title.extra_height();
            let first = Text::new("", (8.0, 14.0), palette.ink(Ink::Data), Anchor::Start);
            surround.extend(title.texts(first.strong()).map(Primitive::Text));
        }
        let (key, key_height) = key::draw(self, area, palette);
        surround.extend(key);
        area.top += key_height;
        let heading = surround.len();

        let titles = AxisTitles::new(self, area);
        let is_squeezed = area.height() - thickness(&titles.x) < 0.6 * height
            || titles.x.is_smallest()
            || titles.y.is_smallest();
        let frame = Frame::new(self, &titles, area);
        let guides = guides::draw(&frame, titles, area, palette);
        surround.extend(guides.words.into_iter().map(Primitive::Text));

        let mut drawing = Drawing::over(guides.lines, &frame, palette);
        for mark in &self.marks {
            drawing.add(&mark.as_drawn());
        }
        let (primitives, cloud, labels_lack_room) = drawing.finish();
        Picture {
            width,
            height,
            background: palette.background(),
            frame,
            surround,
            heading,
            cloud,
            primitives,
            is_crowded: is_squeezed || labels_lack_room,
        }
    }

    /// The picture that is saved as a file.
    pub fn exported(&self, palette: Palette) -> Picture {
        let mut figure = self.clone();
        for mark in &mut figure.marks {
            if let Some(label) = mark.exported_label.take() {
                mark.label = label;
            }
        }
        figure.uncrowded_picture(EXPORTED_SIZE, palette, true)
    }

    /// For a picture that will be scaled to its place, and so may be larger than `width` and `height`.
    pub fn uncrowded_picture(
        &self,
        (width, height): (f64, f64),
        palette: Palette,
        titled: bool,
    ) -> Picture {
        let enlarged = |times: f64| self.picture(times * width, times * height, palette, titled);
        let mut picture = enlarged(1.0);
        for times in ENLARGEMENTS {
            if picture.is_crowded {
                picture = enlarged(times);
            }
        }
        picture
    }
}
