//! Rasterises a cloud of curves by adding up their coverage of each pixel. Stroking thousands of
//! lines on a canvas takes seconds; this takes milliseconds, and only new curves cost anything.
//!
//! In each column a curve covers one span of rows. Only the span's two ends are recorded, and sums
//! down the columns fill it in, so a steep curve costs no more than a flat one.

use super::picture::{Cloud, Point};
use super::{Colour, Frame, Values};
use std::rc::Rc;

/// The coverage of one pixel by one curve.
const FULL: usize = 32;
/// Even the densest cloud leaves the fit and the points standing out.
const MOST_OPACITY: f64 = 0.78;
const SHADES: usize = 4096;

#[derive(Default)]
pub struct CloudRaster {
    /// The frame and pixel ratio that `changes` was drawn for.
    layout: Option<(Frame, f64)>,
    drawn: Vec<Values>,
    /// Row by row, each pixel's coverage less that of the pixel above.
    changes: Vec<i32>,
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
            self.changes.clear();
            self.changes.resize(width * (height + 2), 0);
        }

        let mut strips = Strips::new(&cloud.x, frame, width, height, ratio);
        for curve in &cloud.curves[self.drawn.len()..] {
            strips.add(curve, frame, &mut self.changes);
            self.drawn.push(curve.clone());
        }

        let (shades, mut coverage) = (shades(cloud, background), vec![0; width]);
        self.rgba.resize(width * height, [0; 4]);
        for (pixels, changes) in self.rgba.chunks_exact_mut(width).zip(self.changes.chunks_exact(width)) {
            for ((pixel, coverage), change) in pixels.iter_mut().zip(&mut coverage).zip(changes) {
                *coverage += change;
                *pixel = shades[(*coverage as usize).min(SHADES - 1)];
            }
        }
        Bitmap { corner, width, rgba: self.rgba.as_flattened() }
    }
}

fn shades(cloud: &Cloud, background: Colour) -> Box<[[u8; 4]; SHADES]> {
    let fade = (-cloud.opacity() / MOST_OPACITY / FULL as f64).exp();
    let (mut shades, mut clear) = (Box::new([[0; 4]; SHADES]), 1.0);
    for shade in shades.iter_mut() {
        let [red, green, blue] = background.towards(cloud.colour, MOST_OPACITY * (1.0 - clear)).rgb;
        *shade = [red, green, blue, 255];
        clear *= fade;
    }
    shades
}

/// The plot cut into upright strips. Coarse pixels get two each, which smooths steep lines.
struct Strips {
    width: usize,
    height: usize,
    /// The strips in a pixel are 1 << this.
    halving: usize,
    /// The line's width, in strips.
    reach: usize,
    /// For each strip's edge, the grid interval that it lies in and how far along. NaN off the grid.
    edges: Vec<(usize, f32)>,
    at_grid: Vec<f32>,
    at_edges: Vec<f32>,
    spans: Vec<[u32; 2]>,
}

impl Strips {
    fn new(x: &[f64], frame: &Frame, width: usize, height: usize, ratio: f64) -> Self {
        let halving = usize::from(ratio < 1.75);
        let (count, across) = (width << halving, frame.x.fractions());
        let reach = ((Cloud::LINE_WIDTH * ratio * (1 << halving) as f64).round() as usize).max(1);
        let grid: Vec<f64> = x.iter().map(|&x| across(x) * count as f64).collect();
        let locate = |edge: usize| {
            let place = edge as f64 + 0.5 - reach as f64 / 2.0;
            match grid.partition_point(|&g| g <= place) {
                after if after == 0 || after == grid.len() => (0, f32::NAN),
                after => (after - 1, ((place - grid[after - 1]) / (grid[after] - grid[after - 1])) as f32),
            }
        };
        let edges = (0..count + reach).map(locate).collect();
        Self {
            width,
            height,
            halving,
            reach,
            edges,
            at_grid: Vec::new(),
            at_edges: Vec::new(),
            spans: Vec::new(),
        }
    }

    fn add(&mut self, curve: &[f64], frame: &Frame, changes: &mut [i32]) {
        // Heights are in the fractions of a pixel that make up one strip's share of its coverage.
        let steps = FULL >> self.halving;
        let (up, bottom) = (frame.y.fractions(), (self.height * steps) as f32);
        self.at_grid.clear();
        self.at_grid.extend(curve.iter().map(|&y| ((1.0 - up(y)) as f32 * bottom).clamp(-1e15, 1e15)));
        let interpolate = |&(i, share): &(usize, f32)| match self.at_grid.get(i..i + 2) {
            Some(&[a, b]) => a + share * (b - a),
            _ => f32::NAN,
        };
        self.at_edges.clear();
        self.at_edges.extend(self.edges.iter().map(interpolate));

        let thickness = ((self.reach * steps) >> self.halving) as f32;
        let span = |(&a, &b): (&f32, &f32)| {
            let rise = (a - b).abs();
            // Half of sqrt(thickness^2 + rise^2) - rise, without the cancellation.
            let margin = 0.5 * thickness * thickness / ((thickness * thickness + rise * rise).sqrt() + rise);
            let (top, foot) = if a < b { (a, b) } else { (b, a) };
            // Clamping a span is exact clipping. NaN becomes 0 at both ends: an empty span.
            [top - margin, foot + margin].map(|end| end.clamp(0.0, bottom) as u32)
        };
        self.spans.clear();
        self.spans.extend(self.at_edges.iter().zip(&self.at_edges[self.reach..]).map(span));

        let shift = steps.trailing_zeros();
        for (strip, &[top, foot]) in self.spans.iter().enumerate().filter(|(_, [top, foot])| top != foot) {
            for (end, sign) in [(top as usize, 1), (foot as usize, -1)] {
                let (cell, below) =
                    ((end >> shift) * self.width + (strip >> self.halving), (end & (steps - 1)) as i32);
                changes[cell] += sign * (steps as i32 - below);
                changes[cell + self.width] += sign * below;
            }
        }
    }
}
