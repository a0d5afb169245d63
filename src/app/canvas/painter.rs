//! Draws primitives through plotters' canvas backend. Its coordinates are integers, so they are given
//! in sixteenths of a pixel and scaled back by the context, which keeps curves smooth.
//!
//! These bypass it. Times are for a whole frame, in Chromium 156 with no GPU.
//!
//! | What | Why | Through plotters | As here |
//! | --- | --- | --- | --- |
//! | 1,000 dots, and grid lines | It writes out a colour for each | 4.4 ms | 3.1 ms |
//! | 20,000 specks | They are kept as an image | 42 ms | 0.5 ms |
//! | A heat map of 64×64 | Its bitmaps are a rectangle for each pixel | 12 ms | 0.6 ms |
//! | A cloud of 1,000 curves | The engine rasterises it | 56 ms | 29 ms |
//! | Text | It cannot draw a halo | | |

use super::dom::{css, opaque_context, put};
use super::error::CanvasError;
use super::fills::Fills;
use super::images::{Images, Specks};
use js_sys::Array;
use overfit_engine::figure::clip::simplified;
use overfit_engine::figure::cloud::Bitmap;
use overfit_engine::figure::picture::{
    Anchor, FONT_FAMILY, FONT_SIZE, Point, Primitive, Rect, Stroke, Text,
};
use overfit_engine::figure::{Colour, Dash};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, DrawingBackend};
use plotters_canvas::CanvasBackend;
use std::f64::consts::TAU;
use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const SUBPIXELS: f64 = 16.0;
/// A line may stray from its points by this much of a device pixel.
const STRAY_PIXELS: f64 = 0.2;
const HALO_WIDTH: f64 = 3.5;

fn fine(length: f64) -> i32 {
    (length * SUBPIXELS).round() as i32
}

fn coordinate((x, y): Point) -> BackendCoord {
    (fine(x), fine(y))
}

/// Its corner and its size.
fn subpixels(area: Rect) -> [f64; 4] {
    [area.left, area.top, area.width(), area.height()].map(|length| length * SUBPIXELS)
}

struct Pen(Stroke);

impl BackendStyle for Pen {
    fn color(&self) -> BackendColor {
        BackendColor {
            alpha: self.0.colour.alpha,
            rgb: self.0.colour.rgb.into(),
        }
    }

    fn stroke_width(&self) -> u32 {
        fine(self.0.width) as u32
    }
}

pub struct Painter {
    context: CanvasRenderingContext2d,
    backend: CanvasBackend,
    fills: Fills,
    images: Images,
    background: Colour,
    ratio: f64,
    /// The weight of the font in force. Setting one makes the browser work out the page's styles.
    is_strong: bool,
}

impl Painter {
    /// `ratio` is the device pixels to each of a picture's.
    pub fn new(
        canvas: &HtmlCanvasElement,
        ratio: f64,
        background: Colour,
    ) -> Result<Self, CanvasError> {
        // The first call for a context settles its options, so this precedes the backend's.
        let context = opaque_context(canvas)?;
        let backend =
            CanvasBackend::with_canvas_object(canvas.clone()).ok_or(CanvasError::Refused)?;
        context.set_font(&font(true));
        context.set_line_cap("round");
        // Round joins take twice as long, and on smooth curves look the same.
        context.set_miter_limit(1.5);
        context.set_image_smoothing_enabled(false);
        // The state that each `begin` goes back to.
        context.save();
        Ok(Self {
            context,
            backend,
            fills: Fills::default(),
            images: Images::default(),
            background,
            ratio,
            is_strong: true,
        })
    }

    /// Clears `area`, which is in device pixels, and confines what follows to it.
    pub fn begin(&mut self, area: Rect) -> Result<(), CanvasError> {
        let context = &self.context;
        context.restore();
        context.save();
        self.is_strong = true;
        self.images.start_picture();
        context.begin_path();
        context.rect(area.left, area.top, area.width(), area.height());
        context.clip();
        self.fills.set(context, self.background);
        context.fill_rect(area.left, area.top, area.width(), area.height());
        Ok(context.scale(self.ratio / SUBPIXELS, self.ratio / SUBPIXELS)?)
    }

    pub fn bitmap(&self, bitmap: Bitmap) -> Result<(), CanvasError> {
        put(&self.context, bitmap)
    }

    pub fn draw(&mut self, primitive: &Primitive) -> Result<(), CanvasError> {
        match *primitive {
            Primitive::Path(ref points, stroke) => self.path(points, stroke),
            Primitive::Polygon(ref points, colour) => {
                let outline = self.coordinates(points);
                Ok(self
                    .backend
                    .fill_polygon(outline, &Pen(Stroke::solid(colour, 0.0)))?)
            }
            Primitive::Disc(centre, radius, colour) => self.disc(centre, radius, colour),
            Primitive::Ring(centre, radius, stroke) => {
                let radius = fine(radius) as u32;
                Ok(self
                    .backend
                    .draw_circle(coordinate(centre), radius, &Pen(stroke), false)?)
            }
            Primitive::Specks(ref centres, side, colour) => self.specks(centres, side, colour),
            Primitive::Cells(area, columns, ref colours) => self.cells(area, columns, colours),
            Primitive::Image(area, columns, ref colours) => {
                self.context.set_image_smoothing_enabled(true);
                let drawn = self.cells(area, columns, colours);
                self.context.set_image_smoothing_enabled(false);
                drawn
            }
            Primitive::Text(ref text) => self.text(text),
        }
    }

