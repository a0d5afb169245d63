//! A cloud of curves as a bitmap. This is quicker than stroking them, and while they arrive in
//! instalments only the new ones cost anything.

use super::axis::Scale;
use super::clip;
use super::frame::Frame;
use super::mark::Values;
use super::palette::Colour;
use super::primitive::Stroke;
use super::rect::Point;
use overfit_math::coverage::{Coverage, FULL_COVERAGE, MOST_CURVES, SHADES};
use std::rc::Rc;

/// Even the densest cloud leaves the fit and the points standing out.
const MOST_OPACITY: f64 = 0.55;
const MOST_DISTINCT_CURVES: usize = 60;

/// Many curves, still in data units: the canvas rasterises them itself.
#[derive(Clone, Debug)]
pub struct Cloud {
    pub x: Values,
    pub curves: Vec<Values>,
    pub colour: Colour,
    /// Above 1 for curves that must show through a band.
    pub weight: f64,
}

impl Cloud {
    pub const LINE_WIDTH: f64 = 1.0;

    /// The opacity of one curve: the more there are, the fainter each is.
    pub fn opacity(&self) -> f64 {
        (self.weight * (1.2 / (self.curves.len() as f64).sqrt()).min(0.45)).min(1.0)
    }

    pub(super) fn stroke(&self) -> Stroke {
        Stroke::solid(self.colour.faded(self.opacity()), Self::LINE_WIDTH)
    }

    /// The parts of the curves that lie within the plot, in pixels.
    pub(super) fn runs(&self, frame: &Frame) -> impl Iterator<Item = Vec<Point>> {
        let curves = self.curves.iter().map(|curve| frame.pixels(&self.x, curve));
        curves.flat_map(|points| clip::line(&points, &frame.plot).0)
    }
}

#[derive(Default)]
pub struct CloudRaster {
    /// The frame, pixel ratio and fineness that `coverage` was made for.
    layout: Option<(Frame, f64, bool)>,
    drawn: Vec<Values>,
    coverage: Coverage,
    /// The cloud's colour, the background and the opacity that `shades` was made for.
    tint: Option<(Colour, Colour, f64)>,
    shades: Vec<u32>,
    rgba: Vec<u32>,
}

/// Opaque device pixels, and where their top left corner goes.
pub struct Bitmap<'a> {
    pub corner: Point,
    pub width: usize,
    pub rgba: &'a [u8],
}

impl CloudRaster {
    pub fn render(
        &mut self,
        cloud: &Cloud,
        frame: &Frame,
        ratio: f64,
        background: Colour,
    ) -> Bitmap<'_> {
        let corner = (
            (frame.plot.left * ratio).round(),
            (frame.plot.top * ratio).round(),
        );
        let pixels = |side: f64| ((side * ratio).round() as usize).max(1);
        let size = (pixels(frame.plot.width()), pixels(frame.plot.height()));
        let is_extension = self.drawn.len() <= cloud.curves.len()
            && self
                .drawn
                .iter()
                .zip(&cloud.curves)
                .all(|(a, b)| Rc::ptr_eq(a, b));
        // Two strips to a pixel smooth steep lines, which shows only on coarse pixels and few curves.
        let is_fine = ratio < 1.75 && cloud.curves.len() <= MOST_DISTINCT_CURVES;
        let layout = Some((frame.clone(), ratio, is_fine));
        if !is_extension || self.layout != layout {
            // The old one goes first, so that the new one can take its memory.
            self.coverage = Coverage::default();
            self.layout = layout;
            self.drawn.clear();
            let across: Vec<f64> = cloud.x.iter().copied().map(frame.x.fractions()).collect();
            self.coverage = Coverage::new(&across, size, Cloud::LINE_WIDTH * ratio, is_fine);
        }
        let new = &cloud.curves[self.drawn.len()..cloud.curves.len().min(MOST_CURVES)];
        if frame.y.scale == Scale::Linear {
            self.coverage.add(new, frame.y.range);
        } else {
            let as_shares =
                |curve: &Values| curve.iter().copied().map(frame.y.fractions()).collect();
            self.coverage
                .add(&new.iter().map(as_shares).collect::<Vec<_>>(), (0.0, 1.0));
        }
        self.drawn.extend_from_slice(new);

        let tint = Some((cloud.colour, background, cloud.opacity()));
        if self.tint != tint {
            self.tint = tint;
            self.shades = shades(cloud, background);
        }
        self.coverage.shade(&self.shades, &mut self.rgba);
        Bitmap {
            corner,
            width: size.0,
            rgba: bytemuck::cast_slice(&self.rgba),
        }
    }
}

fn shades(cloud: &Cloud, background: Colour) -> Vec<u32> {
    let most = (cloud.weight * MOST_OPACITY).min(1.0);
    let fade = (-cloud.opacity() / most / FULL_COVERAGE as f64).exp();
    let mut clear = 1.0;
    let next = |_| {
        let [red, green, blue] = background.towards(cloud.colour, most * (1.0 - clear)).rgb;
        clear *= fade;
        u32::from_ne_bytes([red, green, blue, 255])
    };
    (0..SHADES).map(next).collect()
}
