//! Keeps a canvas showing a picture, leaving alone the words around the plot while they stay the same.

use super::error::CanvasError;
use super::painter::Painter;
use overfit_engine::figure::Colour;
use overfit_engine::figure::cloud::CloudRaster;
use overfit_engine::figure::picture::{FONT_SIZE, Picture, Primitive, Rect};
use overfit_engine::figure::resolution::capped_ratio;
use web_sys::HtmlCanvasElement;

pub struct Canvas {
    element: HtmlCanvasElement,
    raster: CloudRaster,
    painted: Option<Painted>,
}

/// A change in any of these needs a blank canvas.
#[derive(Clone, Copy, PartialEq)]
struct Format {
    width: f64,
    height: f64,
    ratio: f64,
    background: Colour,
}

struct Painted {
    format: Format,
    painter: Painter,
    surround: Option<Surround>,
}

/// What lies around the plot.
#[derive(PartialEq)]
struct Surround {
    heading: Vec<Primitive>,
    axis_words: Vec<Primitive>,
    /// The device pixels within it.
    inside: Rect,
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        Self {
            element,
            raster: CloudRaster::default(),
            painted: None,
        }
    }

    /// For when the browser has thrown away what was painted, or a font has arrived.
    pub fn forget(&mut self) {
        self.painted = None;
    }

    /// `ratio` is the device pixels to each of the picture's. A very large picture gets fewer.
    pub fn paint(&mut self, picture: &Picture, ratio: f64) -> Result<(), CanvasError> {
        let ratio = capped_ratio(picture.width, picture.height, ratio);
        let device = |length: f64| (length * ratio).round();
        let format = Format {
            width: device(picture.width),
            height: device(picture.height),
            ratio,
            background: picture.background,
        };
        // Taken out, so that a failure leaves nothing half done to build on.
        let kept = self
            .painted
            .take()
            .filter(|painted| painted.format == format);
        let mut painted = kept.map_or_else(|| self.blank(format), Ok)?;
        let painter = &mut painted.painter;

        let reach = picture.frame.reach();
        let inside = Rect {
            left: device(reach.left),
            top: device(reach.top),
            right: format.width,
            bottom: device(reach.bottom),
        };
        let (heading, axis_words) = picture.surround.split_at(picture.heading);
        let surround = Surround {
            heading: heading.to_vec(),
            axis_words: axis_words.to_vec(),
            inside,
        };
        surround.paint_over(painted.surround.as_ref(), painter, format)?;
        painted.surround = Some(surround);

        painter.begin(inside)?;
        match &picture.cloud {
            Some(cloud) => painter.bitmap(self.raster.render(
                cloud,
                &picture.frame,
                ratio,
                picture.background,
            ))?,
            None => self.raster = CloudRaster::default(),
        }
        for primitive in &picture.primitives {
            painter.draw(primitive)?;
        }
        self.painted = Some(painted);
        Ok(())
    }

    fn blank(&self, format: Format) -> Result<Painted, CanvasError> {
        // Setting a size also resets the context, and with it the last painter's clip and scale.
        self.element.set_width(format.width as u32);
        self.element.set_height(format.height as u32);
        Ok(Painted {
            format,
            painter: Painter::new(&self.element, format.ratio, format.background)?,
            surround: None,
        })
    }
}

impl Surround {
    /// A key that counts resamples changes at every frame while they come in, and the axes do not.
    fn paint_over(
        &self,
        earlier: Option<&Self>,
        painter: &mut Painter,
        format: Format,
    ) -> Result<(), CanvasError> {
        let has_same_axes =
            |earlier: &Self| earlier.inside == self.inside && earlier.axis_words == self.axis_words;
        let bottom = match earlier {
            Some(earlier) if earlier == self => return Ok(()),
            Some(earlier) if has_same_axes(earlier) => self.inside.top,
            _ => format.height,
        };
        let is_in_reach = |primitive: &&Primitive| match primitive {
            Primitive::Text(text) => text.rotated || text.at.1 - FONT_SIZE < bottom / format.ratio,
            _ => true,
        };
        painter.begin(Rect::between((0.0, 0.0), (format.width, bottom)))?;
        let all = self.heading.iter().chain(&self.axis_words);
        all.filter(is_in_reach)
            .try_for_each(|primitive| painter.draw(primitive))
    }
}
