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
/// More could overflow the 16 bits of a pixel's coverage.
const MOST_CURVES: usize = u16::MAX as usize / FULL;
/// Even the densest cloud leaves the fit and the points standing out.
const MOST_OPACITY: f64 = 0.78;
const MOST_DISTINCT_CURVES: usize = 60;
const SHADES: usize = 4096;

#[derive(Default)]
pub struct CloudRaster {
    /// The frame, pixel ratio and halving of strips that `changes` was drawn for.
    layout: Option<(Frame, f64, usize)>,
    drawn: Vec<Values>,
    /// Row by row, each pixel's coverage less that of the pixel above, modulo 2^16.
    changes: Vec<u16>,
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
        // Two strips to a pixel smooth steep lines, which shows only on coarse pixels and few curves.
        let halving = usize::from(ratio < 1.75 && cloud.curves.len() <= MOST_DISTINCT_CURVES);
        let layout = Some((frame.clone(), ratio, halving));
        if !is_extension || self.layout != layout {
            self.layout = layout;
            self.drawn.clear();
            self.changes.clear();
            self.changes.resize(width * (height + 2), 0);
        }

        let mut strips = Strips::new(&cloud.x, frame, (width, height), ratio, halving);
        for curve in cloud.curves.iter().take(MOST_CURVES).skip(self.drawn.len()) {
            strips.add(curve, frame, &mut self.changes);
            self.drawn.push(curve.clone());
        }

        let (shades, mut coverage) = (shades(cloud, background), vec![0u16; width]);
        self.rgba.resize(width * height, [0; 4]);
        for (pixels, changes) in self.rgba.chunks_exact_mut(width).zip(self.changes.chunks_exact(width)) {
            for ((pixel, coverage), change) in pixels.iter_mut().zip(&mut coverage).zip(changes) {
                *coverage = coverage.wrapping_add(*change);
                *pixel = shades[usize::from(*coverage).min(SHADES - 1)];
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

/// The plot cut into upright strips.
struct Strips {
    width: usize,
    height: usize,
    /// The strips in a pixel are 1 << this.
    halving: usize,
    /// The line's width, in strips.
    reach: usize,
    /// For each strip's edge, the grid interval that it lies in and how far along. NaN off the grid.
    edges: Vec<(usize, f32)>,
    /// One curve's heights at the grid and at the edges, and the two ends of its span in each strip.
    at_grid: Vec<f32>,
    at_edges: Vec<f32>,
    tops: Vec<i32>,
    feet: Vec<i32>,
}

// The standard ones take care over NaN, which keeps them from becoming SIMD.
fn lesser(a: f32, b: f32) -> f32 {
    if b < a { b } else { a }
}

fn greater(a: f32, b: f32) -> f32 {
    if a < b { b } else { a }
}

impl Strips {
    fn new(x: &[f64], frame: &Frame, (width, height): (usize, usize), ratio: f64, halving: usize) -> Self {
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
        Self {
            edges: (0..count + reach).map(locate).collect(),
            at_grid: vec![f32::NAN; x.len().max(2)],
            at_edges: vec![0.0; count + reach],
            tops: vec![0; count],
            feet: vec![0; count],
            width,
            height,
            halving,
            reach,
        }
    }

    fn add(&mut self, curve: &[f64], frame: &Frame, changes: &mut [u16]) {
        // Heights are in the fractions of a pixel that make up one strip's share of its coverage.
        let steps = FULL >> self.halving;
        let (up, bottom) = (frame.y.fractions(), (self.height * steps) as f32);
        for (height, &y) in self.at_grid.iter_mut().zip(curve) {
            *height = lesser(greater((1.0 - up(y)) as f32 * bottom, -1e15), 1e15);
        }
        for (height, &(i, share)) in self.at_edges.iter_mut().zip(&self.edges) {
            *height = self.at_grid[i] + share * (self.at_grid[i + 1] - self.at_grid[i]);
        }

        let thickness = ((self.reach * steps) >> self.halving) as f32;
        // Clamping a span is exact clipping, and NaN becomes 0 at both ends: an empty span. Adding
        // 2^23 leaves the whole number in a float's low bits, which is quicker than a cast.
        let whole = |end: f32| (lesser(greater(0.0, end), bottom) + 8_388_608.0).to_bits() as i32 & 0x7f_ffff;
        let sides = self.at_edges.iter().zip(&self.at_edges[self.reach..]);
        for ((top, foot), (&a, &b)) in self.tops.iter_mut().zip(&mut self.feet).zip(sides) {
            let rise = (a - b).abs();
            // Half of sqrt(thickness^2 + rise^2) - rise, without the cancellation.
            let margin = 0.5 * thickness * thickness / ((thickness * thickness + rise * rise).sqrt() + rise);
            (*top, *foot) = (whole(lesser(a, b) - margin), whole(greater(a, b) + margin));
        }

        let (shift, width) = (steps.trailing_zeros(), self.width);
        for (strip, (&top, &foot)) in self.tops.iter().zip(&self.feet).enumerate() {
            let mut record = |end: i32, apply: fn(u16, u16) -> u16| {
                let cell = (end as usize >> shift) * width + (strip >> self.halving);
                let below = end as u16 & (steps as u16 - 1);
                changes[cell] = apply(changes[cell], steps as u16 - below);
                changes[cell + width] = apply(changes[cell + width], below);
            };
            if top != foot {
                record(top, u16::wrapping_add);
                record(foot, u16::wrapping_sub);
            }
        }
    }
}
