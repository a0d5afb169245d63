//! Primitives that are drawn on a hidden canvas, and copied from there as one image.

use super::dom::{css, new_canvas, opaque_context, put, transparent_context};
use super::error::CanvasError;
use overfit_engine::figure::Colour;
use overfit_engine::figure::cloud::Bitmap;
use overfit_engine::figure::picture::Point;
use web_sys::HtmlCanvasElement;

/// Squares of one size and colour, on a canvas of `size` device pixels.
#[derive(PartialEq)]
pub struct Specks {
    pub centres: Vec<Point>,
    pub side: f64,
    pub colour: Colour,
    pub ratio: f64,
    pub size: (u32, u32),
}

/// Making or resizing a canvas is slow, so any further heat maps of a picture share the last.
const MOST_HEAT_MAPS_KEPT: usize = 32;

#[derive(Default)]
pub struct Images {
    /// In the order in which a picture draws them.
    heat_maps: Vec<HeatMap>,
    heat_maps_drawn: usize,
    specks: Option<(Specks, HtmlCanvasElement)>,
}

struct HeatMap {
    canvas: HtmlCanvasElement,
    /// The columns and pixels that it holds.
    content: (usize, Vec<[u8; 4]>),
}

impl Images {
    pub fn start_picture(&mut self) {
        self.heat_maps_drawn = 0;
    }

    /// A canvas with one pixel for each colour in its top left corner. It is left alone if it held
    /// the same in the last picture.
    pub fn cells(
        &mut self,
        columns: usize,
        colours: &[Colour],
    ) -> Result<&HtmlCanvasElement, CanvasError> {
        let place = self.heat_maps_drawn.min(MOST_HEAT_MAPS_KEPT - 1);
        self.heat_maps_drawn += 1;
        if place == self.heat_maps.len() {
            self.heat_maps.push(HeatMap {
                canvas: new_canvas()?,
                content: Default::default(),
            });
        }
        let rows = colours.len() / columns;
        let opaque = |colour: &Colour| {
            let [red, green, blue] = colour.rgb;
            [red, green, blue, 255]
        };
        let rgba = colours[..rows * columns].iter().map(opaque).collect();
        self.heat_maps[place].holding(columns, rgba)
    }

    /// Specks seldom move, so their image is kept.
    pub fn specks(&mut self, specks: Specks) -> Result<&HtmlCanvasElement, CanvasError> {
        let kept = match self.specks.take() {
            Some((drawn, canvas)) if drawn == specks => canvas,
            _ => draw(&specks)?,
        };
        Ok(&self.specks.insert((specks, kept)).1)
    }
}

impl HeatMap {
    fn holding(
        &mut self,
        columns: usize,
        rgba: Vec<[u8; 4]>,
    ) -> Result<&HtmlCanvasElement, CanvasError> {
        let canvas = &self.canvas;
        if self.content.0 == columns && self.content.1 == rgba {
            return Ok(canvas);
        }
        let size = (columns as u32, (rgba.len() / columns) as u32);
        if self.content.1.is_empty() {
            // A new canvas is far larger than most heat maps, and is copied whole to be drawn.
            canvas.set_width(size.0);
            canvas.set_height(size.1);
        } else if canvas.width() < size.0 || canvas.height() < size.1 {
            canvas.set_width(canvas.width().max(size.0));
            canvas.set_height(canvas.height().max(size.1));
        }
        let bitmap = Bitmap {
            corner: (0.0, 0.0),
            width: columns,
            rgba: rgba.as_flattened(),
        };
        put(&opaque_context(canvas)?, bitmap)?;
        self.content = (columns, rgba);
        Ok(canvas)
    }
}

fn draw(specks: &Specks) -> Result<HtmlCanvasElement, CanvasError> {
    let canvas = new_canvas()?;
    canvas.set_width(specks.size.0);
    canvas.set_height(specks.size.1);
    let context = transparent_context(&canvas)?;
    context.scale(specks.ratio, specks.ratio)?;
    context.set_fill_style_str(&css(specks.colour));
    let side = specks.side;
    for (x, y) in &specks.centres {
        context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
    }
    Ok(canvas)
}
