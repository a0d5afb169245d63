//! A figure laid out in CSS pixels: what the canvas and the SVG writer both draw.

use super::cloud::Cloud;
use super::draw::Drawing;
use super::frame::Frame;
use super::mark::Ink;
use super::palette::{Colour, Palette};
use super::plot::Figure;
use super::text::{LINE_HEIGHT, fitted};
use super::{guides, key};

pub use super::primitive::{Primitive, Stroke};
pub use super::rect::{Point, Rect};
pub use super::text::{Anchor, FONT_FAMILY, FONT_SIZE, Text};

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
}

impl Figure {
    /// `titled` writes the title in, for a picture that will leave the page.
    pub fn picture(&self, width: f64, height: f64, palette: Palette, titled: bool) -> Picture {
        let mut area = Rect::between((0.0, 0.0), (width, height));
        let mut surround = Vec::new();
        if titled {
            let title = fitted(&self.title, width - 16.0);
            let title = Text::new(title, (8.0, 14.0), palette.ink(Ink::Data), Anchor::Start);
            surround.push(Primitive::Text(title.strong()));
            area.top += LINE_HEIGHT + 10.0;
        }
        let (key, key_height) = key::draw(self, area, palette);
        surround.extend(key);
        area.top += key_height;
        let heading = surround.len();

        let frame = Frame::new(self, area);
        let guides = guides::draw(&frame, area, palette);
        surround.extend(guides.words.into_iter().map(Primitive::Text));

        let mut drawing = Drawing::over(guides.lines, &frame, palette);
        for mark in &self.marks {
            drawing.add(&mark.as_drawn());
        }
        let (primitives, cloud) = drawing.finish();
        Picture {
            width,
            height,
            background: palette.background(),
            frame,
            surround,
            heading,
            cloud,
            primitives,
        }
    }

    /// The picture that is saved as a file. It is laid out small, so that its text is 7 to 8 points
    /// high at the width of a printed column.
    pub fn exported(&self, palette: Palette) -> Picture {
        let mut figure = self.clone();
        for mark in &mut figure.marks {
            if let Some(label) = mark.exported_label.take() {
                mark.label = label;
            }
        }
        figure.picture(400.0, 250.0, palette, true)
    }
}
