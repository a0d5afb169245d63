//! Rasterises a cloud of curves by adding up their coverage of each pixel. Stroking thousands of
//! lines on a canvas takes seconds; this takes milliseconds, and only new curves cost anything.

use super::picture::{Cloud, Point, Rect};
use super::{Colour, Frame, Values, clip};
use std::rc::Rc;

/// The count that stands for one curve covering one pixel.
const FULL: f32 = 32.0;
/// Even the densest cloud leaves the fit and the points standing out.
const MOST_OPACITY: f64 = 0.78;
const SHADES: usize = 4096;

#[derive(Default)]
pub struct CloudRaster {
    /// The frame and pixel ratio that `coverage` was drawn for.
    layout: Option<(Frame, f64)>,
    drawn: Vec<Values>,
    coverage: Vec<u16>,
    rgba: Vec<[u8; 4]>,
}

/// Opaque device pixels, and where their top left corner goes.
pub struct Bitmap<'a> {
    pub corner: Point,
    pub width: usize,
    pub rgba: &'a [u8],
}

impl CloudRaster {
    pub fn render(&mut self, cloud: &Cloud, frame: &Frame, ratio: f64, background: Colour) -> Bitmap<'_> {
        let corner = ((frame.plot.left * ratio).round(), (frame.plot.top * ratio).round());
        let [width, height] =
            [frame.plot.width(), frame.plot.height()].map(|side| ((side * ratio).round() as usize).max(1));
        let is_extension = self.drawn.len() <= cloud.curves.len()
            && self.drawn.iter().zip(&cloud.curves).all(|(a, b)| Rc::ptr_eq(a, b));
        let layout = Some((frame.clone(), ratio));
        if !is_extension || self.layout != layout {
            self.layout = layout;
            self.drawn.clear();
            self.coverage.clear();
            self.coverage.resize(width * height, 0);
        }

        let (project, bounds) =
            (frame.projection(), Rect::between((0.0, 0.0), (width as f64, height as f64)));
        let mut grid = Grid {
            coverage: &mut self.coverage,
            width,
            height,
            thickness: (Cloud::LINE_WIDTH * ratio) as f32,
        };
        for curve in &cloud.curves[self.drawn.len()..] {
            let mut previous = (f64::NAN, f64::NAN);
            for (&x, &y) in cloud.x.iter().zip(&**curve) {
                let (x, y) = project(x, y);
                let point = (x * ratio - corner.0, y * ratio - corner.1);
                if let Some((a, b)) = clip::segment(previous, point, &bounds) {
                    grid.add_segment(a, b);
                }
                previous = point;
            }
            self.drawn.push(curve.clone());
        }

        let shades = shades(cloud, background);
        self.rgba.clear();
        self.rgba.extend(self.coverage.iter().map(|&count| shades[usize::from(count).min(SHADES - 1)]));
        Bitmap { corner, width, rgba: self.rgba.as_flattened() }
    }
}

fn shades(cloud: &Cloud, background: Colour) -> Box<[[u8; 4]; SHADES]> {
    let fade = (-cloud.opacity() / MOST_OPACITY / f64::from(FULL)).exp();
    let (mut shades, mut clear) = (Box::new([[0; 4]; SHADES]), 1.0);
    for shade in shades.iter_mut() {
        let [red, green, blue] = background.towards(cloud.colour, MOST_OPACITY * (1.0 - clear)).rgb;
        *shade = [red, green, blue, 255];
        clear *= fade;
    }
    shades
}

struct Grid<'a> {
    coverage: &'a mut [u16],
    width: usize,
    height: usize,
    thickness: f32,
}

impl Grid<'_> {
    /// Steps along the segment's longer direction, shading a short run across it at each pixel.
    /// The range is half open, so that joined segments share no pixel.
    fn add_segment(&mut self, a: Point, b: Point) {
        let (mut a, mut b) = ((a.0 as f32, a.1 as f32), (b.0 as f32, b.1 as f32));
        let (mut limits, mut strides) = ((self.width, self.height), (1, self.width));
        if (b.1 - a.1).abs() > (b.0 - a.0).abs() {
            (a, b, limits, strides) = ((a.1, a.0), (b.1, b.0), (limits.1, limits.0), (strides.1, strides.0));
        }
        if a.0 > b.0 {
            (a, b) = (b, a);
        }
        let slope = (b.1 - a.1) / (b.0 - a.0);
        let half = self.thickness * (1.0 + slope * slope).sqrt() / 2.0;
        for along in (a.0 + 0.5) as usize..((b.0 + 0.5) as usize).min(limits.0) {
            let centre = a.1 + slope * (along as f32 + 0.5 - a.0);
            let (low, high) = (centre - half, centre + half);
            // Fixed point from here: converting floats to integers is slow in WASM.
            let (low, high) = ((low * FULL) as usize, ((high * FULL) as usize).min(limits.1 * FULL as usize));
            let mut from = low;
            while from < high {
                let across = from / FULL as usize;
                let to = high.min((across + 1) * FULL as usize);
                let cell = &mut self.coverage[along * strides.0 + across * strides.1];
                *cell = cell.saturating_add((to - from) as u16);
                from = to;
            }
        }
    }
}