    fn cells(&mut self, area: Rect, columns: usize, colours: &[Colour]) -> Result<(), CanvasError> {
        let size = (columns as u32, (colours.len() / columns) as u32);
        stretch(
            &self.context,
            self.images.cells(columns, colours)?,
            size,
            area,
        )
    }

    fn coordinates(&self, points: &[Point]) -> impl Iterator<Item = BackendCoord> + use<> {
        let tolerance = (STRAY_PIXELS / self.ratio).max(0.1);
        simplified(points, tolerance).into_iter().map(coordinate)
    }

    fn path(&mut self, points: &[Point], stroke: Stroke) -> Result<(), CanvasError> {
        match (points, stroke.dash) {
            // Grid lines and rules: a rectangle is far quicker to fill than a line to stroke.
            (&[a, b], Dash::Solid) if a.0 == b.0 || a.1 == b.1 => {
                let area = Rect::between(a, b).grown(stroke.width / 2.0);
                let [x, y, width, height] = subpixels(area);
                self.fills.set(&self.context, stroke.colour);
                self.context.fill_rect(x, y, width, height);
            }
            (_, Dash::Solid) => self
                .backend
                .draw_path(self.coordinates(points), &Pen(stroke))?,
            // The backend has no dashes, but shares the context.
            (_, Dash::Dashed | Dash::Dotted) => {
                let dashes = stroke
                    .pattern()
                    .into_iter()
                    .map(|length| JsValue::from(length * SUBPIXELS));
                self.context.set_line_dash(&dashes.collect::<Array>())?;
                self.backend
                    .draw_path(self.coordinates(points), &Pen(stroke))?;
                self.context.set_line_dash(&Array::new())?;
            }
        }
        Ok(())
    }

    fn disc(&mut self, (x, y): Point, radius: f64, colour: Colour) -> Result<(), CanvasError> {
        self.fills.set(&self.context, colour);
        self.context.begin_path();
        self.context
            .arc(x * SUBPIXELS, y * SUBPIXELS, radius * SUBPIXELS, 0.0, TAU)?;
        self.context.fill();
        Ok(())
    }

    fn specks(&mut self, centres: &[Point], side: f64, colour: Colour) -> Result<(), CanvasError> {
        let ratio = self.ratio;
        let size = self.backend.get_size();
        let corner = (f64::from(size.0) / ratio, f64::from(size.1) / ratio);
        let image = self.images.specks(Specks {
            centres: centres.to_vec(),
            side,
            colour,
            ratio,
            size,
        })?;
        stretch(
            &self.context,
            image,
            size,
            Rect::between((0.0, 0.0), corner),
        )
    }

    fn text(&mut self, text: &Text) -> Result<(), CanvasError> {
        let context = &self.context;
        if self.is_strong != text.strong {
            self.is_strong = text.strong;
            context.set_font(&font(text.strong));
        }
        // On whole pixels, a label that moves can use the glyphs that the browser drew before.
        let x = (text.at.0 * self.ratio).round() / self.ratio;
        let size = SUBPIXELS * text.scale;
        let along = if text.rotated { 0.0 } else { size };
        let up = size - along;
        let baseline = 0.35 * FONT_SIZE;

        context.save();
        context.transform(along, -up, up, along, x * SUBPIXELS, text.at.1 * SUBPIXELS)?;
        context.set_text_align(match text.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        if text.strong {
            context.set_line_join("round");
            context.set_line_width(HALO_WIDTH);
            context.set_stroke_style_str(&css(self.background));
            context.stroke_text(&text.text, 0.0, baseline)?;
        }
        self.fills.set(context, text.colour);
        context.fill_text(&text.text, 0.0, baseline)?;
        context.restore();
        Ok(())
    }
}

fn font(is_strong: bool) -> String {
    let weight = if is_strong { 600 } else { 400 };
    format!("{weight} {FONT_SIZE}px {FONT_FAMILY}")
}

/// Stretches the top left `part` of `image` over `area`.
fn stretch(
    context: &CanvasRenderingContext2d,
    image: &HtmlCanvasElement,
    part: (u32, u32),
    area: Rect,
) -> Result<(), CanvasError> {
    let [x, y, width, height] = subpixels(area);
    context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        image,
        0.0,
        0.0,
        part.0.into(),
        part.1.into(),
        x,
        y,
        width,
        height,
    )?;
    Ok(())
}
