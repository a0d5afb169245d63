//! Paints a picture through plotters' canvas backend. Its coordinates are integers, so they are
//! given in sixteenths of a pixel and scaled back by the context: that keeps curves smooth.

use crate::figure::clip::simplified;
use crate::figure::cloud::CloudRaster;
use crate::figure::picture::{Anchor, FONT_FAMILY, FONT_SIZE, Picture, Point, Rect, Shape, Stroke, Text};
use crate::figure::{Colour, Dash};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, DrawingBackend};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

const SUBPIXELS: f64 = 16.0;

fn fine(length: f64) -> i32 {
    (length * SUBPIXELS).round() as i32
}

fn coordinate(point: &Point) -> BackendCoord {
    (fine(point.0), fine(point.1))
}

fn backend_colour(colour: Colour) -> BackendColor {
    BackendColor { alpha: colour.alpha, rgb: colour.rgb.into() }
}

struct Pen(Stroke);

impl BackendStyle for Pen {
    fn color(&self) -> BackendColor {
        backend_colour(self.0.colour)
    }

    fn stroke_width(&self) -> u32 {
        fine(self.0.width).max(1) as u32
    }
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    // An opaque canvas is copied to the screen instead of blended with it.
    let options = js_sys::Object::new();
    js_sys::Reflect::set(&options, &"alpha".into(), &JsValue::FALSE).ok()?;
    Some(canvas.get_context_with_context_options("2d", &options).ok()??.unchecked_into())
}

pub fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(leptos::prelude::document().create_element("canvas").ok()?.unchecked_into())
}

/// `ratio` is the device pixels to each of the picture's. `None` if the browser refuses.
pub fn paint(
    canvas: &HtmlCanvasElement,
    picture: &Picture,
    ratio: f64,
    raster: &mut CloudRaster,
) -> Option<()> {
    let [width, height] = [picture.width, picture.height].map(|side| (side * ratio).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context = context_of(canvas)?;
    context.reset_transform().ok()?;
    context.set_fill_style_str(&picture.background.code());
    context.fill_rect(0.0, 0.0, width.into(), height.into());
    match &picture.cloud {
        Some(cloud) => {
            let bitmap = raster.render(cloud, &picture.frame, ratio, picture.background);
            let image =
                ImageData::new_with_u8_clamped_array(Clamped(bitmap.rgba), bitmap.width as u32).ok()?;
            context.put_image_data(&image, bitmap.corner.0, bitmap.corner.1).ok()?;
        }
        None => *raster = CloudRaster::default(),
    }
    context.scale(ratio / SUBPIXELS, ratio / SUBPIXELS).ok()?;
    // Round joins take twice as long, and on smooth curves look the same.
    context.set_line_join("bevel");
    context.set_line_cap("round");
    context.set_text_baseline("alphabetic");
    let backend = CanvasBackend::with_canvas_object(canvas.clone())?;
    let mut painter = Painter { context, backend, background: picture.background, is_strong: None };
    picture.shapes.iter().try_for_each(|shape| painter.shape(shape))
}

struct Painter {
    context: CanvasRenderingContext2d,
    backend: CanvasBackend,
    background: Colour,
    /// The weight of the font last set, which is slow to set again.
    is_strong: Option<bool>,
}

impl Painter {
    fn shape(&mut self, shape: &Shape) -> Option<()> {
        match shape {
            Shape::Path(points, stroke) if stroke.dash == Dash::Solid => match points[..] {
                // Grid lines and rules: a rectangle is far quicker to fill than a line to stroke.
                [a, b] if a.0 == b.0 || a.1 == b.1 => {
                    let area = Rect::between(a, b).grown(stroke.width / 2.0);
                    let [from, to] =
                        [(area.left, area.top), (area.right, area.bottom)].map(|corner| coordinate(&corner));
                    self.backend.draw_rect(from, to, &Pen(*stroke), true).ok()
                }
                _ => self.backend.draw_path(simplified(points).iter().map(coordinate), &Pen(*stroke)).ok(),
            },
            Shape::Path(points, stroke) => {
                let dashes: js_sys::Array =
                    stroke.pattern().iter().map(|length| JsValue::from(length * SUBPIXELS)).collect();
                self.context.set_line_dash(&dashes).ok()?;
                self.backend.draw_path(simplified(points).iter().map(coordinate), &Pen(*stroke)).ok()?;
                self.context.set_line_dash(&js_sys::Array::new()).ok()
            }
            Shape::Polygon(points, colour) => self
                .backend
                .fill_polygon(simplified(points).iter().map(coordinate), &backend_colour(*colour))
                .ok(),
            Shape::Disc(centre, radius, colour) => self
                .backend
                .draw_circle(coordinate(centre), fine(*radius) as u32, &backend_colour(*colour), true)
                .ok(),
            Shape::Ring(centre, radius, stroke) => {
                self.backend.draw_circle(coordinate(centre), fine(*radius) as u32, &Pen(*stroke), false).ok()
            }
            Shape::Specks(centres, side, colour) => {
                // The backend would build a colour string for each of them.
                self.context.set_fill_style_str(&format!(
                    "{}{:02x}",
                    colour.code(),
                    (colour.alpha * 255.0) as u8
                ));
                for (x, y) in centres {
                    self.context.fill_rect(
                        (x - side / 2.0) * SUBPIXELS,
                        (y - side / 2.0) * SUBPIXELS,
                        side * SUBPIXELS,
                        side * SUBPIXELS,
                    );
                }
                Some(())
            }
            Shape::Cells(area, columns, colours) => self.cells(*area, *columns, colours),
            Shape::Text(text) => self.text(text),
        }
    }

    fn cells(&self, area: Rect, columns: usize, colours: &[Colour]) -> Option<()> {
        let rows = colours.len() / columns;
        let rgba: Vec<u8> = colours[..rows * columns]
            .iter()
            .flat_map(|colour| [colour.rgb[0], colour.rgb[1], colour.rgb[2], 255])
            .collect();
        let source = new_canvas()?;
        source.set_width(columns as u32);
        source.set_height(rows as u32);
        let image = ImageData::new_with_u8_clamped_array(Clamped(&rgba), columns as u32).ok()?;
        context_of(&source)?.put_image_data(&image, 0.0, 0.0).ok()?;
        self.context.set_image_smoothing_enabled(false);
        let [x, y, width, height] =
            [area.left, area.top, area.width(), area.height()].map(|length| length * SUBPIXELS);
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&source, x, y, width, height).ok()
    }

    /// Drawn directly: the backend has no halo, and sets the font again for every label.
    fn text(&mut self, text: &Text) -> Option<()> {
        let context = &self.context;
        if self.is_strong.replace(text.strong) != Some(text.strong) {
            context.set_font(&format!("{} {FONT_SIZE}px {FONT_FAMILY}", if text.strong { 600 } else { 400 }));
        }
        context.save();
        context.transform(SUBPIXELS, 0.0, 0.0, SUBPIXELS, text.at.0 * SUBPIXELS, text.at.1 * SUBPIXELS).ok();
        if text.rotated {
            context.rotate(-std::f64::consts::FRAC_PI_2).ok();
        }
        context.set_text_align(match text.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        let baseline = 0.35 * FONT_SIZE;
        if text.strong {
            context.set_line_join("round");
            context.set_stroke_style_str(&self.background.code());
            context.set_line_width(3.5);
            context.stroke_text(&text.text, 0.0, baseline).ok();
        }
        context.set_fill_style_str(&text.colour.code());
        let drawn = context.fill_text(&text.text, 0.0, baseline).ok();
        context.restore();
        drawn
    }
}
